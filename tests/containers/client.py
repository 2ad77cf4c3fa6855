"""The tests' usual client, for a Modelyard that runs elsewhere."""

import contextlib

import aiohttp

from stages.runtimes.protocol import answers
from tests.yard import Yard, eventually

HELLO = {"chat_history": [{"sender": "User", "message": "Hello"}]}
PATIENCE_S = 600
"""Every container starts a Python of its own, perhaps on a busy machine."""


class Client(Yard):
    def __init__(self, session, url=None):
        self.session, self.url = session, url

    async def wait_until_ready(self):
        await eventually(lambda: answers(f"{self.url}/readyz", timeout_s=5), PATIENCE_S)

    async def record_with(self, submission_id, test):
        async def passes():
            with contextlib.suppress(aiohttp.ClientError):  # The API may be restarting.
                record = await self.record(submission_id)
                assert record.get("status") != "failed", record["error"]
                return "status" in record and test(record) and record

        return await eventually(passes, PATIENCE_S)

    async def wait(self, submission_id, status):
        return await self.record_with(submission_id, lambda record: record["status"] == status)

    async def chat(self, submission_id, body=HELLO):
        return await self.http("POST", f"/api/v1/submissions/{submission_id}/chat", body)

    async def wait_for_chat(self, submission_id):
        async def replies():
            with contextlib.suppress(aiohttp.ClientError):
                return (await self.chat(submission_id)).status == 200

        await eventually(replies, PATIENCE_S)
