"""A user of a running stack, whose every step is timed."""

import asyncio
import contextlib
import json
import random
import re
import string
import time
from dataclasses import dataclass, field
from pathlib import Path

import aiohttp
from aiokafka import AIOKafkaProducer

from benchmarks.runs import MODELYARD, say

_PATIENCE_S = 600


@dataclass
class User:
    session: aiohttp.ClientSession
    producer: AIOKafkaProducer
    environment: dict[str, str]
    folder: Path
    random: random.Random
    hosted: dict[str, str]
    """A server that answers at once."""
    managed: str = ""
    """A tiny model, which costs little but its prompt's building."""
    size: int = 1
    seconds: dict[tuple[str, str], dict[int, float]] = field(default_factory=dict)
    """By step and interface, and then by size."""
    _browser: dict[str, str] = field(default_factory=dict)

    def words(self, count: int) -> str:
        letters = string.ascii_lowercase + "éßж語"
        draw = self.random
        return " ".join("".join(draw.choices(letters, k=draw.randint(2, 8))) for _ in range(count))

    def file(self, name: str, text: str) -> str:
        (path := self.folder / name).write_text(text)
        return str(path)

    @contextlib.asynccontextmanager
    async def timing(self, step: str, interface: str):
        started = time.perf_counter()
        async with asyncio.timeout(_PATIENCE_S):
            yield
        took = self.seconds.setdefault((step, interface), {})[self.size] = (
            time.perf_counter() - started
        )
        say(f"{took:8.3f} s  {self.size:>3}x {interface:<9} {step}")

    async def call(self, request: str, body=None, **options):
        """As in `PUT endpoints/support`. A path that starts with a slash is taken as it is."""
        method, path = request.split()
        path = path if path.startswith("/") else f"/api/v1/{path}"
        options |= {"json": body, "raise_for_status": False}
        async with self.session.request(method, path, **options) as response:
            text = await response.text()
        assert response.status < 400, f"{request} answered {response.status}: {text[:1000]}"
        return json.loads(text) if response.content_type == "application/json" else text

    async def api(self, step: str, request: str, body=None):
        async with self.timing(step, "/v1" if " /v1/" in request else "API"):
            return await self.call(request, body)

    async def cli(self, step: str, *arguments: str) -> str:
        async with self.timing(step, "CLI"):
            return await run_command(self.environment, *arguments)

    async def publish(self, topic: str, messages) -> None:
        for message in messages:
            await self.producer.send(f"modelyard.{topic}", json.dumps(message).encode())

    async def log_in(self, key: str) -> None:
        async def cookie_from(method, **options):
            options |= {"headers": self._browser, "allow_redirects": False}
            async with self.session.request(method, "/login", **options) as response:
                pairs = (f"{name}={each.value}" for name, each in response.cookies.items())
                self._browser = {"Cookie": "; ".join(pairs)}
                return await response.text()

        await cookie_from("POST", data={"key": key, "csrf": _csrf(await cookie_from("GET"))})

    async def page(self, step: str, path: str, form=None) -> None:
        """Gets a page, or posts a form and gets the page that it leads to."""
        if form:
            form |= {"csrf": _csrf(await self.call("GET /vote", headers=self._browser))}
        async with self.timing(step, "dashboard"):
            request = f"{'POST' if form else 'GET'} {path}"
            text = await self.call(request, headers=self._browser, data=form)
        assert 'name="key"' not in text, f"{path} led to the login"

    @contextlib.asynccontextmanager
    async def until_events(self, event_type: str, count: int, weigh=lambda data: 1):
        """What is done inside lasts until the log has this many more of these events."""
        [last] = (await self.call("GET events?limit=1&tail=true"))["items"]
        query = {"type": event_type, "after": int(last["sequence"])}
        async with self.session.get("/api/v1/events/stream", params=query) as stream:
            yield
            async for line in stream.content:
                if line.startswith(b"data: "):
                    count -= weigh(json.loads(line.removeprefix(b"data: "))["data"])
                    if count <= 0:
                        return

    async def until_done(self, path: str) -> None:
        while (job := await self.call(f"GET {path}"))["status"] != "done":
            assert job["status"] not in ("failed", "cancelled"), job
            await asyncio.sleep(0.02)


def _csrf(page: str) -> str:
    return re.search(r'name="csrf" value="([^"]+)"', page)[1]


async def run_command(environment: dict[str, str], *arguments: str) -> str:
    pipes = dict.fromkeys(("stdout", "stderr"), asyncio.subprocess.PIPE)
    process = await asyncio.create_subprocess_exec(*MODELYARD, *arguments, env=environment, **pipes)
    printed, errors = await process.communicate()
    assert not process.returncode, f"{arguments[:3]}: {(printed + errors).decode()[-1000:]}"
    return printed.decode()
