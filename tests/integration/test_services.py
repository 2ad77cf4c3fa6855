"""The local runtime, and the loops that look after what is deployed or left over."""

import signal

import pytest
import structlog

from service.worker.orphan_collector import OrphanCollector
from stages.processes.process_id import ProcessId
from tests.integration.gateway.fleet import put
from tests.yard import eventually

QUICK_CHECKS = {"service_check_interval_s": 0.05}


def processes(yard):
    launches = yard.settings.home.glob("services/*/*/pid")
    return [
        found for path in launches if (p := ProcessId.read(path.parent)) and (found := p.find())
    ]


async def manifest_of(yard, submission_id):
    return (await yard.record(submission_id))["manifest"]


async def test_a_service_that_dies_is_restarted_until_it_has_died_too_often(start_yard):
    yard = await start_yard(max_service_restarts=1, **QUICK_CHECKS)
    submission_id = await yard.deploy()

    processes(yard)[0].kill()
    await yard.wait_for(submission_id, "stage.succeeded", count=2, stage="deploy")
    chat = f"/api/v1/submissions/{submission_id}/chat"

    async def chats():
        return (await yard.http("POST", chat, {})).status == 200

    await eventually(chats)
    assert len(await yard.data(submission_id, "status.changed")) == 2

    processes(yard)[0].kill()
    error = (await yard.wait(submission_id, "failed"))["error"]
    assert error["code"] == "service_lost"
    assert "The predictor process ended" in error["message"]


async def test_a_service_that_hangs_is_replaced(start_yard):
    yard = await start_yard(service_patience_s=0.5, **QUICK_CHECKS)
    submission_id = await yard.deploy()
    [hung] = processes(yard)

    hung.send_signal(signal.SIGSTOP)

    await yard.wait_for(submission_id, "stage.succeeded", count=2, stage="deploy")
    assert "health checks" in (await yard.wait_for(submission_id, "service.lost"))["reason"]
    assert hung not in processes(yard)


async def test_a_deployment_that_does_not_fit_waits_and_says_why(start_yard):
    yard = await start_yard()
    first = await yard.deploy()
    await put(yard, routes=[first])
    needs = (await manifest_of(yard, first))["memory_bytes"] / 1e9
    await yard.stop()
    yard = await start_yard(memory_budget_gb=needs * 1.5, max_attempts=1)

    second = await yard.submit()
    error = (await yard.wait_for(second, "stage.retrying"))["error"]
    assert error["code"] == "waiting_for_memory"
    assert "MODELYARD_MEMORY_BUDGET_GB" in error["message"]

    await yard.act(first, "deactivate", force=True)
    await yard.wait(second, "deployed")


async def test_a_deployment_larger_than_the_whole_budget_fails(start_yard):
    yard = await start_yard(memory_budget_gb=0.001, max_attempts=1)

    error = (await yard.wait(await yard.submit(), "failed"))["error"]

    assert (error["code"], error["fault"]) == ("over_memory_budget", "platform")


@pytest.mark.parametrize("name", ["bad-stress", "fine"])
async def test_retention_tears_down_what_failed_or_went_inactive(start_yard, name):
    yard = await start_yard(failed_retention_s=0.1, inactive_retention_s=0.1)
    submission_id = await yard.submit(model_name=name)
    if name == "fine":
        await yard.wait(submission_id, "deployed")
        await yard.act(submission_id, "deactivate")

    await yard.wait(submission_id, "torndown")

    [change] = await yard.data(submission_id, "status.changed", to="tearing_down")
    assert change["actor"] == "retention"
    assert (yard.stored_keys(), processes(yard)) == ([], [])


def orphan_collector_of(yard):
    return OrphanCollector(
        yard.stores.submissions,
        yard.stores.resources,
        yard.stores.events,
        yard.storage,
        yard.runtime,
    )


async def test_the_orphan_collector_deletes_only_what_a_torn_down_submission_left(start_yard):
    yard = await start_yard()
    gone, live = await yard.deploy(), await yard.deploy()
    manifest, storage = await manifest_of(yard, gone), yard.storage
    await yard.act(gone, "teardown")
    await yard.wait(gone, "torndown")
    kept = [*yard.stored_keys(), "acme-chat-v10/1/unknown"]
    storage.client.put_object(Bucket=storage.buckets[0], Key=kept[-1], Body=b"")
    storage.client.put_object(Bucket=storage.buckets[0], Key="acme-chat-v1/1/late", Body=b"")
    storage.client.create_multipart_upload(Bucket=storage.buckets[1], Key="acme-chat-v1/1/half")
    await yard.runtime.deploy(manifest, 4, print, key_digest="0")

    with structlog.testing.capture_logs() as logs:
        await orphan_collector_of(yard).run_once()

    assert sorted(yard.stored_keys()) == sorted(kept)
    assert await yard.runtime.names() == {live.replace("_", "-")}
    assert len(await yard.data(gone, "orphan.deleted")) == 3
    assert [line["first"] for line in logs if "first" in line] == [
        [f"s3://{storage.buckets[0]}/acme-chat-v10/"]
    ]


async def test_the_orphan_collector_deletes_nothing_when_the_database_is_empty(start_yard):
    yard = await start_yard()
    await yard.deploy()
    await yard.stop()
    before = yard.stored_keys()
    await yard.database.fetch("TRUNCATE submissions CASCADE")

    await orphan_collector_of(yard).run_once()

    assert (yard.stored_keys(), len(processes(yard))) == (before, 1)


def test_deleting_a_prefix_takes_more_than_a_page_and_spares_its_neighbour(storage):
    bucket = storage.buckets[0]
    for key in [*(f"x-v1/{number}" for number in range(1001)), "x-v10/0"]:
        storage.client.put_object(Bucket=bucket, Key=key, Body=b"")

    assert storage.delete_prefix(bucket, "x-v1/") == 1001
    assert storage.keys(bucket) == ["x-v10/0"]
