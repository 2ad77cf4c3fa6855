"""Users' private text: kept on request, read for exports, and deleted."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from service.store import outbox
from service.store.database import Database
from service.store.queries import Queries
from statemachine.events import ConversationsDeleted
from statemachine.value import Value

_sql = Queries("conversations.sql")

_PAGE = 100

Judgement = Literal["preferences", "thumbs"]


class KeptConversation(Value):
    id: str
    time: datetime
    key_name: str
    user_hash: str | None
    prompt: list[dict[str, str]]
    replies: tuple[str, ...]


class JudgedConversation(Value):
    prompt: list[dict[str, str]]
    replies: tuple[str, ...]
    first_is_good: bool


@dataclass(frozen=True)
class ConversationFilter:
    since: datetime
    endpoint: str | None
    submission_id: str | None
    developer: str | None


class ConversationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def secret(self) -> bytes:
        return bytes(await _sql.secret.value(self._database))

    async def write(self, rows: Sequence[str]) -> None:
        """Each is a KeptConversation as JSON."""
        async with self._database.transaction(writes_events=False) as connection:
            await _sql.lock(connection, alone=False)
            await _sql.write(connection, rows=f"[{','.join(rows)}]")

    async def forget(
        self, user_hash: str, key_name: str | None, actor: str
    ) -> ConversationsDeleted:
        async with self._database.transaction() as connection:
            await _sql.lock(connection, alone=True)
            [[texts, comments]] = await _sql.forget(
                connection, user_hash=user_hash, key_name=key_name, time=datetime.now(UTC)
            )
            deleted = ConversationsDeleted(conversations=texts, comments=comments, actor=actor)
            await outbox.append(connection, [deleted])
        return deleted

    async def expire(self, retention: timedelta) -> None:
        while await _sql.expire.value(self._database, retention=retention):
            pass

    async def judged(
        self, by: Judgement, where: ConversationFilter
    ) -> AsyncIterator[list[JudgedConversation]]:
        """A page at a time, oldest first."""
        query = _sql.preferences if by == "preferences" else _sql.thumbs
        wanted = {name: value for name, value in vars(where).items() if name != "since"}
        time, last = where.since, ""
        while rows := await query(self._database, time=time, id=last, limit=_PAGE, **wanted):
            yield [JudgedConversation(**row) for row in rows]
            time, last = rows[-1]["time"], rows[-1]["id"]
