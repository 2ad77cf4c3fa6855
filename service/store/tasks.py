"""The task queue.

A worker's every write is one statement, so a frozen worker holds no lock, and is fenced by the
attempt number, so a worker that has lost its lease changes nothing.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta

from service.store.database import Connection, Database
from service.store.outbox import event_rows, insert_events
from statemachine.decide import CancelTask, StartTask
from statemachine.events import (
    EVENT_TYPES,
    Event,
    StageCancelled,
    StageOutcome,
    StageRequested,
    StageRetrying,
    StageStarted,
)
from statemachine.lifecycle import Stage
from statemachine.submission import Submission

FENCE = "id = $1 AND attempt = $2 AND lease_until IS NOT NULL"

_UNLEASED = "(lease_until IS NULL OR lease_until < clock_timestamp())"
_EVENT_DATA = """jsonb_build_object(
    'submission_id', submission_id, 'stage', stage, 'task', number, 'attempt', attempt)"""

# Attempts are numbered on from the stage's earlier tasks, since they name S3 prefixes.
_START = f"""
    WITH started AS (
        INSERT INTO tasks (submission_id, number, stage, attempt)
        SELECT $1, $2, $3, coalesce(max(attempt), 0) FROM tasks
        WHERE submission_id = $1 AND stage = $3
        RETURNING submission_id, number, stage, attempt + 1 AS attempt
    )
    INSERT INTO events (submission_id, type, data)
    SELECT submission_id, '{StageRequested.type}', {_EVENT_DATA} FROM started
"""

# A cancelled task that no worker holds ends here, so that teardown waits for no free slot.
_END_CANCELLED = f"""
    WITH ended AS (
        UPDATE tasks SET lease_until = NULL, outcome_type = '{StageCancelled.type}',
            outcome = {_EVENT_DATA} || jsonb_build_object('duration_s', 0)
        WHERE outcome IS NULL AND cancel_requested AND {_UNLEASED} AND {{only}}
        RETURNING *
    )
    INSERT INTO events (submission_id, type, data)
    SELECT submission_id, outcome_type, outcome FROM ended RETURNING id
"""

_CLAIM = f"""
    WITH chosen AS MATERIALIZED (
        SELECT oldest.id FROM unnest($1::text[], $2::integer[]) AS free (stage, slots),
        LATERAL (
            SELECT id FROM tasks
            WHERE stage = free.stage AND outcome IS NULL AND NOT cancel_requested
                AND due_at <= clock_timestamp() AND {_UNLEASED} AND id <> ALL ($5::bigint[])
            ORDER BY id LIMIT free.slots FOR NO KEY UPDATE SKIP LOCKED
        ) oldest
    ), claimed AS (
        UPDATE tasks SET attempt = attempt + 1, worker = $3,
            failures = failures + (lease_until IS NOT NULL)::integer,
            lease_until = clock_timestamp() + $4
        WHERE id = ANY (ARRAY(SELECT id FROM chosen)) RETURNING *
    ), announced AS (
        INSERT INTO events (submission_id, type, data)
        SELECT submission_id, '{StageStarted.type}',
            {_EVENT_DATA} || jsonb_build_object('worker', worker)
        FROM claimed
    )
    SELECT claimed.*, record, hf_token FROM claimed JOIN submissions s ON s.id = submission_id
"""


async def start(connection: Connection, submission_id: str, order: StartTask) -> None:
    await connection.execute(_START, submission_id, order.number, order.stage)


async def cancel(connection: Connection, submission_id: str, order: CancelTask) -> None:
    which = "submission_id = $1 AND number = $2"
    flag = f"UPDATE tasks SET cancel_requested = true WHERE {which} AND outcome IS NULL"
    await connection.execute(flag, submission_id, order.number)
    await connection.execute(_END_CANCELLED.format(only=which), submission_id, order.number)


async def take_outcomes(connection: Connection, submission_id: str) -> list[StageOutcome]:
    rows = await connection.fetch(
        """UPDATE tasks SET applied = true
           WHERE submission_id = $1 AND outcome IS NOT NULL AND NOT applied
           RETURNING outcome_type, outcome""",
        submission_id,
    )
    outcomes = (EVENT_TYPES[kind].model_validate(data) for kind, data in rows)
    return [outcome for outcome in outcomes if isinstance(outcome, StageOutcome)]


@dataclass(frozen=True)
class Task:
    """A claimed task: one attempt at it."""

    id: int
    number: int
    stage: Stage
    attempt: int
    failures: int
    """Earlier attempts that failed, or whose worker went silent."""
    submission: Submission
    sealed_token: bytes | None


@dataclass(frozen=True)
class StuckTask:
    submission_id: str
    stage: str
    reason: str


class TaskStore:
    def __init__(self, database: Database, fence: str = FENCE) -> None:
        self._database, self._fence = database, fence

    async def claim(
        self, free: Mapping[Stage, int], worker: str, lease_s: float, running: Collection[int]
    ) -> list[Task]:
        """The oldest waiting tasks of each stage, up to its free slots."""
        rows = await self._database.write(
            _CLAIM,
            *(list(free), list(free.values()), worker, timedelta(seconds=lease_s), list(running)),
        )
        return [
            Task(
                id=row["id"],
                number=row["number"],
                stage=Stage(row["stage"]),
                attempt=row["attempt"],
                failures=row["failures"],
                submission=Submission.model_validate(row["record"]),
                sealed_token=row["hf_token"],
            )
            for row in rows
        ]

    async def heartbeat(self, task: Task, lease_s: float) -> bool | None:
        """Extends the lease. Returns the cancel flag, or None if the task is no longer ours."""
        rows = await self._database.fetch(
            f"UPDATE tasks SET lease_until = clock_timestamp() + $3 WHERE {self._fence}"
            " RETURNING cancel_requested",
            *(task.id, task.attempt, timedelta(seconds=lease_s)),
        )
        return bool(rows[0][0]) if rows else None

    async def report(self, task: Task, events: Sequence[Event]) -> None:
        await self._fenced(f"SELECT FROM tasks WHERE {self._fence} FOR SHARE", task, events)

    async def finish(self, task: Task, reports: Sequence[Event], outcome: StageOutcome) -> bool:
        return await self._fenced(
            f"""UPDATE tasks SET lease_until = NULL, outcome_type = $4, outcome = $5
                WHERE {self._fence} RETURNING id""",
            *(task, [*reports, outcome], outcome.type, outcome.model_dump(mode="json")),
        )

    async def requeue(
        self, task: Task, reports: Sequence[Event], retry: StageRetrying, *, counts: bool
    ) -> bool:
        """Gives the task back for later. Refused, too, if it has been cancelled meanwhile."""
        return await self._fenced(
            f"""UPDATE tasks SET lease_until = NULL, due_at = clock_timestamp() + $4,
                    failures = failures + $5, last_error = $6
                WHERE {self._fence} AND NOT cancel_requested RETURNING id""",
            *(task, [*reports, retry], timedelta(seconds=retry.delay_s), int(counts)),
            retry.error.model_dump(mode="json"),
        )

    async def end_abandoned(self) -> None:
        """Ends cancelled tasks whose workers have gone silent."""
        await self._database.write(_END_CANCELLED.format(only="true"))

    async def with_unapplied_outcomes(self) -> list[str]:
        rows = await self._database.fetch(
            "SELECT DISTINCT submission_id FROM tasks WHERE outcome IS NOT NULL AND NOT applied"
        )
        return [row[0] for row in rows]

    async def stuck(self) -> list[StuckTask]:
        """Tasks that keep failing, or that no worker has taken for five minutes."""
        rows = await self._database.fetch(
            f"""SELECT submission_id, stage, coalesce(last_error ->> 'message', 'no worker took it')
                FROM tasks WHERE outcome IS NULL
                    AND (failures >= 3 OR {_UNLEASED} AND due_at < now() - interval '5 minutes')
                ORDER BY id LIMIT 100"""
        )
        return [StuckTask(*row) for row in rows]

    async def _fenced(
        self, guard: str, task: Task, events: Sequence[Event], *arguments: object
    ) -> bool:
        log = insert_events("$3", only_if="EXISTS (SELECT FROM ours)")
        return bool(
            await self._database.write(
                f"WITH ours AS ({guard}) {log} RETURNING id",
                *(task.id, task.attempt, event_rows(events), *arguments),
            )
        )
