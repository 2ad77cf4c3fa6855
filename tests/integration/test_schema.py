import asyncio
import secrets

import pytest

from service.errors import SetupError
from service.store.database import Database
from service.store.schema import migrate, pending_migrations

pytestmark = pytest.mark.empty_database


async def test_concurrent_starts_apply_each_migration_once(database_url):
    async with Database.open(database_url) as database:
        expected = await pending_migrations(database)

        applied = await asyncio.gather(*(migrate(database) for _ in range(5)))

        assert expected[0] == "0001_initial.sql"
        assert sorted(applied) == [[], [], [], [], expected]


async def test_a_database_from_a_later_version_is_refused(database_url):
    async with Database.open(database_url) as database:
        await migrate(database)
        await database.fetch("INSERT INTO migrations (name) VALUES ('9999_later.sql')")

        with pytest.raises(SetupError, match=r"9999_later\.sql, from a later Modelyard"):
            await migrate(database)


async def test_an_ordinary_role_that_owns_its_database_applies_every_migration(database_url):
    role, password = f"owner_{secrets.token_hex(4)}", secrets.token_hex(8)
    address, name = database_url.rpartition("@")[2], database_url.rpartition("/")[2]
    async with Database.open(database_url) as admin:
        await admin.fetch(f"CREATE ROLE {role} LOGIN PASSWORD '{password}'")
        await admin.fetch(f"ALTER DATABASE {name} OWNER TO {role}")

    async with Database.open(f"postgresql://{role}:{password}@{address}") as database:
        [[is_superuser]] = await database.fetch("SHOW is_superuser")
        expected = await pending_migrations(database)

        assert is_superuser == "off"
        assert await migrate(database) == expected != []
