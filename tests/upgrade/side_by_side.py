"""A rolling upgrade: this version migrates a released one's database, and they work together."""

import contextlib
import json
import sys
from pathlib import Path

import pytest

from service.local.server import free_ports
from tests.compatibility.releases import RELEASED
from tests.integration.scoring.judge_server import JudgeServer
from tests.upgrade.install import checkout_of
from tests.upgrade.stack import Stack
from tests.upgrade.takeover import CHAT, SHORT, is_scored
from tests.yard import eventually


@pytest.fixture
async def judge():
    async with JudgeServer.running_on_loopback() as judge:
        judge.say = lambda material: json.dumps({"score": 8})
        yield judge


@pytest.mark.timeout(900)
@pytest.mark.parametrize("version", RELEASED)
async def test_this_version_works_beside(version, judge, tiny_model, tmp_path):
    home = tmp_path / "home"
    settings = judge.settings | {"predictor_threads": 1, "local_model_roots": tiny_model.parent}
    settings["port"] = free_ports([None])[0]
    old = Stack(checkout_of(version) / ".venv", home, settings)
    new = Stack(Path(sys.prefix), home, settings)
    request = SHORT | {"model_repo": str(tiny_model)}

    async def deploy(through):
        submission_id = (await through.call("POST", "submissions", request))["submission_id"]
        await through.wait(submission_id, status="deployed", scoring=is_scored)
        return submission_id

    async with old.running(tmp_path / "old.log"), contextlib.AsyncExitStack() as roles:
        ids = [await deploy(old)]
        new.variables = old.variables
        new.session = await roles.enter_async_context(new.joined("api", tmp_path / "api.log"))
        # The schema is now the new one, and the release still does all the work.
        ids.append(await deploy(new))
        for role in ("manager", "worker"):
            await roles.enter_async_context(new.joined(role, tmp_path / f"{role}.log"))
        ids.append(await deploy(old))

        for submission_id in ids:
            await new.wait(submission_id, health=lambda health: health["state"] == "ready")
            for stack in (old, new):
                reply = await stack.call("POST", f"submissions/{submission_id}/chat", CHAT)
                assert reply["usage"]["completion_tokens"] > 0
        for submission_id in ids:
            await old.publish("actions", {"submission_id": submission_id, "action": "teardown"})
        for submission_id in ids:
            await old.wait(submission_id, status="torndown")
            await new.wait(submission_id, status="torndown", health=None)

        assert old.objects() == []
        await eventually(lambda: not old.predictors())
        events = (await new.call("GET", "events", tail="true", limit=1000))["items"]
        assert [event for event in events if event["type"].endswith("message.refused")] == []
        assert await old.unpublished(event["id"] for event in events) == set()
