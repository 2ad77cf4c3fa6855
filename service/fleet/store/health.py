"""How fresh the stored health of each service is."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from service.store.database import Store
from service.store.queries import Queries
from statemachine.health import UNOBSERVED, Health, HealthState
from statemachine.lifecycle import DEPLOY, SERVING_STATES, STATE_OF

_sql = Queries(__file__)

_CHANGE_LASTS = timedelta(seconds=10)
"""A change of health is an observation too, as when a deploy has just seen its service ready."""


@dataclass(frozen=True)
class ServiceHealth:
    submission_id: str
    generation: int | None
    """None while it is being deployed."""
    health: Health
    expired: bool
    """Whether it reads as unknown only because the stored observation is too old."""


class HealthStore(Store):
    async def observed(self, submission_ids: Collection[str], lasts: timedelta) -> None:
        await _sql.observed(self._database, ids=list(submission_ids), lasts=lasts)

    async def confirmed_for(self, submission_ids: Collection[str], time: timedelta) -> set[str]:
        """Those whose last check counts for at least that much longer."""
        rows = await _sql.valid_until(self._database, ids=list(submission_ids))
        return {
            name for name, valid_until, now in rows if valid_until and valid_until >= now + time
        }

    async def as_of_now(self, stored: Mapping[str, Health]) -> dict[str, Health]:
        """The health of running services, which is unknown where it has not been confirmed."""
        rows = await _sql.valid_until(self._database, ids=list(stored)) if stored else []
        return {name: self._aged(stored[name], valid_until, now) for name, valid_until, now in rows}

    async def services(self) -> list[ServiceHealth]:
        found = []
        for name, kept, generation, valid_until, now in await _sql.services(
            self._database, states=[STATE_OF[DEPLOY], *SERVING_STATES]
        ):
            stored = Health(**kept)
            health = stored if generation is None else self._aged(stored, valid_until, now)
            found.append(ServiceHealth(name, generation, health, health is not stored))
        return found

    def _aged(self, health: Health, valid_until: datetime | None, now: datetime) -> Health:
        expiry = max(health.since + _CHANGE_LASTS, valid_until or health.since)
        if now <= expiry or health.state in (HealthState.UNKNOWN, HealthState.ASLEEP):
            return health
        return Health(
            state=HealthState.UNKNOWN, since=expiry, reason=UNOBSERVED, restarts=health.restarts
        )
