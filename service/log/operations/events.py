"""Read, follow and replay the event log."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace

from service.access.store.keys import KeyStore
from service.errors import Conflict, NotFound
from service.formats.envelope import CloudEvent
from service.log.operations.log_tail import LogTail
from service.log.operations.stream_places import StreamPlaces
from service.log.store.event_filter import EventFilter
from service.log.store.events import EventLog
from service.security.access import Key, Role
from service.security.role_checks import requires
from service.store.paging import Slice
from service.submissions.store.submissions import SubmissionStore
from statemachine.events import EVENT_TYPES, DatabaseRestored, KeyEvent
from statemachine.inputs.limits import PAGE_BYTES

_STREAM_PAGE = 100
_KEEPALIVE_S = 10
# A restore's report names keys too.
_KEY_EVENTS = tuple(
    name for name, event in EVENT_TYPES.items() if issubclass(event, KeyEvent | DatabaseRestored)
)


def is_position(text: str) -> bool:
    return text.isdecimal() and len(text) <= 20 and int(text) < 2**63


def visible_to(caller: Key, where: EventFilter) -> EventFilter:
    """The query itself leaves key events out, so that pages stay full and cursors right."""
    return where if caller.role is Role.OPERATOR else replace(where, hidden_types=_KEY_EVENTS)


@dataclass(frozen=True)
class EventOperations:
    _log: EventLog
    _tail: LogTail
    _keys: KeyStore
    _submissions: SubmissionStore
    _places: StreamPlaces
    _has_kafka: bool

    @requires(Role.VIEWER)
    async def head(self, caller: Key) -> int:
        return await self._log.head()

    @requires(Role.VIEWER)
    async def head_past(self, caller: Key, position: int, timeout_s: float) -> int | None:
        """The head, once it is past a position or the time is up. None when the process stops."""
        head = await self._tail.wait_past(position, timeout_s)
        return None if self._tail.closed else max(head, position)

    @requires(Role.VIEWER)
    async def read(
        self,
        caller: Key,
        where: EventFilter,
        *,
        after: int = 0,
        through: int,
        limit: int,
        newest: bool = False,
    ) -> list[CloudEvent]:
        """The first `limit` matches in a range, or with `newest` the last; in order either way."""
        where = await self._meant(caller, where)
        return await self._log.read(after, through, where, limit, newest=newest)

    @requires(Role.VIEWER)
    async def page(
        self,
        caller: Key,
        where: EventFilter,
        *,
        after: int,
        through: int,
        limit: int,
        most_bytes: int = PAGE_BYTES,
    ) -> tuple[list[CloudEvent], int | None]:
        """The first matches in a range, and the `after` of the next page if there is one."""
        where = await self._meant(caller, where)
        return await self._log.page(after, through, where, limit, most_bytes)

    @requires(Role.VIEWER)
    async def browse(
        self, caller: Key, where: EventFilter, *, before: int | None, after: int | None, limit: int
    ) -> Slice[CloudEvent]:
        where = await self._meant(caller, where)
        return await self._log.browse(where, before=before, after=after, limit=limit)

    @requires(Role.VIEWER)
    async def at(self, caller: Key, position: str) -> CloudEvent:
        if not is_position(position):
            raise NotFound(f"{position[:50]!r} is not a position. Give an event's `sequence`.")
        event = await self._log.at(int(position))
        if event.type in _KEY_EVENTS:
            caller.require(Role.OPERATOR)
        return event

    @requires(Role.VIEWER)
    def stream_place(self, caller: Key) -> AbstractAsyncContextManager[asyncio.Semaphore]:
        """Every stream runs inside one, and takes its semaphore to read the database."""
        return self._places.hold(caller.id)

    @requires(Role.VIEWER)
    async def follow(
        self,
        caller: Key,
        where: EventFilter,
        after: int,
        turn: asyncio.Semaphore,
        render: Callable[[Sequence[CloudEvent]], bytes],
    ) -> AsyncGenerator[bytes | None, None]:
        """Until the caller's key is revoked or the process stops. None is a sign of life.

        Each follower reads the log at its own pace, and holds only the text of one page.
        """

        async def read(after: int, head: int) -> tuple[bytes, int]:
            async with turn:
                events, more = await self.page(
                    caller, where, after=after, through=head, limit=_STREAM_PAGE
                )
            return render(events), more or head

        checked = 0.0
        while True:
            if time.monotonic() - checked >= _KEEPALIVE_S:
                async with turn:
                    if await self._keys.is_revoked(caller.id):
                        return
                yield None
                checked = time.monotonic()
            if (head := await self.head_past(caller, after, _KEEPALIVE_S)) is None:
                return
            text, after = await read(after, head)
            if text:
                yield text
            del text

    @requires(Role.OPERATOR)
    async def replay(self, caller: Key, after: int) -> int:
        """Returns how many events will be published again."""
        if not self._has_kafka:
            raise Conflict("This Modelyard runs without Kafka. Set MODELYARD_KAFKA_BOOTSTRAP.")
        return await self._log.replay(after, caller.actor)

    async def _meant(self, caller: Key, where: EventFilter) -> EventFilter:
        if name := where.submission_id:
            where = replace(where, submission_id=await self._submissions.resolve(caller, name))
        if where.actor:
            where = replace(where, actor=await self._log.actor_meant(where.actor))
        return visible_to(caller, where)
