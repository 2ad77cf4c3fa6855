"""The log as a download. It is sent a page at a time, so it may be of any length."""

import json
from collections.abc import Sequence
from typing import Literal

from aiohttp import web

from service.errors import Outage
from service.formats.envelope import CloudEvent
from service.formats.spreadsheet import csv_lines
from service.store.events import EventFilter, EventLog

ExportFormat = Literal["jsonl", "csv"]

_PAGE = 500
_COLUMNS = ("position", "time", "type", "submission_id", "actor", "id", "traceparent", "data")


async def send_export(
    request: web.Request, log: EventLog, where: EventFilter, form: ExportFormat, after: int = 0
) -> web.StreamResponse:
    head, as_csv = await log.head(), form == "csv"
    response = web.StreamResponse(
        headers={
            "Content-Type": "text/csv; charset=utf-8" if as_csv else "application/x-ndjson",
            "Content-Disposition": f'attachment; filename="events.{form}"',
        }
    )
    await response.prepare(request)
    try:
        if as_csv:
            await response.write(csv_lines([_COLUMNS]).encode())
        while events := await log.read(after, head, where, _PAGE):
            await response.write((_csv(events) if as_csv else _json_lines(events)).encode())
            after = events[-1].position
    except (Outage, ConnectionError):
        # Without its last chunk the download fails, where a clean end would pass for the whole.
        if request.transport:
            request.transport.abort()
    return response


def _json_lines(events: Sequence[CloudEvent]) -> str:
    return "".join(f"{event.model_dump_json()}\n" for event in events)


def _csv(events: Sequence[CloudEvent]) -> str:
    return csv_lines(
        (
            *(e.position, e.time.isoformat(), e.type, e.subject, e.data.get("actor")),
            *(e.id, e.traceparent, json.dumps(e.data, ensure_ascii=False)),
        )
        for e in events
    )
