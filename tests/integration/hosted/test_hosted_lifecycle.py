"""A hosted model from its submission to its teardown, and its key all along."""

import asyncio
import contextlib
import json

from aiohttp import web

from service.bus.topics import Topic
from service.local.server import free_ports
from service.loop import in_background
from service.security.token_cipher import TokenCipher
from service.submissions.store.hosted import HostedStore
from service.worker.hosted_checks import HostedChecks
from tests.hosted_server import KEY, delta, error, events
from tests.integration.apply.files import APPROVAL, changes, send
from tests.integration.gateway.fleet import put
from tests.integration.hosted.using import complete, deploy, developer_key, failure, health, set_key
from tests.yard import eventually

NEW_KEY = "sk-the-new-key-of-the-server"
SUBMISSIONS = "/api/v1/submissions"


async def stored_key(yard, name):
    async with yard.database.transaction() as connection:
        return await connection.fetchval("SELECT hf_token FROM submissions WHERE id = $1", name)


async def test_it_walks_the_rows_that_apply_and_its_key_is_never_shown(start, server):
    yard = await start()
    command = ("submit", "big", "--hosted", f"{server.url}/", "--key-from", "LLM_KEY", "--json")
    ran = await yard.cli(*command, LLM_KEY=f"{KEY}\n")
    record = json.loads(ran.out)
    name = record["submission_id"]

    assert (name, record["status"], record["submission_type"]) == (
        "hosted-big_v1",
        "deployed",
        "hosted",
    )
    assert record["hosted"] == {"url": server.url, "model": "big"}
    assert (record["quantization"], record["applied_quantization"]) == ("none", None)
    assert (record["health"]["state"], record["stress_report"]["requests"]) == ("ready", 6)
    assert KEY.encode() not in await stored_key(yard, name)
    copy = await yard.http("POST", SUBMISSIONS, record | {"request_id": "copy"})
    assert (copy.status, copy.json["hosted"]) == (201, record["hosted"])
    await yard.wait(copy.json["submission_id"], "failed")

    await yard.act(name, "deactivate")
    assert (await complete(yard, name)).status == 409
    await yard.act(name, "redeploy")
    await yard.wait(name, "deployed")
    asked = len(server.asked)
    await yard.act(name, "teardown")
    await yard.wait(name, "torndown")

    assert [each["to"] for each in await yard.data(name, "state.changed")] == [
        *("validating", "stress_checking", "deployed", "inactive"),
        *("stress_checking", "deployed", "deleting_artifacts", "torndown"),
    ]
    assert (await stored_key(yard, name), len(server.asked)) == (None, asked)
    assert KEY not in json.dumps([await yard.events(), await yard.record(name), ran.out, ran.err])
    assert (await set_key(yard, name, NEW_KEY)).status == 409


async def test_preflight_names_what_is_wrong_at_once(start, server, other):
    yard = await start()
    [closed] = free_ports([None])

    async def refused(url=server.url, model="big", **more):
        found = await failure(yard, server, hosted={"url": url, "model": model}, **more)
        assert (found["stage"], found["fault"]) == ("preflight", "submission")
        return found["code"], found["message"]

    code, message = await refused(hosted_key="sk-a-key-that-is-wrong")
    assert (code, "sk-a-key" in message) == ("hosted_key_refused", False)
    code, message = await refused(model="bigg")
    assert (code, message.endswith("Did you mean big?")) == ("hosted_not_found", True)
    code, message = await refused(url=server.url.removesuffix("/v1"))
    assert (code, "/v1" in message) == ("hosted_not_found", True)
    assert (await refused(url=f"http://127.0.0.1:{closed}/v1"))[0] == "hosted_unreachable"
    assert (await refused(url=server.url.replace("http", "https")))[0] == "hosted_tls_failed"
    server.say = lambda body: error(429, "insufficient_quota")
    assert (await refused())[0] == "hosted_quota_spent"
    server.say = lambda body: web.Response(status=308, headers={"Location": other.url})
    assert ((await refused())[0], other.headers) == ("hosted_redirect", [])
    assert await yard.data(None, "stage.retrying") == []


async def test_an_outage_or_a_rate_limit_costs_no_attempt(start, server):
    yard = await start(max_attempts=1)
    script = [
        error(503),
        error(429),
        "A",
        "B",
        error(429, headers={"Retry-After": "0.1"}),
        error(502),
    ]
    server.say = lambda body: script.pop(0) if script else "Fine."

    name = await deploy(yard, server)

    waits = [
        (e["stage"], e["error"]["waiting_on"]) for e in await yard.data(name, "stage.retrying")
    ]
    assert waits == [("preflight", "hosted"), ("preflight", "hosted"), ("stress_check", "hosted")]


async def test_it_learns_what_its_server_takes(start, server):
    def say(body):
        if "max_tokens" in body:
            return error(400, "unsupported_parameter", "Use 'max_completion_tokens' instead.")
        if "stream_options" in body:
            return error(400, None, "Unrecognized request argument supplied: stream_options")
        if body.get("max_completion_tokens", 1000) < 1000:  # All of it went into reasoning.
            return events(delta("length", role="assistant"))
        return "Thought through."

    yard = await start()
    server.say, server.listing = say, lambda: error(403, None, "Missing scopes: api.model.read")
    name = await deploy(yard, server)

    await complete(yard, name, max_tokens=2000)
    assert server.asked[-1]["max_completion_tokens"] == 2000
    assert "estimates" in (await yard.record(name))["warnings"][0]


async def test_health_costs_no_tokens_and_a_new_key_mends_it(start, server, other):
    yard = await start(service_check_interval_s=0.05)
    name, fallback = await deploy(yard, server), await deploy(yard, other)
    await put(yard, routes=[name], fallbacks=[fallback])
    asked, listing = len(server.asked), server.listing

    server.listing = lambda: error(503)
    assert "answered 503" in (await health(yard, name, "down"))["reason"]
    server.listing = listing
    await health(yard, name, "ready")
    server.key = NEW_KEY
    assert "Its key is wrong" in (await health(yard, name, "down"))["reason"]
    assert "Its key is wrong" in (await complete(yard, name)).json["detail"]
    assert (await complete(yard, "support")).json["model"] == fallback
    assert len(server.asked) == asked

    assert (await set_key(yard, name, "sk-mistyped")).json["errors"][0]["field"] == "hosted_key"
    assert (await set_key(yard, name, NEW_KEY, key=await developer_key(yard))).status == 403
    assert (await yard.cli("set-key", name, stdin=f"{NEW_KEY}\n")).status == 0
    assert (await set_key(yard, name, NEW_KEY)).status == 200
    await health(yard, name, "ready")
    assert (await complete(yard, "support")).json["model"] == name
    assert [each["field"] for each in await yard.data(name, "secret.replaced")] == ["hosted_key"]
    assert (await yard.record(name))["health"]["restarts"] == 0


async def test_a_new_key_is_used_by_the_next_request_and_by_a_retry(start, server):
    yard = await start()
    name = await yard.submit("", hosted=server.fields["hosted"])
    await yard.wait(name, "failed")
    await set_key(yard, name, KEY)
    await yard.act(name, "retry")
    await yard.wait(name, "deployed")
    assert (await complete(yard, name)).status == 200

    server.key = NEW_KEY
    await set_key(yard, name, NEW_KEY)

    assert (await complete(yard, name)).status == 200


async def test_a_key_follows_a_variant_only_to_its_own_url(start, server, other):
    yard = await start()
    name = await deploy(yard, server)
    server.models.append("bigger")
    private = await yard.submit(str(yard.settings.home), hf_token="hf_" + "a" * 20)

    async def variant(parent, status, **changes):
        made = await yard.act(parent, "resubmit", set=changes)
        return await yard.wait(made["submission_id"], status)

    await variant(name, "deployed", hosted={"model": "bigger"})
    await variant(name, "failed", hosted=other.fields["hosted"])
    await variant(private, "failed", model_repo=None, hosted=other.fields["hosted"])

    assert {headers.get("Authorization") for headers in other.headers} == {None}
    await variant(name, "deployed", **other.fields)
    assert other.key not in json.dumps(await yard.events())


async def test_a_developer_names_only_allowed_urls(start, server, other):
    yard = await start(hosted_urls=f"https://llm.invalid/v1, {server.url}/")
    key = await developer_key(yard)

    async def status(url):
        fields = server.fields | {"hosted": {"url": url, "model": "big"}}
        return (await yard.http("POST", SUBMISSIONS, fields, key=key)).status

    outside = [f"{server.url}{tail}" for tail in ("x", "/../admin", "/%2e%2e/admin", "/..;/admin")]
    assert [await status(url) for url in (other.url, *outside)] == [403] * 5
    assert await status(server.url) == 201
    moved = {"set": {"hosted.url": other.url}}
    grid = {"base": "hosted-big_v1", "grid": {"hosted.url": [other.url]}}
    for path, body in [(f"{SUBMISSIONS}/hosted-big_v1/resubmit", moved), ("/api/v1/sweeps", grid)]:
        assert (await yard.http("POST", path, body, key=key)).status == 403
    assert other.headers == []
    await deploy(yard, other)


async def test_over_kafka_it_takes_no_key_and_only_allowed_urls(server, other, start_kafka_yard):
    yard = await start_kafka_yard(quick=False, scoring=False, hosted_urls=server.url)
    with_key, server.key = server.fields, None
    allowed, elsewhere = ({"hosted": each.fields["hosted"]} for each in (server, other))

    await yard.publish(Topic.SUBMISSIONS, with_key, elsewhere, allowed)

    await yard.wait("hosted-big_v1", "deployed")
    await yard.wait_for(None, "submission.rejected", count=2)
    codes = {each["errors"][0]["code"] for each in await yard.data(None, "submission.rejected")}
    assert codes == {"token_over_kafka", "forbidden"}
    assert KEY not in json.dumps(await yard.events())


@contextlib.asynccontextmanager
async def checking(yard, names):
    """As a worker does, but it asks each server only once."""
    checks = HostedChecks(HostedStore(yard.database, TokenCipher(yard.settings.secret_key)), 3600)
    checks.watch(names)
    async with in_background(checks.run()):
        yield checks


async def test_the_refusal_of_an_old_key_is_forgotten_once_it_is_replaced(start, server):
    yard = await start()
    name, server.key = await deploy(yard, server), NEW_KEY

    async def is_ready():
        finding = await checks.finding(name)
        assert finding is None or finding.state == "ready"
        return finding

    async with checking(yard, [name]) as checks:
        assert (await eventually(lambda: checks.finding(name))).state == "down"
        assert (await set_key(yard, name, NEW_KEY)).status == 200
        await eventually(is_ready)


async def test_models_of_one_server_share_a_check_that_waits_for_no_other(start, server, other):
    async def hang():
        await asyncio.Event().wait()

    async def state(name):
        return (await eventually(lambda: checks.finding(name))).state

    yard = await start()
    slow, first, second, late = [await deploy(yard, each) for each in (other, *[server] * 3)]
    other.listing, listing, server.checks, other.checks = hang, server.listing, 0, 0

    async with checking(yard, [slow]) as checks:
        await eventually(lambda: other.checks)
        checks.watch([slow, first, second])
        assert (await state(first), await state(second)) == ("ready", "ready")
        checks.watch([slow, first, second, late])
        assert (await state(late), await checks.finding(slow), server.checks) == ("ready", None, 1)

    server.listing = lambda: error(401)
    async with checking(yard, [first]) as checks:
        assert await state(first) == "down"
        server.listing = listing
        checks.watch([first, late])
        assert (await state(late), await state(first)) == ("ready", "ready")


async def test_a_key_by_name_does_not_miss_the_version_that_answers(start, server):
    yard = await start()
    serving = await deploy(yard, server, name="today")
    await failure(yard, server, name="today", hosted_key="sk-a-mistyped-key")

    refusal = await set_key(yard, "today", NEW_KEY)

    assert (refusal.status, f"{serving} answers" in refusal.json["detail"]) == (409, True)


async def test_a_file_that_routes_to_anothers_hosted_model_changes_nothing(start, server):
    yard = await start()
    support, ana = {"routes": [await deploy(yard, server)]}, await developer_key(yard)
    before = await changes(yard)

    await send(yard, APPROVAL | {"endpoints": {"support": support}}, key=ana, status=403)

    assert await changes(yard) == before


async def test_it_takes_no_idle_parameter_that_openai_would_refuse(start, server):
    yard = await start(roles=["api"])
    params = {"temperature": 0.3, "top_k": 0, "min_p": 0.1}
    source = await yard.submit(formatter="chatml", generation_params=params)

    name = await yard.submit("", **server.fields, params_from=source)

    taken = (await yard.stores.submissions.get(name)).spec.generation_params
    assert (taken.temperature, taken.min_p) == (0.3, 0.1)
    assert (taken.top_k, taken.repetition_penalty) == (None, None)
