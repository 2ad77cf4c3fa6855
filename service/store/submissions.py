"""Reads submissions."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial

from service.errors import NotFound
from service.store.database import Database
from service.store.paging import Scan, Slice, turn_page
from statemachine.lifecycle import SERVING_STATES, Status
from statemachine.results.quantize import Artifact
from statemachine.submission import Submission

_PAGES_TRIED = 20
"""A search reads this many pages in order, which is enough for common text, before the index."""


@dataclass(frozen=True)
class SubmissionFilter:
    statuses: Sequence[Status] = ()
    developer_uid: str | None = None
    text: str | None = None
    """To find in the id, the repo or the name."""

    def lanes(self) -> dict[str, Sequence[str]]:
        if self.developer_uid is not None:
            return {"developer_uid": [self.developer_uid], "status": self.statuses or list(Status)}
        return {"status": self.statuses} if self.statuses else {}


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

    async def browse(
        self,
        where: SubmissionFilter,
        *,
        before: int | None = None,
        after: int | None = None,
        limit: int,
    ) -> Slice[Submission]:
        return await turn_page(partial(self._find, where), self._load, before, after, limit)

    async def by_resource_name(self, names: Collection[str]) -> dict[str, Submission]:
        found = await self._select("resource_name = ANY ($1)", list(names))
        return {submission.resource_name: submission for submission in found}

    async def past_retention(self) -> list[str]:
        rows = await self._database.fetch(
            "SELECT id FROM submissions WHERE teardown_at <= now() ORDER BY teardown_at LIMIT 500"
        )
        return [row["id"] for row in rows]

    async def running_services(self) -> list[RunningService]:
        # Statuses are spelled out here and below, so that even a generic plan knows them as rare.
        rows = await self._database.fetch(
            """SELECT id, resource_name, record #>> '{service,url}',
                   (record #>> '{service,generation}')::integer
               FROM submissions WHERE status IN ('pending', 'deployed') AND state = ANY ($1)
                   AND record #>> '{service,url}' IS NOT NULL""",
            SERVING_STATES,
        )
        return [RunningService(*row) for row in rows]

    async def live_artifacts(self, commit: str) -> list[Artifact]:
        # `+ 0` keeps the planner from walking the whole history in search of twenty.
        holders = await self._select(
            """status IN ('pending', 'deployed', 'inactive', 'failed') AND $1 IN
               (record #>> '{artifacts,model,commit}', record #>> '{artifacts,reward,commit}')
               ORDER BY number + 0 DESC LIMIT 20""",
            commit,
        )
        pairs = [(s.artifacts.model, s.artifacts.reward) for s in holders if s.artifacts]
        return [found for pair in pairs for found in pair if found and found.commit == commit]

    async def _find(
        self, where: SubmissionFilter, after: int, through: int, limit: int, *, newest: bool
    ) -> list[int]:
        scan = Scan("submissions", "number", after, through, newest=newest)
        if not where.text:
            rows = await scan.fetch(self._database, scan.lanes(where.lanes(), limit))
            return [number for [number] in rows]
        tried = limit * _PAGES_TRIED
        [[count, found]] = await scan.fetch(
            self._database,
            f"""SELECT count(*), array_agg(number ORDER BY number {scan.direction}) FILTER (
                    WHERE strpos((SELECT names FROM submission_names WHERE number = tried.number),
                        lower({scan.bind(where.text)})) > 0)
                FROM ({scan.lanes(where.lanes(), tried)}) tried""",
        )
        if count < tried or len(found or ()) >= limit:
            return list(found or ())[:limit]
        # `+ 0` and the subqueries leave the planner one way in: the index of windows.
        rows = await self._database.fetch(
            f"""SELECT number FROM (
                    SELECT number FROM submission_names
                    WHERE windows_of(names) @@ windows_query(lower($1))
                        AND strpos(names, (SELECT lower($1))) > 0
                        AND number + 0 > $2 AND number + 0 <= $3
                    ORDER BY number + 0 {scan.direction} OFFSET 0
                ) named
                WHERE (SELECT status = ANY ($4) AND developer_uid = coalesce($5, developer_uid)
                       FROM submissions WHERE number = named.number)
                LIMIT $6""",
            *(where.text, after, through, list(where.statuses or Status)),
            *(where.developer_uid, limit),
        )
        return [number for [number] in rows]

    async def _load(self, numbers: Sequence[int]) -> list[Submission]:
        return await self._select("number = ANY ($1) ORDER BY number DESC", numbers)

    async def _select(self, condition: str, *arguments: object) -> list[Submission]:
        query = f"SELECT record::text FROM submissions WHERE {condition}"
        rows = await self._database.fetch(query, *arguments)
        return [Submission.model_validate_json(record) for [record] in rows]
