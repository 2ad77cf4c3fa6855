"""One stage's slots in one worker, and how many tasks it is worth claiming for them."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator

_QUICK_S = 0.02
"""A task that ends within this takes less time than the claim of the next one."""
_QUICK_BEFORE_TRUST = 8
_MOST_HELD = 24
_LONGEST_WAIT_S = 0.25


class NoSlot(Exception):
    """A task was claimed ahead, and those before it turned out to be slow."""


class Slots:
    def __init__(self, count: int) -> None:
        self._count, self._free = count, asyncio.Semaphore(count)
        self._taken_at: list[float] = []
        self._quick_in_a_row = 0

    @property
    def busy(self) -> int:
        return len(self._taken_at)

    @property
    def worth_holding(self) -> int:
        """One task for each slot. While tasks are quick, more: they then share their claims."""
        if self._taken_at and time.monotonic() - self._taken_at[0] > _QUICK_S:
            return self._count
        return max(self._count, min(self._quick_in_a_row - _QUICK_BEFORE_TRUST, _MOST_HELD))

    @contextlib.asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        """Raises NoSlot rather than keep a task long from other workers."""
        try:
            async with asyncio.timeout(_LONGEST_WAIT_S):
                await self._free.acquire()
        except TimeoutError:
            raise NoSlot from None
        self._taken_at.append(taken_at := time.monotonic())
        try:
            yield
        finally:
            quick = time.monotonic() - taken_at <= _QUICK_S
            self._quick_in_a_row = self._quick_in_a_row + 1 if quick else 0
            self._taken_at.remove(taken_at)
            self._free.release()
