"""The bounded queue in front of the engine, shared fairly among callers.

Callers take turns. One caller may use every place while nobody else wants one; when the queue is
full, a newcomer takes a place from the caller that has the most. A request that names no caller is
Modelyard's own, from the stress check or a scorer, and comes after users' requests.
"""

import asyncio
import math
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeVar

T = TypeVar("T")

CALLER_HEADER = "Modelyard-Caller"

_Ticket = asyncio.Future[bool]
"""It becomes true when the request's turn comes, and false when it loses its place."""


class QueueFull(Exception):
    def __init__(self, retry_after_s: int) -> None:
        self.retry_after_s = retry_after_s


class RequestQueue:
    def __init__(self, executor: Executor, concurrency: int, places: int) -> None:
        self._executor, self._concurrency, self._places = executor, concurrency, places
        self._lines: dict[str | None, deque[_Ticket]] = {}
        """In the order in which their callers will be served. None of them is empty."""
        self._running = self._users_running = self._passed_over = 0
        self._typical_s = 1.0

    @property
    def admitted(self) -> int:
        """Requests that wait or run."""
        return self._running + sum(map(len, self._lines.values()))

    @property
    def load(self) -> float:
        """Users' requests that wait or run, as a share of those that can run at once."""
        waiting = sum(len(line) for caller, line in self._lines.items() if caller is not None)
        return (self._users_running + waiting) / self._concurrency

    async def run(self, work: Callable[[threading.Event], T], caller: str | None) -> T:
        """Runs the work in its turn. Cancelling gives up the place, or sets the work's event."""
        ticket = self._join(caller)
        try:
            if not await asyncio.shield(ticket):
                raise self._full()
            return await self._work(work)
        finally:
            if not ticket.done():
                self._leave(caller, ticket)
            elif ticket.result():
                self._running -= 1
                self._users_running -= caller is not None
                self._call_next()

    async def _work(self, work: Callable[[threading.Event], T]) -> T:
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

    def _join(self, caller: str | None) -> _Ticket:
        if self.admitted >= self._concurrency + self._places:
            self._make_room(caller)
        ticket: _Ticket = asyncio.get_running_loop().create_future()
        self._lines.setdefault(caller, deque()).append(ticket)
        self._call_next()
        return ticket

    def _make_room(self, caller: str | None) -> None:
        if caller is None or not self._lines:
            raise self._full()
        loser = max(self._lines, key=lambda name: (name is None, len(self._lines[name])))
        if loser is not None and len(self._lines[loser]) <= len(self._lines.get(caller, ())) + 1:
            raise self._full()
        ticket = self._lines[loser][-1]
        self._leave(loser, ticket)
        ticket.set_result(False)

    def _call_next(self) -> None:
        while self._running < self._concurrency and self._lines:
            caller = next((name for name in self._lines if name is not None), None)
            # Users go first, but no more than a queue's worth of them, or a scorer would time out.
            if None in self._lines and self._passed_over >= self._places:
                caller = None
            elif caller is None and self._users_running:  # It would slow the steps that they share.
                return
            passing_over = caller is not None and None in self._lines
            self._passed_over = self._passed_over + 1 if passing_over else 0
            line = self._lines.pop(caller)
            line.popleft().set_result(True)
            self._running += 1
            self._users_running += caller is not None
            if line:
                self._lines[caller] = line

    def _leave(self, caller: str | None, ticket: _Ticket) -> None:
        self._lines[caller].remove(ticket)
        if not self._lines[caller]:
            del self._lines[caller]

    def _full(self) -> QueueFull:
        return QueueFull(max(1, math.ceil(self._typical_s / self._concurrency)))
