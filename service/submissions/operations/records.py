"""Makes records, with what is true only now: its health's age, any wait, and who shares with it."""

from collections.abc import Collection, Mapping, Sequence

from service.arena.ratings import RatingTable
from service.arena.store.feedback import FeedbackStore
from service.arena.store.tournaments import TournamentStore
from service.fleet.store.health import HealthStore
from service.gateway.store.endpoints import EndpointStore
from service.store.database import Database
from service.worker.store.resources import Keepers, ResourceStore
from service.worker.store.waiting import WaitingStore
from statemachine.failure import Dependency
from statemachine.health import HealthState
from statemachine.lifecycle import Status
from statemachine.record import Record
from statemachine.submission import Submission


class Records:
    def __init__(self, database: Database) -> None:
        self._health, self._waiting = HealthStore(database), WaitingStore(database)
        self._resources, self._endpoints = ResourceStore(database), EndpointStore(database)
        self._feedback, self._tournaments = FeedbackStore(database), TournamentStore(database)

    async def of(self, submissions: Sequence[Submission], table: RatingTable) -> list[Record]:
        stored = {s.submission_id: s.health for s in submissions if s.service and s.health}
        health = await self._health.as_of_now(stored)
        waiting = await self._waiting.of([s.submission_id for s in submissions if s.tasks])
        for each in submissions:  # A gate's hold says more than its task's wait does.
            wait = waiting.get(each.submission_id)
            if each.held and wait and wait.on is Dependency.EVALUATION:
                del waiting[each.submission_id]
        pending = [s.submission_id for s in submissions if s.status is Status.PENDING]
        holders = [part.submission_id for s in submissions if s.service for part in s.parts()]
        sharers = await self._resources.sharers(holders)
        served = [s.submission_id for s in submissions if s.deployed_at]
        judged = await self._tournaments.standings(served)
        endpoints = await self._endpoints.using(served)
        now: dict[str, Mapping[str, object]] = {
            "health": health,
            "waiting": waiting,
            "queued_since": await self._waiting.queued(pending),
            "shares_with": sharers,
            "endpoints": endpoints,
            "teardown_at": dict.fromkeys(endpoints),  # An endpoint keeps them past retention.
            "feedback": await self._feedback.of_submissions(served),
            "judge_standing": judged,
            "judge_rating": {name: standing.rating for name, standing in judged.items()},
        }
        records = []
        for submission in submissions:
            record, name = table.record(submission), submission.submission_id
            if found := {field: known[name] for field, known in now.items() if name in known}:
                record = record.model_copy(update=found)
            records.append(record)
        return records

    async def operators_endpoints(self, submission_id: str) -> list[str]:
        """Those without an owner that have it as a route or a fallback."""
        live = await self._endpoints.live()
        return [each.name for each in live if submission_id in each.members and not each.owner]

    async def keepers(self, leaving: Collection[str]) -> Keepers:
        return await self._resources.keepers(leaving)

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
