"""Keeps each stage's slots filled with the oldest waiting tasks."""

import asyncio
import contextlib
import json
import os
import socket
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import structlog

from service.bus.subscription import Message
from service.errors import Outage
from service.loop import Loop
from service.settings import Settings
from service.store.tasks import TaskStore
from service.worker.attempt import Attempt, ContextFactory, Stop
from service.worker.stage_table import StageEntry
from statemachine.events import StageOutcome, StageRetrying
from statemachine.lifecycle import Stage

log = structlog.get_logger()

_SHUTDOWN_GRACE_S = 15


class Worker:
    def __init__(
        self,
        stages: Mapping[Stage, StageEntry],
        store: TaskStore,
        settings: Settings,
        make_context: ContextFactory,
        sweep_interval_s: Callable[[], float | None],
    ) -> None:
        self._stages, self._store, self._settings = stages, store, settings
        self._make_context = make_context
        self.name = f"{socket.gethostname()}:{os.getpid()}"
        self._running: dict[asyncio.Task[None], Attempt] = {}
        self._claiming: asyncio.Task[None] | None = None
        self._loop = Loop("claim tasks", self.run_once, sweep_interval_s)
        self.on_ending: list[Callable[[StageOutcome | StageRetrying], None]] = []
        """Called with the event that ended each attempt."""

    def busy(self) -> Counter[Stage]:
        """The slots in use."""
        return Counter(attempt.task.stage for attempt in self._running.values())

    async def run(self) -> None:
        try:
            await self._loop.run()
        finally:
            await self._give_back()

    async def run_once(self) -> None:
        tasks = [attempt.task for attempt in self._running.values()]
        busy = self.busy()
        free = {
            s: entry.slots - busy[s] for s, entry in self._stages.items() if entry.slots > busy[s]
        }
        if not free:
            return
        # A shutdown waits for the claim, or its tasks would each lose a lease and an attempt.
        self._claiming = asyncio.create_task(self._claim(free, [task.id for task in tasks]))
        await asyncio.shield(self._claiming)

    async def _claim(self, free: Mapping[Stage, int], running: Sequence[int]) -> None:
        for task in await self._store.claim(free, self.name, self._settings.lease_s, running):
            entry = self._stages[task.stage]
            attempt = Attempt(task, entry, self._store, self._settings, self._make_context)
            self._running[asyncio.create_task(self._run(attempt))] = attempt

    async def hear(self, messages: Sequence[Message]) -> None:
        """Any worker may take any task, so a request from Kafka is only a cue to claim."""
        if not messages:
            self._loop.wake()
        for message in messages:
            with contextlib.suppress(ValueError, TypeError, KeyError, RecursionError):
                data = json.loads(message.value or b"")["data"]
                if data["stage"] in self._stages:
                    self._wake_after(float(data.get("delay_s", 0)))

    def _wake_after(self, delay_s: float) -> None:
        if delay_s > 0:
            asyncio.get_running_loop().call_later(delay_s, self._loop.wake)
        else:
            self._loop.wake()

    async def _run(self, attempt: Attempt) -> None:
        try:
            ending = await attempt.run()
            for listener in self.on_ending:
                listener(ending)
            if isinstance(ending, StageRetrying):
                self._wake_after(ending.delay_s)
        except Exception:
            log.exception("attempt broke off; its lease will lapse")
        finally:
            self._running = {t: a for t, a in self._running.items() if a is not attempt}
            self._loop.wake()

    async def _give_back(self) -> None:
        """Stops every attempt and requeues its task, at no cost to its allowance."""
        if self._claiming:
            with contextlib.suppress(Outage, TimeoutError):
                await asyncio.wait_for(self._claiming, 2)
        running = dict(self._running)
        for attempt in running.values():
            attempt.stop(Stop.SHUTDOWN)
        if running:
            _, late = await asyncio.wait(running, timeout=_SHUTDOWN_GRACE_S)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)
