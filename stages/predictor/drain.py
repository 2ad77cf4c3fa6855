"""Lets a pod's chats finish before it is stopped, as when its service shrinks."""

import asyncio
import contextlib
import time
from collections.abc import Iterator

DRAIN_PATH = "/drain"
_QUIET_S = 2
"""New connections still arrive until every node has taken the pod out of its Service."""


class Drain:
    """It changes nothing once its caller has hung up, so anyone may ask for it."""

    def __init__(self) -> None:
        self.waiters = self._chats = 0
        self._last_ended = 0.0

    @contextlib.contextmanager
    def chat(self) -> Iterator[None]:
        self._chats += 1
        try:
            yield
        finally:
            self._chats -= 1
            self._last_ended = time.monotonic()

    async def until_quiet(self) -> None:
        started = time.monotonic()
        self.waiters += 1
        try:
            while self._chats or time.monotonic() - max(started, self._last_ended) < _QUIET_S:
                await asyncio.sleep(0.1)
        finally:
            self.waiters -= 1
