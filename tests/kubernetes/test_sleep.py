"""A service sleeps as a stopped InferenceService."""

import asyncio

import pytest

from stages.runtimes.kubernetes.sleep import is_stopped
from tests.integration.gateway.fleet import who_answers
from tests.integration.test_health import changes, health_is
from tests.integration.test_sharing import tear_down
from tests.integration.test_sleep import chat_until_seen_ready
from tests.yard import eventually


@pytest.fixture(autouse=True)
def addresses(cluster):
    cluster.addresses_pods = True


async def test_an_idle_service_is_stopped_and_a_request_starts_it(cluster, start_kube_yard):
    yard = await start_kube_yard(service_check_interval_s=0.1)
    model = await yard.deploy(sleep_after_s=0.5)

    await health_is(yard, model, "asleep")
    await eventually(lambda: not cluster.running)
    assert [is_stopped(each) for each in await cluster.items("inferenceservices")] == [True]

    await chat_until_seen_ready(yard, model)
    await yard.wait_for(model, "health.changed", count=2, to="asleep")
    assert {state for state, _ in await changes(yard, model)} == {"starting", "ready", "asleep"}
    assert len(cluster.started) == 2
    await tear_down(yard, model)
    assert await cluster.items("inferenceservices") == []


async def test_a_pod_that_finds_no_room_has_an_idle_service_stopped(cluster, start_kube_yard):
    yard = await start_kube_yard(service_check_interval_s=0.1, max_attempts=1, scoring=False)
    cluster.places, first = 1, await yard.deploy()
    await asyncio.sleep(1)  # A service that has only just answered does not give way.

    second = await yard.deploy()

    assert "needed its memory" in (await health_is(yard, first, "asleep"))["reason"]
    assert await who_answers(yard, second) == second
