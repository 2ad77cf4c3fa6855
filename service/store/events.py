"""Reads the event log."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from service.envelope import CloudEvent
from service.store.database import Database
from service.store.outbox import append, cloud_event, event_rows, insert_events
from statemachine.events import Event, LogReplayed, StateChanged
from statemachine.lifecycle import State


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
        return [cloud_event(row) for row in (reversed(rows) if newest else rows)]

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
