"""Blind battles and their votes."""

import asyncio
from collections import Counter

from tests.dashboard.visitor import new_key
from tests.integration.gateway.fleet import put, usage

HELLO = {"bot_name": "Mara", "chat_history": [{"sender": "User", "message": "Hello"}]}


async def battle(yard, fields=None, **options):
    reply = await yard.http("POST", "/api/v1/battles", HELLO | (fields or {}), **options)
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


async def test_of_many_votes_at_once_one_counts_and_its_repeats_get_the_same_answer(yard):
    model, _ = await yard.deploy(), await yard.deploy()
    battle_id = (await battle(yard))["id"]

    replies = await asyncio.gather(*(vote(yard, battle_id, w) for w in ["a", "b", "tie"] * 3))

    assert Counter(reply.status for reply in replies) == {200: 3, 409: 6}
    assert len({reply.json["winner"] for reply in replies if reply.status == 200}) == 1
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


async def secret_of(yard, name, role="viewer", **fields):
    body = {"name": name, "role": role} | fields
    return (await yard.http("POST", "/api/v1/keys", body)).json["secret"]


async def test_neither_a_seed_nor_the_usage_tells_the_models_apart(yard, server):
    models = await yard.deploy(), await yard.deploy()

    await battle(yard, {"seed": 7, "chat_template_kwargs": {"model_identity": "Say MINE"}})

    assert not any("chat_template_kwargs" in request for _, request in server.asked)
    assert [request.get("seed") for _, request in server.asked] == [None, None]
    assert [(await usage(yard, "submission"))[model]["requests"] for model in models] == [0, 0]
    assert (await usage(yard, "key"))["key-operator"]["requests"] == 2


async def test_both_bad_is_rated_as_a_tie_and_another_key_gets_no_second_vote(yard):
    model, _ = await yard.deploy(), await yard.deploy()
    battle_id = (await battle(yard))["id"]

    assert (await vote(yard, battle_id, "both_bad")).json["winner"] == "both_bad"

    assert (await yard.record(model))["num_ties"] == 1
    assert (await vote(yard, battle_id, "both_bad", key=await secret_of(yard, "vi"))).status == 409


async def test_a_key_has_a_limit_on_its_votes_until_it_is_trusted(start_arena):
    yard = await start_arena(votes_per_day=2)
    await yard.deploy(), await yard.deploy()
    key = await new_key(yard, "vi", "viewer")
    ids = [(await battle(yard))["id"] for _ in range(3)]

    *cast, refused = [await vote(yard, each, "a", key=key["secret"]) for each in ids]

    assert [reply.status for reply in cast] == [200, 200]
    assert (refused.status, refused.json["code"]) == (429, "votes_spent")
    assert 86_000 < int(refused.headers["Retry-After"]) <= 86_401
    assert (await vote(yard, ids[0], "a", key=key["secret"])).status == 200
    assert "is trusted" in (await yard.cli("keys", "trust", key["id"])).out
    assert (await vote(yard, ids[2], "a", key=key["secret"])).status == 200


async def test_votes_on_ones_own_models_and_on_chosen_ones_are_not_rated(yard, server):
    own, other = await yard.deploy(developer_uid="ada"), await yard.deploy(developer_uid="bo")
    ada, viewer = await secret_of(yard, "ada", "developer"), await secret_of(yard, "vi")
    choice = {"models": [other, own], "seed": 3}

    blind, chosen = await battle(yard), await battle(yard, choice, key=ada)

    assert (chosen["model_a"], chosen["reply_a"]) == (other, f"I am {other}.")
    assert server.asked[-1][1]["seed"] == 3
    assert (await vote(yard, blind["id"], "a", key=ada)).json["unrated"] == "own_model"
    assert (await vote(yard, chosen["id"], "a")).json["unrated"] == "not_blind"
    assert (await yard.record(own))["num_battles"] is None
    assert (await yard.http("POST", "/api/v1/battles", HELLO | choice, key=viewer)).status == 403


async def test_one_viewer_cannot_retire_a_rival_and_its_votes_can_be_voided(start_arena, report):
    yard = await start_arena(arena_min_battles=20, retire_keep_top=1, retire_risk=0.2)
    other_process = await start_arena(roles=["api"], auto_deactivation="off")
    first, rival = await yard.deploy(), await yard.deploy()
    key = await new_key(yard, "vi", "viewer")
    for _ in range(30):
        pair = await battle(yard)
        await vote(yard, pair["id"], "b" if rival in pair["reply_a"] else "a", key=key["secret"])
    await report(yard, first, rival, 1)

    verdicts = (await yard.http("GET", "/api/v1/retirements")).json["items"]
    assert verdicts[1]["finding"] == "rests_on_one_key"
    assert (await other_process.record(rival))["num_battles"] == 31
    voided = await yard.cli("keys", "void-votes", key["id"])

    assert voided.out == "Voided 30 votes and 0 thumbs of vi.\n"
    record = await other_process.record(rival)
    assert (record["num_battles"], record["status"]) == (1, "deployed")
    seen = await yard.http("GET", "/api/v1/events", key=key["secret"], type="votes.voided")
    assert (seen.json.get("items", []), len(await yard.data(None, "votes.voided"))) == ([], 1)


async def test_an_endpoints_battle_is_between_its_main_route_and_a_challenger(yard):
    main, challenger, _ = await yard.deploy(), await yard.deploy(tags="new"), await yard.deploy()
    await put(yard, routes=[main], challengers={"share": 0.1, "tag": "new"})
    key = await secret_of(yard, "app", endpoints=["support"])

    pairs = [await battle(yard, {"endpoint": "support"}, key=key) for _ in range(5)]

    assert all(main in str(pair) and challenger in str(pair) for pair in pairs)
    assert (await yard.http("POST", "/api/v1/battles", HELLO, key=key)).status == 403
    assert (await usage(yard, "endpoint"))["support"]["requests"] == 10


async def test_a_request_id_that_is_used_again_drops_no_result(start_kafka_yard):
    yard = await start_kafka_yard()
    pair = {"model_a": await yard.deploy(), "model_b": await yard.deploy(), "winner": "a"}

    async def send(*items):
        body, headers = {"items": [pair | item for item in items]}, {"Idempotency-Key": "same"}
        reply = (await yard.http("POST", "/api/v1/battle-results", body, headers=headers)).json
        return reply["recorded"], reply["duplicates"], reply["conflicts"]

    assert await send({"id": 1}) == (1, 0, [])
    assert await send({"id": 1, "winner": "b"}, {"id": 2}) == (1, 1, ["1"])
    messages = ({"id": 3}, {"id": 4}, {"id": 4}, {"id": 4, "winner": "b"})
    await yard.publish("battles", *(pair | m | {"request_id": "same"} for m in messages), key=b"k")

    letter = await yard.wait_for(None, "message.refused")
    assert (letter["offset"], letter["errors"][0]["code"]) == (3, "conflict")
    assert (await yard.record(pair["model_a"]))["num_wins"] == 4

    burst = [pair | {"id": n, "request_id": f"r{n}"} for n in range(5, 55)]
    await yard.publish("battles", *burst, key=b"k")
    await yard.wait_for(None, "battles.recorded", request_id="r54")
    answers = (await yard.data(None, "battles.recorded"))[-50:]
    assert [(a["request_id"], a["recorded"]) for a in answers] == [
        (message["request_id"], 1) for message in burst
    ]
    assert (await yard.record(pair["model_a"]))["num_wins"] == 54
