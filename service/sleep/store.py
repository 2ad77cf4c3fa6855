"""Which services sleep, and what their holders allow."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from service.store.database import Store
from service.store.queries import Queries
from stages.runtimes.protocol import Manifest
from statemachine.lifecycle import GATING, State
from statemachine.release import RELEASE
from statemachine.text import message_text

_sql = Queries(__file__)


class Holder(NamedTuple):
    submission_id: str
    is_starting: bool
    """Whether it is being deployed or checked, which sleep would disturb."""
    is_routed: bool
    """Whether an endpoint names it, or an operator has set its replicas."""
    sleep_after_s: float | None


@dataclass(frozen=True)
class HeldService:
    name: str
    generation: int
    version: int
    holders: list[Holder]

    @property
    def sleep_after_s(self) -> float | None:
        """A shared service waits for the most patient of its holders."""
        times = [each.sleep_after_s for each in self.holders if each.sleep_after_s]
        return max(times) if len(times) == len(self.holders) else None

    @property
    def is_starting(self) -> bool:
        return any(each.is_starting for each in self.holders)

    @property
    def stays_awake(self) -> bool:
        return any(each.is_routed and not each.sleep_after_s for each in self.holders)

    @property
    def protected_s(self) -> float:
        """The idle time before which it does not give up its memory, unless it `stays_awake`."""
        return max((each.sleep_after_s or 0 for each in self.holders if each.is_routed), default=0)


class Sleeping(NamedTuple):
    generation: int
    reason: str
    is_wanted: bool
    for_s: float


class Wanted(NamedTuple):
    generation: int
    manifest: Manifest
    holder: str


class SleepStore(Store):
    async def services(self) -> dict[str, HeldService]:
        holders = defaultdict[tuple[str, int, int], list[Holder]](list)
        at_rest = [GATING, State.DEPLOYED]
        for name, generation, version, *holder in await _sql.holders(
            self._database, at_rest=at_rest, release=RELEASE
        ):
            holders[name, generation, version].append(Holder(*holder))
        return {key[0]: HeldService(*key, own) for key, own in holders.items()}

    async def sleeping(self, name: str | None = None) -> dict[str, Sleeping]:
        rows = await _sql.sleeping(self._database, name=name)
        return {found: Sleeping(*rest) for found, *rest in rows}

    async def fall_asleep(
        self, name: str, generation: int, reason: str, version: int | None = None
    ) -> bool:
        """False if another came first, or if the service has changed since this version."""
        rows = await _sql.fall_asleep(
            self._database, name=name, generation=generation, reason=reason, version=version
        )
        return bool(rows)

    async def want(self, name: str) -> Wanted | None:
        rows = await _sql.want(self._database, name=name)
        return Wanted(*rows[0]) if rows else None

    async def refuse(self, name: str, generation: int, reason: str) -> None:
        reason = message_text(reason)
        await _sql.refuse(self._database, name=name, generation=generation, reason=reason)

    async def forget(self, name: str, generation: int) -> None:
        await _sql.forget(self._database, name=name, generation=generation)

    async def forget_ended(self) -> None:
        await _sql.forget_ended(self._database)
