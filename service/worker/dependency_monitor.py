"""Probes the dependencies, and wakes the tasks that wait on one when it is back.

Workers take turns, so a dependency gets one probe at a time however many of them there are.
"""

import asyncio
from collections.abc import Callable, Collection, Mapping

import structlog

from service.loop import finish_all
from service.security.redaction import redact
from service.sleep.sleeper import Sleeper
from service.worker.store.waiting import WaitingStore
from stages.dependencies import Probe
from stages.errors import StageError
from stages.runtimes.protocol import Manifest
from statemachine.failure import Dependency
from statemachine.text import message_text

log = structlog.get_logger()

# The Hub and a judge are other people's servers, and are probed only while something waits on them.
_ALWAYS_WATCHED = (Dependency.S3, Dependency.KUBERNETES)
_WATCH_EVERY_S = 4
_PROBE_TIMEOUT_S = 10


class DependencyMonitor:
    def __init__(
        self,
        probes: Mapping[Dependency, Probe],
        waiting: WaitingStore,
        sleeper: Sleeper,
        retry_delay_s: float,
        secrets: Collection[str],
    ) -> None:
        self._probes: Mapping[str, Probe] = {name.value: probes[name] for name in probes}
        self._waiting, self._sleeper = waiting, sleeper
        self._secrets = secrets
        self.interval_s = min(max(retry_delay_s, 0.25), _WATCH_EVERY_S)
        self.siblings_wait = False
        """If so, a pass is worth making whenever a task ends."""
        self.on_wake: list[Callable[[], None]] = []

    async def run_once(self) -> None:
        held = {hold_up.on: hold_up.tasks for hold_up in await self._waiting.hold_ups()}
        if held.pop(Dependency.MEMORY, 0):
            await self._find_room()
        self.siblings_wait = bool(held.pop(Dependency.SIBLING, 0))
        if self.siblings_wait and (ids := await self._waiting.next_in_line()):
            await self._wake(Dependency.SIBLING, ids)
        if held.pop(Dependency.EVALUATION, 0) and (ids := await self._waiting.evaluated()):
            await self._wake(Dependency.EVALUATION, ids)
        watched = held.keys() | {name for name in _ALWAYS_WATCHED if name in self._probes}
        await finish_all(self._probe(name, held.get(name)) for name in watched)

    async def _probe(self, name: str, tasks_waiting: int | None) -> None:
        every_s = _WATCH_EVERY_S if tasks_waiting is None else self.interval_s
        if not await self._waiting.take_turn(name, every_s):
            return
        trouble = await self._trouble_with(name)
        # A stage that is waiting has already seen it fail once.
        if await self._waiting.note_probe(name, trouble, patience=1 if tasks_waiting else 2):
            log.warning("dependency is down" if trouble else "dependency is back", name=name)
        if tasks_waiting and not trouble:
            await self._wake(name)

    async def _trouble_with(self, name: str) -> str | None:
        """With no probe for it, the waiting stage has to find out by itself."""
        try:
            async with asyncio.timeout(_PROBE_TIMEOUT_S):
                if probe := self._probes.get(name):
                    await probe()
        except TimeoutError:
            return f"It has not answered for {_PROBE_TIMEOUT_S} s."
        except StageError as error:
            if error.failure.waiting_on:
                return message_text(redact(error.failure.message, self._secrets))
        return None

    async def _find_room(self) -> None:
        fitted, ids = list[Manifest](), []
        ahead_of: dict[str | None, list[Manifest]] = {}
        for deploy in await self._waiting.wanting_memory():
            who = deploy.submission_id if deploy.was_serving else None  # Newcomers are all alike.
            if who not in ahead_of:
                ahead_of[who] = await self._sleeper.ahead_of(deploy.submission_id)
            ahead = [*ahead_of[who], *fitted]
            wanted = deploy.manifests
            if await self._sleeper.can_make_room(wanted, ahead):
                fitted += wanted
                ids.append(deploy.task_id)
        if ids:
            await self._wake(Dependency.MEMORY, ids)

    async def _wake(self, name: str, task_ids: list[int] | None = None) -> None:
        if await self._waiting.wake(name, task_ids):
            for listener in self.on_wake:
                listener()
