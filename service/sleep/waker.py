"""Has a sleeping service woken for those who call it, in any role."""

import asyncio
from collections.abc import Awaitable, Callable

from service.errors import Outage
from service.sleep.store import SleepStore, Wanted
from stages.errors import NotYet, StageError

_LOOK_EVERY_S = 0.025
_DATABASE_S = 2
"""A caller whose service has crashed asks too, and may have a fallback to get on to."""


class Waker:
    def __init__(self, store: SleepStore, timeout_s: float) -> None:
        self._store, self._timeout_s = store, timeout_s
        self._under_way: dict[str, asyncio.Task[bool]] = {}
        self.start: Callable[[str, Wanted], Awaitable[None]] = self._wait_for_a_worker
        """A process that runs services does the work itself."""

    async def wake(self, name: str) -> bool:
        """Returns once it answers, and says whether it was asleep. Raises StageError."""
        waking = self.begin(name)
        if not (await asyncio.wait([waking], timeout=self._timeout_s))[0] or waking.cancelled():
            raise NotYet.platform(
                "wake_failed",
                f"The model has not woken in {self._timeout_s:g} s (MODELYARD_WAKE_TIMEOUT_S).",
            )
        return waking.result()

    def begin(self, name: str) -> asyncio.Task[bool]:
        """All callers share one wake, which goes on if they leave."""
        if (waking := self._under_way.get(name)) is None or waking.done():
            waking = self._under_way[name] = asyncio.create_task(self._wake(name))
            waking.add_done_callback(lambda ended: ended.cancelled() or ended.exception())
        return waking

    async def close(self) -> None:
        for waking in self._under_way.values():
            waking.cancel()
        await asyncio.gather(*self._under_way.values(), return_exceptions=True)

    async def _wake(self, name: str) -> bool:
        try:
            try:
                async with asyncio.timeout(_DATABASE_S):
                    wanted = await self._store.want(name)
            except (Outage, TimeoutError):
                return False
            if wanted:
                await self.start(name, wanted)
            return bool(wanted)
        except Outage as outage:
            raise NotYet.platform("wake_failed", f"The model can't be woken. {outage}") from None
        finally:
            del self._under_way[name]

    async def _wait_for_a_worker(self, name: str, wanted: Wanted) -> None:
        pause_s = _LOOK_EVERY_S
        while sleeping := (await self._store.sleeping(name)).get(name):
            if not sleeping.is_wanted:
                raise StageError.platform("wake_failed", sleeping.reason)
            await asyncio.sleep(pause_s := min(pause_s * 1.01, 0.5))
