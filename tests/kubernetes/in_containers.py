"""Roles, Jobs and predictors, all in real containers. Only `make container-test` runs this file."""

import secrets

import aiohttp
import pytest

from tests.containers import downloads
from tests.containers.client import PATIENCE_S
from tests.containers.images import IMAGE, NEXT_RELEASE
from tests.integration.intake.fake_hub import FakeHub
from tests.kubernetes.container import output_of
from tests.kubernetes.installation import Installation
from tests.kubernetes.test_lifecycle import SHORT, leftovers
from tests.yard import eventually

pytestmark = pytest.mark.empty_database
TOO_LITTLE = "24Mi"


@pytest.fixture
def hub(tiny_model, tiny_reward_model):
    hub = FakeHub()
    hub.publish("acme/tiny", tiny_model)
    hub.publish("acme/reward", tiny_reward_model)
    hub.publish(downloads.MODEL, downloads.cached_model())
    yield hub
    hub.close()


@pytest.fixture
async def yard(cluster, hub, database_url, kafka_server, storage, storage_settings, tmp_path):
    cluster.quick, cluster.addresses_pods = False, True
    settings = {name: value for name, value in storage_settings.items() if name.startswith("s3_")}
    settings |= kafka_server.settings | {"kafka_topic_prefix": f"test-{secrets.token_hex(4)}"}
    settings |= {"database_url": database_url, "hub_endpoint": hub.url}
    async with aiohttp.ClientSession() as session:
        yard = Installation(session, cluster, tmp_path, settings | {"service_check_interval_s": 1})
        yard.storage = storage
        try:
            await yard.install(IMAGE)
            yield yard
        finally:
            await yard.uninstall()


def predictor_of(cluster):
    [pod] = [pod for pod in cluster.running.values() if "-quantize-" not in pod.name]
    return pod


async def tear_down(yard, cluster, submission_id):
    predictor = predictor_of(cluster)
    await yard.act(submission_id, "teardown")
    await yard.wait(submission_id, "torndown")
    assert (await leftovers(cluster), yard.stored_keys(), cluster.running) == ([], [], {})
    assert predictor.process.returncode == 0


async def test_a_real_model_serves_within_its_limits_and_through_a_rolling_upgrade(yard, cluster):
    model = await yard.deploy(downloads.MODEL, generation_params={"max_output_tokens": 8})
    long = {"chat_history": [{"sender": "User", "message": "Count: " + "one two three " * 1000}]}
    assert (await yard.chat(model, long)).json["usage"]["prompt_tokens"] > 3000
    await output_of("podman", "exec", yard.pods["worker"].process.name, "modelyard", "doctor")
    first = predictor_of(cluster)

    replaced = [first, *await yard.roll_out(NEXT_RELEASE)]

    async def is_replaced():
        ready = [pod.pod["spec"] for pod in cluster.running.values() if pod.ready]
        return [spec["containers"][0]["image"] for spec in ready] == [NEXT_RELEASE]

    await eventually(is_replaced, PATIENCE_S)
    await yard.wait_for_chat(model)
    assert {(old.process.returncode, old.restarts) for old in replaced} == {(0, 0)}
    assert len(await yard.data(model, "stage.succeeded", stage="deploy")) == 2
    assert (await yard.record(model))["health"]["restarts"] == 0
    await tear_down(yard, cluster, model)


async def test_a_model_outlasts_kills_for_memory_and_a_crash_loop(yard, cluster):
    async def runs_out_of_memory(stage):
        async def retried():
            return await yard.data(model, "stage.retrying", stage=stage)

        first, *_ = await eventually(retried, PATIENCE_S)
        assert (first["error"]["code"], first["error"]["fault"]) == ("out_of_memory", "platform")
        assert await next(pod for pod in cluster.started if pod.ended).process.ran_out_of_memory()
        cluster.memory_limit = None

    cluster.memory_limit = TOO_LITTLE
    model = await yard.submit("acme/tiny", reward_repo="acme/reward", generation_params=SHORT)
    await runs_out_of_memory("quantize")
    await yard.wait(model, "deployed")

    await yard.act(model, "deactivate")
    await eventually(lambda: not cluster.running, PATIENCE_S)
    cluster.started, cluster.memory_limit = [], TOO_LITTLE
    await yard.act(model, "redeploy")
    await runs_out_of_memory("deploy")
    await yard.wait(model, "deployed")

    # While its weights are away, each start fails. The next finds the last one's files in /tmp.
    pod, s3, bucket = predictor_of(cluster), yard.storage.client, yard.storage.buckets[0]
    [key] = [key for key in yard.storage.keys(bucket) if key.endswith(".safetensors")]
    weights = s3.get_object(Bucket=bucket, Key=key)["Body"].read()
    s3.put_object(Bucket=bucket, Key=key, Body=weights[::-1])
    pod.process.kill()
    await eventually(lambda: pod.restarts > 1, PATIENCE_S)
    down = await yard.record_with(model, lambda r: "crash loop" in (r["health"]["reason"] or ""))
    assert (down["health"]["state"], (await yard.chat(model)).status) == ("down", 503)

    s3.put_object(Bucket=bucket, Key=key, Body=weights)
    await yard.wait_for_chat(model)
    assert ((await yard.chat(model)).json["ranked_by"], predictor_of(cluster)) == ("reward", pod)
    await tear_down(yard, cluster, model)


async def test_an_idle_model_sleeps_and_a_chat_wakes_it(yard, cluster):
    model = await yard.deploy("acme/tiny", generation_params=SHORT, sleep_after_s=10)
    await yard.record_with(model, lambda record: record["health"]["state"] == "asleep")
    await eventually(lambda: not cluster.running, PATIENCE_S)
    assert cluster.started[-1].process.returncode == 0

    assert (await yard.chat(model)).status == 200

    await tear_down(yard, cluster, model)
