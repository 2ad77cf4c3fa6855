"""Tokens that stand in for an API key in a browser, stored as hashes."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from service.store.database import Database
from service.store.keys import digest

Kind = Literal["session", "link"]

_VALID = "sha256 = $1 AND kind = $2 AND expires_at > now()"


@dataclass(frozen=True)
class Grant:
    key_id: str
    seal: bytes | None


class SessionStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, token: str, kind: Kind, grant: Grant, life: timedelta) -> None:
        await self._database.fetch(
            """WITH expired AS (
                   DELETE FROM sessions WHERE sha256 IN (
                       SELECT sha256 FROM sessions WHERE expires_at <= now()
                       LIMIT 100 FOR UPDATE SKIP LOCKED)
               )
               INSERT INTO sessions VALUES ($1, $2, $3, $4, now() + $5)""",
            *(digest(token), kind, grant.key_id, grant.seal, life),
        )

    async def find(self, token: str, kind: Kind) -> Grant | None:
        return await self._one(f"SELECT key_id, seal FROM sessions WHERE {_VALID}", token, kind)

    async def take(self, token: str, kind: Kind) -> Grant | None:
        """Of any number of callers, one gets it."""
        query = f"DELETE FROM sessions WHERE {_VALID} RETURNING key_id, seal"
        return await self._one(query, token, kind)

    async def _one(self, query: str, token: str, kind: Kind) -> Grant | None:
        rows = await self._database.fetch(query, digest(token), kind)
        return Grant(*rows[0]) if rows else None
