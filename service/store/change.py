"""The transaction in which the DeploymentManager changes submissions."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import datetime

from service.errors import NotFound
from service.store import outbox, requests, tasks
from service.store.database import Connection, Database
from statemachine import ids
from statemachine.decide import Decision, StartTask
from statemachine.events import StageOutcome
from statemachine.lifecycle import Status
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
        await outbox.append(self._connection, decision.events)
        for order in decision.tasks:
            if isinstance(order, StartTask):
                await tasks.start(self._connection, submission_id, order)
            else:
                await tasks.cancel(self._connection, submission_id, order)


def _columns(submission: Submission) -> tuple[object, ...]:
    record = submission.model_dump(mode="json")
    state, status = submission.state, submission.status
    return submission.submission_id, state, status, record, submission.teardown_at


@contextlib.asynccontextmanager
async def begin_change(database: Database) -> AsyncIterator[Change]:
    async with database.transaction() as connection:
        yield Change(connection)
