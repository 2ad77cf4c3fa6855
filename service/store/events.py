"""The event log, which is also the outbox."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import asyncpg

from service.envelope import CloudEvent
from service.redaction import redact
from service.store.database import Connection, Database, map_text
from statemachine.events import Event, LogReplayed, StateChanged
from statemachine.lifecycle import State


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


def _cloud_event(row: asyncpg.Record) -> CloudEvent:
    return CloudEvent.at(
        row["position"],
        id=str(row["event_id"]),
        type=row["type"],
        subject=row["submission_id"],
        time=row["time"],
        data=row["data"],
    )


@dataclass(frozen=True)
class EventFilter:
    submission_id: str | None = None
    request_id: str | None = None
    types: Sequence[str] = ()


@dataclass(frozen=True)
class History:
    submission_id: str
    stored_state: State
    changes: list[StateChanged]


class EventLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, event: Event) -> None:
        await self._database.write(insert_events("$1") + "RETURNING id", event_rows([event]))

    async def head(self) -> int:
        """The last position, counting everything committed before the call."""
        [[head]] = await self._database.fetch("SELECT number_events()")
        return int(head)

    async def read(
        self, after: int, through: int, where: EventFilter, limit: int, *, newest: bool = False
    ) -> list[CloudEvent]:
        """The first `limit` matches in a range, or with `newest` the last; in order either way."""
        tests = {
            "submission_id = ${}": where.submission_id,
            "data ->> 'request_id' = ${}": where.request_id,
            "type = ANY (${})": where.types or None,
        }
        given = {test: value for test, value in tests.items() if value is not None}
        conditions = "".join(f" AND {test.format(n)}" for n, test in enumerate(given, start=4))
        rows = await self._database.fetch(
            f"SELECT * FROM events WHERE position > $1 AND position <= $2 {conditions}"
            f" ORDER BY position {'DESC' if newest else ''} LIMIT $3",
            *(after, through, limit, *given.values()),
        )
        return [_cloud_event(row) for row in (reversed(rows) if newest else rows)]

    async def take_unpublished(
        self, holder: str, acknowledged: int | None, limit: int, lease_s: float
    ) -> list[CloudEvent]:
        rows = await self._database.fetch(
            "SELECT * FROM take_unpublished($1, $2, $3, $4)",
            *(holder, acknowledged, limit, timedelta(seconds=lease_s)),
        )
        return [_cloud_event(row) for row in rows]

    async def unpublished(self) -> tuple[int, float]:
        """How many events Kafka lacks, and the age of the oldest in seconds."""
        await self.head()
        [row] = await self._database.fetch(
            """SELECT head - published, extract(epoch FROM clock_timestamp() - time)
               FROM relay LEFT JOIN events ON position = published + 1"""
        )
        return row[0], float(row[1] or 0)

    async def replay(self, after: int, actor: str) -> int:
        """Has the relay go back and publish again. Returns how many events that covers."""
        head = await self.head()
        async with self._database.transaction() as connection:
            # Dropping the lease voids the acknowledgement of any batch now in flight.
            await connection.execute(
                "UPDATE relay SET published = least(published, $1), holder = NULL,"
                " lease_until = NULL",
                after,
            )
            await append(connection, [LogReplayed(after=after, actor=actor)])
        return max(head - after, 0)

    async def histories(self) -> AsyncIterator[History]:
        """Each submission's stored state beside its logged transitions, from one snapshot."""
        last = ""
        while rows := await self._database.fetch(
            """WITH fresh AS MATERIALIZED (SELECT * FROM events WHERE position IS NULL)
               SELECT s.id, s.state, (
                   SELECT jsonb_agg(data ORDER BY position, id) FROM (
                       SELECT * FROM events WHERE submission_id = s.id AND position IS NOT NULL
                       UNION ALL SELECT * FROM fresh WHERE submission_id = s.id
                   ) own WHERE type = $2
               ) AS changes
               FROM submissions s WHERE s.id > $1 ORDER BY s.id LIMIT 500""",
            *(last, StateChanged.type),
        ):
            for row in rows:
                changes = [StateChanged.model_validate(data) for data in row["changes"] or []]
                yield History(row["id"], State(row["state"]), changes)
            last = rows[-1]["id"]
