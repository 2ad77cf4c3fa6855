import asyncpg
import pytest

from tests.compatibility.history import SETTINGS


@pytest.fixture
async def upgrade(release, direct_database_url, start_yard):
    """Starts this version, which migrates, on the release's database."""
    connection = await asyncpg.connect(direct_database_url)
    await connection.execute(release.database.read_text())
    await connection.close()
    return lambda **options: start_yard(**SETTINGS | options)
