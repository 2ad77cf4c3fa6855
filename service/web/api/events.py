"""The event log: in pages, as a stream, published again, and described."""

import contextlib
import time
from datetime import UTC, datetime
from typing import Annotated

from aiohttp import web
from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from service.bus.contract import asyncapi_document, json_schema, message_names
from service.errors import Conflict, NotFound, Outage
from service.formats.envelope import CloudEvent
from service.security.access import Role
from service.store.events import EventFilter
from service.web.api.event_export import ExportFormat, send_export
from service.web.api.operation import Call, Page, Routes
from service.web.api.submissions import CommaSeparated
from statemachine.events import EVENT_TYPES, TYPE_PREFIX
from statemachine.inputs.validation import InvalidInput, UserInput, mistake, suggestion
from statemachine.value import Value

routes = Routes()

_STREAM_PAGE = 100
_KEEPALIVE_S = 10

Position = Annotated[int, Field(ge=0, lt=2**63)]


def _in_utc(moment: datetime) -> datetime:
    try:
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except OverflowError:
        raise mistake("out_of_range", "Give a time between the years 1 and 9999.") from None


Moment = Annotated[datetime, AfterValidator(_in_utc)]


class EventSelection(UserInput):
    submission_id: str | None = None
    request_id: str | None = None
    type: Annotated[tuple[str, ...], CommaSeparated] = ()
    """Event types, with or without `modelyard.`; `stage` stands for all of `stage.*`."""
    actor: str | None = None
    code: str | None = None
    """Give events whose `error` has this code."""
    since: Moment | None = None
    """Give events from this time on. A time without a zone is in UTC."""
    until: Moment | None = None
    """Give events before this time."""

    @field_validator("type")
    @classmethod
    def _expand(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        known = [name.removeprefix(TYPE_PREFIX) for name in EVENT_TYPES]
        types: list[str] = []
        for name in (name.removeprefix(TYPE_PREFIX).removesuffix(".*") for name in names):
            if not (found := [k for k in known if name in (k, k.partition(".")[0])]):
                raise mistake("unknown_type", f"Unknown event type. {suggestion(name, known)}")
            types += [TYPE_PREFIX + short for short in found]
        return tuple(types)

    @field_validator("until")
    @classmethod
    def _follows_since(cls, until: datetime | None, info: ValidationInfo) -> datetime | None:
        if until and (since := info.data.get("since")) and until < since:
            raise mistake("backward_range", "It is earlier than `since`. Swap the two.")
        return until

    def filter(self) -> EventFilter:
        own = (self.submission_id, self.request_id, self.type, self.actor)
        return EventFilter(*own, self.since, self.until, self.code)


class StreamQuery(EventSelection):
    after: Position = 0
    """Give events past this position."""


class ExportQuery(StreamQuery):
    format: ExportFormat = "jsonl"


class EventQuery(StreamQuery):
    limit: int = Field(100, ge=1, le=1000)
    tail: bool = False
    """Give the last `limit` events instead of the first."""


class Replay(UserInput):
    after: Position


class Replaying(Value):
    events: int
    """How many events will be published again."""


@routes.add("GET", "/api/v1/events", query=EventQuery, reply=Page[CloudEvent])
async def list_events(call: Call) -> Page[CloudEvent]:
    """Read the log in order. Pass `next`, or the last event's `sequence`, as `after`."""
    query, log = call.query(EventQuery), call.parts.events
    limit = query.limit if query.tail else query.limit + 1
    found = await log.read(query.after, await log.head(), query.filter(), limit, newest=query.tail)
    items = found[: query.limit]
    cursor = str(items[-1].position) if len(found) > len(items) else None
    return Page[CloudEvent](items=items, next=cursor)


@routes.add(
    "GET",
    "/api/v1/events/stream",
    query=StreamQuery,
    reply="text/event-stream",
    headers=("Last-Event-ID",),
)
async def stream_events(call: Call) -> web.StreamResponse:
    """Follow the log as server-sent events. Each `id` is a position to resume from."""
    query = call.query(StreamQuery)
    resume = call.header("Last-Event-ID") or str(query.after)
    if not _is_position(resume):
        raise InvalidInput.of("Last-Event-ID", "int_parsing", "Give the id of an earlier event.")
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    response = web.StreamResponse(headers=headers)
    response.content_type = "text/event-stream"
    await response.prepare(call.request)
    # Either way the stream ends, and its client resumes it.
    with contextlib.suppress(Outage, ConnectionError):
        await _follow(call, response, int(resume), query.filter())
    return response


def _is_position(text: str) -> bool:
    return text.isdecimal() and len(text) <= 20 and int(text) < 2**63


async def _follow(call: Call, stream: web.StreamResponse, after: int, where: EventFilter) -> None:
    checked = 0.0
    while not call.tail.closed:
        if time.monotonic() - checked >= _KEEPALIVE_S:
            if await call.parts.keys.is_revoked(call.key.id):
                return
            await stream.write(b": keep-alive\n\n")
            checked = time.monotonic()
        head = await call.tail.wait_past(after, _KEEPALIVE_S)
        # Each stream reads the log at its own pace, and `write` waits for a slow reader,
        # so a stream never holds more than this page.
        events = await call.parts.events.read(after, head, where, _STREAM_PAGE)
        for event in events:
            await stream.write(
                f"id: {event.position}\ndata: {event.model_dump_json()}\n\n".encode()
            )
        after = events[-1].position if len(events) == _STREAM_PAGE else max(after, head)


@routes.add("GET", "/api/v1/events/export", query=ExportQuery, reply="application/x-ndjson")
async def export_events(call: Call) -> web.StreamResponse:
    """Download the log as it is now, in order, as JSON lines or as CSV."""
    query, log = call.query(ExportQuery), call.parts.events
    return await send_export(call.request, log, query.filter(), query.format, query.after)


@routes.add("GET", "/api/v1/events/{position}", reply=CloudEvent)
async def get_event(call: Call) -> CloudEvent:
    """Read one event."""
    if not _is_position(position := call.path("position")):
        raise NotFound(f"{position[:50]!r} is not a position. Give an event's `sequence`.")
    return await call.parts.events.at(int(position))


@routes.add(
    "POST", "/api/v1/events/replay", role=Role.OPERATOR, status=202, body=Replay, reply=Replaying
)
async def replay_events(call: Call) -> Replaying:
    """Publish the log to Kafka again, from past a position."""
    replay = await call.body(Replay)
    if call.parts.cluster is None:
        raise Conflict("This Modelyard runs without Kafka. Set MODELYARD_KAFKA_BOOTSTRAP.")
    return Replaying(events=await call.parts.events.replay(replay.after, call.key.name))


@routes.add("GET", "/asyncapi.json", role=None, reply="application/json")
async def get_asyncapi(call: Call) -> web.Response:
    """The Kafka topics and their messages, as AsyncAPI 3."""
    return web.json_response(asyncapi_document(call.parts.settings.kafka_topic_prefix))


@routes.add("GET", "/schemas/{name}.json", role=None, reply="application/json")
async def get_schema(call: Call) -> web.Response:
    """The JSON Schema of an inbound message, or of an event by its type."""
    name = call.path("name").removeprefix(TYPE_PREFIX)
    if name not in message_names():
        raise NotFound(f"There is no such schema. {suggestion(name, message_names())}")
    return web.json_response(json_schema(name))
