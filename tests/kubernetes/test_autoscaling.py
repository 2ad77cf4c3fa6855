"""A service follows its predictors' queues, and its pods finish their chats before they go."""

import asyncio
import dataclasses
import threading

import aiohttp
import pytest
from yarl import URL

from stages.predictor.waiting import CALLER_HEADER
from stages.runtimes.kubernetes.autoscaling import Stabilizer
from tests.integration.serving.rig import make_predictor, serving
from tests.integration.serving.test_server import Held, admitted, post
from tests.kubernetes.test_deploy import NAME
from tests.kubernetes.test_manifests import GPUS, render
from tests.yard import eventually

USER = {CALLER_HEADER: "key-ada"}


@pytest.fixture
async def held(no_leaked_tasks, tiny_model):
    """A predictor that runs one request at a time, and only once `go` is set."""
    predictor = make_predictor(tiny_model, max_output_tokens=2)
    predictor = dataclasses.replace(predictor, engine=Held(predictor.engine))
    async with serving(predictor) as url, aiohttp.ClientSession() as http:
        yield http, url, predictor.engine.go
        predictor.engine.go.set()


async def test_a_service_grows_with_its_users_queue_and_shrinks_again(
    cluster, start_kube_yard, held
):
    http, url, go = held
    yard = await start_kube_yard(service_check_interval_s=0.05, kube_scale_down_s=0)
    model = await yard.deploy()
    [first] = await cluster.items("pods")
    first["spec"]["containers"][0]["ports"][0]["containerPort"] = URL(url).port
    metadata = {field: first["metadata"][field] for field in ("labels", "ownerReferences")}
    busy = {"metadata": metadata | {"name": "busy"}, "spec": first["spec"]}
    await cluster.call("POST", "pods", json=busy)
    ready = {"conditions": [{"type": "Ready", "status": "True"}]}
    await cluster.set_status("pods", "busy", ready | {"podIP": "127.0.0.1"})

    async def reach(*wanted):
        async def reached():
            spec = (await cluster.call("GET", "inferenceservices", NAME))["spec"]["predictor"]
            return (spec["minReplicas"], spec["maxReplicas"]) == wanted

        await eventually(reached)

    chats = [asyncio.create_task(post(http, url, headers=who)) for who in [USER] * 3 + [{}] * 2]
    await admitted(http, url, 5)
    for most, pods in ((2, 2), (6, 3)):
        await yard.http("PUT", f"/api/v1/submissions/{model}/replicas", {"min": 1, "max": most})
        await reach(pods, most)

    go.set()
    await asyncio.gather(*chats)
    await reach(1, 6)


def test_one_busy_moment_adds_no_pod_and_one_quiet_moment_removes_none():
    stabilizer, pods = Stabilizer(scale_down_s=300), [1]

    for needed in (5, 0, 3, 4, 0, 0):
        pods.append(stabilizer.settle(NAME, pods[-1], needed))

    assert pods[1:] == [1, 1, 1, 3, 3, 3]
    assert Stabilizer(scale_down_s=300).settle(NAME, current=3, needed=0) == 3


async def test_a_full_predictor_sends_its_callers_back_to_the_service(held, monkeypatch):
    http, url, go = held
    turns = threading.Semaphore(0)
    monkeypatch.setattr(go, "wait", lambda timeout: turns.acquire(timeout=timeout))
    chats = [asyncio.create_task(post(http, url, headers=USER)) for _ in range(2)]
    await admitted(http, url, 2)

    closed = []
    for answered in asyncio.as_completed(chats):
        turns.release()
        reply, _ = await answered
        closed.append(reply.headers.get("Connection"))

    assert closed == ["close", None]


async def test_a_pod_is_stopped_only_once_its_chats_are_answered(held, stage_context):
    http, url, go = held
    manifest = await render(stage_context, 7 * 10**9, **GPUS)
    predictor, vllm = manifest["spec"]["predictor"]["containers"]
    assert predictor["lifecycle"] == vllm["lifecycle"]
    chat = asyncio.create_task(post(http, url))
    await admitted(http, url, 1)

    hook = asyncio.ensure_future(http.get(url + vllm["lifecycle"]["preStop"]["httpGet"]["path"]))
    assert not (await asyncio.wait([hook], timeout=2.3))[0]
    go.set()

    async with await hook as drained:
        assert (drained.status, chat.result()[0].status) == (200, 200)
