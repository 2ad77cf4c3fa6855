"""`health` says what was last observed of a service, and never more than that."""

import asyncio
import json
import signal
import time

import aiohttp
import pytest

from service.loop import in_background
from service.worker.service_monitor import answers_in_time
from stages.processes.process_id import ProcessId
from stages.runtimes.protocol import Observation, answers
from tests.dashboard.visitor import Visitor
from tests.integration.gateway.fleet import put
from tests.integration.monitoring.scrapes import Scrape
from tests.yard import eventually

QUICK = {"service_check_interval_s": 0.1, "scoring": False}


def predictor(yard):
    [launch] = yard.settings.home.glob("services/*/*")
    return ProcessId.read(launch).find()


async def health_is(yard, submission_id, state):
    async def reached():
        health = (await yard.record(submission_id))["health"]
        return health and health["state"] == state and health

    return await eventually(reached)


async def listed(yard, **query):
    reply = await yard.http("GET", "/api/v1/submissions", **query)
    return [record["submission_id"] for record in reply.json["items"]]


async def changes(yard, submission_id):
    return [(c["to"], c["restarts"]) for c in await yard.data(submission_id, "health.changed")]


@pytest.fixture
def held_deploys(monkeypatch):
    """Makes a yard's deploys wait until the event that it returns is set."""

    def hold(yard):
        release, deploy = asyncio.Event(), yard.runtime.deploy

        async def held(*arguments, **options):
            await release.wait()
            return await deploy(*arguments, **options)

        monkeypatch.setattr(yard.runtime, "deploy", held)
        return release

    return hold


async def test_an_endpoint_whose_models_are_all_down_is_named(start_yard, held_deploys):
    yard = await start_yard(**QUICK)
    await put(yard, routes=[name := await yard.deploy()])
    release = held_deploys(yard)

    async def warnings():
        async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as session:
            await (visitor := Visitor(yard.url, session)).post("/login", {"key": yard.key})
            overview, own = await visitor.get("/"), await visitor.get("/endpoints/support")
        return [
            "support has no model that is up" in overview.text,
            "No route or fallback can answer" in own.text,
            "support has no model that is up" in (await yard.diagnosis())["services"].detail,
        ]

    predictor(yard).kill()
    await health_is(yard, name, "down")
    assert await warnings() == [True] * 3

    release.set()
    await health_is(yard, name, "ready")
    assert await warnings() == [False] * 3


async def test_a_killed_predictor_is_down_everywhere_until_it_is_back(start_yard, held_deploys):
    yard = await start_yard(**QUICK)
    name = await yard.deploy()
    assert await listed(yard, health="ready") == [name]
    release = held_deploys(yard)

    predictor(yard).kill()

    down = await health_is(yard, name, "down")
    assert (down["restarts"], "predictor" in down["reason"]) == (1, True)
    assert (await listed(yard, health="down"), await listed(yard, health="ready")) == ([name], [])
    assert (await yard.diagnosis())["services"].detail == f"{name} is down: {down['reason']}"
    assert "down since" in (await yard.cli("show", name)).out
    found = await yard.cli("list", "--search", "chat", "--health", "down", "--json")
    assert json.loads(found.out)[0]["health"] == down
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as session:
        visitor = Visitor(yard.url, session)
        await visitor.post("/login", {"key": yard.key})
        for path in ("/submissions?health=down", f"/submissions/{name}"):
            assert "badge tone-deployed" not in (await visitor.get(path)).html
        assert f"unhealthy-{name}" in (await visitor.get("/")).values("id")
    assert (await Scrape.of(yard)).sum("fleet_services", health="down") == 1

    release.set()
    assert (await health_is(yard, name, "ready"))["reason"] is None
    assert (await yard.diagnosis())["services"].verdict == "ok"
    assert (await yard.act(name, "deactivate"))["health"] is None
    expected = [("starting", 0), ("ready", 0), ("down", 1), ("ready", 1), (None, 1)]
    assert await changes(yard, name) == expected


async def test_a_frozen_predictor_is_down_before_it_is_given_up_on(start_yard):
    yard = await start_yard(**QUICK, service_patience_s=600)
    name = await yard.deploy()

    predictor(yard).send_signal(signal.SIGSTOP)
    assert "health checks" in (await health_is(yard, name, "down"))["reason"]
    predictor(yard).send_signal(signal.SIGCONT)

    assert (await health_is(yard, name, "ready"))["restarts"] == 0
    assert await yard.data(name, "service.lost") == []


async def test_an_old_observation_reads_unknown_with_no_other_role_running(start_yard):
    yard = await start_yard(**QUICK)
    name = await yard.deploy()
    await yard.stop()
    await yard.database.fetch("UPDATE service_checks SET valid_until = now() - interval '1 s'")
    backdate = "UPDATE submissions SET record = jsonb_set(record, '{health,since}', $1)"
    await yard.database.fetch(backdate, "2020-01-01T00:00Z")

    await yard.start(["api"])

    assert (await yard.record(name))["health"]["state"] == "unknown"
    [ranked] = (await yard.http("GET", "/api/v1/leaderboard")).json["items"]
    assert (ranked["health"]["state"], await listed(yard, health="unknown")) == ("unknown", [name])
    await yard.stop()
    await yard.start(["api", "manager"])
    await yard.wait_for(name, "health.changed", to="unknown")
    await yard.stop()
    await yard.start()
    await health_is(yard, name, "ready")


async def test_on_a_cluster_only_the_runtime_can_say_that_a_service_is_down(
    start_yard, monkeypatch
):
    yard = await start_yard(**QUICK, service_patience_s=600)
    name, seen, asked = await yard.deploy(), Observation(), []

    async def observe(generations):
        return dict.fromkeys(generations, seen)

    async def unreachable(url, timeout_s):
        asked.append(url)
        return False

    monkeypatch.setattr(yard.runtime, "shares_our_machine", False)
    monkeypatch.setattr(yard.runtime, "observe", observe)
    with monkeypatch.context() as cut_off:
        cut_off.setattr("service.worker.service_monitor.answers", unreachable)
        await eventually(lambda: len(asked) > 4)
    assert "down" not in dict(await changes(yard, name))

    seen = Observation("Its pod keeps crashing.", restarts=3)
    down = await health_is(yard, name, "down")
    assert (down["reason"], down["restarts"]) == ("Its pod keeps crashing.", 3)
    seen = Observation(restarts=4)
    assert (await health_is(yard, name, "ready"))["restarts"] == 4


async def test_after_a_restart_what_was_serving_gets_its_memory_back_first(start_yard):
    yard = await start_yard(**QUICK)
    serving = await yard.deploy()
    await put(yard, routes=[serving])
    budget = 1.5 * (await yard.record(serving))["manifest"]["memory_bytes"] / 1e9
    await yard.stop()
    yard = await start_yard(**QUICK, memory_budget_gb=budget)
    newcomer = await yard.submit()
    await yard.wait_for(newcomer, "stage.retrying")
    await yard.stop()
    await yard.runtime.delete_all()
    await yard.database.fetch("UPDATE tasks SET due_at = now()")  # so that the newcomer is first

    await yard.start()

    await yard.wait_for(serving, "stage.succeeded", count=2, stage="deploy")
    await yard.wait_for(newcomer, "stage.retrying", count=2)
    assert (await health_is(yard, serving, "ready"))["restarts"] == 0
    assert (await yard.record(newcomer))["waiting"]["on"] == "memory"
    assert await listed(yard, waiting="memory") == [newcomer]
    assert "memory holds up 1 of them" in (await yard.diagnosis())["tasks"].detail
    await yard.act(serving, "deactivate", force=True)
    assert (await yard.wait(newcomer, "deployed"))["waiting"] is None
    assert len(await yard.data(newcomer, "stage.retrying")) == 2


async def test_a_worker_that_is_starved_does_not_find_a_sound_service_silent(fleet):
    async def starve():
        while True:
            time.sleep(0.1)  # noqa: ASYNC251
            await asyncio.sleep(0)

    async with in_background(starve()):
        assert not await answers(url := f"{fleet.url}/model/healthz", timeout_s=0.2)
        assert await answers_in_time(url, 0.2)
