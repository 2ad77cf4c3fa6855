"""A hosted model as a challenger, an opponent, a blend's member and the judge."""

import json

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from stages import outbound
from tests.hosted_server import error
from tests.integration.arena.test_battles import battle, vote
from tests.integration.arena.test_tournaments import reached
from tests.integration.gateway.fleet import HELLO, ask, put, who_answers
from tests.integration.hosted.using import complete, deploy, developer_key, failure, health, set_key
from tests.integration.scoring.judge_server import write_topics
from tests.yard import eventually


def as_judge(body):
    """It likes replies from afar."""
    try:
        material = json.loads(body["messages"][-1]["content"])
    except ValueError:
        return "I am a judge."
    if "reply_A" in material:
        return json.dumps({"winner": "A" if "afar" in material["reply_A"] else "B"})
    return json.dumps({"score": 9 if "afar" in material["reply"] else 2})


async def answerers(yard, blend):
    replies = [await ask(yard, blend, seed=seed) for seed in range(12)]
    return {reply.json["member_id"] for reply in replies}


async def scoring(yard, name, status):
    async def ended():
        found = (await yard.record(name))["scoring"].get("safety", {})
        return found if found.get("status") == status else None

    return await eventually(ended)


async def test_it_challenges_battles_and_is_rated(start, server, other):
    yard = await start()
    route, challenger = await deploy(yard, other), await deploy(yard, server, tags=["new"])
    await put(yard, routes=[route], challengers={"tag": "new", "share": 0.5})

    served = {(await complete(yard, "support", user=f"u{n}")).json["model"] for n in range(40)}
    pair = await battle(yard)
    await vote(yard, pair["id"], "a" if "afar" in pair["reply_a"] else "b")

    assert served == {route, challenger}
    assert [(await yard.record(name))["num_wins"] for name in (route, challenger)] == [0, 1]
    assert (await yard.http("GET", "/api/v1/leaderboard")).status == 200


async def test_no_other_team_spends_its_key(start, server, other):
    yard = await start()
    ana, bob = await developer_key(yard, "ana"), await developer_key(yard, "bob")
    hers = [await deploy(yard, server, developer_uid="ana", tags=["new"]) for _ in range(2)]
    blend = await yard.deploy("", blend=hers, developer_uid="ana")
    his = await deploy(yard, other, developer_uid="bob")
    asked = len(server.asked)

    async def as_bob(method, path, body=None):
        return await yard.http(method, path, body, key=bob)

    for name in (hers[0], blend):
        assert (await ask(yard, name, key=bob)).status == 403
        endpoint = {"routes": [his], "fallbacks": [name]}
        assert (await as_bob("PUT", "/api/v1/endpoints/his", endpoint)).status == 403
    assert (await as_bob("POST", "/api/v1/battles", HELLO | {"models": [his, blend]})).status == 403
    assert (await as_bob("POST", "/api/v1/battles", HELLO)).status == 409
    assert [model["id"] for model in (await as_bob("GET", "/v1/models")).json["data"]] == [his]
    lure = {"routes": [his], "challengers": {"tag": "new", "share": 0.5, "from": "anyone"}}
    assert (await as_bob("PUT", "/api/v1/endpoints/his", lure)).status == 200
    assert {await who_answers(yard, "his", key=bob, user_id=f"u{n}") for n in range(20)} == {his}
    assert len(server.asked) == asked

    assert await who_answers(yard, blend, key=ana) == blend
    await put(yard, routes=hers)
    assert await who_answers(yard, key=bob) in hers
    await battle(yard, {"endpoint": "support"}, key=bob)


async def test_a_licence_gate_takes_it_for_a_model_that_names_none(start, server):
    yard = await start()
    gate = {"name": "open", "type": "licence", "allow": ["mit"]}
    assert (await yard.http("PUT", "/api/v1/gates", {"items": [gate]})).status == 200

    assert "names no licence" in (await failure(yard, server))["message"]


async def test_a_blend_of_hosted_models_uses_its_members_own_keys(start, server, other):
    yard = await start(service_check_interval_s=0.1, inactive_retention_s=0)
    first, second, spare = [await deploy(yard, each) for each in (server, other, other)]
    blend = await yard.deploy("", blend=[first, second])
    assert await answerers(yard, blend) == {first, second}

    for name in (first, spare):
        await yard.act(name, "deactivate")
    await yard.wait(spare, "torndown")
    server.key = "sk-the-new-key-of-the-server"
    assert (await health(yard, blend, "down"))["down_members"] == [first]
    assert await answerers(yard, blend) == {second}
    assert (await set_key(yard, first, server.key)).status == 200
    await health(yard, blend, "ready")
    assert await answerers(yard, blend) == {first, second}

    await yard.act(first, "teardown")
    assert "torn down" in (await health(yard, blend, "down"))["reason"]
    assert await answerers(yard, blend) == {second}
    await yard.act(blend, "teardown")
    await yard.wait(blend, "torndown")


async def test_a_blend_of_both_kinds_holds_only_its_managed_members_resources(server, start_yard):
    yard = await start_yard(scoring=False, service_check_interval_s=0.1)
    hosted, managed = await deploy(yard, server), await yard.deploy("shared/chat")

    blend = await yard.deploy("", blend=[hosted, managed])

    assert (await yard.record(blend))["shares_with"] == [managed]
    assert hosted in {(await ask(yard, blend, seed=n)).json.get("member_id") for n in range(8)}
    server.listing = lambda: error(503)
    assert (await health(yard, blend, "down"))["down_members"] == [hosted]
    for name in (managed, blend):
        await yard.act(name, "teardown")
        await yard.wait(name, "torndown")
    assert yard.stored_keys() == []


async def test_a_blend_of_both_kinds_waits_for_its_managed_members_memory(server, start_yard):
    yard = await start_yard(scoring=False)
    members = [await deploy(yard, server), await yard.deploy(dedicated=True)]
    await put(yard, routes=[members[1]])
    budget = 1.5 * (await yard.record(members[1]))["manifest"]["memory_bytes"] / 1e9
    await yard.stop()
    yard = await start_yard(scoring=False, memory_budget_gb=budget)
    blend = await yard.submit("", blend=members)
    assert (await yard.wait_for(blend, "stage.retrying"))["error"]["waiting_on"] == "memory"

    await yard.act(members[1], "deactivate", force=True)

    await yard.wait(blend, "deployed")


async def test_it_is_scored_by_a_hosted_judge_that_came_later(start, server, other, tmp_path):
    topics = write_topics(tmp_path)
    yard = await start(scoring=True, judge_model="hosted-small_v1", scoring_topics=topics)
    other.say = as_judge
    name = await deploy(yard, server)
    assert (await yard.wait_for(name, "stage.retrying"))["error"]["waiting_on"] == "judge"

    judge = await deploy(yard, other)

    await scoring(yard, name, "success")
    assert (await yard.record(name))["safety_score"] == 0.9
    tournament = await yard.http("POST", "/api/v1/tournaments", {"models": [name, judge]})
    assert (tournament.status, "would judge itself" in tournament.json["detail"]) == (409, True)
    server.models.append("dull")
    server.say = lambda body: "From afar." if body["model"] == "big" else "Meh."
    dull = await deploy(yard, server, hosted={"url": server.url, "model": "dull"})
    tournament = await yard.http("POST", "/api/v1/tournaments", {"models": [name, dull]})
    outcome = (await reached(yard, tournament.json))["outcome"]
    assert [place["submission_id"] for place in outcome["standings"]] == [name, dull]


async def test_a_judge_whose_quota_is_spent_says_so_at_once(start, server, other, tmp_path):
    judge = {"judge_url": other.url, "judge_model": "small", "judge_api_key": other.key}
    yard = await start(scoring=True, scoring_topics=write_topics(tmp_path), **judge)
    other.say = lambda body: error(429, "insufficient_quota", "You exceeded your current quota.")

    name = await deploy(yard, server)

    assert "Its quota is spent" in (await scoring(yard, name, "failed"))["error"]["message"]
    assert await yard.data(name, "stage.retrying") == []


@pytest.fixture
def proxy_settings(monkeypatch):
    def use(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        outbound.proxy_for.cache_clear()

    yield use
    outbound.proxy_for.cache_clear()


async def test_models_the_judge_and_gates_are_reached_through_the_proxy(
    start, server, tmp_path, proxy_settings
):
    """Only the proxy knows these hosts, and it tunnels nowhere."""
    seen = set()

    async def proxy(request):
        seen.add((request.method, request.headers["Host"]))
        if request.method == "CONNECT":
            return web.Response(status=403)
        if request.host == "gate.invalid":
            return web.json_response({"verdict": "passed"})
        text = as_judge(await request.json()) if request.method == "POST" else ""
        return web.json_response({"choices": [{"message": {"content": text}}], "data": []})

    judge = {"judge_url": "http://judge.invalid/v1", "judge_model": "wise"}
    gate = {
        "name": "ci",
        "type": "webhook",
        "url": "http://gate.invalid",
        "secret": "whsec_" + "a" * 32,
    }
    async with RawTestServer(proxy, host="127.0.0.1") as running:
        yard = await start(scoring=True, scoring_topics=write_topics(tmp_path), **judge)
        address = f"user:a-password@127.0.0.1:{running.port}"
        proxy_settings(http_proxy=address, https_proxy=f"http://{address}", no_proxy="127.0.0.1")
        assert (await yard.http("PUT", "/api/v1/gates", {"items": [gate]})).status == 200

        name = await deploy(yard, server, hosted={"url": "http://llm.invalid/v1", "model": "big"})
        await scoring(yard, name, "success")
        assert (await complete(yard, name)).status == 200
        barred = await failure(yard, server, hosted={"url": "https://tls.invalid/v1", "model": "m"})

    assert {("POST", f"{host}.invalid") for host in ("llm", "judge", "gate")} <= seen
    assert "a proxy that answered 403" in barred["message"]
    assert "a-password" not in json.dumps(await yard.events())


def test_no_proxy_and_loopback_are_reached_directly(proxy_settings):
    proxy_settings(https_proxy="http://proxy.invalid:3128", no_proxy=".corp.invalid")
    hosts = ("llm.invalid", "llm.corp.invalid:8443", "localhost:1", "127.0.0.1", "[::1]:1")

    found = [outbound.proxy_for(f"https://{host}/v1") for host in hosts]

    assert found == ["http://proxy.invalid:3128", None, None, None, None]
