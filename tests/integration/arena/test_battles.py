"""Blind battles and their votes."""

import asyncio
from collections import Counter

import pytest

from tests.integration.scoring.chat_server import ChatServer

HELLO = {"bot_name": "Mara", "chat_history": [{"sender": "User", "message": "Hello"}]}


@pytest.fixture
async def server():
    async with ChatServer.running_on_loopback() as server:
        yield server


@pytest.fixture
async def yard(server, start_yard):
    return await start_yard(stages={"deploy": server.deploy}, service_check_interval_s=3600)


async def battle(yard, **options):
    reply = await yard.http("POST", "/api/v1/battles", HELLO, **options)
    assert reply.status == 201, reply.json
    return reply.json


async def vote(yard, battle_id, winner, **options):
    path = f"/api/v1/battles/{battle_id}/vote"
    return await yard.http("POST", path, {"winner": winner}, **options)


async def test_a_viewer_gets_a_blind_pair_and_the_vote_goes_to_the_model_behind_it(yard, server):
    words = {await yard.deploy(): "Yes.", await yard.deploy(): "No."}
    server.say = lambda model, request: " " + words[model]
    key = (await yard.http("POST", "/api/v1/keys", {"name": "vi", "role": "viewer"})).json["secret"]

    pair = await battle(yard, key=key)

    assert pair.keys() == {"id", "reply_a", "reply_b"}
    assert "acme" not in str(pair)
    assert server.asked[0][1] == server.asked[1][1]
    revealed = (await vote(yard, pair["id"], "b", key=key)).json
    assert [words[revealed[f"model_{side}"]] for side in "ab"] == [pair["reply_a"], pair["reply_b"]]
    assert [(await yard.record(revealed[f"model_{side}"]))["num_wins"] for side in "ab"] == [0, 1]


async def test_of_many_votes_at_once_one_counts(yard):
    model, _ = await yard.deploy(), await yard.deploy()
    battle_id = (await battle(yard))["id"]

    replies = await asyncio.gather(*(vote(yard, battle_id, w) for w in ["a", "b", "tie"] * 3))

    assert Counter(reply.status for reply in replies) == {200: 1, 409: 8}
    assert (await yard.record(model))["num_battles"] == 1


async def test_a_vote_needs_an_open_battle_and_a_side(yard):
    await yard.deploy(), await yard.deploy()
    battle_id = (await battle(yard))["id"]

    assert (await vote(yard, battle_id, "left")).status == 422
    assert (await vote(yard, "battle-none", "a")).status == 404
    await yard.database.fetch("UPDATE battles SET created_at = now() - interval '25 hours'")
    assert (await vote(yard, battle_id, "a")).status == 404
    await battle(yard)
    assert len(await yard.database.fetch("SELECT FROM battles")) == 1


async def test_sides_are_shuffled_and_a_newcomer_gets_most_battles(yard, report):
    first, second, third, newcomer = [await yard.deploy() for _ in range(4)]
    await report(yard, first, second, 1000, 1000)
    await report(yard, second, third, 1000, 1000)

    pairs = [await battle(yard) for _ in range(60)]

    sides = [sum(newcomer in pair[side] for pair in pairs) for side in ("reply_a", "reply_b")]
    assert min(sides) >= 8
    assert sum(sides) >= 50


async def test_a_battle_needs_two_deployed_models(yard):
    await yard.deploy()
    await yard.act(await yard.deploy(), "deactivate")

    reply = await yard.http("POST", "/api/v1/battles", HELLO)

    assert (reply.status, "two deployed models" in reply.json["detail"]) == (409, True)


async def test_a_model_that_cannot_answer_is_replaced_and_never_named(yard, server):
    broken, second, _ = [await yard.deploy() for _ in range(3)]
    server.broken.add(broken)

    assert all([broken not in str(await battle(yard)) for _ in range(10)])

    server.broken.add(second)
    reply = await yard.http("POST", "/api/v1/battles", HELLO)
    assert (reply.status, "acme" in str(reply.json)) == (503, False)
