"""API keys, stored as hashes."""

import hashlib
import secrets

from service.errors import NotFound
from service.security.access import Key, KeyRequest, NewKey
from service.store import outbox
from service.store.database import Database
from statemachine.events import KeyCreated, KeyRevoked

_COLUMNS = "id, name, role, created_at, revoked_at"


def new_secret() -> str:
    return f"myk_{secrets.token_urlsafe(32)}"


def digest(secret: str) -> bytes:
    # A fast hash is enough for 256 random bits.
    return hashlib.sha256(secret.encode(errors="replace")).digest()


class KeyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, request: KeyRequest, actor: str) -> NewKey:
        secret = new_secret()
        async with self._database.transaction() as connection:
            [row] = await connection.fetch(
                f"INSERT INTO api_keys VALUES ($1, $2, $3, $4) RETURNING {_COLUMNS}",
                *(f"key-{secrets.token_hex(5)}", request.name, request.role, digest(secret)),
            )
            key = NewKey(**row, secret=secret)
            created = KeyCreated(key_id=key.id, name=key.name, role=key.role, actor=actor)
            await outbox.append(connection, [created])
        return key

    async def revoke(self, key_id: str, actor: str) -> Key:
        async with self._database.transaction() as connection:
            row = await connection.fetchrow(
                f"""UPDATE api_keys SET revoked_at = now() WHERE id = $1 AND revoked_at IS NULL
                    RETURNING {_COLUMNS}""",
                key_id,
            )
            if row is None:
                raise NotFound(
                    f"No active key has the id {key_id[:50]!r}. See `modelyard keys list`."
                )
            key = Key(**row)
            revoked = KeyRevoked(key_id=key.id, name=key.name, role=key.role, actor=actor)
            await outbox.append(connection, [revoked])
        return key

    async def find(self, secret: str) -> Key | None:
        return await self._active("sha256", digest(secret))

    async def active(self, key_id: str) -> Key | None:
        return await self._active("id", key_id)

    async def _active(self, column: str, value: object) -> Key | None:
        query = f"SELECT {_COLUMNS} FROM api_keys WHERE {column} = $1 AND revoked_at IS NULL"
        rows = await self._database.fetch(query, value)
        return Key(**rows[0]) if rows else None

    async def is_revoked(self, key_id: str) -> bool:
        query = "SELECT FROM api_keys WHERE id = $1 AND revoked_at IS NOT NULL"
        return bool(await self._database.fetch(query, key_id))

    async def all(self) -> list[Key]:
        rows = await self._database.fetch(f"SELECT {_COLUMNS} FROM api_keys ORDER BY created_at")
        return [Key(**row) for row in rows]
