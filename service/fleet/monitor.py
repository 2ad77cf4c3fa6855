"""Gathers the fleet's figures, current as of the call."""

from datetime import UTC, datetime, timedelta

from service.fleet.kafka_watch import KafkaWatch
from service.fleet.store.figures import Fleet, HoldUp, OutboxLag, Overview, Window
from service.fleet.store.fleet import FleetStore
from service.fleet.store.rollups import Rollups
from service.log.store.events import EventLog
from statemachine.failure import Dependency
from statemachine.lifecycle import State

_MOST_STUCK = _MOST_UNHEALTHY = 20
_MOST_INCIDENTS = 10
_NO_OUTAGE = (Dependency.MEMORY, Dependency.APPROVAL)


class FleetMonitor:
    def __init__(
        self, rollups: Rollups, store: FleetStore, log: EventLog, kafka: KafkaWatch | None
    ) -> None:
        self._rollups, self._store, self._log, self._kafka = rollups, store, log, kafka

    async def states(self) -> tuple[int, dict[State, int]]:
        """The position to which the log is counted, and the submissions in each state there."""
        await self._rollups.catch_up()
        return await self._store.states()

    async def fleet(self) -> Fleet:
        position, states = await self.states()
        return Fleet(
            position=position,
            states=states,
            queues=await self._store.queues(),
            workers=await self._store.workers(),
            hold_ups=await self._store.hold_ups(),
            health=await self._store.health(),
            failing_webhooks=await self._store.failing_webhooks(),
            outbox=OutboxLag(*await self._log.unpublished()) if self._kafka else None,
            kafka=self._kafka.last_reading() if self._kafka else None,
        )

    async def outages(self) -> list[HoldUp]:
        """What stops work as a whole: a dependency, or that no worker takes tasks."""
        found = [held for held in await self._store.hold_ups() if held.on not in _NO_OUTAGE]
        reading = self._kafka and self._kafka.last_reading()
        if reading and reading.error and reading.down_since:
            events, oldest_s = await self._log.unpublished()
            since = min(reading.down_since, datetime.now(UTC) - timedelta(seconds=oldest_s))
            found.append(HoldUp("kafka", events, since, reading.error))
        alive = [worker for worker in await self._store.workers() if worker.alive]
        if all(worker.draining for worker in alive):
            untaken = sum(queue.waiting for queue in (await self._store.queues()).values())
            found.append(HoldUp("drain" if alive else "workers", untaken, datetime.now(UTC), ""))
        return found

    async def overview(self, window: Window) -> Overview:
        fleet, activity = await self.fleet(), await self._rollups.activity(window)
        stuck = await self._store.stuck(_MOST_STUCK + 1)
        dead = await self._store.dead_endpoints(fleet.health)
        failing = await self._store.failing_endpoints()
        unhealthy = sorted(fleet.unhealthy)[:_MOST_UNHEALTHY]
        return Overview(
            fleet,
            activity,
            stuck[:_MOST_STUCK],
            more_stuck=len(stuck) > _MOST_STUCK,
            dead_endpoints=dead,
            failing_endpoints=[each for each in failing if each.name not in dead],
            unhealthy=unhealthy,
            models=await self._store.models(set(unhealthy).union(*dead.values())),
            incidents=await self._store.incidents(activity.throughput[0].start, _MOST_INCIDENTS),
            failed_by_the_platform=await self._store.failed_by_the_platform(),
        )
