import asyncio

import pytest

from service.errors import SetupError
from service.store.database import Database
from service.store.schema import migrate, pending_migrations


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
