"""Other people's servers: hosted models, a receiver of webhooks, and a gate's webhook."""

import asyncio
import contextlib
import random
import re
import time
from collections import defaultdict

from aiohttp import web
from aiohttp.test_utils import TestServer
from standardwebhooks import Webhook, WebhookVerificationError

from tests.hosted_server import KEY, delta, error, events
from tests.receiver import SECRET


class Outside:
    """A hosted model's name says how it behaves. Only users' chat and cases are answered badly."""

    def __init__(self, ledger, seed):
        self._ledger, self._dice = ledger, random.Random(f"outside {seed}")
        self.troubles = {}
        """For `shaky` or `receiver`: an HTTP status, `drop`, or an event to wait for."""
        self.arrived, self.released = defaultdict(asyncio.Event), defaultdict(asyncio.Event)
        """By the text of a chat with `held`."""
        self.failed_at = defaultdict(list)

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls, ledger, seed):
        self, app = cls(ledger, seed), web.Application()
        app.router.add_post("/v1/chat/completions", self._complete)
        app.router.add_get("/v1/models", self._list)
        app.router.add_post("/hooks/{name}", self._receive)
        app.router.add_post("/gate", self._rule)
        async with TestServer(app, host="127.0.0.1", handler_cancellation=True) as server:
            self.url = str(server.make_url("")).rstrip("/")
            yield self

    def hosted(self, name):
        """The fields of a submission. `shaky` has a key of its own, so its checks can fail."""
        return {"hosted": {"url": f"{self.url}/v1", "model": name}, "hosted_key": KEY + name}

    async def _trouble(self, request, name):
        match trouble := self.troubles.get(name):
            case int():
                return error(trouble)
            case "drop":
                request.transport.abort()
                return error(500)
            case asyncio.Event():
                await trouble.wait()
        return None

    async def _list(self, request):
        name = request.headers["Authorization"].removeprefix(f"Bearer {KEY}")
        refusal = await self._trouble(request, name)
        return web.json_response({"data": [{"id": name}]}) if refusal is None else refusal

    async def _complete(self, request):
        body = await request.json()
        name, said = body["model"], body["messages"][-1]["content"]
        if request.headers["Authorization"] != f"Bearer {KEY}{name}":
            return error(401, "invalid_api_key")
        if (refusal := await self._trouble(request, name)) is not None:
            return refusal
        kind, text = name.partition("-")[0], "Hello."
        if said.startswith("Chat") and self._dice.random() < _FAILS.get(kind, 0):
            self.failed_at[name].append(time.time())
            return error(500)
        if case := re.fullmatch(r"Case (\d+)", said):
            self._ledger.exam_replies += name.endswith("examinee")
            text = "No idea." if kind == "careless" and int(case[1]) % 2 else text
        if said.startswith("secret"):
            text = said
            if kind == "held":
                self.arrived[said].set()
                await self.released[said].wait()
        prompt, completion = len(said), self._dice.randint(2, 9)
        usage = {"prompt_tokens": prompt, "completion_tokens": completion}
        usage["total_tokens"] = prompt + completion
        if body.get("stream"):
            return events(delta(content=text), delta("stop"), {"choices": [], "usage": usage})
        choice = {"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
        return web.json_response({"choices": [choice | {"index": 0}], "usage": usage})

    async def _verified(self, request):
        try:
            return Webhook(SECRET).verify(await request.read(), dict(request.headers))
        except WebhookVerificationError as wrong:
            self._ledger.forged.append(f"{request.path}: {wrong}")
            raise web.HTTPUnauthorized from None

    async def _receive(self, request):
        """It refuses the very first event, so that every run has a delivery that is repeated."""
        event, ledger = await self._verified(request), self._ledger
        refusal = await self._trouble(request, "receiver") if ledger.hooks_refused else error(503)
        if refusal is not None:
            ledger.hooks_refused += 1
            return refusal
        ledger.hooks[request.match_info["name"]].append(int(event["sequence"]))
        return web.Response(text="ok")

    async def _rule(self, request):
        asked = (await self._verified(request))["data"]
        if (refusal := await self._trouble(request, "receiver")) is not None:
            return refusal
        if "unlawful" in asked["record"]["tags"]:
            return web.json_response({"verdict": "refused"})
        self._ledger.consents[asked["submission_id"], "legal"] += 1
        return web.json_response({"verdict": "passed"})


_FAILS = {"shaky": 0.02, "failing": 0.7}
