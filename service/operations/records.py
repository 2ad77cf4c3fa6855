"""Makes records, with what is true only now: its health's age, any wait, and who shares with it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from service.arena.ratings import RatingTable
from service.store.health import HealthStore
from service.store.resources import ResourceStore
from service.store.waiting import WaitingStore
from statemachine.failure import Dependency
from statemachine.health import HealthState
from statemachine.record import Record
from statemachine.submission import Submission


@dataclass(frozen=True)
class Records:
    _health: HealthStore
    _waiting: WaitingStore
    _resources: ResourceStore

    async def of(self, submissions: Sequence[Submission], table: RatingTable) -> list[Record]:
        stored = {s.submission_id: s.health for s in submissions if s.service and s.health}
        health = await self._health.as_of_now(stored)
        waiting = await self._waiting.of([s.submission_id for s in submissions if s.tasks])
        sharers = await self._resources.sharers([s.submission_id for s in submissions if s.service])
        records = []
        for submission in submissions:
            record, name = table.record(submission), submission.submission_id
            if name in health or name in waiting:
                now = {"health": health.get(name, record.health), "waiting": waiting.get(name)}
                record = record.model_copy(update=now)
            if name in sharers:
                record = record.model_copy(update={"shares_with": sharers[name]})
            records.append(record)
        return records

    async def ids_with(
        self, health: Collection[HealthState], waiting: Collection[Dependency]
    ) -> set[str] | None:
        """The submissions that pass both filters, or None if neither is given."""
        found = await self._waiting.submissions_on(waiting) if waiting else None
        if health:
            ids = {
                s.submission_id for s in await self._health.services() if s.health.state in health
            }
            return ids if found is None else ids & found
        return found
