"""What has been handled already, so that a repeat is not handled again."""

from collections.abc import Sequence
from dataclasses import dataclass

from service.store import outbox
from service.store.database import Connection, Database
from statemachine.events import Event


@dataclass(frozen=True)
class RequestKey:
    scope: str
    request_id: str


@dataclass(frozen=True)
class Earlier:
    fingerprint: str
    submission_id: str


async def register(connection: Connection, key: RequestKey, fingerprint: str) -> Earlier | None:
    """Records a request, or finds its first copy. A concurrent copy waits here for the first."""
    if await connection.fetchval(
        "INSERT INTO requests VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING true",
        *(key.scope, key.request_id, fingerprint),
    ):
        return None
    [row] = await connection.fetch(
        "SELECT fingerprint, submission_id FROM requests WHERE scope = $1 AND request_id = $2",
        *(key.scope, key.request_id),
    )
    return Earlier(*row)


async def answer(connection: Connection, key: RequestKey, submission_id: str) -> None:
    await connection.execute(
        "UPDATE requests SET submission_id = $3 WHERE scope = $1 AND request_id = $2",
        *(key.scope, key.request_id, submission_id),
    )


class Refusals:
    """Refused Kafka messages, by their place.

    Read again after an offset reset, one must not be accepted just because things have changed.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    async def contains(self, place: str) -> bool:
        query = "SELECT FROM requests WHERE scope = 'refused' AND request_id = $1"
        return bool(await self._database.fetch(query, place))

    async def add(self, place: str, announcements: Sequence[Event]) -> None:
        async with self._database.transaction() as connection:
            if await register(connection, RequestKey("refused", place), "") is None:
                await outbox.append(connection, announcements)
