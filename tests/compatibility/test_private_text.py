"""What a release stored of its users is brought under today's rules."""

import asyncpg
import pytest

from service.arena.store.battles import cluster_of
from tests.compatibility.application_history import CHALLENGER, MAIN, call
from tests.compatibility.releases import each_release_from

pytestmark = pytest.mark.empty_database


@each_release_from("0.2.0")
async def test_an_old_vote_is_keyed_and_still_belongs_with_its_voters_new_ones(upgrade):
    yard = await upgrade(roles=["api"])
    result = {"id": "new", "model_a": CHALLENGER, "model_b": MAIN, "winner": "a"}
    await call(yard, "POST", "battle-results", {"items": [result | {"user_id": "voter-7"}]})

    voters = dict(await yard.database.fetch("SELECT id, voter FROM battle_results"))
    assert voters["win-7"] == voters["new"] != voters["win-8"]
    assert not {*voters.values()} & {cluster_of(f"voter-{n}") for n in range(50)}


@each_release_from("0.2.0", until="0.2.0")
async def test_a_comment_that_a_deletion_missed_is_deleted(upgrade, direct_database_url):
    connection = await asyncpg.connect(direct_database_url)
    await connection.execute("""
        INSERT INTO feedback (id, submission_id, endpoint, up, comment, key_id, key_name, user_hash)
        SELECT name, (SELECT min(id) FROM submissions), '', true, name, 'kafka', 'anonymous', name
        FROM unnest(ARRAY['forgotten', 'known']) name;
        INSERT INTO forgotten_users VALUES ('forgotten', 'app', clock_timestamp())""")
    await connection.close()

    found = await call(await upgrade(roles=["api"]), "GET", "feedback")

    assert {item["comment"] for item in found["items"]} & {"forgotten", "known"} == {"known"}
