"""An outage pauses a stage, shows in `waiting`, and spends no attempt."""

import asyncio

import pytest

from service.fleet.store.figures import Window
from service.store.database import Database
from stages.errors import StageError
from statemachine.failure import Dependency
from tests import quick_stages
from tests.proxy import Proxy
from tests.yard import eventually

AWAY = StageError.waiting(Dependency.APPROVAL, "away", "It is away.")


@pytest.fixture
async def s3(no_leaked_tasks, s3_server):
    async with Proxy.running(int(s3_server.endpoint.rpartition(":")[2])) as proxy:
        yield proxy


async def waits(yard, submission_id):
    async def waiting():
        return (await yard.record(submission_id))["waiting"]

    return await eventually(waiting)


async def test_a_submission_that_no_worker_has_taken_says_that_it_is_queued(start_yard):
    started, release = asyncio.Event(), asyncio.Event()

    async def preflight(submission, context):
        started.set()
        await release.wait()
        return await quick_stages.preflight(submission, context)

    yard = await start_yard(roles=["api"], stages={"preflight": preflight})
    model = await yard.submit()
    assert (await yard.record(model))["queued_since"]
    assert "queued" in (await yard.cli("list")).out
    assert "for a worker since" in (await yard.cli("show", model)).out

    await yard.stop()
    await yard.start()
    await started.wait()
    assert (await yard.record(model))["queued_since"] is None
    release.set()


async def test_work_waits_for_s3_with_one_event_and_goes_on_by_itself(s3, start_yard):
    yard = await start_yard(
        s3_endpoint=f"http://127.0.0.1:{s3.port}", max_attempts=1, scoring=False
    )
    leaving = await yard.deploy()
    s3.refuse()
    await yard.act(leaving, "teardown")
    arriving, withdrawn = await yard.submit(), await yard.submit()

    for name in (leaving, arriving, withdrawn):
        assert (await waits(yard, name))["on"] == "s3"
    await yard.wait_for(None, "dependency.changed", dependency="s3", state="down")
    [held] = (await yard.stores.fleet_monitor().overview(Window.HOUR)).fleet.hold_ups
    assert (held.on, held.tasks) == ("s3", 3)
    listed = (await yard.cli("list", "--waiting", "s3")).out
    assert listed.count("waiting on s3") == 3
    await yard.act(withdrawn, "teardown")
    await yard.wait_for(withdrawn, "stage.cancelled", stage="quantize")
    s3.resume()

    assert (await yard.wait(arriving, "deployed"))["waiting"] is None
    for name in (leaving, withdrawn):
        await yard.wait(name, "torndown")
    [paused] = await yard.data(arriving, "stage.retrying")
    assert paused["error"]["waiting_on"] == "s3"
    states = [change["state"] for change in await yard.data(None, "dependency.changed")]
    assert states == ["down", "up"]
    assert (await yard.stores.fleet_monitor().fleet()).hold_ups == []


async def test_an_outage_is_noticed_with_no_work_in_flight(s3, start_yard):
    s3.freeze()
    yard = await start_yard(s3_endpoint=f"http://127.0.0.1:{s3.port}")

    await yard.wait_for(None, "dependency.changed", dependency="s3", state="down")
    s3.resume()

    await yard.wait_for(None, "dependency.changed", dependency="s3", state="up")


async def test_patience_ends_in_a_failure_that_names_the_cause(start_yard):
    async def preflight(submission, context):
        raise AWAY

    yard = await start_yard(stages={"preflight": preflight}, outage_patience_s=1, max_attempts=99)
    name = await yard.submit()

    record = await yard.wait(name, "failed")

    error = {"code": "away", "message": "It is away.", "fault": "platform", "stage": "preflight"}
    assert (record["error"], record["waiting"]) == (error, None)
    assert all("waiting_on" in r["error"] for r in await yard.data(name, "stage.retrying"))


async def test_waits_leave_the_attempts_for_real_failures(start_yard):
    async def preflight(submission, context):
        if context.attempt in (1, 2, 4):
            raise AWAY
        if context.attempt == 3:
            raise StageError.platform("hiccup", "Once.")
        return await quick_stages.preflight(submission, context)

    yard = await start_yard(stages={"preflight": preflight}, max_attempts=2)

    assert len(await yard.data(await yard.deploy(), "stage.retrying")) == 4


async def test_a_stage_is_not_woken_before_the_time_that_its_dependency_named(
    start_yard, database_url
):
    async def preflight(submission, context):
        raise StageError.waiting(Dependency.APPROVAL, "busy", "Not now.", retry_after_s=1800)

    yard = await start_yard(stages={"preflight": preflight})
    name = await yard.submit()

    await yard.wait_for(name, "stage.retrying")
    async with Database.open(database_url) as database:
        [[left]] = await database.fetch("SELECT wake_after - waiting_since FROM tasks")
    assert left.total_seconds() == pytest.approx(1800, abs=60)
    [paused] = await yard.data(name, "stage.retrying")
    assert paused["error"]["retry_after_s"] == 1800
