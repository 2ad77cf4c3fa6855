"""A server that receives webhooks. Each path is a receiver of its own."""

import asyncio
import base64
import contextlib
import json
from collections import defaultdict
from dataclasses import dataclass

from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.yard import OPERATOR_KEY, eventually

SECRET = "whsec_" + base64.b64encode(b"a secret of at least 24 bytes").decode()


@dataclass
class Request:
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Receiver:
    def __init__(self):
        self.url = None
        self.requests, self.taken = defaultdict(list), defaultdict(list)
        """By path: every request, and the JSON of those that were answered with 200."""
        self.answers = {}
        """By path: the keywords of a response, or an event that it waits for."""
        self.refuses = {}
        """By path: a function from an event to the status with which it is refused, if it is."""

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls):
        receiver = cls()
        async with RawTestServer(receiver._answer, host="127.0.0.1") as server:
            receiver.url = str(server.make_url("")).rstrip("/")
            yield receiver

    async def _answer(self, request):
        path = request.path.lstrip("/")
        self.requests[path].append(heard := Request(dict(request.headers), await request.read()))
        if isinstance(answer := self.answers.get(path), asyncio.Event):
            await answer.wait()
        elif answer:
            return web.Response(**answer)
        if path in self.refuses and (status := self.refuses[path](heard.json)):
            return web.Response(status=status)
        self.taken[path].append(heard.json)
        return web.Response(text="ok")

    async def subscribe(self, yard, name, key=OPERATOR_KEY, **fields):
        body = {"url": f"{self.url}/{name}", "secret": SECRET} | fields
        reply = await yard.http("PUT", f"/api/v1/webhooks/{name}", body, key=key)
        assert reply.status == 200, reply.json
        return reply.json

    async def takes(self, path, count):
        await eventually(lambda: len(self.taken[path]) >= count)
        return self.taken[path]

    async def is_asked(self, path, count=1):
        await eventually(lambda: len(self.requests[path]) >= count)
