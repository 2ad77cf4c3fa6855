"""What has been handled already, so that a repeat is not handled again."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from service.store import outbox
from service.store.database import Connection, Database
from service.store.queries import Queries
from statemachine.events import Event

_sql = Queries("requests.sql")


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
    rows = await _sql.register(
        connection,
        scopes=[key.scope for key in fingerprints],
        request_ids=[key.request_id for key in fingerprints],
        fingerprints=list(fingerprints.values()),
    )
    found = {}
    for key in fingerprints.keys() - {RequestKey(*row) for row in rows}:
        [row] = await _sql.earlier(connection, scope=key.scope, request_id=key.request_id)
        found[key] = Earlier(*row)
    return found


async def answer_all(connection: Connection, submission_ids: Mapping[RequestKey, str]) -> None:
    await _sql.answer(
        connection,
        scopes=[key.scope for key in submission_ids],
        request_ids=[key.request_id for key in submission_ids],
        submission_ids=list(submission_ids.values()),
    )


async def forget(connection: Connection, key: RequestKey) -> None:
    """For a request that was refused, and so may be made again."""
    await _sql.forget(connection, scope=key.scope, request_id=key.request_id)


class Refusals:
    """Refused Kafka messages, by their place.

    Read again after an offset reset, one must not be accepted just because things have changed.
    """

    def __init__(self, database: Database) -> None:
        self._database = database.pipeline

    async def among(self, places: Collection[str]) -> set[str]:
        return {row[0] for row in await _sql.refused_among(self._database, places=list(places))}

    async def add(self, place: str, announcements: Sequence[Event], traceparent: str) -> None:
        async with self._database.transaction() as connection:
            if await register(connection, RequestKey("refused", place), "") is None:
                await outbox.append(connection, announcements, traceparent)
