"""The task queue.

A worker's every write is one statement, so a frozen worker holds no lock, and is fenced by the
attempt number, so a worker that has lost its lease changes nothing.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta

from service.batching import Batcher
from service.store import outbox
from service.store.database import Connection, Database
from service.store.json_text import model_json
from statemachine.events import Event, StageCancelled, StageOutcome, StageRetrying, StageStarted
from statemachine.lifecycle import Stage
from statemachine.submission import Submission

FENCE = "id = $1 AND attempt = $2 AND lease_until IS NOT NULL"
EVENT_DATA = """jsonb_build_object(
    'submission_id', submission_id, 'stage', stage, 'task', number, 'attempt', attempt)"""

_UNLEASED = "(lease_until IS NULL OR lease_until < clock_timestamp())"

# Whoever waits for several tasks' locks takes them in the order of their ids.
_FLAG_CANCELLED = """
    UPDATE tasks SET cancel_requested = true WHERE id = ANY (ARRAY(
        SELECT id FROM tasks WHERE outcome IS NULL AND id = ANY (ARRAY(
            SELECT (SELECT id FROM tasks WHERE submission_id = given.name AND number = given.number)
            FROM unnest($1::text[], $2::integer[]) AS given (name, number)
        )) ORDER BY id FOR NO KEY UPDATE
    )) RETURNING id
"""

# A cancelled task that no worker holds ends here, so that teardown waits for no free slot.
_END_CANCELLED = f"""
    WITH ended AS (
        UPDATE tasks SET lease_until = NULL, outcome_type = '{StageCancelled.type}',
            outcome = {EVENT_DATA} || jsonb_build_object('duration_s', 0)
        WHERE id = ANY (ARRAY(
            SELECT id FROM tasks
            WHERE outcome IS NULL AND cancel_requested AND {_UNLEASED} AND {{only}}
            FOR NO KEY UPDATE SKIP LOCKED
        )) RETURNING *
    )
    {outbox.INSERT} SELECT submission_id, outcome_type, outcome, traceparent FROM ended RETURNING id
"""

# With `stage =`, the order would also be that of the primary key, which walks the whole history.
_CLAIM = f"""
    WITH chosen AS MATERIALIZED (
        SELECT oldest.id FROM unnest($1::text[], $2::integer[]) AS free (stage, slots),
        LATERAL (
            SELECT id FROM tasks
            WHERE stage BETWEEN free.stage AND free.stage AND outcome IS NULL
                AND NOT cancel_requested AND due_at <= clock_timestamp() AND {_UNLEASED}
                AND id <> ALL ($5::bigint[])
            ORDER BY stage, id LIMIT free.slots FOR NO KEY UPDATE SKIP LOCKED
        ) oldest
    ), claimed AS (
        UPDATE tasks SET attempt = attempt + 1, worker = $3,
            failures = failures + (lease_until IS NOT NULL)::integer,
            lease_until = clock_timestamp() + $4
        WHERE id = ANY (ARRAY(SELECT id FROM chosen))
        RETURNING id, submission_id, number, stage, attempt, failures, traceparent
    ), announced AS (
        {outbox.INSERT} SELECT submission_id, '{StageStarted.type}',
            {EVENT_DATA} || jsonb_build_object('worker', $3::text), traceparent
        FROM claimed
    )
    SELECT * FROM claimed,
    LATERAL (SELECT record, hf_token FROM submissions WHERE id = submission_id LIMIT 1) submission
"""

_FINISH = f"""
    WITH ours AS MATERIALIZED (
        SELECT ending.*, held.* FROM unnest($1::bigint[], $2::integer[], $3::text[], $4::text[])
            WITH ORDINALITY AS ending (task, try, type, data, place),
        LATERAL (
            SELECT submission_id, traceparent FROM tasks WHERE {{fence}} FOR NO KEY UPDATE
        ) held
    ), ended AS (
        UPDATE tasks SET lease_until = NULL,
            (outcome_type, outcome) = (SELECT type, data::jsonb FROM ours WHERE task = id)
        WHERE id = ANY (ARRAY(SELECT task FROM ours))
    ), announced AS (
        {outbox.INSERT} SELECT submission_id, event.type, event.data::jsonb, traceparent
        FROM unnest($5::bigint[], $6::text[], $7::text[]) WITH ORDINALITY
            AS event (place, type, data, n)
        JOIN ours USING (place) ORDER BY n
    )
    SELECT task, try FROM ours
"""


async def cancel(connection: Connection, tasks: Sequence[tuple[str, int]]) -> None:
    """Each task is named by its submission and its number."""
    flagged = await connection.fetch(_FLAG_CANCELLED, *zip(*tasks, strict=True))
    await connection.execute(
        _END_CANCELLED.format(only="id = ANY ($1)"), [row["id"] for row in flagged]
    )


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
    traceparent: str | None = None


@dataclass(frozen=True)
class _Ending:
    task: Task
    reports: Sequence[Event]
    outcome: StageOutcome


class TaskStore:
    def __init__(self, database: Database, fence: str = FENCE) -> None:
        self._database, self._fence = database.pipeline, fence
        self._finish_sql = _FINISH.format(fence=fence.replace("$1", "task").replace("$2", "try"))
        self._finish = Batcher(self._finish_all)

    async def claim(
        self, free: Mapping[Stage, int], worker: str, lease_s: float, running: Collection[int]
    ) -> list[Task]:
        """The oldest waiting tasks of each stage, up to its free slots."""
        rows = await self._database.fetch(
            _CLAIM,
            *(list(free), list(free.values()), worker, timedelta(seconds=lease_s), list(running)),
        )
        if rows:
            self._database.events_may_linger()
        return [
            Task(
                id=row["id"],
                number=row["number"],
                stage=Stage(row["stage"]),
                attempt=row["attempt"],
                failures=row["failures"],
                submission=Submission.model_validate(row["record"]),
                sealed_token=row["hf_token"],
                traceparent=row["traceparent"],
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
        """False if the task is no longer ours. Attempts that end together share a statement."""
        return await self._finish(_Ending(task, reports, outcome))

    async def requeue(
        self, task: Task, reports: Sequence[Event], retry: StageRetrying, *, counts: bool
    ) -> bool:
        """Gives the task back for later. Refused, too, if it has been cancelled meanwhile."""
        return await self._fenced(
            f"""UPDATE tasks SET lease_until = NULL, due_at = clock_timestamp() + $7,
                    failures = failures + $8, last_error = $9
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

    async def _finish_all(self, endings: Sequence[_Ending]) -> list[bool]:
        in_order = sorted(endings, key=lambda ending: ending.task.id)
        events = [
            (n, event) for n, e in enumerate(in_order, 1) for event in (*e.reports, e.outcome)
        ]
        rows = await self._database.write(
            self._finish_sql,
            [ending.task.id for ending in in_order],
            [ending.task.attempt for ending in in_order],
            [ending.outcome.type for ending in in_order],
            [model_json(ending.outcome) for ending in in_order],
            [place for place, _ in events],
            *outbox.event_columns([event for _, event in events]),
        )
        ours = {tuple(row) for row in rows}
        return [(ending.task.id, ending.task.attempt) in ours for ending in endings]

    async def _fenced(
        self, guard: str, task: Task, events: Sequence[Event], *arguments: object
    ) -> bool:
        """The guard may use $1 and $2 for the task and the attempt, and its arguments from $7."""
        return bool(
            await self._database.write(
                f"""WITH ours AS ({guard}) {outbox.INSERT}
                    SELECT $3, *, $4 FROM unnest($5::text[], $6::text[]::jsonb[])
                    WHERE EXISTS (SELECT FROM ours) RETURNING id""",
                *(task.id, task.attempt, task.submission.submission_id, task.traceparent),
                *(*outbox.event_columns(events), *arguments),
            )
        )
