"""Hosted models' servers and keys, in memory."""

import contextlib
import itertools
from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import NamedTuple

from service.errors import Outage
from stages.chat.hosted import HostedServer
from stages.errors import StageError

Found = HostedServer | StageError


class _Entry(NamedTuple):
    server: Found
    read_at: int
    """When its read began."""


class ServerCache:
    """Reads overlap and end in any order, so the answer of the one that began last is kept."""

    def __init__(self, read: Callable[[Collection[str]], Awaitable[Mapping[str, Found]]]) -> None:
        self._read, self._clock, self._reading = read, itertools.count(1), 0
        self._entries: dict[str, _Entry] = {}
        self._changed_at: dict[str, int] = {}

    def note_change(self, name: str) -> None:
        """Call it after the commit. No read that has already begun will do for a later request."""
        self._changed_at[name] = next(self._clock)

    async def get(self, name: str) -> Found:
        known, changed_at = self._entries.get(name), self._changed_at.get(name, 0)
        if not known:
            return (await self._keep([name]))[name]
        if known.read_at < changed_at:
            with contextlib.suppress(Outage):
                return (await self._keep([name]))[name]
            # The next comparison reads it. Until then, no other request waits for the database.
            if self._changed_at.get(name) == changed_at:
                del self._changed_at[name]
        return self._entries.get(name, known).server

    async def keep_only(self, names: Collection[str]) -> None:
        began = next(self._clock)
        await self._keep(names)
        self._entries = {n: each for n, each in self._entries.items() if each.read_at > began}
        if self._reading == 0:  # Or a read from before a change could yet be taken for a new one.
            self._changed_at = {name: at for name, at in self._changed_at.items() if at > began}

    async def _keep(self, names: Collection[str]) -> dict[str, Found]:
        began, self._reading = next(self._clock), self._reading + 1
        try:
            found = await self._read(names)
        finally:
            self._reading -= 1
        for name, server in found.items():
            if name not in self._entries or self._entries[name].read_at < began:
                self._entries[name] = _Entry(server, began)
        return {name: self._entries[name].server for name in names}
