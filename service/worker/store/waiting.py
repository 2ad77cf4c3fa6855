"""Tasks that are parked until a dependency is back, and what the probes have found."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from service.fleet.store.figures import HoldUp
from service.store.database import Store
from service.store.json_text import model_json
from service.store.queries import Queries
from statemachine.events import DependencyChanged
from statemachine.failure import Dependency
from statemachine.health import Waiting
from statemachine.lifecycle import SERVING_STATES

_sql = Queries(__file__)


@dataclass(frozen=True)
class ParkedDeploy:
    task_id: int
    submission_id: str
    was_serving: bool
    manifests: list[dict[str, Any]]
    """One, or one for each member of a blend."""


class WaitingStore(Store):
    async def of(self, submission_ids: Collection[str]) -> dict[str, Waiting]:
        if not submission_ids:
            return {}
        rows = await _sql.of_submissions(self._database, ids=list(submission_ids))
        return {name: Waiting(on=on, since=since, reason=why) for name, on, since, why in rows}

    async def queued(self, submission_ids: Collection[str]) -> dict[str, datetime]:
        rows = await _sql.queued(self._database, ids=list(submission_ids)) if submission_ids else ()
        return dict(map(tuple, rows))

    async def submissions_on(self, dependencies: Collection[Dependency]) -> set[str]:
        rows = await _sql.submissions_on(self._database, dependencies=list(dependencies))
        return {name for [name] in rows}

    async def hold_ups(self) -> list[HoldUp]:
        return [HoldUp(*row) for row in await _sql.hold_ups(self._database)]

    async def approvals(self) -> list[HoldUp]:
        [[count, since]] = await _sql.approvals(self._database)
        reason = "Gates hold models for an operator to approve or reject."
        return [HoldUp(Dependency.APPROVAL, count, since, reason)] if count else []

    async def wanting_memory(self) -> list[ParkedDeploy]:
        rows = await _sql.wanting_memory(self._database, serving=SERVING_STATES)
        return [ParkedDeploy(*row) for row in rows]

    async def next_in_line(self) -> list[int]:
        return [task_id for [task_id] in await _sql.next_in_line(self._database)]

    async def evaluated(self) -> list[int]:
        return [task_id for [task_id] in await _sql.evaluated(self._database)]

    async def wake(self, dependency: str, task_ids: list[int] | None = None) -> bool:
        """Says whether there was any task to wake."""
        if woken := await _sql.wake(self._database, dependency=dependency, ids=task_ids):
            self._database.events_committed()
        return bool(woken)

    async def take_turn(self, dependency: str, every_s: float) -> bool:
        every = timedelta(seconds=every_s)
        return bool(await _sql.take_turn(self._database, name=dependency, every=every))

    async def note_probe(self, dependency: str, trouble: str | None, patience: int) -> bool:
        """Says whether that changed the dependency from up to down, or back."""
        state, reason = ("down", trouble) if trouble else ("up", "It answers again.")
        event = DependencyChanged(dependency=dependency, state=state, reason=reason)
        changed = await _sql.note_probe(
            self._database,
            name=dependency,
            reason=trouble,
            patience=patience,
            event_type=event.type,
            event=model_json(event, redacted=True),
        )
        if changed:
            self._database.events_committed()
        return bool(changed)
