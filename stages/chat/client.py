"""The client by which the gateway, the stress check, the scorers and the judge ask a model."""

import asyncio
import contextlib
import time
from collections.abc import (
    AsyncGenerator,
    AsyncIterator,
    Awaitable,
    Iterable,
    Iterator,
    Mapping,
)
from dataclasses import dataclass, field
from typing import Any, Protocol

import aiohttp
from pydantic import TypeAdapter
from pydantic_core import from_json

from stages.chat.completions import EVENT_STREAM, PATH, events_in
from stages.chat.hosted import HostedServer
from stages.chat.hosted_client import stream_hosted
from stages.chat.reply import ChatReply, Collector, End, Event
from stages.chat.request import ChatRequest
from stages.errors import StageError

_REQUEST = TypeAdapter(ChatRequest)
"""It writes none of the fields that a subclass adds."""
_OPTIONS = b'{"stream":true,"stream_options":{"include_usage":true},"details":true,"at_once":'
_NEWLINE = ord("\n")
ASLEEP = "asleep"
"""The code with which a predictor that is going to sleep turns a request away."""
_REACHED_IN_S = 30
"""In a cluster, a woken service's name and route appear a little after its pod is ready."""


class Wake(Protocol):
    def __call__(self, within_s: float | None = None) -> Awaitable[bool | None]:
        """Returns once the service is awake, and says whether it slept. Raises StageError.

        None means that PostgreSQL could not say. `within_s` counts from the start of the wake,
        which may have been for an earlier caller.
        """


@dataclass(frozen=True)
class Address:
    """Where one model's requests go."""

    url: str
    authorization: str = field(default="", repr=False)
    wake: Wake | None = field(default=None, compare=False)
    is_asleep: bool = field(default=False, compare=False)
    """When it was last seen."""


class Refused(Exception):
    """The upstream, or a proxy in front of it, gave something other than a reply."""

    def __init__(self, problem: Mapping[str, Any], retry_after: str | None = None) -> None:
        super().__init__(problem["detail"])
        self.problem, self.retry_after = dict(problem), retry_after
        self.status: int = problem["status"]


class Unreachable(Exception):
    """There was no answer, or it broke off."""

    def __init__(self, reason: str, *, was_asked: bool = True) -> None:
        super().__init__(reason)
        self.was_asked = was_asked
        """False if nothing took the connection, so that asking elsewhere repeats no work."""


async def stream(
    session: aiohttp.ClientSession,
    address: Address,
    request: ChatRequest,
    *,
    at_once: bool = False,
    headers: Mapping[str, str] | None = None,
) -> AsyncGenerator[Event, None]:
    """Ends after `End`, or raises Refused or Unreachable. Closing it stops the work.

    A service that sleeps is woken, and waited for.
    """
    woke_at = time.monotonic() if address.is_asleep and await _woke(address) else None
    may_have_woken = address.wake is not None
    while True:
        events, has_begun = _stream(session, address, request, at_once, headers), False
        try:
            async for event in events:
                has_begun = True
                yield event
            return
        except (Refused, Unreachable) as error:
            if has_begun or not _may_be_asleep(error):
                raise
            if await _woke(address):
                woke_at = time.monotonic()
            elif woke_at and time.monotonic() - woke_at < _REACHED_IN_S and _is_unheard(error):
                await asyncio.sleep(0.25)
            elif may_have_woken and _is_unheard(error) and not _was_dropped(error):
                may_have_woken = False  # by another caller, a moment ago
            else:
                raise
        finally:
            await events.aclose()


async def _woke(address: Address) -> bool:
    try:
        return bool(address.wake and await address.wake())
    except StageError as error:
        problem = {"type": "about:blank", "title": "Service Unavailable", "status": 503}
        raise Refused(problem | {"code": "wake_failed", "detail": str(error)}, "5") from None


def _may_be_asleep(error: Refused | Unreachable) -> bool:
    """A proxy may answer in a sleeping service's place."""
    return isinstance(error, Unreachable) or error.problem.get("code") in (ASLEEP, "bad_reply")


def _is_unheard(error: Refused | Unreachable) -> bool:
    """Whether no predictor began on the request, so that asking again repeats no work."""
    if isinstance(error, Unreachable):
        return not error.was_asked
    return error.status in (404, 503)


def _was_dropped(error: Refused | Unreachable) -> bool:
    """The request itself may have ended the predictor, so it is not sent there twice."""
    was_refused = isinstance(error.__cause__, aiohttp.ClientConnectorError)
    return isinstance(error, Unreachable) and not was_refused


async def _stream(
    session: aiohttp.ClientSession,
    address: Address,
    request: ChatRequest,
    at_once: bool,
    headers: Mapping[str, str] | None,
) -> AsyncGenerator[Event, None]:
    own = {"Content-Type": "application/json", "Authorization": address.authorization}
    response = None
    try:
        async with session.post(
            address.url + PATH,
            data=_body(request, at_once),
            headers={**own, **(headers or {})},
            allow_redirects=False,
        ) as response:
            if response.status != 200:
                raise await _refusal(response)
            if response.content_type != EVENT_STREAM:
                raise Refused(_bad_reply(response))
            # aiohttp's own line reader refuses a line as long as a large prompt.
            event, unread = None, bytearray()
            while received := await response.content.readany():
                unread += received
                if _NEWLINE in received:
                    *lines, unread = unread.split(b"\n")
                    for event in _events(response, lines):
                        yield event
    except (aiohttp.ClientError, TimeoutError) as error:
        is_gone = isinstance(error, aiohttp.ClientOSError | aiohttp.ServerDisconnectedError)
        reason = str(error) or "it timed out"
        raise Unreachable(reason, was_asked=bool(response) or not is_gone) from error
    if not isinstance(event, End):
        raise Unreachable("its answer broke off")


def _body(request: ChatRequest, at_once: bool) -> bytes:
    fields = _REQUEST.dump_json(request, exclude_defaults=True)[1:-1]
    return b"%b%b%b}" % (_OPTIONS, b"true" if at_once else b"false", fields and b"," + fields)


async def whole_reply(
    session: aiohttp.ClientSession, address: Address | HostedServer, request: ChatRequest
) -> ChatReply:
    """Raises what `stream` does or, for a hosted server, HostedError."""
    if isinstance(address, HostedServer):
        events = stream_hosted(session, address, request, at_once=True)
    else:
        events = stream(session, address, request, at_once=True)
    async with contextlib.aclosing(events):
        return await collect(events)


async def collect(events: AsyncIterator[Event]) -> ChatReply:
    collector = Collector()
    async for event in events:
        collector.add(event)
    assert collector.reply
    return collector.reply


def _events(response: aiohttp.ClientResponse, lines: Iterable[bytearray]) -> Iterator[Event]:
    try:
        for line in lines:
            if line.startswith(b"data: {"):
                if "error" in (chunk := from_json(line[6:])):
                    raise Refused(_bad_reply(response) | chunk["error"])
                yield from events_in(chunk)
    except (ValueError, LookupError, TypeError):
        raise Refused(_bad_reply(response)) from None


async def _refusal(response: aiohttp.ClientResponse) -> Refused:
    """A body that is not JSON came from a proxy."""
    problem = _bad_reply(response)
    if response.content_type in ("application/problem+json", "application/json"):
        with contextlib.suppress(ValueError, TypeError):
            problem |= await response.json(content_type=None) | {"status": problem["status"]}
    return Refused(problem, response.headers.get("Retry-After"))


def _bad_reply(response: aiohttp.ClientResponse) -> dict[str, Any]:
    status = response.status if response.status >= 400 else 502
    return {
        "type": "about:blank",
        "title": response.reason if status == response.status else "Bad Gateway",
        "status": status,
        "code": "bad_reply",
        "detail": f"The model's service answered {response.status}, and not with a reply. "
        "Try again.",
    }
