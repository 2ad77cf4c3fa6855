"""Submissions, and the transaction in which the DeploymentManager changes one."""

import contextlib
from collections.abc import AsyncIterator, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from service.errors import NotFound
from service.store import events, requests, tasks
from service.store.database import Connection, Database
from statemachine import ids
from statemachine.decide import Decision, StartTask
from statemachine.events import StageOutcome
from statemachine.lifecycle import SERVING_STATES, Status
from statemachine.results.quantize import Artifact
from statemachine.submission import Submission

_LIVE = (Status.PENDING, Status.DEPLOYED)
_DEVELOPER_LOCKS = 1


@dataclass(frozen=True)
class Locked:
    submission: Submission
    sealed_token: bytes | None
    now: datetime
    """By the database's clock, the one that all processes share."""


class Change:
    """One transaction. Locks are taken in this order: request, submission, developer, version."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def register(self, key: requests.RequestKey, fingerprint: str) -> requests.Earlier | None:
        return await requests.register(self._connection, key, fingerprint)

    async def answer(self, key: requests.RequestKey, submission_id: str) -> None:
        await requests.answer(self._connection, key, submission_id)

    async def lock(self, submission_id: str) -> Locked:
        row = await self._connection.fetchrow(
            "SELECT record, hf_token, clock_timestamp() FROM submissions WHERE id = $1"
            " FOR NO KEY UPDATE",
            submission_id,
        )
        if row is None:
            raise NotFound.submission(submission_id)
        return Locked(Submission.model_validate(row[0]), row[1], row[2])

    async def take_outcomes(self, submission_id: str) -> list[StageOutcome]:
        return await tasks.take_outcomes(self._connection, submission_id)

    async def count_live(self, developer_uid: str) -> int:
        """Holds the developer's lock, so that two requests can't both take the last place."""
        await self._connection.execute(
            "SELECT pg_advisory_xact_lock($1, hashtext($2))", _DEVELOPER_LOCKS, developer_uid
        )
        return int(
            await self._connection.fetchval(
                "SELECT count(*) FROM submissions WHERE developer_uid = $1 AND status = ANY ($2)",
                *(developer_uid, _LIVE),
            )
        )

    async def next_id(self, repo: str) -> tuple[str, datetime]:
        [[version, now]] = await self._connection.fetch(
            """INSERT INTO versions VALUES ($1, 1)
               ON CONFLICT (stem) DO UPDATE SET last = versions.last + 1
               RETURNING last, clock_timestamp()""",
            ids.resource_name(ids.slug(repo)),
        )
        return ids.submission_id(repo, version), now

    async def insert(self, decision: Decision, sealed_token: bytes | None) -> None:
        submission = decision.submission
        await self._connection.execute(
            """INSERT INTO submissions
                   (id, state, status, record, teardown_at, resource_name, developer_uid, hf_token)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8)""",
            *_columns(submission),
            *(submission.resource_name, submission.spec.developer_uid, sealed_token),
        )
        await self._carry_out(decision)

    async def update(self, decision: Decision) -> None:
        await self._connection.execute(
            """UPDATE submissions SET state = $2, status = $3, record = $4, teardown_at = $5,
                   hf_token = CASE WHEN $2 <> 'torndown' THEN hf_token END,
                   version = version + 1, updated_at = clock_timestamp()
               WHERE id = $1""",
            *_columns(decision.submission),
        )
        await self._carry_out(decision)

    async def _carry_out(self, decision: Decision) -> None:
        submission_id = decision.submission.submission_id
        await events.append(self._connection, decision.events)
        for order in decision.tasks:
            if isinstance(order, StartTask):
                await tasks.start(self._connection, submission_id, order)
            else:
                await tasks.cancel(self._connection, submission_id, order)


def _columns(submission: Submission) -> tuple[object, ...]:
    record = submission.model_dump(mode="json")
    state, status = submission.state, submission.status
    return submission.submission_id, state, status, record, submission.teardown_at


@dataclass(frozen=True)
class RunningService:
    submission_id: str
    resource_name: str
    url: str
    generation: int


class SubmissionStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @contextlib.asynccontextmanager
    async def change(self) -> AsyncIterator[Change]:
        async with self._database.transaction() as connection:
            yield Change(connection)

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
