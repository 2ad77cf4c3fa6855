"""What a team leaves in the database: its file, a hosted model, datasets, a judge and a webhook.

Tests of releases from 0.3.0 on rely on these constants and on the names: add, but change none.
"""

from tests.compatibility.application_history import WEBHOOK_SECRET, call
from tests.integration.apply.files import apply
from tests.integration.evaluations.running import evaluate, reached
from tests.integration.judges.voting import lines
from tests.yard import eventually

TEAM_KEY, DESK_KEY = "the-key-of-the-team", "the-key-of-the-desk"
HOSTED, SLEEPER = "hosted-big_v1", "team-next_v1"
CUSTOMER = "a-customer-of-the-team"
CASES = [
    {"input": "Hi", "expect": {"equals": "Hello."}},
    {"input": "Who keeps the light?", "expect": {"contains": "afar"}},
]
VOTES = lines(80)
FILE = {
    "models": {"next": {"model_repo": "team/next", "sleep_after_s": 0.5}},
    "endpoints": {
        "desk": {"routes": ["next"], "store_conversations": True},
        "trial": {"routes": ["next", "today"], "store_conversations": True},
    },
    "gates": [
        {"name": "faq", "type": "dataset", "dataset": "faq", "at_least": 0.5, "only": {"tag": "x"}}
    ],
}
_TOOL = {"type": "function", "function": {"name": "look", "parameters": {"type": "object"}}}
_CALL = {"id": "call_1", "type": "function", "function": {"name": "look", "arguments": "{}"}}


async def play(yard, hosted, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("service.access.store.keys.new_secret", iter((TEAM_KEY, DESK_KEY)).__next__)
        await call(yard, "POST", "keys", {"name": "team"})
        await _move_in(yard, hosted)
        limits = {"name": "desk", "role": "viewer", "endpoints": ["desk"]}
        await call(yard, "POST", "keys", limits, key=TEAM_KEY)
    await _chat(yard)
    await _gather_evidence(yard)
    # It comes last, so that there is nothing to send to it.
    webhook = {"url": "https://ci.invalid/hook", "secret": WEBHOOK_SECRET, "types": ["file"]}
    await call(yard, "PUT", "webhooks/ci", webhook)


async def _move_in(yard, hosted):
    await yard.deploy("", **hosted.fields, name="today", developer_uid="team")
    await call(yard, "PUT", "datasets/faq", CASES[:1], key=TEAM_KEY)
    await call(yard, "PUT", "datasets/faq", CASES, key=TEAM_KEY)
    await apply(yard, FILE, key=TEAM_KEY)


async def _chat(yard):
    messages = [
        {"role": "user", "content": "Any ships?", "name": "keeper"},
        {"role": "assistant", "tool_calls": [_CALL]},
        {"role": "tool", "tool_call_id": _CALL["id"], "content": "Two."},
    ]
    asked = {"model": "desk", "user": CUSTOMER}
    for path, body in {
        "chat/completions": {"messages": messages, "tools": [_TOOL]},
        "responses": {"input": "And the weather?", "store": True},
    }.items():
        reply = await yard.http("POST", f"/v1/{path}", asked | body, key=DESK_KEY)
        assert reply.status == 200, reply.json
    await call(yard, "DELETE", "conversations", user_id="a-customer-who-left", key=DESK_KEY)


async def _gather_evidence(yard):
    async def is_trained():
        return (await call(yard, "GET", "judges/ours"))["usable"]

    asked = {"endpoint": "trial", "messages": [{"role": "user", "content": "Who is there?"}]}
    battle = await call(yard, "POST", "battles", asked)
    await call(yard, "POST", f"battles/{battle['id']}/vote", {"winner": "a"})
    await call(yard, "POST", "datasets/real/sample", {"endpoint": "desk"}, key=TEAM_KEY)
    await reached(yard, await evaluate(yard, SLEEPER, HOSTED, key=TEAM_KEY))
    await call(yard, "POST", "judges/ours/votes", VOTES, key=TEAM_KEY)
    await eventually(is_trained)
