"""Keeps a job's child process for a while, so that a like job finds it started and informed."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Hashable, Mapping
from typing import TypeVar
from weakref import WeakValueDictionary

from pydantic import BaseModel

from stages.processes.child_job import Child

R = TypeVar("R", bound=BaseModel)

IDLE_S = 600
TURN_S = 10
"""How long a job waits for a busy child before it starts another."""


class KeptChildren:
    def __init__(self, max_idle: int = 2) -> None:
        """With a `max_idle` of 0, each child ends with its job, and there is nothing to close."""
        self._max_idle = max_idle
        self._turns = WeakValueDictionary[Hashable, asyncio.Lock]()
        self._idle: dict[Child, tuple[Hashable, asyncio.TimerHandle]] = {}
        """Oldest first."""
        self._ending: set[asyncio.Task[None]] = set()

    async def run(
        self,
        module: str,
        job: BaseModel,
        result_type: type[R],
        *,
        key: Hashable,
        environment: Mapping[str, str],
        log: Callable[[str], None] | None,
    ) -> R:
        """As `run_child`, but jobs of one key take turns in one child, until one of them fails."""
        key = module, key, frozenset(environment.items())
        async with self._turn(key):
            child = self._take(key) or await Child.start(module, environment)
            try:
                result = result_type.model_validate(await child.ask(job, log, None))
            except BaseException:
                await child.end()
                raise
            self._idle[child] = key, asyncio.get_running_loop().call_later(IDLE_S, self._end, child)
        await self._keep_at_most(self._max_idle)
        return result

    async def aclose(self) -> None:
        await self._keep_at_most(0)

    @contextlib.asynccontextmanager
    async def _turn(self, key: Hashable) -> AsyncIterator[None]:
        async with contextlib.AsyncExitStack() as stack:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(TURN_S):
                    await stack.enter_async_context(self._turns.setdefault(key, asyncio.Lock()))
            yield

    def _take(self, key: Hashable) -> Child | None:
        for child, (its_key, timer) in self._idle.items():
            if its_key == key and child.alive:
                timer.cancel()
                del self._idle[child]
                return child
        return None

    async def _keep_at_most(self, count: int) -> None:
        while len(self._idle) > count:
            self._end(next(iter(self._idle)))
        if self._ending:  # Not gather, by which one job's cancellation would reach the others.
            await asyncio.wait(self._ending)

    def _end(self, child: Child) -> None:
        _, timer = self._idle.pop(child)
        timer.cancel()
        ending = asyncio.create_task(child.end())
        self._ending.add(ending)
        ending.add_done_callback(self._ending.discard)
