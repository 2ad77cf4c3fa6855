"""The bounded queue in front of the engine."""

import asyncio
import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeVar

T = TypeVar("T")


class QueueFull(Exception):
    def __init__(self, retry_after_s: int) -> None:
        self.retry_after_s = retry_after_s


class RequestQueue:
    def __init__(self, executor: Executor, concurrency: int, places: int) -> None:
        self._executor = executor
        self._concurrency = concurrency
        self._capacity = concurrency + places
        self._turn = asyncio.Semaphore(concurrency)
        self._typical_s = 1.0
        self.admitted = 0
        """Requests that wait or run."""

    async def run(self, work: Callable[[threading.Event], T]) -> T:
        """Runs the work in its turn. Cancelling gives up the place, or sets the work's event."""
        if self.admitted >= self._capacity:
            raise QueueFull(max(1, math.ceil(self._typical_s / self._concurrency)))
        self.admitted += 1
        try:
            async with self._turn:
                abandoned, started = threading.Event(), time.monotonic()
                running = asyncio.wrap_future(self._executor.submit(work, abandoned))
                try:
                    result = await asyncio.shield(running)
                except asyncio.CancelledError:
                    abandoned.set()
                    await asyncio.gather(running, return_exceptions=True)
                    raise
                self._typical_s += 0.3 * (time.monotonic() - started - self._typical_s)
                return result
        finally:
            self.admitted -= 1
