"""An OpenAI-compatible server on loopback whose answers a test decides."""

import contextlib
import inspect
import json

from aiohttp import web
from aiohttp.test_utils import TestServer

KEY = "sk-the-key-of-the-hosted-server"
USAGE = {"prompt_tokens": 11, "completion_tokens": 3, "total_tokens": 14}


def error(status, code=None, message="No.", headers=None, **more):
    body = {"error": {"message": message, "type": code, "code": code, "param": None} | more}
    return web.json_response(body, status=status, headers=headers)


def events(*chunks, done=True):
    lines = [f"data: {json.dumps(chunk)}\n\n" for chunk in chunks] + ["data: [DONE]\n\n"] * done
    return web.Response(text="".join(lines), content_type="text/event-stream")


def delta(finish_reason=None, **fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": finish_reason}]}


class ScriptedServer:
    def __init__(self):
        self.url, self.key, self.models = "", KEY, ["big"]
        self.asked, self.headers, self.checks = [], [], 0
        self.say = lambda body: "Hello from afar."
        """Gives the reply's text, or a whole response. It may be async."""
        self.listing = lambda: web.json_response({"data": [{"id": id} for id in self.models]})

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls):
        self, app = cls(), web.Application()
        app.add_routes(
            [web.post("/v1/chat/completions", self._complete), web.get("/v1/models", self._list)]
        )
        app.router.add_post("/v1/completions", self._complete)
        async with TestServer(app, host="127.0.0.1", handler_cancellation=True) as self.server:
            self.url = str(self.server.make_url("/v1"))
            yield self

    @property
    def fields(self):
        """Those of a submission."""
        return {"hosted": {"url": self.url, "model": self.models[0]}, "hosted_key": self.key}

    def _wrong_key(self, request):
        self.headers.append(request.headers)
        given = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if self.key and given != self.key:
            return error(401, "invalid_api_key", f"Incorrect API key provided: {given}")
        return None

    async def _list(self, request):
        self.checks += 1
        if (refusal := self._wrong_key(request)) is not None:
            return refusal
        return await listed if inspect.isawaitable(listed := self.listing()) else listed

    async def _complete(self, request):
        self.asked.append(body := await request.json())
        if (refusal := self._wrong_key(request)) is not None:
            return refusal
        if body["model"] not in self.models:
            return error(404, "model_not_found", f"The model `{body['model']}` does not exist.")
        if inspect.isawaitable(text := self.say(body)):
            text = await text
        if not isinstance(text, str):
            return text
        if not body.get("stream"):
            message = {"role": "assistant", "content": text}
            choice = {"index": 0, "message": message, "finish_reason": "stop"}
            return web.json_response({"choices": [choice], "usage": USAGE})
        usage = [{"choices": [], "usage": USAGE}] * ("stream_options" in body)
        return events(delta(content=text[:3]), delta(content=text[3:]), delta("stop"), *usage)
