"""Reads how submissions, tasks and workers stand, from the rollups. No query grows with a queue."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

from service.errors import NotFound
from service.fleet.store.figures import (
    FailingEndpoint,
    HoldUp,
    Incident,
    Queue,
    StuckTask,
    WorkerSlots,
)
from service.fleet.store.health import HealthStore
from service.store import outbox
from service.store.database import Store
from service.store.queries import Queries
from service.submissions.store.submissions import SubmissionStore
from service.webhooks.replies import FAILING_AFTER
from service.worker.store.waiting import WaitingStore
from statemachine.events import DrainChanged
from statemachine.failure import OTHER_WORK
from statemachine.health import Health, HealthState
from statemachine.lifecycle import Stage, State
from statemachine.submission import Submission

_sql = Queries(__file__)

PRESENCE_INTERVAL_S = 5
SILENT_AFTER = timedelta(seconds=4 * PRESENCE_INTERVAL_S)
_FORGOTTEN_AFTER = timedelta(minutes=10)
_OVERDUE_AFTER = timedelta(minutes=5)
_FAILING_WITHIN, _ENOUGH_REQUESTS = timedelta(minutes=5), 5


class FleetStore(Store):
    async def states(self) -> tuple[int, dict[State, int]]:
        """The position to which the log is counted, and the submissions in each state there."""
        [[position, counts]] = await _sql.states(self._database)
        return position, {state: (counts or {}).get(state, 0) for state in State}

    async def failing_webhooks(self) -> int:
        return int(await _sql.failing_webhooks.value(self._database, attempts=FAILING_AFTER))

    async def queues(self) -> dict[Stage, Queue]:
        found = {stage: Queue(*figures) for stage, *figures in await _sql.queues(self._database)}
        return {stage: found.get(stage, Queue(0, 0, 0, 0)) for stage in Stage}

    async def stuck(self, limit: int) -> list[StuckTask]:
        rows = await _sql.unapplied(self._database, limit=limit)
        rows += await _sql.stuck(
            self._database, limit=limit - len(rows), overdue_after=_OVERDUE_AFTER
        )
        return [StuckTask(row[0], Stage(row[1]), *row[2:]) for row in rows]

    async def incidents(self, since: datetime, limit: int) -> list[Incident]:
        rows = await _sql.incidents(self._database, since=since, limit=limit)
        return [Incident(**row) for row in rows]

    async def failed_by_the_platform(self) -> int:
        return int(await _sql.failed_by_the_platform.value(self._database))

    async def hold_ups(self) -> list[HoldUp]:
        """To wait for other work is no trouble. What holds that work up is."""
        waiting = WaitingStore(self._database)
        held = await waiting.hold_ups() + await waiting.approvals()
        return [hold_up for hold_up in held if hold_up.on not in OTHER_WORK]

    async def dead_endpoints(self, health: Mapping[str, Health]) -> dict[str, list[str]]:
        """Those with no route or fallback that can answer, each with the ones that are down."""
        down = {name for name, each in health.items() if each.state is HealthState.DOWN}
        rows = await _sql.deployed_members(self._database)
        return {name: deployed for name, deployed in rows if down.issuperset(deployed)}

    async def failing_endpoints(self) -> list[FailingEndpoint]:
        """A server may fail every chat and still pass its health checks."""
        rows = await _sql.failing_endpoints(
            self._database, within=_FAILING_WITHIN, enough=_ENOUGH_REQUESTS
        )
        return [FailingEndpoint(*row) for row in rows]

    async def models(self, submission_ids: Collection[str]) -> dict[str, Submission]:
        return await SubmissionStore(self._database).get_all(submission_ids)

    async def health(self) -> dict[str, Health]:
        """Of every submission that has a service or is getting one."""
        services = await HealthStore(self._database).services()
        return {service.submission_id: service.health for service in services}

    async def workers(self) -> list[WorkerSlots]:
        busy = defaultdict[str, Counter[str]](Counter)
        for worker, stage, count in await _sql.busy_slots(self._database):
            busy[worker][stage] = count
        rows = await _sql.workers(
            self._database, silent_after=SILENT_AFTER, forgotten_after=_FORGOTTEN_AFTER
        )
        return [
            WorkerSlots(
                name,
                started_at,
                seen_at,
                alive,
                slots={stage: slots[stage] for stage in Stage if stage in slots},
                busy={stage: busy[name][stage] for stage in Stage if stage in slots},
                draining=draining,
                drained=has_heard and not busy[name],
            )
            for name, started_at, seen_at, alive, slots, draining, has_heard in rows
        ]

    async def running_stage(self, stage: Stage) -> list[str]:
        rows = await _sql.running_stage(self._database, stage=stage, silent_after=SILENT_AFTER)
        return [name for [name] in rows]

    async def check_in(
        self, worker: str, slots: Mapping[Stage, int], started_at: datetime, draining: bool = False
    ) -> bool:
        """Says whether the worker is to take no more tasks."""
        [[draining]] = await _sql.check_in(
            self._database,
            name=worker,
            slots=dict(slots),
            started_at=started_at,
            draining=draining,
            forgotten_after=_FORGOTTEN_AFTER,
        )
        return bool(draining)

    async def set_draining(self, worker: str, draining: bool, actor: str) -> None:
        async with self._database.transaction() as connection:
            rows = await _sql.set_draining(connection, name=worker, draining=draining)
            if not rows:
                raise NotFound(
                    f"There is no worker {worker[:200]!r}. `modelyard workers` lists them."
                )
            if rows[0][0]:
                change = DrainChanged(worker=worker, draining=draining, actor=actor)
                await outbox.append(connection, [change])

    async def check_out(self, worker: str) -> None:
        await _sql.check_out(self._database, name=worker)
