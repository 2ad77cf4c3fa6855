"""What has been handled already, so that a repeat is not handled again."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from service.store import outbox
from service.store.database import Connection, Database
from statemachine.events import Event

_KEY = "scope = $1 AND request_id = $2"


@dataclass(frozen=True)
class RequestKey:
    scope: str
    request_id: str


@dataclass(frozen=True)
class Earlier:
    fingerprint: str
    submission_id: str


async def register(connection: Connection, key: RequestKey, fingerprint: str) -> Earlier | None:
    return (await register_all(connection, {key: fingerprint})).get(key)


async def register_all(
    connection: Connection, fingerprints: Mapping[RequestKey, str]
) -> dict[RequestKey, Earlier]:
    """Records requests, or finds their first copies. A concurrent copy waits here for the first."""
    rows = await connection.fetch(
        """INSERT INTO requests SELECT * FROM unnest($1::text[], $2::text[], $3::text[])
           ORDER BY 1, 2 ON CONFLICT DO NOTHING RETURNING scope, request_id""",
        *_columns(fingerprints),
    )
    found = {}
    for key in fingerprints.keys() - {RequestKey(*row) for row in rows}:
        [row] = await connection.fetch(
            f"SELECT fingerprint, submission_id FROM requests WHERE {_KEY}",
            *(key.scope, key.request_id),
        )
        found[key] = Earlier(*row)
    return found


async def answer_all(connection: Connection, submission_ids: Mapping[RequestKey, str]) -> None:
    # Each row exists. An upsert finds it by its key whatever the planner thinks.
    await connection.execute(
        """INSERT INTO requests (scope, request_id, submission_id, fingerprint)
           SELECT *, '' FROM unnest($1::text[], $2::text[], $3::text[])
           ON CONFLICT (scope, request_id) DO UPDATE SET submission_id = excluded.submission_id""",
        *_columns(submission_ids),
    )


async def forget(connection: Connection, key: RequestKey) -> None:
    """For a request that was refused, and so may be made again."""
    await connection.execute(f"DELETE FROM requests WHERE {_KEY}", key.scope, key.request_id)


def _columns(values: Mapping[RequestKey, str]) -> tuple[list[str], list[str], list[str]]:
    return [key.scope for key in values], [key.request_id for key in values], list(values.values())


class Refusals:
    """Refused Kafka messages, by their place.

    Read again after an offset reset, one must not be accepted just because things have changed.
    """

    def __init__(self, database: Database) -> None:
        self._database = database.pipeline

    async def among(self, places: Collection[str]) -> set[str]:
        query = "SELECT request_id FROM requests WHERE scope = 'refused' AND request_id = ANY ($1)"
        return {row[0] for row in await self._database.fetch(query, list(places))}

    async def add(self, place: str, announcements: Sequence[Event], traceparent: str) -> None:
        async with self._database.transaction() as connection:
            if await register(connection, RequestKey("refused", place), "") is None:
                await outbox.append(connection, announcements, traceparent)
