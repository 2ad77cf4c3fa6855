"""This version takes over the home that a released version filled, and carries on from there."""

import asyncio
import copy
import json
import shutil
import sys
import threading
from operator import itemgetter
from pathlib import Path

import pytest

from service.local.server import free_ports
from tests.compatibility.answers import missing
from tests.integration.intake.fake_hub import FakeHub
from tests.integration.scoring.judge_server import JudgeServer
from tests.upgrade.install import COMMITS, ROOT, install
from tests.upgrade.stack import Stack
from tests.yard import eventually

DEPLOYED, RESCORING, INACTIVE, FAILED, PRIVATE, QUEUED, TORNDOWN = ALL = [
    f"acme-{name}_v1"
    for name in ("deployed", "rescoring", "inactive", "failed", "private", "queued", "torndown")
]
CHAT = {"chat_history": [{"sender": "User", "message": "Hello there"}], "seed": 1}
SHORT = {"generation_params": {"max_output_tokens": 4, "best_of": 2}}
FIRST = SHORT | {"model_repo": "acme/deployed", "reward_repo": "acme/reward", "formatter": "chatml"}
REQUEST_ID = {"Idempotency-Key": "the-first-request"}
RESULTS = {"items": [{"id": "past", "model_a": DEPLOYED, "model_b": INACTIVE, "winner": "a"}]}
ENDPOINT = "support"


class HeldJudge(JudgeServer):
    """Answers only while `open` is set."""

    def __init__(self):
        super().__init__()
        self.open, self.holding, self.score = asyncio.Event(), False, 8
        self.say = lambda material: json.dumps({"score": self.score})

    async def _complete(self, request):
        self.holding = not self.open.is_set()
        await request.read()
        await self.open.wait()
        return await super()._complete(request)


class HeldHub(FakeHub):
    """Until `open` is set, it lets preflight pass, but holds two quantizers and fails a third."""

    def __init__(self):
        super().__init__()
        self.open, self.holding = threading.Event(), False
        self.interfere = self._interfere

    def _interfere(self, request):
        # Preflight reads only the header of a weights file, which starts in its first bytes.
        start = request.headers.get("Range", "bytes=0-").removeprefix("bytes=").partition("-")[0]
        if self.open.is_set() or int(start) <= 8:
            return False
        if "acme/private" in request.path or "acme/queued" in request.path:
            self.holding = True
            self.open.wait()
        return "acme/failed" in request.path and request.answer(404, X_Error_Code="EntryNotFound")


@pytest.fixture
def hub(tiny_model, tiny_reward_model, tmp_path):
    hub = HeldHub()
    for name in ("deployed", "rescoring", "inactive", "failed", "private", "queued"):
        # Each folder is a commit of its own. A second use of one would copy, and not quantize.
        folder = shutil.copytree(tiny_model, tmp_path / name)
        hub.publish(f"acme/{name}", folder, private=name == "private")
    hub.publish("acme/reward", tiny_reward_model)
    yield hub
    hub.open.set()
    hub.close()


@pytest.fixture
async def judge():
    async with HeldJudge.running_on_loopback() as judge:
        yield judge
        judge.open.set()


@pytest.fixture
def checkout(version):
    return install(version)


@pytest.mark.timeout(1200, func_only=True)
@pytest.mark.parametrize("version", COMMITS)
async def test_this_version_takes_over_from(version, checkout, hub, judge, tmp_path):
    home = tmp_path / "home"
    settings = judge.settings | {"hub_endpoint": hub.url, "predictor_threads": 1}
    settings["port"] = free_ports([None])[0]
    has_endpoints = version != "0.1.0"

    async with Stack(checkout / ".venv", home, settings).running(tmp_path / "old.log") as old:
        assert version in (await old.cli("--version")).split()
        keys = await fill(old, judge)
        inference_id = await use_an_endpoint(old, judge) if has_endpoints else None
        await hold_work(old, hub, judge)
        check_code(old, checkout)
        reply = await old.call("POST", f"submissions/{DEPLOYED}/chat", CHAT)
        before = await old.read_everything()

    hub.holding = False
    async with Stack(Path(sys.prefix), home, settings).running(tmp_path / "new.log") as new:
        changed = {name for name, value in old.variables.items() if new.variables[name] != value}
        assert changed == {"MODELYARD_S3_ACCESS_KEY", "MODELYARD_S3_SECRET_KEY"}
        assert not (home / "s3/data").exists()
        await check_same(new, before)
        await eventually(lambda: hub.holding)
        check_code(new, ROOT)
        await check_keys_and_ids(new, keys)
        await check_work_goes_on(new, hub, judge, reply)
        if has_endpoints:
            await check_endpoint(new, inference_id)
        await new.cli("doctor")
        await check_teardown(new)
        await check_kafka(new, before)


async def submit(stack, name, **fields):
    await stack.call("POST", "submissions", SHORT | {"model_repo": f"acme/{name}"} | fields)


async def fill(stack, judge):
    """Returns the keys' secrets."""
    key, revoked = [await stack.call("POST", "keys", {"name": name}) for name in ("ada", "eve")]
    await stack.call("DELETE", f"keys/{revoked['id']}")
    judge.open.set()
    await stack.call("POST", "submissions", FIRST, key=key["secret"], headers=REQUEST_ID)
    await stack.publish("submissions", SHORT | {"model_repo": "acme/rescoring"})
    await stack.publish("submissions", {"model_repo": 7})
    await submit(stack, "inactive", quantization="w4a16")
    await submit(stack, "failed")
    await submit(stack, "torndown")
    for submission_id in (DEPLOYED, RESCORING, INACTIVE):
        await stack.wait(submission_id, status="deployed", scoring=is_scored)
    await stack.wait(FAILED, status="failed", model_architecture=bool)
    await stack.wait(TORNDOWN, status="failed")
    await stack.cli("teardown", TORNDOWN)
    await stack.cli("deactivate", INACTIVE, "--reason", "making room")
    await stack.wait(INACTIVE, status="inactive", service_url=None)

    await stack.call("PUT", f"submissions/{DEPLOYED}/pin")
    await stack.call("POST", "battle-results", RESULTS)
    for winner in ("a", "b", "tie"):
        battle = await stack.call("POST", "battles", CHAT)
        await stack.call("POST", f"battles/{battle['id']}/vote", {"winner": winner})
    return key["secret"], revoked["secret"]


async def use_an_endpoint(stack, judge):
    """Leaves usage, a thumb and a tournament too. Returns the id of a reply with no thumb yet."""
    await stack.call("PUT", f"endpoints/{ENDPOINT}", {"routes": [DEPLOYED]})
    liked, other = [await stack.call("POST", f"endpoints/{ENDPOINT}/chat", CHAT) for _ in "12"]
    await stack.call("POST", "feedback", {"inference_id": liked["inference_id"], "rating": "up"})
    scores, judge.say = judge.say, lambda material: json.dumps({"winner": "A"})
    asked = {"models": [DEPLOYED, RESCORING], "conversations": ["Hello"]}
    tournament = await stack.call("POST", "tournaments", asked)

    async def is_stored():
        played = await stack.call("GET", f"tournaments/{tournament['id']}")
        usage = (await stack.call("GET", "usage", by="endpoint", endpoint=ENDPOINT))["items"]
        return played["status"] == "done" and [item["requests"] for item in usage] == [2]

    await eventually(is_stored)
    judge.say = scores
    return other["inference_id"]


async def hold_work(stack, hub, judge):
    """Leaves a quantizer and two scorers in the middle of their work."""
    judge.open.clear()
    await stack.call("POST", f"submissions/{RESCORING}/evaluate")
    await submit(stack, "private", hf_token=hub.TOKEN)
    await eventually(lambda: hub.holding and judge.holding)
    await submit(stack, "queued")
    for submission_id in (PRIVATE, QUEUED):
        await stack.wait(submission_id, state="quantizing")


def is_scored(scoring):
    return scoring and {scorer["status"] for scorer in scoring.values()} == {"success"}


def check_code(stack, checkout):
    folders = stack.code_folders()

    assert len(folders) >= 4, "`up`, two predictors and a quantizer should be running."
    assert folders == {command: {checkout} for command in folders}


async def check_same(stack, before):
    """The Hub and the judge still hold all work, so only the restart itself may show."""
    for submission_id in (DEPLOYED, RESCORING):
        await stack.wait_for_chat(submission_id, CHAT)
    after = await stack.read_everything(before)

    assert [source for source, items in before.items() if not items] == [], "Fill these too."
    differences = list(missing(lasting(before, before), lasting(after, before)))
    assert not differences, "\n".join(differences)
    records = after["/api/v1/submissions"]
    assert {record["generation_params"]["truncation"] for record in records} == {"auto"}


def lasting(answers, before):
    """Leaves out later events and chats, unended attempts, and what a new predictor changes."""
    answers = copy.deepcopy(answers)
    last = max(row["position"] for row in before["reporting.events"])
    attempt = itemgetter("submission_id", "task", "attempt")
    ended = {attempt(row) for row in before["reporting.stage_attempts"] if row["ended_at"]}
    for source, is_kept in {
        "/api/v1/events": lambda event: int(event["sequence"]) <= last,
        "reporting.events": lambda row: row["position"] <= last,
        "reporting.stage_attempts": lambda row: attempt(row) in ended,
        "reporting.usage": lambda row: row["endpoint"] == ENDPOINT,
    }.items():
        answers[source] = list(filter(is_kept, answers.get(source, ())))
    for source, field in {
        "/api/v1/submissions": "service_url",
        "/api/v1/leaderboard": "service_url",
        "reporting.submissions": "updated_at",
    }.items():
        for row in answers[source]:
            if row["submission_id"] in (DEPLOYED, RESCORING):
                del row[field]
                row.get("manifest", {}).pop("memory_bytes", None)  # Each release has its estimate.
    return answers


async def check_keys_and_ids(stack, keys):
    key, revoked = keys

    repeated = await stack.call("POST", "submissions", FIRST, key=key, headers=REQUEST_ID)
    counted = await stack.call("POST", "battle-results", RESULTS)

    assert repeated["submission_id"] == DEPLOYED
    assert (counted["recorded"], counted["duplicates"]) == (0, 1)
    assert (await stack.http("GET", "/api/v1/submissions", key=revoked)).status == 401


async def check_work_goes_on(stack, hub, judge, old_reply):
    judge.score = 3  # Lower than before, which tells new scores from old ones.
    judge.open.set()
    hub.open.set()
    await stack.cli("retry", FAILED, "--no-wait")
    await stack.cli("redeploy", INACTIVE, "--no-wait")

    for submission_id in (RESCORING, INACTIVE, PRIVATE, QUEUED, FAILED):
        record = await stack.wait(submission_id, status="deployed", scoring=is_scored)
        reply = await stack.call("POST", f"submissions/{submission_id}/chat", CHAT)
        assert 0 < record["model_eval_scores"]["entertaining"] <= judge.score, submission_id
        assert reply["usage"]["completion_tokens"] > 0, submission_id
    reply = await stack.call("POST", f"submissions/{DEPLOYED}/chat", CHAT)
    assert (reply["model_input"], reply["ranked_by"]) == (old_reply["model_input"], "reward")


async def check_endpoint(stack, old_inference_id):
    reply = await stack.call("POST", f"endpoints/{ENDPOINT}/chat", CHAT)
    await stack.call("POST", "feedback", {"inference_id": old_inference_id, "rating": "down"})

    assert reply["submission_id"] == DEPLOYED
    await stack.wait(DEPLOYED, feedback=lambda thumbs: (thumbs["up"], thumbs["down"]) == (1, 1))
    await stack.call("DELETE", f"endpoints/{ENDPOINT}")


async def check_teardown(stack):
    assert stack.objects()
    assert stack.predictors()

    for submission_id in set(ALL) - {TORNDOWN}:
        await stack.publish("actions", {"submission_id": submission_id, "action": "teardown"})
    for submission_id in ALL:
        await stack.wait(submission_id, status="torndown")

    assert (stack.objects(), stack.predictors()) == ([], [])
    await stack.cli("doctor")


async def check_kafka(stack, before):
    """Old and new events are on their topic, and the old refused message was not read again."""
    events = before["/api/v1/events"] + (await stack.call("GET", "events", tail="true"))["items"]

    assert await stack.unpublished(event["id"] for event in events) == set()
    assert len((await stack.call("GET", "events", type="message.refused"))["items"]) == 1
