"""Reads how submissions, tasks and workers stand, from the rollups. No query grows with a queue."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import datetime, timedelta

from service.store.database import Database
from service.store.figures import Queue, StuckTask, WorkerSlots
from statemachine.lifecycle import Stage, State

PRESENCE_INTERVAL_S = 5
_SILENT_AFTER = timedelta(seconds=4 * PRESENCE_INTERVAL_S)
_FORGOTTEN_AFTER = timedelta(minutes=10)
_OVERDUE_AFTER = timedelta(minutes=5)

# The LIMIT keeps this a look-up by key, whatever the planner thinks of the tables' sizes.
_ITS_TASK = """LATERAL (
    SELECT * FROM tasks WHERE (submission_id, number) = (o.submission_id, o.number) LIMIT 1
)"""
# A lease lapses without an event, so it is read from the task itself. Slots bound their number.
_LEASES = f"""
    SELECT t.*, lease_until < now() AS lapsed FROM open_tasks o, {_ITS_TASK} t
    WHERE leased AND lease_until IS NOT NULL
"""
_QUEUES = f"""
    WITH leases AS (
        SELECT stage, count(*) FILTER (WHERE NOT lapsed) AS running,
            min(lease_until) FILTER (WHERE lapsed) AS lapsed_at
        FROM ({_LEASES}) l GROUP BY stage
    )
    SELECT stage, coalesce(running, 0), count - coalesce(running, 0), failing,
        date_part('epoch', now() - least(now(), lapsed_at, (
            SELECT min(due_at) FROM open_tasks WHERE stage = c.stage AND NOT leased
        )))
    FROM open_task_counts c LEFT JOIN leases USING (stage)
"""
_STUCK = f"""
    WITH suspects AS (
        (SELECT submission_id, number FROM open_tasks WHERE failing ORDER BY submission_id LIMIT $1)
        UNION (
            SELECT submission_id, number FROM open_task_counts c, LATERAL (
                SELECT * FROM open_tasks WHERE stage = c.stage AND NOT leased
                    AND due_at < now() - $2::interval
                ORDER BY due_at LIMIT $1
            ) overdue ORDER BY due_at LIMIT $1
        )
        UNION SELECT submission_id, number FROM ({_LEASES}) l WHERE lease_until < now() - $2
    )
    SELECT t.submission_id, stage, failures, date_part('epoch', now() - created_at), CASE
        WHEN lease_until < now() THEN 'Its worker went silent, and no other has taken it.'
        WHEN failures < 3 THEN 'No worker has taken it.'
        ELSE coalesce(last_error ->> 'message', 'Its workers keep going silent.')
    END
    FROM suspects o, {_ITS_TASK} t WHERE outcome IS NULL
    ORDER BY failures >= 3 DESC, created_at LIMIT $1
"""


class FleetStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def states(self) -> tuple[int, dict[State, int]]:
        """The position to which the log is counted, and the submissions in each state there."""
        [[position, counts]] = await self._database.fetch(
            """SELECT position, (SELECT jsonb_object_agg(state, count) FROM state_counts)
               FROM rollup_cursor"""
        )
        return position, {state: (counts or {}).get(state, 0) for state in State}

    async def queues(self) -> dict[Stage, Queue]:
        found = {stage: Queue(*figures) for stage, *figures in await self._database.fetch(_QUEUES)}
        return {stage: found.get(stage, Queue(0, 0, 0, 0)) for stage in Stage}

    async def stuck(self, limit: int) -> list[StuckTask]:
        rows = await self._database.fetch(_STUCK, limit, _OVERDUE_AFTER)
        return [StuckTask(row[0], Stage(row[1]), *row[2:]) for row in rows]

    async def workers(self) -> list[WorkerSlots]:
        busy = defaultdict[str, Counter[str]](Counter)
        for worker, stage, count in await self._database.fetch(
            f"SELECT worker, stage, count(*) FROM ({_LEASES}) l WHERE NOT lapsed GROUP BY 1, 2"
        ):
            busy[worker][stage] = count
        rows = await self._database.fetch(
            """SELECT name, started_at, seen_at, seen_at > now() - $1::interval, slots FROM workers
               WHERE seen_at > now() - $2::interval ORDER BY name""",
            *(_SILENT_AFTER, _FORGOTTEN_AFTER),
        )
        return [
            WorkerSlots(
                *(name, started_at, seen_at, alive),
                slots={stage: slots[stage] for stage in Stage if stage in slots},
                busy={stage: busy[name][stage] for stage in Stage if stage in slots},
            )
            for name, started_at, seen_at, alive, slots in rows
        ]

    async def check_in(self, worker: str, slots: Mapping[Stage, int], started_at: datetime) -> None:
        """A restarted container has its old name, so the start is written each time."""
        await self._database.fetch(
            """WITH forgotten AS (
                   DELETE FROM workers WHERE name IN (
                       SELECT name FROM workers WHERE seen_at < now() - $3::interval AND name <> $1
                       FOR UPDATE SKIP LOCKED
                   )
               )
               INSERT INTO workers (name, slots, started_at) VALUES ($1, $2, $4)
               ON CONFLICT (name) DO UPDATE
               SET slots = $2, started_at = $4, seen_at = clock_timestamp()""",
            *(worker, dict(slots), _FORGOTTEN_AFTER, started_at),
        )

    async def check_out(self, worker: str) -> None:
        await self._database.fetch("DELETE FROM workers WHERE name = $1", worker)
