"""Applies the packaged SQL migrations."""

from importlib import resources

from service.errors import SetupError
from service.store.database import Connection, Database

_MIGRATION_LOCK = 7_340_211


def _migrations() -> dict[str, str]:
    files = (resources.files("service.store") / "migrations").iterdir()
    return {file.name: file.read_text() for file in files if file.name.endswith(".sql")}


async def _pending(connection: Connection) -> list[str]:
    applied = set()
    if await connection.fetchval("SELECT to_regclass('migrations')"):
        applied = {row["name"] for row in await connection.fetch("SELECT name FROM migrations")}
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
        await connection.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK, timeout=3600)
        await connection.execute(
            "CREATE TABLE IF NOT EXISTS migrations"
            " (name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())"
        )
        pending = await _pending(connection)
        for name in pending:
            await connection.execute(_migrations()[name], timeout=3600)
            await connection.execute("INSERT INTO migrations (name) VALUES ($1)", name)
    return pending
