"""Has a sleeping service woken for those who call it, in any role."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection

from service.errors import Outage
from service.sleep.store import SleepStore, Wanted
from stages.errors import NotYet, StageError
from statemachine.failure import Dependency

_LOOK_EVERY_S = 0.025
_DATABASE_S = 2
"""A caller whose service has crashed asks too, and may have a fallback to get on to."""
_WORKER_S = 1
"""After this, a wake fails if no worker is there to do it."""


class Waker:
    def __init__(
        self, store: SleepStore, workers: Callable[[], Awaitable[Collection[str]]], timeout_s: float
    ) -> None:
        self._store, self._workers, self._timeout_s = store, workers, timeout_s
        self._under_way: dict[str, asyncio.Task[bool | None]] = {}
        self._began: dict[str, float] = {}
        self.start: Callable[[str, Wanted], Awaitable[None]] = self._wait_for_a_worker
        """A process that runs services does the work itself."""

    async def wake(self, name: str, within_s: float | None = None) -> bool | None:
        """As an address's `wake`."""
        waking = self.begin(name)
        if within_s and within_s < self._timeout_s:
            left_s = self._began[name] + within_s - time.monotonic()
            if not (await asyncio.wait([waking], timeout=left_s))[0]:
                raise NotYet.platform("wake_failed", "The model is still waking.")
        if not (await asyncio.wait([waking], timeout=self._timeout_s))[0] or waking.cancelled():
            raise NotYet.platform(
                "wake_failed",
                f"The model has not woken in {self._timeout_s:g} s (MODELYARD_WAKE_TIMEOUT_S).",
            )
        return waking.result()

    def begin(self, name: str) -> asyncio.Task[bool | None]:
        """All callers share one wake, which goes on if they leave."""
        if (waking := self._under_way.get(name)) is None or waking.done():
            self._began[name] = time.monotonic()
            waking = self._under_way[name] = asyncio.create_task(self._wake(name))
            waking.add_done_callback(lambda ended: ended.cancelled() or ended.exception())
        return waking

    async def close(self) -> None:
        for waking in self._under_way.values():
            waking.cancel()
        await asyncio.gather(*self._under_way.values(), return_exceptions=True)

    async def _wake(self, name: str) -> bool | None:
        try:
            try:
                async with asyncio.timeout(_DATABASE_S):
                    wanted = await self._store.want(name)
            except (Outage, TimeoutError):
                return None
            if wanted:
                await self.start(name, wanted)
            return bool(wanted)
        except (Outage, OSError) as error:
            raise NotYet.platform("wake_failed", f"The model can't be woken. {error}") from None
        finally:
            del self._under_way[name], self._began[name]

    async def _wait_for_a_worker(self, name: str, wanted: Wanted) -> None:
        pause_s = _LOOK_EVERY_S
        while sleeping := (await self._store.sleeping(name)).get(name):
            if not sleeping.is_wanted:
                raise StageError.waiting(Dependency.MEMORY, "wake_failed", sleeping.reason)
            if time.monotonic() - self._began[name] > _WORKER_S and not await self._workers():
                message = "The model is asleep, and no worker runs the deploy stage to wake it."
                raise NotYet.platform("wake_failed", message)
            await asyncio.sleep(pause_s := min(pause_s * 1.01, 0.5))
