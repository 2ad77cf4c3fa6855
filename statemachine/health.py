"""What was last seen of a submission's service, and what holds its stage up."""

from datetime import datetime
from enum import StrEnum

from statemachine.failure import Dependency
from statemachine.value import Stored


class HealthState(StrEnum):
    READY = "ready"
    STARTING = "starting"
    ASLEEP = "asleep"
    DOWN = "down"
    UNKNOWN = "unknown"


UNOBSERVED = "No worker has been able to check the service lately."
GAVE_WAY = "Another model needed its memory. The next request wakes it."


class Health(Stored):
    state: HealthState
    since: datetime
    reason: str | None = None
    restarts: int = 0
    """How often the service has crashed and been started again, in this deployment."""
    down_members: tuple[str, ...] = ()
    """For a blend, the members whose services are down or are being started again."""

    def is_down(self, member_id: str | None = None) -> bool:
        """Given a member of a blend, whether that member's service is."""
        if member_id and self.down_members:
            return member_id in self.down_members
        return self.state is HealthState.DOWN


class Waiting(Stored):
    on: Dependency
    since: datetime
    reason: str
