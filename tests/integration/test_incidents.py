"""What an operator does after an incident: find, act in bulk, and drain a worker."""

import asyncio
import json

import pytest

from service.fleet.store.figures import Window
from stages.errors import StageError
from statemachine.results.preflight import PreflightResult
from tests import quick_stages
from tests.dashboard.visitor import new_key
from tests.integration.evaluations.running import echoes, evaluate, reached
from tests.yard import eventually


async def bulk(yard, **options):
    fields = {name: options.pop(name) for name in list(options) if name not in ("key", "headers")}
    return await yard.http("POST", "/api/v1/bulk-actions", fields, **options)


def outcomes(reply):
    return {item["submission_id"]: item["code"] or item["outcome"] for item in reply.json["items"]}


async def test_what_the_platform_failed_is_retried_in_one_call(start_yard, monkeypatch):
    async def preflight(submission, context):
        if submission.spec.model_name == "unlucky" and context.attempt == 1:
            raise StageError.platform("broken", "It broke.")
        return await quick_stages.preflight(submission, context)

    yard = await start_yard(stages={"preflight": preflight}, max_attempts=1, scoring=False)
    unlucky = [await yard.submit(model_name="unlucky") for _ in range(3)]
    bad = await yard.submit(model_name="bad-preflight")
    for name in (*unlucky, bad):
        await yard.wait(name, "failed")

    rehearsed = await bulk(yard, action="retry", filter={"fault": "platform"}, dry_run=True)
    assert outcomes(rehearsed) == dict.fromkeys(unlucky, "would_be_accepted")
    assert await yard.data(None, "action.accepted") == []
    monkeypatch.setattr("service.submissions.operations.bulk_actions.MOST", 2)
    ran = await yard.cli("bulk", "retry", "--fault", "platform", "--reason", "mended", "--json")

    assert (ran.status, [o["submission_id"] for o in json.loads(ran.out)]) == (0, unlucky[::-1])
    for name in unlucky:
        await yard.wait(name, "deployed")
    assert {action["reason"] for action in await yard.data(None, "action.accepted")} == {"mended"}
    assert (await yard.record(bad))["status"] == "failed"


async def test_each_submission_has_its_own_outcome_and_a_repeat_acts_once(start_yard):
    yard = await start_yard(roles=["api"])
    ada = {"key": (await new_key(yard, "ada"))["secret"]}
    hers, gone, his = [await yard.submit(developer_uid=name) for name in ("ada", "ada", "bob")]
    await yard.act(gone, "teardown")
    ids, refused = (
        [hers, gone, his, "nil"],
        {gone: "conflict", his: "forbidden", "nil": "not_found"},
    )

    rehearsed = await bulk(yard, action="teardown", ids=ids, dry_run=True, **ada)
    once = {"headers": {"Idempotency-Key": "one"}} | ada
    first, again = [await bulk(yard, action="teardown", ids=ids, **once) for _ in range(2)]

    assert outcomes(rehearsed) == {hers: "would_be_accepted"} | refused
    assert outcomes(first) == outcomes(again) == {hers: "accepted"} | refused
    assert len(await yard.data(hers, "action.accepted")) == 1
    ran = await yard.cli("bulk", "retry", his)
    assert (ran.status, "does not allow retry" in ran.out) == (1, True)
    ran = await yard.cli("bulk", "teardown", "--search", "acme", "--json")
    found = {each["submission_id"]: each["outcome"] for each in json.loads(ran.out)}
    assert (ran.status, found) == (0, {hers: "skipped", gone: "skipped", his: "accepted"})


@pytest.mark.parametrize(
    ("selection", "code"),
    [
        ({}, "one_selection"),
        ({"ids": ["a"], "filter": {"status": "failed"}}, "one_selection"),
        ({"filter": {}}, "empty_filter"),
        ({"filter": {"q": "", "status": []}}, "empty_filter"),
        ({"filter": {"status": "failed", "developer_uid": ""}}, None),
        ({"filter": {"stauts": "failed"}}, "unknown_field"),
    ],
)
async def test_an_unclear_selection_is_refused(start_yard, selection, code):
    reply = await bulk(await start_yard(roles=["api"]), action="teardown", **selection)

    assert [error["code"] for error in reply.json.get("errors", ())] == [code] * bool(code)


async def test_a_drained_worker_finishes_its_task_and_takes_no_more(start_yard, monkeypatch):
    monkeypatch.setattr("service.fleet.presence.PRESENCE_INTERVAL_S", 0.1)
    release = asyncio.Event()

    async def preflight(submission, context):
        await release.wait()
        return await quick_stages.preflight(submission, context)

    async def workers():
        return (await yard.http("GET", "/api/v1/workers")).json["items"]

    yard = await start_yard(stages={"preflight": preflight})
    name = await yard.submit()
    await yard.wait_for(name, "stage.started")
    [worker] = await eventually(workers)
    draining = asyncio.create_task(yard.cli("drain", worker["name"]))
    await yard.wait_for(None, "drain.changed", draining=True, actor="operator")
    heard = "SELECT FROM workers WHERE seen_at > drain_asked_at + interval '0.2 s'"
    await eventually(lambda: yard.database.fetch(heard))
    assert [(w["status"], w["running"]) for w in await workers()] == [
        ("draining", {"preflight": 1})
    ]

    release.set()

    assert (await draining).out == f"{worker['name']} is drained.\n"
    await yard.wait_for(name, "stage.requested", stage="quantize")
    assert f"drain {worker['name']} --undo" in (await yard.diagnosis())["tasks"].detail
    assert "drained" in (await yard.cli("workers")).out
    assert await yard.data(name, "stage.started", stage="quantize") == []
    assert (await yard.cli("drain", worker["name"], "--undo")).status == 0
    await yard.wait(name, "deployed")
    assert (await yard.http("PUT", "/api/v1/workers/nobody/drain")).status == 404


async def test_a_drained_worker_takes_no_job(start_yard, monkeypatch):
    async def is_drained():
        return (await yard.http("GET", "/api/v1/workers")).json["items"][0]["status"] == "drained"

    monkeypatch.setattr("service.fleet.presence.PRESENCE_INTERVAL_S", 0.1)
    yard = await start_yard(scoring=False)
    model = await yard.deploy()
    await echoes(yard, 1)
    [worker] = (await yard.http("GET", "/api/v1/workers")).json["items"]
    await yard.http("PUT", drain := f"/api/v1/workers/{worker['name']}/drain")
    await eventually(is_drained)
    await asyncio.sleep(0.2)  # Its check-in is stored a moment before it reads the answer.

    evaluation = await evaluate(yard, model)
    await asyncio.sleep(1.5)  # It looks for evaluations every second.

    await reached(yard, evaluation, "pending")
    await yard.http("DELETE", drain)
    await reached(yard, evaluation)


async def test_an_outcome_that_can_not_be_applied_shows_as_stuck(start_yard):
    class OfAnotherVersion(PreflightResult):
        model: str

    async def wrong_result(submission, context):
        return OfAnotherVersion(model="not what the manager expects")

    async def stuck():
        return (await yard.stores.fleet_monitor().overview(Window.HOUR)).stuck

    yard = await start_yard(stages={"preflight": wrong_result})
    name = await yard.submit()

    [task] = await eventually(stuck)

    assert (task.submission_id, task.stage) == (name, "preflight")
    assert "can't be applied" in task.reason
    await yard.act(name, "teardown")
    await yard.wait(name, "torndown")
    assert await stuck() == []
