"""Intake as a developer meets it: over HTTP, through the worker, to a model that answers."""

import json

from structlog.testing import capture_logs

from stages.storage.artifacts import download
from statemachine.results.quantize import Artifact

CHAT = {"chat_history": [{"sender": "User", "message": "Hello there"}], "seed": 1}
SHORT = {"max_output_tokens": 4, "best_of": 2}


async def test_a_private_model_outlasts_a_rate_limit_and_its_variant_and_its_copy_outlive_it(
    start_yard, hub, tiny_model, tiny_reward_model, out
):
    hub.publish("acme/chat", tiny_model, private=True)
    hub.publish("acme/reward", tiny_reward_model)
    refusals = [429]  # for longer than preflight waits without giving up its slot
    hub.interfere = lambda request: refusals and request.answer(refusals.pop(), Retry_After=11)
    yard = await start_yard(quick=False, scoring=False, hub_endpoint=hub.url, stress_requests=2)
    fields = {"hf_token": hub.TOKEN, "reward_repo": "acme/reward", "generation_params": SHORT}

    with capture_logs() as logs:
        first = await yard.deploy("acme/chat", **fields)
        before = await yard.http("POST", f"/api/v1/submissions/{first}/chat", CHAT)
        other = {"formatter": "chatml", "generation_params": SHORT | {"temperature": 0.5}}
        variant = await yard.deploy("acme/chat", **fields | other)
        second = await yard.deploy("acme/chat", **fields | other, dedicated=True)
        again = await yard.http("POST", f"/api/v1/submissions/{first}/chat", CHAT)
        stranger = await yard.wait(await yard.submit("acme/chat"), "failed")
        await yard.act(first, "teardown")
        await yard.wait(first, "torndown")
        record = await yard.record(second)
        after = await yard.http("POST", f"/api/v1/submissions/{second}/chat", CHAT)
        shared = await yard.http("POST", f"/api/v1/submissions/{variant}/chat", CHAT)

    [retry] = await yard.data(first, "modelyard.stage.retrying", stage="preflight")
    assert (retry["error"]["code"], retry["error"]["fault"]) == ("hub_rate_limited", "platform")
    assert stranger["error"]["code"] == "repo_not_found"
    assert {part["copied_from"] for part in record["artifacts"].values()} == {"acme-chat-v1/1/"}
    for part in record["artifacts"].values():
        assert download(yard.storage, Artifact(**part), out).commit == part["commit"]
    assert after.json["ranked_by"] == "reward"
    assert again.json["model_output"] == before.json["model_output"]
    assert shared.json["model_input"] == after.json["model_input"] != before.json["model_input"]
    assert shared.json["model_output"] == after.json["model_output"]
    assert await yard.runtime.names() == {"acme-chat-v1", "acme-chat-v3"}
    assert (await yard.record(variant))["stress_report"]["light_after"] == first
    assert record["stress_report"]["light_after"] is None
    assert hub.TOKEN not in json.dumps([await yard.events(), record, logs], default=repr)


async def test_a_draft_is_stored_shared_used_and_deleted_with_its_last_holder(
    start_yard, hub, tiny_model
):
    hub.publish("acme/chat", tiny_model)
    hub.publish("acme/small", tiny_model)
    yard = await start_yard(quick=False, scoring=False, hub_endpoint=hub.url, stress_requests=2)
    fields = {"draft_repo": "acme/small", "generation_params": SHORT}

    first = await yard.deploy("acme/chat", **fields)
    variant = await yard.deploy("acme/chat", **fields, formatter="chatml")
    record, other = await yard.record(first), await yard.record(variant)
    stored = Artifact(**record["artifacts"]["draft"])
    await yard.act(first, "teardown")
    await yard.wait(first, "torndown")
    after = await yard.http("POST", f"/api/v1/submissions/{variant}/chat", CHAT)
    kept = yard.storage.folders(stored.bucket)
    await yard.act(variant, "teardown")
    await yard.wait(variant, "torndown")

    assert (stored.repo, stored.profile) == ("acme/small", "w8a8")
    assert (record["draft_revision"], other["artifacts"]) == (stored.commit, record["artifacts"])
    assert other["service_url"].startswith(record["service_url"])
    assert after.json["model_output"]
    assert kept == {"acme-chat-v1", "acme-chat-v1-draft"}
    assert yard.storage.folders(stored.bucket) == set()
