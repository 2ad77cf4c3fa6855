"""A database for each test, on the PostgreSQL server that the tests share."""

import contextlib
import secrets
from urllib.parse import urlsplit

import asyncpg

from service.store.database import Database
from service.store.schema import migrate

TEMPLATE = "migrated"
# Tests that kill PostgreSQL start servers of their own, which keep these on.
DURABILITY = ("fsync", "full_page_writes")


class Databases:
    def __init__(self, server_url):
        self._server_url = server_url

    @classmethod
    async def on(cls, server_url):
        databases, login = cls(server_url), urlsplit(server_url)
        await databases._execute(
            *(f"ALTER SYSTEM SET {setting} = off" for setting in DURABILITY),
            "SELECT pg_reload_conf()",
            # asyncpg hashes the password in Python, 4,096 times for each connection by default.
            "SET scram_iterations = 1",
            f"ALTER ROLE {login.username} PASSWORD '{login.password}'",
            f"CREATE DATABASE {TEMPLATE}",
        )
        async with Database.open(databases._url_of(TEMPLATE)) as template:
            await migrate(template)
        return databases

    @contextlib.asynccontextmanager
    async def new(self, *, migrated):
        """Its URL. It is dropped afterwards, or autovacuum would visit it for the whole run."""
        name, template = f"test_{secrets.token_hex(6)}", TEMPLATE if migrated else "template1"
        await self._execute(f"CREATE DATABASE {name} TEMPLATE {template} STRATEGY FILE_COPY")
        try:
            yield self._url_of(name)
        finally:
            await self._execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")

    def _url_of(self, name):
        return f"{self._server_url.rpartition('/')[0]}/{name}"

    async def _execute(self, *statements):
        connection = await asyncpg.connect(self._server_url)
        try:
            for statement in statements:
                await connection.execute(statement)
        finally:
            await connection.close()
