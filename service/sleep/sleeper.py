"""A worker's part: it puts services to sleep, makes room for others, and starts them again.

Two models never evict each other in a loop. Only a request or a deployment makes room, those who
wait for room get it in order, and a service keeps its memory until it has served those who woke it.
"""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

import structlog

from service.errors import Outage
from service.loop import Loop, finish_all
from service.sleep.store import HeldService, Sleeping, SleepStore, Wanted
from service.sleep.waker import Waker
from service.submissions.store.submissions import SubmissionStore
from stages.errors import Hopeless, StageError
from stages.predictor.access import PredictorKeys
from stages.runtimes.protocol import NO_ROOM, Manifest, Runtime
from statemachine.health import GAVE_WAY

log = structlog.get_logger()

T = TypeVar("T")

_LEAST_IDLE_S, _MOST_IDLE_S = 0.5, 5
"""A service gives way after being idle for as long as its wake took, within these bounds."""
_TURN_S, _TURN_WAKES = 10, 4
"""One that is never idle gives way to a request that has waited this long, and so many wakes."""
_RETRY_S = 0.1
_START_S = 1800
_SETTLED_S = 10
"""After this, the runtime and the database should agree that a service sleeps."""
_FORGET_S = 2


class _Woken(NamedTuple):
    at: float = -_START_S
    took_s: float = 0


class Sleeper:
    def __init__(
        self,
        store: SleepStore,
        submissions: SubmissionStore,
        runtime: Runtime,
        keys: PredictorKeys,
        waker: Waker,
        interval_s: float,
        timeout_s: float,
        *,
        has_api: bool,
    ) -> None:
        self._store, self._submissions, self._runtime = store, submissions, runtime
        self._keys, self._waker, self._timeout_s = keys, waker, timeout_s
        self._interval_s = self._next_s = interval_s
        self._in_line: dict[str, Manifest] = {}
        """Those that are starting or wait for room, in the order in which they came."""
        self._woken: dict[str, _Woken] = {}
        self._stopping = WeakValueDictionary[str, asyncio.Lock]()
        self._any_sleeps = False
        self.on_change: list[Callable[[], None]] = []
        self.on_wake: list[Callable[[float], None]] = []
        """Called with the seconds that each wake took."""
        self.timer = Loop("sleep", self._stop_the_idle, lambda: self._next_s)
        look_s = 5 * _RETRY_S if has_api else _RETRY_S  # Its own API asks it directly.
        self.requests = Loop(
            "wake", self._wake_the_wanted, lambda: look_s if self._any_sleeps else interval_s
        )
        """For the wakes that other processes ask for, and those that a dead worker left."""

    async def start(self, name: str, wanted: Wanted) -> None:
        """Raises StageError."""
        self._in_line[name] = wanted.manifest
        try:
            async with self._stopping.get(name) or asyncio.Lock():
                pass  # Otherwise it could be found awake, and be stopped a moment later.
            await self._start(name, wanted)
        except StageError as error:
            log.warning("wake failed", service=name, why=str(error))
            if error.failure.code in NO_ROOM or isinstance(error, Hopeless):
                await self._runtime.sleep(name, wanted.generation)
                await self._store.refuse(name, wanted.generation, f"It could not wake. {error}")
            elif not error.failure.waiting_on:  # The monitor finds it down, and has it restarted.
                await self._store.forget(name, wanted.generation)
            raise
        else:
            # It answers, so nobody waits for PostgreSQL. A row that stays is found to be wanted.
            with contextlib.suppress(Outage, TimeoutError):
                await asyncio.wait_for(self._store.forget(name, wanted.generation), _FORGET_S)
        finally:
            del self._in_line[name]
            self._changed()

    async def with_room(
        self,
        submission_id: str,
        name: str,
        manifest: Manifest,
        deploy: Callable[[Sequence[Manifest]], Awaitable[T]],
    ) -> T:
        """Deploys, and stops idle services if that lets it. `deploy` gets those ahead of it."""
        while True:
            ahead = await self.ahead_of(submission_id)
            try:
                return await deploy(ahead)
            except StageError as error:
                if error.failure.code not in NO_ROOM:
                    raise
                if not await self._make_room(name, manifest, ahead, waited_s=0):
                    raise

    async def ahead_of(self, submission_id: str, name: str | None = None) -> list[Manifest]:
        """The local services that get memory before a submission's, or before this sleeping one."""
        if not self._runtime.shares_our_machine:
            return []
        placed, sleeping = await asyncio.gather(
            self._submissions.manifests_ahead_of(submission_id), self._store.sleeping()
        )
        line = list(self._in_line)
        earlier = line[: line.index(name)] if name in line else line
        awake = [manifest for manifest in placed if manifest["name"] not in sleeping]
        return awake + [self._in_line[each] for each in earlier]

    async def can_make_room(self, manifests: Sequence[Manifest], ahead: Sequence[Manifest]) -> bool:
        """For all of these together."""

        def fit(without: Sequence[str]) -> bool:
            others = [*ahead, *manifests]
            return all(self._runtime.has_room(one, others, without) for one in manifests)

        own = {manifest["name"] for manifest in manifests}
        return fit(()) or fit([name for name in await self._spare(0) if name not in own])

    async def sleeping(self) -> dict[str, Sleeping]:
        return await self._store.sleeping()

    async def reconcile(self, name: str, generation: int, row: Sleeping | None) -> None:
        """For a service of which only the runtime, or only this row, says that it sleeps."""
        if not row:
            await self._store.fall_asleep(name, generation, "The next request wakes it.")
        elif not row.is_wanted and row.for_s > _SETTLED_S:
            self._waker.begin(name)

    async def _start(self, name: str, wanted: Wanted) -> None:
        began, digest = time.monotonic(), self._keys.digest(name)
        while True:
            ahead, tried = await self.ahead_of(wanted.holder, name), time.monotonic()
            try:
                async with asyncio.timeout(_START_S):
                    await self._runtime.wake(
                        name, wanted.manifest, wanted.generation, ahead, key_digest=digest
                    )
                break
            except TimeoutError:
                raise StageError.platform("wake_failed", "The predictor did not start.") from None
            except StageError as error:
                waited_s = tried - began
                if error.failure.code not in NO_ROOM or waited_s > self._timeout_s:
                    raise
                if not await self._make_room(name, wanted.manifest, ahead, waited_s):
                    if not await self._may_get_room(name, wanted.manifest, ahead):
                        raise
                    await asyncio.sleep(min(_RETRY_S + waited_s / 20, 1))
        now = time.monotonic()
        self._woken[name] = _Woken(now, now - tried)
        log.info("service woke", service=name, duration_s=round(now - began, 3))
        for listener in self.on_wake:
            listener(now - began)

    async def _may_get_room(self, name: str, manifest: Manifest, ahead: Sequence[Manifest]) -> bool:
        """Not if endpoints hold too much. A request is then refused at once, and may fall back."""
        kept = {
            each.name
            for each in (await self._store.services()).values()
            if each.stays_awake or each.protected_s > self._timeout_s
        }
        others = (await self._runtime.names()) - kept - {name}
        return self._runtime.has_room(manifest, ahead, others)

    async def _make_room(
        self, name: str, manifest: Manifest, ahead: Sequence[Manifest], waited_s: float
    ) -> bool:
        """Says whether there may be room now."""
        spare = await self._spare(waited_s)
        spare.pop(name, None)
        victims = await self._runtime.in_the_way(name, manifest, ahead, list(spare))
        if victims == []:
            await asyncio.sleep(_RETRY_S if self._runtime.shares_our_machine else 20 * _RETRY_S)
        await finish_all(self._stop(spare[victim], GAVE_WAY) for victim in victims or ())
        return victims is not None

    async def _spare(self, waited_s: float) -> dict[str, HeldService]:
        """Those that may give up their memory, the one that has been idle longest first."""
        services, sleeping = await asyncio.gather(self._store.services(), self._store.sleeping())
        awake = [s for s in services.values() if s.name not in sleeping and not s.stays_awake]
        found, now = await self._idle_s(awake), time.monotonic()

        def gives_way(name: str) -> bool:
            idle_s, woken = found[name], self._woken.get(name, _Woken())
            turn_s = max(_TURN_S, _TURN_WAKES * woken.took_s)
            has_had_its_turn = min(waited_s, now - woken.at) >= turn_s
            has_rested = idle_s >= min(max(woken.took_s, _LEAST_IDLE_S), _MOST_IDLE_S)
            return idle_s >= services[name].protected_s and (has_rested or has_had_its_turn)

        longest_first = sorted(found, key=found.__getitem__, reverse=True)
        return {name: services[name] for name in longest_first if gives_way(name)}

    async def _idle_s(self, services: Sequence[HeldService]) -> Mapping[str, float]:
        settled = {each.name: each.generation for each in services if not each.is_starting}
        return await self._runtime.idle_s(settled) if settled else {}

    async def _stop(self, service: HeldService, reason: str) -> None:
        name, generation = service.name, service.generation
        async with self._stopping.setdefault(name, asyncio.Lock()):
            if await self._store.fall_asleep(name, generation, reason, service.version):
                log.info("service sleeps", service=name, why=reason)
                self.requests.wake()
                await self._runtime.sleep(name, generation)
                self._changed()

    async def _stop_the_idle(self) -> None:
        self._next_s = self._interval_s
        services, sleeping = await self._store.services(), await self._store.sleeping()
        for name in sleeping.keys() & services.keys():
            if services[name].stays_awake or services[name].is_starting:
                self._waker.begin(name)
        self._woken = {name: self._woken[name] for name in self._woken.keys() & services.keys()}
        timed = [s for s in services.values() if s.sleep_after_s and s.name not in sleeping]
        due = []
        for name, idle_s in (await self._idle_s(timed)).items():
            after_s = services[name].sleep_after_s or 0
            if (left_s := max(after_s, _LEAST_IDLE_S) - idle_s) > 0:
                self._next_s = min(self._next_s, left_s + 0.01)
            else:
                due.append((name, f"It was idle for {after_s:g} s. The next request wakes it."))
        await finish_all(self._stop(services[name], reason) for name, reason in due)
        await self._store.forget_ended()

    async def _wake_the_wanted(self) -> None:
        sleeping = await self._store.sleeping()
        self._any_sleeps = bool(sleeping)
        for name in (name for name in sleeping if sleeping[name].is_wanted):
            self._waker.begin(name)

    def _changed(self) -> None:
        for listener in self.on_change:
            listener()
