"""How events enter the log, and how the relay takes them out."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import asyncpg

from service.envelope import CloudEvent
from service.redaction import redact
from service.store.database import Connection, Database, map_text
from statemachine.events import Event


def event_rows(events: Sequence[Event]) -> list[dict[str, Any]]:
    """Events as one jsonb parameter, for `insert_events`."""
    return [
        {"type": event.type, "data": map_text(event.model_dump(mode="json"), redact)}
        for event in events
    ]


def insert_events(parameter: str, only_if: str = "true") -> str:
    return f"""
        INSERT INTO events (submission_id, type, data)
        SELECT e -> 'data' ->> 'submission_id', e ->> 'type', e -> 'data'
        FROM jsonb_array_elements({parameter}) WITH ORDINALITY AS given (e, n)
        WHERE {only_if} ORDER BY n
    """


async def append(connection: Connection, events: Sequence[Event]) -> None:
    if events:
        await connection.execute(insert_events("$1"), event_rows(events))


def cloud_event(row: asyncpg.Record) -> CloudEvent:
    return CloudEvent.at(
        row["position"],
        id=str(row["event_id"]),
        type=row["type"],
        subject=row["submission_id"],
        time=row["time"],
        traceparent=row["traceparent"],
        data=row["data"],
    )


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def take_unpublished(
        self, holder: str, acknowledged: int | None, limit: int, lease_s: float
    ) -> list[CloudEvent]:
        rows = await self._database.fetch(
            "SELECT * FROM take_unpublished($1, $2, $3, $4)",
            *(holder, acknowledged, limit, timedelta(seconds=lease_s)),
        )
        return [cloud_event(row) for row in rows]
