"""The files that both the API and the dashboard give out."""

import asyncio
import json
from collections.abc import Sequence
from typing import Literal

from aiohttp import web

from service.errors import Outage
from service.formats.envelope import CloudEvent
from service.formats.leaderboard_csv import as_csv
from service.formats.spreadsheet import csv_lines
from service.operations.event_selection import StreamQuery
from service.operations.events import EventOperations
from service.web.call import Call
from statemachine.record import Record

_PAGE = 500
_COLUMNS = ("position", "time", "type", "submission_id", "actor", "id", "traceparent", "data")


class ExportQuery(StreamQuery):
    format: Literal["jsonl", "csv"] = "jsonl"


async def leaderboard_csv(records: Sequence[Record]) -> web.Response:
    text = await asyncio.to_thread(as_csv, records)
    headers = {"Content-Disposition": 'attachment; filename="leaderboard.csv"'}
    return web.Response(text=text, content_type="text/csv", headers=headers)


async def send_events(call: Call, *, events: EventOperations) -> web.StreamResponse:
    """It is sent a page at a time, so it may be of any length."""
    query, head = call.query(ExportQuery), await events.head(call.key)
    where, after, is_csv = query.filter(), query.after, query.format == "csv"
    response = web.StreamResponse(
        headers={
            "Content-Type": "text/csv; charset=utf-8" if is_csv else "application/x-ndjson",
            "Content-Disposition": f'attachment; filename="events.{query.format}"',
        }
    )
    await response.prepare(call.request)
    try:
        if is_csv:
            await response.write(csv_lines([_COLUMNS]).encode())
        while page := await events.read(call.key, where, after=after, through=head, limit=_PAGE):
            await response.write((_csv(page) if is_csv else _json_lines(page)).encode())
            after = page[-1].position
    except (Outage, ConnectionError):
        # Without its last chunk the download fails, where a clean end would pass for the whole.
        if call.request.transport:
            call.request.transport.abort()
    return response


def _json_lines(events: Sequence[CloudEvent]) -> str:
    return "".join(f"{event.model_dump_json()}\n" for event in events)


def _csv(events: Sequence[CloudEvent]) -> str:
    return csv_lines(
        (
            e.position,
            e.time.isoformat(),
            e.type,
            e.subject,
            e.data.get("actor"),
            e.id,
            e.traceparent,
            json.dumps(e.data, ensure_ascii=False),
        )
        for e in events
    )
