"""A service's volume for its weights and kernels."""

import asyncio
from datetime import UTC, datetime, timedelta

from stages.runtimes.kubernetes.diagnosis import obstacle
from tests.integration.test_health import health_is
from tests.integration.test_sharing import tear_down
from tests.yard import eventually

CLAIMS = "persistentvolumeclaims"


async def test_a_pod_that_wakes_finds_what_the_first_kept_and_teardown_removes_it(
    cluster, start_kube_yard, tiny_model, tmp_path
):
    cluster.addresses_pods, cluster.quick = True, False
    yard = await start_kube_yard(
        quick=False, kube_cache_storage_class="nfs", service_check_interval_s=0.1, stress_requests=1
    )
    model = await yard.deploy(tiny_model, sleep_after_s=0.5)
    await health_is(yard, model, "asleep")
    [claim], [service] = await cluster.items(CLAIMS), await cluster.items("inferenceservices")
    name = claim["metadata"]["name"]
    assert claim["spec"]["storageClassName"] == "nfs"
    assert claim["metadata"]["ownerReferences"][0]["uid"] == service["metadata"]["uid"]
    assert list((tmp_path / "pods" / name).glob("weights/model-*/*.packed"))
    assert list((tmp_path / "pods" / name).glob("kernels/*.o"))

    await cluster.call("DELETE", "secrets", "modelyard-s3")
    keys = dict.fromkeys(("MODELYARD_S3_ACCESS_KEY", "MODELYARD_S3_SECRET_KEY"), "wrong")
    secret = {"metadata": {"name": "modelyard-s3"}, "stringData": keys}
    await cluster.call("POST", "secrets", json=secret)
    chat = {"model": model, "messages": [{"role": "user", "content": "Hi"}], "max_tokens": 1}
    assert (await yard.http("POST", "/v1/chat/completions", chat)).status == 200

    async def is_being_deleted():
        return "deletionTimestamp" in (await cluster.call("GET", CLAIMS, name))["metadata"]

    tearing_down = asyncio.create_task(tear_down(yard, model))
    await eventually(is_being_deleted)
    assert (await yard.record(model))["status"] != "torndown"
    await cluster.call("PATCH", CLAIMS, name, json={"metadata": {"finalizers": None}})
    await tearing_down
    assert await cluster.items(CLAIMS) == []


def test_a_volume_gets_some_time_to_be_provisioned():
    def pod(age):
        message = "0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims."
        scheduled = {"type": "PodScheduled", "reason": "Unschedulable", "message": message}
        metadata = {"name": "chat", "creationTimestamp": (datetime.now(UTC) - age).isoformat()}
        return {"metadata": metadata, "status": {"conditions": [scheduled]}}

    assert obstacle(pod(timedelta(seconds=5))) is None
    assert obstacle(pod(timedelta(hours=1))).failure.code == "unschedulable"
