"""Idle services stop, and the next request wakes them."""

import asyncio
import functools
import select
import socket

import pytest
from yarl import URL

from service.sleep.store import SleepStore
from stages.processes.memory import memory_limit
from stages.runtimes.local.runtime import LocalRuntime
from tests.integration.gateway.fleet import ask, put, who_answers
from tests.integration.test_health import changes, health_is, listed
from tests.integration.test_services import processes
from tests.integration.test_sharing import REPO, tear_down, warm
from tests.yard import eventually

SOON = {"sleep_after_s": 0.5}


@pytest.fixture
def start_yard(start_yard):
    return functools.partial(start_yard, scoring=False, service_check_interval_s=0.1)


async def with_room_for(count, start_yard, **settings):
    """A yard with memory for so many models, and the first of them."""
    yard = await start_yard()
    first = await yard.deploy()
    budget = (count + 0.5) * (await yard.record(first))["manifest"]["memory_bytes"] / 1e9
    await yard.stop()
    return await start_yard(memory_budget_gb=budget, **settings), first


async def wakes(yard):
    key = {"Authorization": f"Bearer {yard.settings.metrics_key.get_secret_value()}"}
    async with yard.session.get(f"{yard.url}/metrics", headers=key) as reply:
        text = await reply.text()
    return float(text.partition("\nmodelyard_wake_duration_seconds_count ")[2].split()[0])


async def all_asleep(yard, *models):
    """`health` alone could be from before a wake that the monitor has yet to see."""
    store = SleepStore(yard.database)
    names = {(await yard.record(model))["manifest"]["name"] for model in models}

    async def all_have_stopped():
        return names <= {
            name for name, row in (await store.sleeping()).items() if not row.is_wanted
        }

    await eventually(all_have_stopped)
    for model in models:
        await health_is(yard, model, "asleep")


async def chat_until_seen_ready(yard, model):
    """Left idle, it could fall asleep again between two of a slow monitor's checks."""

    async def is_seen_ready():
        assert await who_answers(yard, model) == model
        return (await yard.record(model))["health"]["state"] == "ready"

    await eventually(is_seen_ready)


async def test_an_idle_model_sleeps_and_many_requests_wake_it_once(start_yard):
    yard = await start_yard()
    model = await yard.deploy(sleep_after_s=1)
    await put(yard, routes=[model])
    before = await yard.record(model)

    assert "idle for 1 s" in (await health_is(yard, model, "asleep"))["reason"]
    await eventually(lambda: not processes(yard))
    assert await listed(yard, health="asleep") == [model]
    assert (await yard.diagnosis())["services"].verdict == "ok"
    [span] = await yard.database.fetch("SELECT ended_at FROM reporting.service_spans")
    assert span["ended_at"]

    names = [model, "support"] * 10
    assert set(await asyncio.gather(*(who_answers(yard, name) for name in names))) == {model}
    await chat_until_seen_ready(yard, model)

    assert await wakes(yard) == 1
    await yard.wait_for(model, "health.changed", count=2, to="asleep")
    states = ["starting", "ready", "asleep", "ready", "asleep"]
    assert await changes(yard, model) == [(state, 0) for state in states]
    after = await yard.record(model)
    assert all(before[kept] == after[kept] for kept in ("status", "stress_report", "service_url"))
    assert len(await yard.data(model, "stage.requested", stage="deploy")) == 1
    await yard.act(model, "teardown", force=True)
    await yard.wait(model, "torndown")
    assert await yard.runtime.names() == set()


async def test_the_model_that_has_been_idle_longest_gives_up_its_memory(start_yard):
    yard, routed = await with_room_for(3, start_yard)
    await put(yard, routes=[routed])
    used, unused = await yard.deploy(), await yard.deploy()
    await who_answers(yard, used)

    newcomer = await yard.deploy()

    assert "needed its memory" in (await health_is(yard, unused, "asleep"))["reason"]
    await who_answers(yard, newcomer)
    await who_answers(yard, unused)
    await health_is(yard, used, "asleep")
    await health_is(yard, unused, "ready")
    assert (await listed(yard, health="asleep"), len(processes(yard))) == ([used], 3)


async def test_two_models_with_room_for_one_take_turns_and_then_rest(start_yard):
    yard, first = await with_room_for(1, start_yard)
    second = await yard.deploy()

    async def converse(model):
        return [await who_answers(yard, model) for _ in range(5)]

    assert await asyncio.gather(converse(first), converse(second)) == [[first] * 5, [second] * 5]
    woken = await wakes(yard)
    await asyncio.sleep(1)
    assert (await wakes(yard), len(processes(yard))) == (woken, 1)
    assert await yard.data(None, "service.lost") == []


async def test_a_route_is_kept_awake_and_what_finds_no_room_is_passed_over(start_yard):
    yard, first = await with_room_for(1, start_yard)
    second = await yard.deploy(**SOON)
    await put(yard, routes=[second], fallbacks=[first])
    await health_is(yard, first, "ready")
    await health_is(yard, second, "asleep")

    assert await who_answers(yard) == first
    refusal = await ask(yard, second)

    assert (refusal.status, refusal.json["code"]) == (503, "wake_failed")
    assert "MODELYARD_MEMORY_BUDGET_GB" in refusal.json["detail"]
    assert (await yard.record(second))["health"]["state"] == "asleep"


async def test_a_shared_service_sleeps_for_all_of_its_holders_and_wakes_for_any(start_yard):
    yard = await start_yard()
    first, other = await yard.deploy(REPO, **SOON), await yard.deploy("shared/other", **SOON)
    await health_is(yard, first, "asleep")
    variant = await yard.deploy(REPO, **warm(0.3), **SOON)
    blend = await yard.deploy("", blend=[variant, other])
    for model in (first, variant, other, blend):
        await health_is(yard, model, "asleep")

    assert await who_answers(yard, variant) == variant
    assert await who_answers(yard, blend) == blend

    wakeful = await yard.deploy(REPO, **warm(0.4))
    await health_is(yard, other, "asleep")
    await health_is(yard, blend, "ready")
    await eventually(lambda: len(processes(yard)) == 1)
    await tear_down(yard, wakeful)
    await health_is(yard, blend, "asleep")
    assert await yard.data(None, "service.lost") == []


async def test_what_sleeps_outlasts_a_restart_and_wakes_for_an_api_of_its_own(start_yard):
    yard = await start_yard()
    sleeper, other = await yard.deploy(**SOON), await yard.deploy()
    await health_is(yard, sleeper, "asleep")
    await yard.stop()
    await LocalRuntime(yard.settings).stop_all()

    await yard.start(["manager", "worker"])
    api = await start_yard(roles=["api"])

    await api.wait_for(other, "stage.succeeded", count=2, stage="deploy")
    assert ((await changes(api, sleeper))[-1], len(processes(yard))) == (("asleep", 0), 1)
    assert await who_answers(api, sleeper) == sleeper
    assert await api.data(sleeper, "service.lost") == []


@pytest.mark.parametrize("mishap", ["port taken", "fails to start", "hangs", "row lost"])
async def test_a_sleeping_model_comes_back_from_a_mishap(start_yard, mishap):
    yard = await start_yard(**{"service_patience_s": 0.5} if mishap == "hangs" else {})
    model = await yard.deploy(**SOON)
    await health_is(yard, model, "asleep")
    await eventually(lambda: not processes(yard))
    command = yard.runtime.predictor_command

    if mishap == "port taken":
        port = URL((await yard.record(model))["service_url"]).port
        with socket.create_server(("127.0.0.1", port)) as squatter:
            assert "port" in (await ask(yard, model)).json["detail"]
            assert select.select([squatter], [], [], 0)[0] == []
    if mishap == "fails to start":
        yard.runtime.predictor_command = ["/bin/false"]
        assert "exit status 1" in (await ask(yard, model)).json["detail"]
        yard.runtime.predictor_command = command
    if mishap == "hangs":
        yard.runtime.predictor_command = ["/bin/sh", "-c", "exec sleep 600"]
        waiting = asyncio.create_task(ask(yard, model))
        await eventually(lambda: processes(yard))
        yard.runtime.predictor_command = command
        assert (await waiting).status == 503
    if mishap == "row lost":
        await yard.database.fetch("DELETE FROM sleeping_services")

    async def answers():
        return (await ask(yard, model)).status == 200

    await eventually(answers)


@pytest.mark.parametrize(
    ("membership", "files", "limit"),
    [
        ("0::/", {"memory.max": "1000"}, 1000),
        ("0::/a/b", {"a/b/memory.max": "max", "a/memory.max": "2000"}, 2000),
        ("4:memory:/docker/x\n0::/", {"memory/memory.limit_in_bytes": "3000"}, 3000),
        ("4:memory:/", {"memory/memory.limit_in_bytes": "9223372036854771712"}, None),
    ],
)
def test_the_budget_is_a_share_of_the_containers_limit(tmp_path, membership, files, limit):
    whole = memory_limit(tmp_path)
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | {"proc/self/cgroup": membership}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")

    assert memory_limit(tmp_path) == (limit or whole)


async def test_a_real_predictor_finishes_its_reply_and_wakes_for_an_evaluation(
    start_yard, tiny_model
):
    yard = await start_yard(quick=False, stress_requests=1)
    params = {"max_input_tokens": 64, "max_output_tokens": 400, "stopping_words": []}
    model = await yard.deploy(tiny_model, generation_params=params, **SOON)
    name, messages = model.replace("_", "-"), [{"role": "user", "content": "Hello"}]
    body = {"model": model, "messages": messages, "stream": True, "ignore_eos": True}
    key = {"Authorization": f"Bearer {yard.key}"}
    await health_is(yard, model, "asleep")

    async with yard.session.post(
        f"{yard.url}/v1/chat/completions", json=body, headers=key
    ) as reply:
        [folder] = (yard.settings.home / "services" / name).glob("*-*")
        await yard.runtime.sleep(name, int(folder.name.partition("-")[0]))
        assert '"finish_reason":"length"' in (await reply.text()).replace(" ", "")

    await all_asleep(yard, model)
    await yard.http("PUT", "/api/v1/datasets/faq", {"cases": [{"input": "Hi"}]})
    begun = await yard.http("POST", "/api/v1/evaluations", {"dataset": "faq", "models": [model]})

    async def ended():
        found = (await yard.http("GET", f"/api/v1/evaluations/{begun.json['id']}")).json
        return found["status"] in ("done", "failed") and found

    assert [each["cases"] for each in (await eventually(ended))["models"]] == [1]
    assert await wakes(yard) == 2
