"""A short history that leaves something of every kind in the database, work in flight included.

Tests of earlier releases rely on these constants and on the repos' names: add, but change none.
"""

import asyncio

from service.arena.store.battles import Pairing
from stages.chat.role_play import RolePlayInput
from stages.errors import StageError
from stages.pipeline import delete_artifacts
from stages.scoring.transcript import Transcript
from statemachine.inputs.formatter import PRESETS
from tests import quick_stages
from tests.compatibility import application_history as application
from tests.compatibility import team_history as team
from tests.compatibility.answers import read_list
from tests.compatibility.application_history import call, scored

_THIRTY_YEARS_S = 30 * 365 * 86400
SETTINGS = {
    "secret_key": "the-secret-key-of-the-fixture",
    "s3_model_bucket": "fixture-models",
    "s3_reward_bucket": "fixture-rewards",
    # The fixture is read years after it is written, and nothing in it may have expired by then.
    "failed_retention_s": _THIRTY_YEARS_S,
    "inactive_retention_s": _THIRTY_YEARS_S,
    "conversation_retention_s": _THIRTY_YEARS_S,
    "log_retention_s": "forever",
    "service_check_interval_s": 0.2,
}
KEYS = {"ada": "the-key-of-ada", "revoked": "a-key-that-was-revoked"}
HUB_TOKEN = "the-hub-token-of-the-fixture"
REQUEST_ID = "the-first-request"
FIRST_REQUEST = {
    "model_repo": "acme/deployed",
    "revision": "v2",
    "model_name": 'Zoë\'s "bot" \N{FOX FACE} \\',
    "quantization": "w4a16",
    "generation_params": {"temperature": 0.7, "top_k": -1, "stopping_words": ["\n", "###"]},
    "formatter": "chatml",
    "reward_repo": "acme/reward",
}
BATTLE = {"id": "a-battle", "model_a": "acme-deployed_v1", "model_b": "acme-rival_v1"}


async def _preflight(submission, context, *, settings, hosted_key):
    if submission.spec.hosted:
        needs = {"settings": settings, "hosted_key": hosted_key}
        return await quick_stages.any_preflight(submission, context, **needs)
    checked = await quick_stages.preflight(submission, context)
    licensed = checked.model.model_copy(update={"licences": ("mit",)})
    return checked.model_copy(update={"model": licensed})


async def _quantize(submission, context, *, storage, holdings):
    repo = submission.spec.model_repo
    if repo == "acme/pending" and context.attempt == 1:
        raise StageError.platform("hub_unavailable", "The Hub did not answer.")
    if repo in ("acme/pending", "acme/tearing-down"):
        await asyncio.Future()
    return await quick_stages.quantize(submission, context, storage=storage, holdings=holdings)


async def _stress_check(submission, context):
    if submission.spec.model_repo == "acme/failed":
        raise StageError.submission("stress_too_slow", "The model is too slow.")
    return await quick_stages.stress_check(submission, context)


async def _model_eval(submission, context, *, keep_transcripts):
    history = [{"sender": "User", "message": "Who keeps the light?"}]
    conversation = RolePlayInput(memory="A lighthouse keeper.", chat_history=history, seed=1)
    await keep_transcripts(
        [Transcript(topic="entertaining", conversation=conversation, reply=" I do.", score=6)]
    )
    return await quick_stages.model_eval(submission, context)


async def _delete_artifacts(submission, context, *, storage, holdings):
    if submission.spec.model_repo == "acme/tearing-down":
        await asyncio.Future()
    return await delete_artifacts.run(submission, context, storage=storage, holdings=holdings)


STAGES = {
    "preflight": _preflight,
    "quantize": _quantize,
    "stress_check": _stress_check,
    "model_eval": _model_eval,
    "delete_artifacts": _delete_artifacts,
}


async def play(yard, judge, hosted, monkeypatch):
    """Returns when all is still, with two tasks held by the worker."""
    await _make_keys(yard, monkeypatch)
    await _fill_each_resting_status(yard)
    await _hold_battles(yard)
    await application.make_variants(yard)
    await application.make_endpoints(yard)
    await application.gather_evidence(yard, monkeypatch)
    await application.play_a_tournament(yard, judge)
    await team.play(yard, hosted, monkeypatch)
    await application.hold_a_model(yard)
    await _leave_work_in_flight(yard)
    await _send_bad_messages(yard)
    head = int((await read_list(yard, "/api/v1/events"))[-1]["sequence"])
    await call(yard, "POST", "events/replay", {"after": head - 1})
    await call(yard, "POST", "login-links")


async def _make_keys(yard, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("service.access.store.keys.new_secret", iter(KEYS.values()).__next__)
        _, revoked = [await call(yard, "POST", "keys", {"name": name}) for name in KEYS]
    await call(yard, "DELETE", f"keys/{revoked['id']}")


async def _fill_each_resting_status(yard):
    headers = {"Idempotency-Key": REQUEST_ID}
    await call(yard, "POST", "submissions", FIRST_REQUEST, key=KEYS["ada"], headers=headers)
    await call(yard, "PUT", f"submissions/{await scored(yard, 'acme-deployed_v1')}/pin")

    formatter = PRESETS["persona"].model_dump() | {"response_template": "{{{bot_name}}}:"}
    await yard.publish("submissions", {"model_repo": "acme/rival", "formatter": formatter})
    rival = await scored(yard, "acme-rival_v1")
    await yard.runtime.delete("acme-rival-v1")
    await yard.wait_for(rival, "stage.succeeded", count=2, stage="deploy")
    await scored(yard, rival)

    inactive = await scored(yard, await yard.submit("acme/inactive"))
    await yard.act(inactive, "deactivate", reason="making room")
    retired = await scored(yard, await yard.submit("acme/retired"))
    await yard.act(retired, "evaluate")
    await scored(yard, retired)
    await yard.act(retired, "teardown")
    await yard.wait(retired, "torndown")
    failed = await yard.submit("acme/failed")
    torndown = await yard.submit("acme/torndown", model_name="bad-preflight", hf_token=HUB_TOKEN)
    await yard.wait(torndown, "failed")
    await yard.publish("actions", {"submission_id": torndown, "action": "teardown", "actor": "ada"})
    await yard.wait(torndown, "torndown")
    for resting in (inactive, failed):
        await yard.wait_for(resting, "stage.succeeded", stage="delete_service")


async def _leave_work_in_flight(yard):
    tearing_down = await yard.submit("acme/tearing-down")
    await yard.wait_for(tearing_down, "stage.started", stage="quantize")
    await yard.act(tearing_down, "teardown")
    await yard.wait_for(tearing_down, "stage.started", stage="delete_artifacts")
    pending = await yard.submit("acme/pending", hf_token=HUB_TOKEN)
    await yard.wait_for(pending, "stage.started", stage="quantize", attempt=2)


async def _hold_battles(yard):
    winners = enumerate(["a", "a", "b", "tie"])
    results = [BATTLE | {"id": f"battle-{n}", "winner": winner} for n, winner in winners]
    results += [BATTLE | {"winner": "a"}, BATTLE | {"id": "past", "model_b": "acme-inactive_v1"}]
    await call(yard, "POST", "battle-results", {"items": [{"winner": "b"} | r for r in results]})
    # The API would choose the two models itself.
    blind = await yard.stores.battles.open(Pairing(BATTLE["model_a"], BATTLE["model_b"]))
    await call(yard, "POST", f"battles/{blind}/vote", {"winner": "a"}, key=KEYS["ada"])


async def _send_bad_messages(yard):
    await yard.publish("submissions", b"{not json", {"model_repo": "a/b", "hf_token": HUB_TOKEN})
    await yard.publish("actions", {"submission_id": "acme-failed_v1", "action": "redeploy"})
    await yard.wait_for(None, "message.refused", count=3)
