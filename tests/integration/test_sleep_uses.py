"""Everything that uses a model that sleeps, and what callers get when it can't be woken."""

import asyncio
import functools
import json
import time
from pathlib import Path

import aiohttp
import pytest
from yarl import URL

from service.sleep.store import SleepStore
from service.sleep.waker import Waker
from stages.chat.client import Address
from stages.chat.request import ChatRequest
from stages.errors import NotYet
from stages.pipeline import model_eval, safety
from stages.scoring.reply_collector import ReplyCollector
from tests.dashboard.visitor import Visitor, login_link
from tests.integration.arena.test_tournaments import reached
from tests.integration.arena.test_tournaments import start as start_tournament
from tests.integration.gateway.fleet import HELLO, ask, put, who_answers
from tests.integration.scoring.judge_server import write_topics
from tests.integration.scoring.test_named_judges import scored
from tests.integration.test_health import changes, health_is
from tests.integration.test_services import processes
from tests.integration.test_sleep import SOON, all_asleep, wakes, with_room_for
from tests.proxy import Proxy
from tests.quick_stages import STAND_IN
from tests.yard import eventually


@pytest.fixture
def start_yard(start_yard):
    return functools.partial(start_yard, scoring=False, service_check_interval_s=0.1)


async def test_battles_judges_and_scorers_wake_their_models_and_people_see_them_sleep(
    start_yard, tmp_path
):
    stages = {"model_eval": model_eval.run, "safety": safety.run}
    (topics := tmp_path / "topics").mkdir()
    yard = await start_yard(
        stages=stages, scoring=True, judge_model="wise", scoring_topics=write_topics(topics, 2)
    )
    verdict = json.dumps(json.dumps({"score": 5, "winner": "A"})).replace("\\", "\\\\")
    script = tmp_path / "judging.py"
    script.write_text(Path(STAND_IN[-1]).read_text().replace('"Hello."', verdict))
    yard.runtime.predictor_command = [*STAND_IN[:-1], str(script)]
    judge = await yard.deploy("acme/judge", name="wise", **SOON)
    models = [await yard.deploy(**SOON), await yard.deploy(**SOON)]
    for model in (judge, *models):
        await scored(yard, model)

    await all_asleep(yard, judge, *models)
    assert (await yard.cli("list")).out.count("asleep") == 3
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as session:
        visitor = Visitor(yard.url, session)
        await visitor.get(await login_link(yard))
        assert "The service is asleep" in (await visitor.get(f"/submissions/{judge}")).text
        assert (await visitor.get("/submissions")).html.count(">asleep</span>") == 3

    before = await wakes(yard)
    await yard.act(models[0], "evaluate")
    await yard.wait_for(models[0], "stage.succeeded", count=2, stage="model_eval")
    assert (await scored(yard, models[0]))["model_eval_scores"]["entertaining"] is not None
    assert await wakes(yard) >= before + 2

    await all_asleep(yard, judge, *models)
    outcome = (await reached(yard, await start_tournament(yard, models=models)))["outcome"]
    assert {each["submission_id"] for each in outcome["standings"]} == set(models)

    await put(yard, routes=models)
    await all_asleep(yard, *models)
    battle = await yard.http("POST", "/api/v1/battles", HELLO | {"endpoint": "support"})
    assert battle.json["reply_a"] == battle.json["reply_b"] != ""
    assert await yard.data(None, "service.lost") == await yard.data(None, "stage.retrying") == []


async def test_challengers_that_do_not_all_fit_do_not_keep_waking_each_other(start_yard):
    yard, main = await with_room_for(2, start_yard)
    await put(yard, routes=[main], challengers={"share": 1, "tag": "new"})
    evicted, awake = await yard.deploy(tags="new"), await yard.deploy(tags="new", **SOON)
    await all_asleep(yard, evicted, awake)

    async def only_one_is_drawn():
        return {await who_answers(yard, user_id=n) for n in range(20)} == {awake}

    await eventually(only_one_is_drawn)  # The first may not wait for its wake.
    assert [state for state, _ in await changes(yard, evicted)] == ["starting", "ready", "asleep"]
    assert await who_answers(yard, evicted) == evicted


async def test_an_endpoint_falls_back_when_its_route_can_not_be_woken(start_yard, database_url):
    yard = await start_yard()
    route, fallback = await yard.deploy(**SOON), await yard.deploy()
    await put(yard, routes=[route], fallbacks=[fallback])
    await health_is(yard, route, "asleep")
    await eventually(lambda: len(processes(yard)) == 1)

    await yard.stop()
    async with Proxy.running(URL(database_url).port) as link:
        api = await start_yard(
            roles=["api"], database_url=str(URL(database_url).with_port(link.port))
        )
        await put(api, "other", routes=[fallback])
        await who_answers(api, "other")  # It now has the endpoints in memory.
        link.freeze()
        assert await who_answers(api) == fallback
        link.resume()

        async def no_worker():
            return "no worker" in (await ask(api, route)).json["detail"]

        await eventually(no_worker)
        assert await who_answers(api) == fallback
        await api.stop()


async def test_a_model_that_outgrew_the_budget_as_it_slept_says_so(start_yard):
    yard = await start_yard()
    model = await yard.deploy(**SOON)
    await health_is(yard, model, "asleep")
    await yard.stop()
    await start_yard(roles=["manager", "worker"], memory_budget_gb=0.001)
    api = await start_yard(roles=["api"])

    refusal = await ask(api, model)

    assert (refusal.status, refusal.json["code"]) == (503, "wake_failed")
    assert "the whole budget" in refusal.json["detail"]


async def test_waits_for_a_wake_are_bounded_and_are_not_the_models_time(start_yard):
    yard = await start_yard()
    model = await yard.deploy(**SOON)
    await health_is(yard, model, "asleep")
    name, url = model.replace("_", "-"), (await yard.record(model))["service_url"]
    await who_answers(yard, model)

    async def slow_wake(within_s=None):
        await asyncio.sleep(0.2)
        return (await ask(yard, model)).status == 200

    collector = ReplyCollector(yard.session, Address(url, wake=slow_wake), asyncio.Lock(), 60)
    began = time.monotonic()
    assert await collector.reply_to(ChatRequest(prompt="Hi")) == "Hello."
    assert 0 < collector.answering_s <= time.monotonic() - began - 0.2

    await eventually(lambda: SleepStore(yard.database).sleeping(name))
    await yard.stop()
    waker = Waker(SleepStore(yard.database), asyncio.Event().wait, timeout_s=300)
    waker.start = lambda *_: asyncio.Event().wait()
    with pytest.raises(NotYet, match="still waking"):
        await waker.wake(name, 0.05)
    late = asyncio.create_task(waker.wake(name, 0.05))
    await asyncio.wait([late], timeout=0.04)
    assert isinstance(late.exception(), NotYet)
    await waker.close()
