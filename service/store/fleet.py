"""Reads how submissions, tasks and workers stand, from the rollups. No query grows with a queue."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import datetime, timedelta

from service.store.database import Database
from service.store.figures import Queue, StuckTask, WorkerSlots
from service.store.queries import Queries
from statemachine.lifecycle import Stage, State

_sql = Queries("fleet.sql")

PRESENCE_INTERVAL_S = 5
_SILENT_AFTER = timedelta(seconds=4 * PRESENCE_INTERVAL_S)
_FORGOTTEN_AFTER = timedelta(minutes=10)
_OVERDUE_AFTER = timedelta(minutes=5)


class FleetStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def states(self) -> tuple[int, dict[State, int]]:
        """The position to which the log is counted, and the submissions in each state there."""
        [[position, counts]] = await _sql.states(self._database)
        return position, {state: (counts or {}).get(state, 0) for state in State}

    async def queues(self) -> dict[Stage, Queue]:
        found = {stage: Queue(*figures) for stage, *figures in await _sql.queues(self._database)}
        return {stage: found.get(stage, Queue(0, 0, 0, 0)) for stage in Stage}

    async def stuck(self, limit: int) -> list[StuckTask]:
        rows = await _sql.stuck(self._database, limit=limit, overdue_after=_OVERDUE_AFTER)
        return [StuckTask(row[0], Stage(row[1]), *row[2:]) for row in rows]

    async def workers(self) -> list[WorkerSlots]:
        busy = defaultdict[str, Counter[str]](Counter)
        for worker, stage, count in await _sql.busy_slots(self._database):
            busy[worker][stage] = count
        rows = await _sql.workers(
            self._database, silent_after=_SILENT_AFTER, forgotten_after=_FORGOTTEN_AFTER
        )
        return [
            WorkerSlots(
                name,
                started_at,
                seen_at,
                alive,
                slots={stage: slots[stage] for stage in Stage if stage in slots},
                busy={stage: busy[name][stage] for stage in Stage if stage in slots},
            )
            for name, started_at, seen_at, alive, slots in rows
        ]

    async def check_in(self, worker: str, slots: Mapping[Stage, int], started_at: datetime) -> None:
        await _sql.check_in(
            self._database,
            name=worker,
            slots=dict(slots),
            started_at=started_at,
            forgotten_after=_FORGOTTEN_AFTER,
        )

    async def check_out(self, worker: str) -> None:
        await _sql.check_out(self._database, name=worker)
