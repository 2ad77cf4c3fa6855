"""Calls the API's processes as a load balancer would: any one that has been ready."""

import asyncio
import contextlib
import itertools
import json
import random
import time

import aiohttp

from tests.chaos.loop.ledger import Call

_CHAT_TIMEOUT_S, _CALL_TIMEOUT_S = 90, 20


class Client:
    def __init__(self, rig, ledger, session, seed):
        self._rig, self._ledger, self._session = rig, ledger, session
        self._dice, self._numbers = random.Random(f"client {seed}"), itertools.count()
        self._operator = rig.settings.operator_key.get_secret_value()
        self._keys, self._ready = {}, {}

    async def new_key(self, name, role="viewer"):
        made = await self.call("POST", "keys", {"name": name, "role": role, "trusted": True})
        self._ledger.keys[name], self._keys[name] = made["id"], made["secret"]

    async def keep_in_rotation(self, api):
        """A process that has just started has nothing in memory, and gets no chat until it has."""
        while True:
            process = api.process
            if self._ready.get(api) is not process:
                with contextlib.suppress(aiohttp.ClientError, TimeoutError):
                    found = [
                        await self._send(api, "GET", path, None, self._keys[api.name], {})
                        for path in ("/v1/models", "/readyz/chat")
                    ]
                    if [status for status, _ in found] == [200, 200]:
                        self._ready[api] = process
            await asyncio.sleep(0.3)

    async def call(self, method, path, body=None, *, key=None, once=None, allow=()):
        """Repeats the request until it is answered. `once` is its idempotency key."""
        path = path if path.startswith("/") else f"/api/v1/{path}"
        headers = {"Idempotency-Key": once} if once else {}
        while True:
            with contextlib.suppress(aiohttp.ClientError, TimeoutError):
                api, secret = self._dice.choice(self._rig.apis), self._keys.get(key, self._operator)
                status, text = await self._send(api, method, path, body, secret, headers)
                if status < 300:
                    return json.loads(text or "{}")
                if status in allow:
                    return None
                assert status == 503, f"{method} {path} gave {status}: {text}"
            await asyncio.sleep(0.5)

    async def once(self, path, body):
        """Whatever comes of it."""
        with contextlib.suppress(aiohttp.ClientError):
            api = self._dice.choice(self._rig.apis)
            await self._send(api, "POST", path, body, self._operator, {}, None)

    async def until_routed(self, endpoint):
        """A process that is cut off from the database can't know of a new endpoint."""
        for api in self._rig.apis:
            while True:
                with contextlib.suppress(aiohttp.ClientError, TimeoutError):
                    body = {"model": endpoint, "messages": [{"role": "user", "content": "Ready?"}]}
                    path = "/v1/chat/completions"
                    if (await self._send(api, "POST", path, body, self._operator, {}))[0] == 200:
                        break
                await asyncio.sleep(0.5)

    async def act(self, submission_id, action, **body):
        once = f"{action}-{next(self._numbers)}"
        path = f"submissions/{submission_id}/{action}"
        return await self.call("POST", path, body, once=once, allow=(409,))

    async def until(self, path, is_done):
        while not is_done(found := await self.call("GET", path)):
            await asyncio.sleep(0.7)
        return found

    async def chat(self, endpoint, *, stream=False):
        """It is sent only once, with its process's own key. Returns the reply's id and model."""
        while not (apis := [api for api, was in self._ready.items() if api.is_running(was)]):
            await asyncio.sleep(0.1)
        api, number = self._dice.choice(apis), next(self._numbers)
        body = {"model": endpoint, "messages": [{"role": "user", "content": f"Chat {number}"}]}
        body |= {"user": f"user-{number}", "max_tokens": 4}
        body |= {"stream": True, "stream_options": {"include_usage": True}} if stream else {}
        self._ledger.calls.append(call := Call(endpoint, api.name, time.time()))
        try:
            path, key = "/v1/chat/completions", self._keys[api.name]
            status, text = await self._send(api, "POST", path, body, key, {}, _CHAT_TIMEOUT_S)
        except (aiohttp.ClientError, TimeoutError):
            return None, None
        finally:
            call.ended = time.time()
        if status != 200:
            call.outcome = f"{status} {text[:300]}"
            return None, None
        lines = [line[6:] for line in text.split("\n") if line.startswith("data: {")]
        chunks = [json.loads(each) for each in (lines if stream else [text])]
        call.model = chunks[0].get("model")
        if usage := chunks[-1].get("usage"):
            call.outcome = "replied"
            call.tokens = usage["prompt_tokens"], usage["completion_tokens"]
            return chunks[0]["id"], call.model
        call.outcome = "broke off" if call.model else f"a stream with only {text[:300]}"
        return None, None

    async def _send(self, api, method, path, body, key, headers, timeout_s=_CALL_TIMEOUT_S):
        headers = headers | {"Authorization": f"Bearer {key}"}
        async with (
            asyncio.timeout(timeout_s),
            self._session.request(method, api.url + path, json=body, headers=headers) as response,
        ):
            return response.status, await response.text()
