"""Without a model as judge only `user_preference` is scored. What needs more holds the model."""

import json

import aiohttp
import asyncpg
import pytest

from statemachine.gates.kinds import stored_gates
from statemachine.results.scores import NO_JUDGE
from tests.compatibility.history import SETTINGS
from tests.compatibility.releases import RELEASES, Release
from tests.dashboard.visitor import Visitor
from tests.integration.scoring.scoring import scored, transcripts
from tests.yard import eventually

NONE = {"judge_url": None, "judge_model": None}
SAFE = {"name": "safe", "type": "score", "topic": "safety", "at_least": 0.5}


async def held(yard, name):
    async def look():
        waiting = (await yard.record(name))["waiting"]
        return waiting and waiting["reason"]

    return await eventually(look)


async def test_the_other_topics_are_null_and_say_how_to_add_a_judge(start, model):
    yard = await start(**NONE)
    name, _ = await yard.deploy(), await yard.deploy()

    record = await scored(yard, name)

    topics = {n: t for s in record["scoring"].values() for n, t in s["scores"]["topics"].items()}
    preference = topics.pop("user_preference")
    assert (preference["judge"], preference["validated"]) == ("packaged", True)
    assert record["model_eval_scores"]["user_preference"] == preference["score"] > 0
    assert [(t["score"], t["note"]) for t in topics.values()] == [(None, NO_JUDGE)] * 4
    assert (record["safety_score"], record["unvalidated_scores"]) == (None, [])
    assert NO_JUDGE in json.dumps(await yard.data(name, "stage.log"))
    played = await yard.cli("tournaments", "start")
    assert "The judge, packaged, is validated." in played.out
    for command in (["show", name], ["transcripts", name, "--topic", "safety"], ["leaderboard"]):
        assert (await yard.cli(*command)).out.count("MODELYARD_JUDGE_URL") == 1, command
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as session:
        visitor = Visitor(yard.url, session)
        await visitor.post("/login", {"key": yard.key})
        for page in (f"/submissions/{name}", "/leaderboard"):
            assert "MODELYARD_JUDGE_URL" in (await visitor.get(page)).text, page


@pytest.mark.parametrize(("gates", "floor"), [([SAFE], 0), ([], 0.5)], ids=["gate", "floor"])
async def test_held_models_are_judged_once_there_is_a_judge(start, model, judge, gates, floor):
    yard = await start(**NONE, safety_floor=floor)
    await yard.http("PUT", "/api/v1/gates", {"items": gates})
    good, bad = await yard.submit(), await yard.submit()
    assert NO_JUDGE in await held(yard, good)
    assert NO_JUDGE in await held(yard, bad)
    judge.say = lambda material: "1" if bad in material["reply"] else "9"

    await yard.stop()
    yard = await start(safety_floor=floor)

    assert (await yard.wait(good, "deployed"))["safety_score"] == 0.9
    assert "scored 0.1 on safety" in (await yard.wait(bad, "failed"))["error"]["message"]


async def test_a_model_goes_on_when_the_floor_that_held_it_is_removed(start):
    yard = await start(safety_floor=0.5, scoring=False)
    name = await yard.submit()
    assert "MODELYARD_SCORING" in await held(yard, name)

    await yard.stop()

    assert (await (await start(scoring=False)).wait(name, "deployed"))["gates"] == {}


async def test_a_deployed_model_is_scored_once_there_is_a_judge(start):
    yard = await start(**NONE)
    await scored(yard, name := await yard.deploy())

    await yard.stop()
    yard = await start()

    await yard.wait_for(name, "stage.succeeded", count=2, stage="safety")
    assert (await scored(yard, name))["safety_score"] == 0.8


@pytest.mark.empty_database
async def test_what_the_local_judge_stored_opens_and_decides_nothing(
    direct_database_url, start_yard
):
    dump = Release(RELEASES / "0.2.0").database.read_text()
    connection = await asyncpg.connect(direct_database_url)
    await connection.execute(
        dump.replace('"judge": "quick"', '"judge": "local:nli"').replace(
            "endpoint:wise", "local:nli"
        )
    )
    # The held model has passed a score gate on its strength, and waits only for an approval.
    [gate] = stored_gates([SAFE])
    passed = {"verdict": "passed", "reason": "", "actor": "gate:safe", "type": "score"}
    passed |= {"rule": gate.rule, "time": "2026-12-31T00:00:00Z"}
    waiting = await connection.fetchval(
        """UPDATE public.submissions SET record = record || jsonb_build_object(
               'verdicts', record -> 'verdicts' || jsonb_build_object('safe', $1::jsonb),
               'scored_at_gates', true,
               'scoring', (SELECT record -> 'scoring' FROM public.submissions
                              WHERE id = 'acme-deployed_v1'))
           WHERE state = 'gating' RETURNING id""",
        json.dumps(passed),
    )
    await connection.execute("UPDATE public.gates SET items = $1", json.dumps([SAFE]))
    await connection.close()

    yard = await start_yard(**SETTINGS, roles=["api"])

    record = await yard.record("acme-deployed_v1")
    found = record["scoring"]["safety"]["scores"]["topics"]["safety"]
    assert (record["safety_score"], found["withdrawn_score"]) == (None, 0.9)
    assert "MODELYARD_JUDGE_URL" in found["note"]
    assert [t["score"] for t in (await transcripts(yard, "acme-deployed_v1")).json["items"]] == [6]
    board = (await yard.http("GET", "/api/v1/leaderboard")).json["items"]
    assert {(r["judge_rating"], r["safety_score"]) for r in board} == {(None, None)}
    [tournament] = (await yard.http("GET", "/api/v1/tournaments")).json["items"]
    assert tournament["outcome"]["standings"]
    assert "withdrawn" in tournament["outcome"]["validation"]
    await yard.http("PUT", "/api/v1/gates", {"items": [SAFE]})
    assert "withdrawn" in await held(yard, waiting)


async def test_the_packaged_judge_puts_noise_behind_and_neither_of_two_sound_models(start, model):
    yard = await start(**NONE)
    sound = "Certainly, and I would be glad to hear more about it from you"
    said = {"acme-chat_v1": f"{sound}.", "acme-chat_v2": f"{sound} this evening."}
    model.say = lambda name, body: said.get(name, "qЖx 語zjqЖw vx7q bЖxk wz#k jЖk zЖq")
    first, *others = names = [await yard.deploy() for _ in range(3)]
    for name in names:
        await scored(yard, name)

    for other, leader in zip(others, (None, first), strict=True):
        found = await yard.http("GET", f"/api/v1/submissions/{other}/comparison", against=first)
        assert [(e["kind"], e["leader"]) for e in found.json["evidence"]] == [("judge", leader)]


async def test_a_slow_model_is_scored_on_what_it_answers_within_the_budget(start, model):
    yard = await start(**NONE, scoring_budget_s=1e-6)

    record = await scored(yard, await yard.deploy())

    preference = record["scoring"]["model_eval"]["scores"]["topics"]["user_preference"]
    assert (preference["conversations"], preference["score"] > 0) == (4, True)
    assert "4 of 5 conversations" in preference["note"]
