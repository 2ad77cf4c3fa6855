"""What is counted, who may see it, and the limits of a key."""

from datetime import UTC, datetime, timedelta

import pytest

from service.gateway.store.usage import Account, Counts, UsageStore
from tests.integration.gateway.fleet import HELLO, ask, deployed, put, usage, who_answers
from tests.integration.monitoring.scrapes import Scrape
from tests.yard import eventually


@pytest.fixture
async def yard(fleet, start_yard):
    yard = await start_yard(**fleet.options)
    [yard.model] = await deployed(yard, 1)
    await put(yard, routes=[yard.model])
    return yard


async def make_key(yard, **limits):
    return (
        await yard.http("POST", "/api/v1/keys", {"name": "app", "role": "viewer"} | limits)
    ).json


def counts(item):
    return [item[name] for name in ("requests", "errors", "prompt_tokens", "completion_tokens")]


async def test_every_process_adds_to_the_same_totals(yard, fleet, start_yard):
    other, key = await start_yard(roles=["api"]), await make_key(yard)
    replies = [await ask(at, key=key["secret"]) for at in (yard, other, other)]
    assert len({reply.json["inference_id"] for reply in replies}) == 3
    await other.stop()
    await who_answers(yard, yard.model)
    fleet.troubles[yard.model] = 500
    await ask(yard, yard.model)

    by_model, by_endpoint, by_key = [
        await usage(yard, by) for by in ("submission", "endpoint", "key")
    ]
    assert counts(by_model[yard.model]) == [5, 1, 28, 12]
    assert {name: counts(item) for name, item in by_endpoint.items()} == {"support": [3, 0, 21, 9]}
    assert {item["name"]: item["requests"] for item in by_key.values()} == {"app": 3, "operator": 2}
    assert 0 < by_model[yard.model]["latency_p50_s"] <= by_model[yard.model]["latency_p99_s"]
    assert list(await usage(yard, "key", key["secret"])) == [key["id"]]
    for by in ("submission", "endpoint"):
        assert await usage(yard, by, since="9999-01-01") == {}
    [[requests]] = await yard.database.fetch("SELECT sum(requests) FROM reporting.usage")
    assert requests == 5
    labels = f'endpoint="support",key="{key["id"]}",kind="prompt",submission="{yard.model}"'
    scrape = await Scrape.of(yard)
    assert f"modelyard_chat_tokens_total{{{labels}}} 7.0" in scrape.text
    guesses = [scrape.sum("speculative_tokens_total", outcome=o) for o in ("accepted", "rejected")]
    assert guesses == [2, 4]


async def test_service_seconds_are_those_of_each_deployment_within_the_time(yard):
    await yard.act(yard.model, "deactivate", force=True)
    await yard.act(yard.model, "redeploy")
    await yard.wait(yard.model, "deployed")
    await yard.act(yard.model, "teardown", force=True)
    spans = await yard.database.fetch("SELECT ended_at FROM reporting.service_spans")
    assert [ended_at is not None for [ended_at] in spans] == [True, True]

    for statement in (
        "TRUNCATE service_spans",
        f"""INSERT INTO service_spans SELECT '{yard.model}', now() - a * interval '1 h',
            now() - b * interval '1 h' FROM (VALUES (30, 22), (5, 1)) hours (a, b)""",
        "UPDATE endpoint_revisions SET time = now() - interval '2 h'",
    ):
        await yard.database.fetch(statement)
    held = [
        (await usage(yard, by)).popitem()[1]["service_seconds"] for by in ("submission", "endpoint")
    ]
    assert held == pytest.approx([6 * 3600, 3600], abs=60)


async def test_old_minutes_are_folded_into_hours_with_the_same_totals(yard):
    store, start = UsageStore(yard.database), datetime(2020, 1, 1, tzinfo=UTC)
    for writer in "ab":
        rows = {}
        for minute in range(0, 120, 2):
            moment = (start + timedelta(minutes=minute)).timestamp()
            rows[moment, Account("m_v1", "", "key")] = own = Counts(moment, requests=1)
            own.add_latency(minute / 10)
        for _ in range(2):
            await store.write(writer, rows)
    before = (await usage(yard, "submission", since="2020-01-01"))["m_v1"]
    await store.fold_old_minutes()

    assert (before["requests"], before["latency_p50_s"]) == (120, pytest.approx(5.8, rel=0.05))
    assert (await usage(yard, "submission", since="0001-01-01"))["m_v1"] == before
    assert len(await yard.database.fetch("TABLE usage")) == 2


async def test_a_key_chats_only_through_its_endpoints(yard):
    await put(yard, "sales", routes=await deployed(yard, 1))
    key = (await make_key(yard, endpoints=["support"]))["secret"]
    assert [(await ask(yard, name, key)).status for name in ("support", "sales", yard.model)] == [
        200,
        403,
        403,
    ]
    assert (await yard.http("POST", "/api/v1/battles", HELLO, key=key)).status == 403
    assert [m["id"] for m in (await yard.http("GET", "/v1/models", key=key)).json["data"]] == [
        "support"
    ]
    assert (await make_key(yard, role="operator", tokens_per_day=5))["status"] == 422


async def test_a_keys_tokens_run_out_in_every_process_until_the_next_day(one_day, yard, start_yard):
    key, other = (
        (await make_key(yard, tokens_per_day=25))["secret"],
        await start_yard(roles=["api"]),
    )
    assert [(await ask(yard, key=key)).status for _ in range(4)] == [200, 200, 200, 429]
    await usage(yard, "key")
    spent = await ask(other, key=key)
    assert (spent.json["code"], int(spent.headers["Retry-After"]) <= 86400) == (
        "tokens_spent",
        True,
    )

    await yard.database.fetch("UPDATE usage SET minute = minute - interval '1 day'")

    async def may_chat():
        return (await ask(other, key=key)).status == 200

    await eventually(may_chat)
