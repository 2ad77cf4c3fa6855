"""Applies the packaged SQL migrations, and notices those of a later version."""

import asyncio
import contextlib
from functools import cache
from importlib import resources

import structlog

from service.errors import Outage, SetupError
from service.store.database import Connection, Database
from service.store.queries import Queries

log = structlog.get_logger()

_sql = Queries(__file__)

_TIMEOUT_S = 3600
_WATCH_EVERY_S = 1


@cache
def _migrations() -> dict[str, str]:
    files = (resources.files("service.store") / "migrations").iterdir()
    return {file.name: file.read_text() for file in files if file.name.endswith(".sql")}


async def _pending(connection: Connection) -> list[str]:
    applied = set()
    if await _sql.has_table.value(connection):
        applied = {row["name"] for row in await _sql.applied(connection)}
    if unknown := applied - _migrations().keys():
        raise SetupError(
            f"The database has migration {max(unknown)}, from a later Modelyard. Upgrade this one."
        )
    return sorted(_migrations().keys() - applied)


async def pending_migrations(database: Database) -> list[str]:
    async with database.connection() as connection:
        return await _pending(connection)


async def migrate(database: Database) -> list[str]:
    """Applies what is missing, all or nothing. Any number of processes may call it at once."""
    if not await pending_migrations(database):
        return []
    async with database.transaction() as connection:
        await connection.execute(_sql.lock.text, timeout=_TIMEOUT_S)
        await _sql.create_table(connection)
        pending = await _pending(connection)
        for name in pending:
            # A release's migration may be empty, and asyncpg fails on a text with no statement.
            await connection.execute(f"{_migrations()[name]}\n;SELECT 1", timeout=_TIMEOUT_S)
            await _sql.mark_applied(connection, name=name)
    return pending


async def watch_for_later_schema(database: Database) -> None:
    """Cuts this process off from the database once a later version has migrated it.

    The process then acts as in any outage: it takes no work, and serves chat from memory.
    """
    try:
        while True:
            await asyncio.sleep(_WATCH_EVERY_S)
            with contextlib.suppress(Outage):
                await pending_migrations(database)
    except SetupError as later:
        log.error("taking no more work", reason=str(later))
        database.refuse(str(later))
