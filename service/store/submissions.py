"""Reads submissions."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from service.errors import NotFound
from service.store.database import Database
from statemachine.lifecycle import SERVING_STATES, Status
from statemachine.results.quantize import Artifact
from statemachine.submission import Submission

_LIVE = (Status.PENDING, Status.DEPLOYED)


@dataclass(frozen=True)
class RunningService:
    submission_id: str
    resource_name: str
    url: str
    generation: int


class SubmissionStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, submission_id: str) -> Submission:
        found = await self._select("id = $1", submission_id)
        if not found:
            raise NotFound.submission(submission_id)
        return found[0]

    async def page(
        self,
        *,
        statuses: Sequence[Status] = (),
        developer_uid: str | None = None,
        text: str | None = None,
        before: int | None = None,
        limit: int,
    ) -> tuple[list[Submission], int | None]:
        """Newest first, and the `before` of the next page if there is one."""
        rows = await self._database.fetch(
            """SELECT number, record FROM submissions
               WHERE ($1::text[] = '{}' OR status = ANY ($1))
                 AND ($2::text IS NULL OR developer_uid = $2)
                 AND ($3::text IS NULL OR position(lower($3) IN lower(concat_ws(' ', id,
                     record #>> '{spec,model_repo}', record #>> '{spec,model_name}'))) > 0)
                 AND ($4::bigint IS NULL OR number < $4)
               ORDER BY number DESC LIMIT $5""",
            *(list(statuses), developer_uid, text, before, limit + 1),
        )
        found = [Submission.model_validate(row["record"]) for row in rows[:limit]]
        return found, rows[limit - 1]["number"] if len(rows) > limit else None

    async def by_resource_name(self, names: Collection[str]) -> dict[str, Submission]:
        found = await self._select("resource_name = ANY ($1)", list(names))
        return {submission.resource_name: submission for submission in found}

    async def past_retention(self) -> list[str]:
        rows = await self._database.fetch(
            "SELECT id FROM submissions WHERE teardown_at <= now() ORDER BY teardown_at LIMIT 500"
        )
        return [row["id"] for row in rows]

    async def running_services(self) -> list[RunningService]:
        rows = await self._database.fetch(
            """SELECT id, resource_name, record #>> '{service,url}',
                   (record #>> '{service,generation}')::integer
               FROM submissions WHERE status = ANY ($1) AND state = ANY ($2)
                   AND record #>> '{service,url}' IS NOT NULL""",
            *(_LIVE, SERVING_STATES),
        )
        return [RunningService(*row) for row in rows]

    async def live_artifacts(self, commit: str) -> list[Artifact]:
        holders = await self._select(
            """status = ANY ($1) AND $2 IN
               (record #>> '{artifacts,model,commit}', record #>> '{artifacts,reward,commit}')
               ORDER BY number DESC LIMIT 20""",
            *((*_LIVE, Status.INACTIVE, Status.FAILED), commit),
        )
        pairs = [(s.artifacts.model, s.artifacts.reward) for s in holders if s.artifacts]
        return [found for pair in pairs for found in pair if found and found.commit == commit]

    async def _select(self, condition: str, *arguments: object) -> list[Submission]:
        query = f"SELECT record FROM submissions WHERE {condition}"
        rows = await self._database.fetch(query, *arguments)
        return [Submission.model_validate(row["record"]) for row in rows]
