"""The buckets of an installation whose settings name none."""

import re

import pytest

from service.local.s3 import S3Server
from service.settings import Settings
from stages.errors import StageError
from stages.settings.storage import DEFAULT_BUCKETS
from stages.storage.s3 import Storage
from tests.compatibility.releases import MIGRATIONS
from tests.ports import free_ports

UNNAMED = {"s3_model_bucket": None, "s3_reward_bucket": None}


@pytest.fixture
async def server(binaries, tmp_path):
    """A server on which the bare default names are taken already."""
    server = S3Server(tmp_path / "s3", await binaries.garage(), *free_ports(1))
    await server.start()
    try:
        server.storage = Storage(Settings(**server.settings))
        for bucket in DEFAULT_BUCKETS:
            server.storage.client.create_bucket(Bucket=bucket)
        yield server
    finally:
        await server.stop()


async def test_a_new_installation_has_buckets_of_its_own_on_which_its_roles_agree(
    server, start_yard
):
    yard = await start_yard(**server.settings | UNNAMED, scoring=False)
    other = await start_yard(**server.settings | UNNAMED, roles=["api"])

    name = await yard.deploy()

    assert re.fullmatch(r"modelyard-models-[0-9a-f]{20}", yard.storage.buckets[0])
    assert other.storage.buckets == yard.storage.buckets
    assert yard.stored_keys()
    assert [server.storage.keys(bucket) for bucket in DEFAULT_BUCKETS] == [[], []]
    assert (await yard.diagnosis())["S3"].verdict == "ok"
    await yard.act(name, "teardown")
    await yard.wait(name, "torndown")
    assert yard.stored_keys() == []


async def test_an_installation_that_had_submissions_keeps_its_buckets(server, start_yard):
    named = dict(zip(UNNAMED, DEFAULT_BUCKETS, strict=True))
    earlier = await start_yard(**server.settings | named, scoring=False)
    name = await earlier.deploy()
    await earlier.stop()
    async with earlier.database.connection() as connection:
        await connection.execute("DROP TABLE buckets")
        await connection.execute((MIGRATIONS / "0018_buckets.sql").read_text())

    yard = await start_yard(**server.settings | UNNAMED, scoring=False)

    assert server.storage.keys(DEFAULT_BUCKETS[0])
    await yard.act(name, "teardown")
    await yard.wait(name, "torndown")
    assert server.storage.keys(DEFAULT_BUCKETS[0]) == []


def test_a_bare_default_that_is_another_accounts_is_not_used(server):
    storage = Storage(Settings(**server.settings))
    storage.name_default_buckets("")
    # AWS leaves other accounts' buckets out of this list, even open ones.
    storage.client.meta.events.register(
        "after-call.s3.ListBuckets", lambda parsed, **_: parsed["Buckets"].clear()
    )
    bucket = storage.buckets[0]

    for use in (
        storage.ensure_buckets,
        lambda: storage.client.put_object(Bucket=bucket, Key="a/1", Body=b""),
        lambda: storage.client.get_object(Bucket=bucket, Key="a/1"),
        lambda: storage.delete_prefix(bucket, "a/"),
    ):
        with pytest.raises(StageError, match=r"modelyard-models .*MODELYARD_S3_MODEL_BUCKET"):
            use()
    assert server.storage.keys(bucket) == []
