import json
import os
import re
import sys
from pathlib import Path

from tests.generated_docs import DOCS
from tests.hosted_server import ScriptedServer
from tests.receiver import Receiver
from tests.yard import eventually, run_program

TODAY, NEXT = "hosted-acme-chat-7b_v1", "acme-next_v1"
HELLO = {"model": "support", "messages": [{"role": "user", "content": "Any ships today?"}]}


async def test_a_developer_follows_the_guide_to_a_promotion(start_yard, tmp_path):
    async with ScriptedServer.running() as vllm, Receiver.running() as slack:
        vllm.models = ["acme/chat-7b"]
        quickly = {"promotion_step_s": 0, "promotion_step_requests": 2, "scoring": False}
        yard = await start_yard(hosted_urls=f"{vllm.url},{slack.url}", **quickly)
        key = (await yard.http("POST", "/api/v1/keys", {"name": "ada"})).json["secret"]
        environment = {
            "MODELYARD_URL": yard.url,
            "MODELYARD_API_KEY": key,
            "LLM_KEY": vllm.key,
            "SLACK_URL": f"{slack.url}/team",
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        }
        guide = (DOCS / "guides/move-in.md").read_text()
        guide = guide.replace("http://vllm.internal:8000/v1", vllm.url)
        guide = guide.replace("HuggingFaceTB/SmolLM2-135M-Instruct", "acme/next")
        *until_votes, last = re.findall(r"```sh\n(.*?)```", guide, re.DOTALL)

        async def follow(*blocks):
            command = "bash", "-euo", "pipefail", "-c", "".join(blocks)
            ran = await run_program(*command, environment=environment, cwd=tmp_path)
            assert ran.status == 0, ran.out + ran.err
            return ran.out

        assert "Hello from afar." in await follow(*until_votes)
        endpoint = (await yard.http("GET", "/api/v1/endpoints/support")).json
        assert (endpoint["owner"], endpoint["challengers"]["share"]) == ("ada", 0.05)

        application = json.loads((tmp_path / "key.json").read_text())["secret"]

        async def post(path, body):
            reply = await yard.http("POST", path, body, key=application)
            assert reply.status < 300, reply.json
            return reply.json

        for user in range(60):
            asked = {"endpoint": "support", "messages": HELLO["messages"], "user_id": str(user)}
            battle = await post("/api/v1/battles", asked)
            winner = "b" if "afar" in battle["reply_a"] else "a"
            await post(f"/api/v1/battles/{battle['id']}/vote", {"winner": winner})

        async def is_promoted():
            await post("/v1/chat/completions", HELLO)
            return any(f"{NEXT} was promoted" in m["text"] for m in slack.taken["team"])

        await eventually(is_promoted)
        assert "afar" not in await follow(last)

        endpoint = (await yard.http("GET", "/api/v1/endpoints/support")).json
        assert (endpoint["routes"][0]["submission_id"], endpoint["fallbacks"]) == (NEXT, [TODAY])
        assert any(f"{TODAY} is now deployed" in m["text"] for m in slack.taken["team"])
