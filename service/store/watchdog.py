"""Tells a slow statement from a server that has stopped answering, and ends the wait for one.

No timeout can do both, and asyncpg's waits for the server to confirm the cancellation. So when a
call is slow, the watchdog makes a connection of its own. While the server answers that, the call
may go on. Patience is counted in ticks, so a stall of this process is not held against the server.
"""

import asyncio
import contextlib
import weakref
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import asyncpg

from service.errors import Outage
from service.store.connecting import ServerConnection, connect

_TICK_S = 0.25
_SLOW_TICKS = 2
_PATIENCE_TICKS = 12
_SILENT = "PostgreSQL is unavailable: it has stopped answering."


@dataclass(eq=False)
class Loan:
    """One use of a pooled connection, from the request for it until it is back."""

    tick: int
    queueing: asyncio.Timeout | None = None
    """Set while it waits for the connection."""
    server: datetime | None = None


class Watchdog:
    def __init__(self, url: str) -> None:
        self._url = url
        self._loans: set[Loan] = set()
        self._connections: weakref.WeakSet[ServerConnection] = weakref.WeakSet()
        self._tick = 0
        self._answered: dict[datetime | None, int] = {}
        """For each server, the tick in which its latest success began."""
        self._silent = False

    async def connect(self, **options: Any) -> ServerConnection:
        connection = await connect(self._url, **options)
        self._connections.add(connection)
        return connection

    @contextlib.contextmanager
    def watching(self) -> Iterator[Loan]:
        if self._silent:
            raise Outage(_SILENT)
        self._loans.add(loan := Loan(self._tick))
        try:
            yield loan
            self._answered[loan.server] = max(self._answered.get(loan.server, 0), loan.tick)
        finally:
            self._loans.remove(loan)

    async def run(self) -> None:
        try:
            while True:
                await self._next_tick()
                if self._silent or any(self._tick - n.tick >= _SLOW_TICKS for n in self._loans):
                    await self._check()
        finally:
            self._silent = False

    async def _next_tick(self) -> None:
        await asyncio.sleep(_TICK_S)
        self._tick += 1

    async def _check(self) -> None:
        began, known = self._tick, [each for each in self._connections if not each.is_closed()]
        knocking = asyncio.create_task(self._knock({each.server for each in known}))
        try:
            while self._tick - began < _PATIENCE_TICKS:
                if (await asyncio.wait([knocking], timeout=_TICK_S))[0]:
                    self._silent = False
                    if server := knocking.result():
                        _terminate([each for each in known if each.server != server])
                    return
                self._tick += 1
        finally:
            knocking.cancel()
        # A server may still serve the connections that it has, and only make no new ones.
        alive = {server for server, tick in self._answered.items() if tick >= began}
        self._silent = not alive
        for loan in self._loans:
            overdue = self._silent or loan.tick < began
            if overdue and loan.queueing and not loan.queueing.expired():
                loan.queueing.reschedule(0)
        _terminate([each for each in self._connections if each.server not in alive])

    async def _knock(self, in_use: set[datetime]) -> datetime | None:
        """Returns the server that answers. A standby's answer says nothing of its primary."""
        while True:
            try:
                connection = await connect(self._url)
            except (OSError, asyncpg.InterfaceError, asyncpg.PostgresConnectionError):
                pass
            except (asyncpg.PostgresError, asyncpg.InternalClientError):
                return None  # A refusal, such as "too many clients", is an answer too.
            else:
                connection.terminate()
                if connection.writable or in_use <= {connection.server}:
                    return connection.server
            await asyncio.sleep(_TICK_S)


def _terminate(connections: list[ServerConnection]) -> None:
    """Whoever waits on one of them gets an error at once."""
    for connection in connections:
        connection.terminate()
