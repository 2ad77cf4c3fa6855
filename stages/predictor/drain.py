"""Lets a predictor's chats finish before it is stopped, as when its service shrinks or sleeps."""

import asyncio
import contextlib
import signal
import time
from collections.abc import Iterator

DRAIN_PATH = "/drain"
IDLE_HEADER = "Modelyard-Idle-S"
SLEEP_SIGNAL = signal.SIGUSR1
"""Has a predictor take no more chats, and end when it has answered those that it has."""
_QUIET_S = 2
"""New connections still arrive until every node has taken the pod out of its Service."""


class Closed(Exception):
    pass


class Drain:
    def __init__(self) -> None:
        self.waiters = self._chats = 0
        self._last_ended, self._is_closed = 0.0, False

    @property
    def idle_s(self) -> float:
        return 0 if self._chats else time.monotonic() - self._last_ended

    def open(self) -> None:
        self._last_ended = time.monotonic()

    async def close(self) -> None:
        """Returns when the last chat has ended."""
        self._is_closed = True
        while self._chats:
            await asyncio.sleep(0.01)

    @contextlib.contextmanager
    def chat(self) -> Iterator[None]:
        """Raises Closed."""
        if self._is_closed:
            raise Closed
        self._chats += 1
        try:
            yield
        finally:
            self._chats -= 1
            self._last_ended = time.monotonic()

    async def until_quiet(self) -> None:
        """It changes nothing once its caller has hung up, so anyone may ask for it."""
        started = time.monotonic()
        self.waiters += 1
        try:
            while self._chats or time.monotonic() - max(started, self._last_ended) < _QUIET_S:
                await asyncio.sleep(0.1)
        finally:
            self.waiters -= 1
