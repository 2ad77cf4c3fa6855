"""Makes records, with what is true only now: its health's age, any wait, and who shares with it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from service.arena.ratings import RatingTable
from service.store.endpoints import EndpointStore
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
    _endpoints: EndpointStore

    async def of(self, submissions: Sequence[Submission], table: RatingTable) -> list[Record]:
        stored = {s.submission_id: s.health for s in submissions if s.service and s.health}
        health = await self._health.as_of_now(stored)
        waiting = await self._waiting.of([s.submission_id for s in submissions if s.tasks])
        holders = [part.submission_id for s in submissions if s.service for part in s.parts()]
        sharers = await self._resources.sharers(holders)
        used = await self._endpoints.using([s.submission_id for s in submissions if s.deployed_at])
        records = []
        for submission in submissions:
            record, name = table.record(submission), submission.submission_id
            now: dict[str, Mapping[str, object]] = {
                "health": health,
                "waiting": waiting,
                "shares_with": sharers,
                "endpoints": used,
            }
            if found := {field: known[name] for field, known in now.items() if name in known}:
                record = record.model_copy(update=found)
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
