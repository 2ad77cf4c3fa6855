"""Bounds the memory that requests hold, from their first byte to their answer's last."""

import asyncio
import contextlib
import gc
from collections import defaultdict
from collections.abc import Iterator

from aiohttp import web
from aiohttp.typedefs import Handler

from service.errors import RateLimited
from service.security.access import Key
from service.security.shares import Shares

_REQUEST_BYTES = 32 * 2**10
"""What the smallest request holds: its task, its connection and one to a predictor."""
_LOOKUPS, _LOOKUPS_PER_KEY = 5, 2


class TooMuchInFlight(RateLimited):
    code = "too_much_in_flight"


class InFlight:
    def __init__(self, *, request_memory_bytes: int) -> None:
        self.shares, self.most_bytes = Shares(request_memory_bytes), request_memory_bytes // 2
        self.lookups = asyncio.Semaphore(_LOOKUPS)
        self.lookups_of = defaultdict[str, asyncio.Semaphore](
            lambda: asyncio.Semaphore(_LOOKUPS_PER_KEY)
        )
        self._uncollected = 0

    @web.middleware
    async def hold(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """It sends the answer itself, since one that a client is slow to read stays in memory."""
        request[_HOLD] = hold = Hold(self)
        try:
            try:
                response = await handler(request)
            finally:
                self._collect_after(hold.bytes - _REQUEST_BYTES if request.body_exists else 0)
            if hold.is_admitted and isinstance(response, web.Response):
                hold.resize(_size_of_answer(response.body))
                with contextlib.suppress(ConnectionError):
                    await response.prepare(request)
                    await response.write_eof()
            return response
        finally:
            hold.end_lookup()
            hold.resize(0)

    def _collect_after(self, size: int) -> None:
        """A refusal's traceback can keep a request's text in a reference cycle.

        Python collects cycles by the number of objects, which would let hundreds of texts pile up.
        """
        self._uncollected += max(size, 0)
        if self._uncollected > self.most_bytes:
            self._uncollected = 0
            gc.collect()


class Hold:
    """One request's part of its key's share. A request without a key, such as a probe, has none."""

    def __init__(self, in_flight: InFlight) -> None:
        self._in_flight, self._key_id, self.bytes = in_flight, "", 0
        self._turns: list[asyncio.Semaphore] = []
        self.is_admitted = False

    def admit(self, key: Key) -> None:
        self._key_id, self.is_admitted = key.share_id, bool(key.share_id)
        self.require(_REQUEST_BYTES)

    def require(self, size: int) -> None:
        """Grows to this size, or raises. A request that is alone always has room."""
        size = min(size, self._in_flight.most_bytes)
        if size <= self.bytes or not self.is_admitted:
            return
        if not self._in_flight.shares.has_room(self._key_id, size - self.bytes):
            raise TooMuchInFlight(
                "This key's requests in flight hold its share of the API's memory "
                "(MODELYARD_REQUEST_MEMORY_MB). Send fewer at once, or try again shortly.",
                retry_after_s=1,
            )
        self.resize(size)

    def resize(self, size: int) -> None:
        """For memory that is in use already, whether or not there is room."""
        self._in_flight.shares.add(self._key_id, size - self.bytes)
        self.bytes = size

    def checked(self, response: web.StreamResponse) -> web.StreamResponse:
        """Raises if there is no room to send it, so it is only for what can be asked for again."""
        if isinstance(response, web.Response):
            self.require(_size_of_answer(response.body))
        return response

    @contextlib.contextmanager
    def sending(self, part: bytes) -> Iterator[None]:
        """Around the write of one part of a stream. Raises if there is no room for it."""
        before = self.bytes
        self.require(_size_of_answer(part))
        try:
            yield
        finally:
            self.resize(before)

    async def begin_lookup(self) -> None:
        """Waits for a turn to build an answer from the database. Its size is not known before."""
        if self.is_admitted:
            for turn in (self._in_flight.lookups_of[self._key_id], self._in_flight.lookups):
                await turn.acquire()
                self._turns.append(turn)

    def end_lookup(self) -> None:
        while self._turns:
            self._turns.pop().release()


_HOLD = web.RequestKey("hold", Hold)


def hold_of(request: web.Request) -> Hold:
    return request[_HOLD]


async def end_lookup(request: web.Request, response: web.StreamResponse) -> None:
    """As its answer begins, so that neither a stream nor a slow client keeps a turn."""
    if hold := request.get(_HOLD):
        hold.end_lookup()


def _size_of_answer(body: object) -> int:
    """With the connection's copy of what is unsent."""
    return max(_REQUEST_BYTES, 2 * len(body) if isinstance(body, bytes) else 0)


def size_of_body(length: int, body: bytes = b"") -> int:
    """An estimate of what a request holds while it waits, from its body or only from its length.

    Its text is kept parsed and serialised. One emoji makes Python use four bytes for every
    character of a text, and each item of a list or a form is an object.
    """
    if not body:
        return _REQUEST_BYTES + 3 * length
    is_wide = not body.isascii() or any(map(body.count, (b"\\u", b"%F", b"%f")))
    containers, items = body.count(b"{") + body.count(b"["), body.count(b",") + body.count(b"&")
    return _REQUEST_BYTES + length * (7 if is_wide else 3) + 800 * containers + 100 * items
