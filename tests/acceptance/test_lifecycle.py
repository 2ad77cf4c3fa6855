"""Real (tiny) models through every real stage."""

import json

import psutil
from safetensors.numpy import load

from stages.runtimes.protocol import answers
from tests.tiny_models import write_model
from tests.yard import eventually

SHORT = {"max_input_tokens": 256, "max_output_tokens": 8, "best_of": 3}
HELLO = {"chat_history": [{"sender": "User", "message": "Hello {there}"}], "seed": 7}


async def test_kafka_alone_carries_a_submission_through_its_whole_life(
    start_kafka_yard, tiny_model, tiny_reward_model
):
    yard = await start_kafka_yard(quick=False, sweep_interval_s=0)
    submission_id = "local-tiny_v1"
    chat_path = f"/api/v1/submissions/{submission_id}/chat"
    submission = {
        "model_repo": str(tiny_model),
        "reward_repo": str(tiny_reward_model),
        "generation_params": SHORT,
        "request_id": "first",
    }

    await yard.publish("submissions", submission)
    record = await yard.wait(submission_id, "deployed")

    assert record["model_architecture"] == "LlamaForCausalLM"
    assert record["stress_report"]["percentiles"]["50"] > 0
    model, reward = record["artifacts"]["model"], record["artifacts"]["reward"]
    assert (model["bucket"], reward["bucket"]) == yard.storage.buckets
    assert yard.storage.keys(reward["bucket"], reward["prefix"])
    [weights] = [k for k in yard.storage.keys(model["bucket"]) if k.endswith(".safetensors")]
    stored = yard.storage.client.get_object(Bucket=model["bucket"], Key=weights)
    assert load(stored["Body"].read())["model.layers.0.mlp.up_proj.weight"].dtype == "int8"

    reply = (await yard.http("POST", chat_path, HELLO)).json
    assert reply["model_input"].endswith("User: Hello {there}\nBot:")
    assert (reply["ranked_by"], len(reply["candidates"])) == ("reward", 3)
    assert reply["model_output"] in [candidate["text"] for candidate in reply["candidates"]]

    talk = await yard.cli("chat", submission_id, "--json", stdin="First\nSecond\n/reset\nThird\n")
    prompts = [json.loads(line)["model_input"] for line in talk.out.splitlines()]
    assert ["User: First" in prompt for prompt in prompts] == [True, True, False]

    action = {"submission_id": submission_id, "actor": "ada", "reason": "making room"}
    await yard.publish("actions", action | {"action": "deactivate"})
    await yard.wait_for(submission_id, "stage.succeeded", stage="delete_service")
    assert not await answers(f"{record['service_url']}/healthz", timeout_s=1)
    assert weights in yard.stored_keys()
    assert (await yard.http("POST", chat_path, HELLO)).status == 409

    await yard.publish("actions", action | {"action": "redeploy"})
    record = await yard.wait(submission_id, "deployed")
    assert (await yard.http("POST", chat_path, HELLO)).json["model_output"] == reply["model_output"]
    assert len(await yard.data(submission_id, "stage.started", stage="quantize")) == 1

    await yard.publish("actions", action | {"action": "teardown"})
    changes = await yard.heard("status", until=lambda seen: seen[-1]["data"]["to"] == "torndown")
    assert [change["data"]["to"] for change in changes] == [
        "pending",
        "deployed",
        "inactive",
        "pending",
        "deployed",
        "tearing_down",
        "torndown",
    ]
    assert changes[0]["data"]["request_id"] == "first"
    assert (changes[2]["data"]["actor"], changes[2]["data"]["reason"]) == ("ada", "making room")
    assert yard.stored_keys() == []
    assert not await answers(f"{record['service_url']}/healthz", timeout_s=1)


async def test_a_failed_stress_check_frees_the_service_and_keeps_the_artifacts(
    start_kafka_yard, tiny_model
):
    yard = await start_kafka_yard(quick=False, stress_max_latency_s=0.000001)
    submission_id = await yard.submit(tiny_model, generation_params=SHORT)

    error = (await yard.wait(submission_id, "failed"))["error"]
    assert (error["stage"], error["fault"]) == ("stress_check", "submission")
    freed = await yard.wait_for(submission_id, "stage.succeeded", stage="delete_service")
    assert freed["result"] == {"deleted": 1}
    assert await yard.runtime.names() == set()
    assert yard.stored_keys()

    await yard.act(submission_id, "teardown")
    await yard.wait(submission_id, "torndown")
    assert yard.stored_keys() == []


def quantizers():
    found = []
    for child in psutil.Process().children(recursive=True):
        try:
            found += [child] * ("stages.quantize" in child.cmdline())
        except psutil.Error:
            continue
    return found


async def test_teardown_in_the_middle_of_quantizing_leaves_nothing(start_kafka_yard, tmp_path):
    model = write_model(tmp_path / "wide", hidden_size=1024, intermediate_size=8192)
    yard = await start_kafka_yard(quick=False)
    submission_id = await yard.submit(model)
    [quantizer] = await eventually(quantizers)
    await eventually(yard.stored_keys)
    quantizer.suspend()  # so that it can't finish first, however fast the machine

    await yard.act(submission_id, "teardown")
    await yard.wait(submission_id, "torndown")

    assert await yard.data(submission_id, "stage.cancelled", stage="quantize")
    assert not quantizer.is_running()
    assert yard.stored_keys() == []


async def test_a_repo_that_does_not_exist_fails_at_once_by_name(start_kafka_yard, empty_hub):
    yard = await start_kafka_yard(quick=False, hub_endpoint=empty_hub)

    ran = await yard.cli("submit", "acme/no-such-model")

    assert ran.status == 1
    assert "acme/no-such-model" in ran.err
    error = (await yard.record("acme-no-such-model_v1"))["error"]
    assert (error["code"], error["fault"]) == ("repo_not_found", "submission")
    assert len(await yard.events("acme-no-such-model_v1", type="stage.started")) == 1
