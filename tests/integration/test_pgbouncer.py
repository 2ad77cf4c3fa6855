"""Through a real PgBouncer in transaction mode."""

import asyncio

import pytest

from service.errors import Outage
from service.store.database import Database

SESSION = """SELECT pg_backend_pid(), current_setting('idle_in_transaction_session_timeout'),
    current_setting('enable_seqscan'), (SELECT count(*) FROM pg_prepared_statements)"""


@pytest.fixture
def pooled_url(pooler, direct_database_url):
    return pooler.url_of(direct_database_url)


@pytest.mark.empty_database
async def test_submissions_go_from_an_empty_database_to_torndown(start_yard, pooled_url):
    yard = await start_yard(database_url=pooled_url)

    names = await asyncio.gather(*(yard.submit(f"acme/chat-{n}") for n in range(4)))
    for name in names:
        await yard.wait(name, "deployed")
        await yard.act(name, "teardown")
    for name in names:
        await yard.wait(name, "torndown")

    changes = await yard.data(names[0], "status.changed")
    assert [change["to"] for change in changes] == [
        "pending",
        "deployed",
        "tearing_down",
        "torndown",
    ]


async def test_no_setting_or_statement_stays_in_the_poolers_sessions(pooled_url):
    async with Database.open(pooled_url) as database:
        async with database.pipeline.transaction() as one, database.transaction() as other:
            within = [await connection.fetchrow(SESSION) for connection in (one, other)]
        after = [(await database.pipeline.fetch(SESSION))[0] for _ in range(6)]

    assert [row[1] for row in within] == ["15s", "15s"]
    assert {row[0] for row in after} >= {row[0] for row in within}
    assert {tuple(row)[1:] for row in after} == {("0", "on", 0)}


async def test_a_direct_connection_keeps_its_settings_and_statements(direct_database_url):
    async with Database.open(direct_database_url) as database:
        [[_, stall_limit, scans, prepared]] = await database.pipeline.fetch(SESSION)

    assert (stall_limit, scans) == ("15s", "off")
    assert prepared > 0


async def test_a_stalled_transaction_loses_its_locks(pooled_url):
    lock = "SELECT pg_advisory_xact_lock(1)"
    async with Database.open(pooled_url, stall_s=0.5) as database:

        async def stall():
            async with database.transaction() as connection:
                await connection.execute(lock)
                await database.fetch(lock)  # It returns only when the server has ended the first.
                await connection.execute("SELECT 1")

        with pytest.raises(Outage):
            await stall()
        await database.ping()
