"""Users who chat with deployed models through the API, and an operator who reads their health."""

import asyncio
import contextlib
import random
import time
from dataclasses import dataclass, field

import aiohttp

_AT_ONCE, _TURN_S, _EVERY_S = 4, 15, 0.5
_CHAT_TIMEOUT_S, _READ_TIMEOUT_S, _LAST_TIMEOUT_S = 4, 6, 30
_MESSAGE = {"chat_history": [{"sender": "User", "message": "Hello?"}]}


def is_watched(submission_id):
    """Chat would keep a sleeper awake, and a hosted model's health has a slower pace."""
    return submission_id.startswith(("chaos-", "shared-m", "acme-"))


@dataclass
class Watch:
    """An unbroken spell of chat with one model. Times are seconds on one monotonic clock."""

    submission_id: str
    chats: list = field(default_factory=list)  # (sent, HTTP status or "no answer")
    readings: list = field(default_factory=list)  # (asked, answered, health), while deployed


@dataclass
class Seen:
    """What the API's clients saw, for the checker."""

    watches: list = field(default_factory=list)
    at_rest: dict = field(default_factory=dict)  # submission id -> (HTTP status of chat, health)


class Chat:
    def __init__(self, rig, seed, session):
        self._rig, self._session, self._dice = rig, session, random.Random(f"chat {seed}")
        self.seen, self._until, self._watchers = Seen(), {}, asyncio.TaskGroup()

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls, rig, seed):
        headers = {"Authorization": f"Bearer {rig.settings.operator_key.get_secret_value()}"}
        async with aiohttp.ClientSession(headers=headers) as session:
            chat = cls(rig, seed, session)
            async with chat._watchers:
                chooser = chat._watchers.create_task(chat._choose())
                yield chat
                chooser.cancel()
                chat._until = dict.fromkeys(chat._until, 0)

    def follow(self, submission_id, seconds):
        """Chats with this model for at least so long, or until it is no longer deployed."""
        if submission_id not in self._until:
            self._watchers.create_task(self._watch(submission_id))
        until = time.monotonic() + seconds
        self._until[submission_id] = max(until, self._until.get(submission_id, 0))

    async def until_answered(self, submission_id):
        """Or until chat with it has ended, or a while has passed."""
        watch = [each for each in self.seen.watches if each.submission_id == submission_id][-1]
        deadline = time.monotonic() + _TURN_S
        while submission_id in self._until and time.monotonic() < deadline:
            if watch.chats and watch.chats[-1][1] == 200:
                return
            await asyncio.sleep(0.1)

    async def try_every_model(self):
        """When the faults are over. It waits a little for those that are not yet well."""
        deadline = time.monotonic() + _LAST_TIMEOUT_S
        for submission_id in await self._deployed():
            while True:
                status = await self._chat(submission_id)
                found = status, _health(await self._record(submission_id) or {})
                self.seen.at_rest[submission_id] = found
                if found == (200, "ready") or time.monotonic() > deadline:
                    break
                await asyncio.sleep(_EVERY_S)

    async def _deployed(self):
        rows = await self._rig.query("SELECT id FROM submissions WHERE status = 'deployed'")
        return sorted(row[0] for row in rows)

    async def _choose(self):
        while True:
            others = [each for each in await self._deployed() if each not in self._until]
            others = list(filter(is_watched, others))
            if others and len(self._until) < _AT_ONCE:
                self.follow(self._dice.choice(others), _TURN_S)
            await asyncio.sleep(_EVERY_S)

    async def _watch(self, submission_id):
        self.seen.watches.append(watch := Watch(submission_id))
        reader = self._watchers.create_task(self._read_while_deployed(watch))
        # A turn does not end while chat is failing, or a long failure could go unjudged.
        while not reader.done() and self._until[submission_id]:
            sent = time.monotonic()
            watch.chats.append((sent, status := await self._chat(submission_id)))
            if status == 200 and sent > self._until[submission_id]:
                break
            await asyncio.sleep(_EVERY_S)
        reader.cancel()
        del self._until[submission_id]

    async def _read_while_deployed(self, watch):
        while True:
            asked = time.monotonic()
            if record := await self._record(watch.submission_id):
                if record["status"] != "deployed":
                    return
                watch.readings.append((asked, time.monotonic(), _health(record)))
            await asyncio.sleep(_EVERY_S)

    def _url(self, submission_id):
        """That of the API process that has run for longest."""
        api = min(self._rig.apis, key=lambda api: api.changed_at)
        return f"{api.url}/api/v1/submissions/{submission_id}"

    async def _chat(self, submission_id):
        path = f"{self._url(submission_id)}/chat"
        with contextlib.suppress(aiohttp.ClientError, TimeoutError):
            async with (
                asyncio.timeout(_CHAT_TIMEOUT_S),
                self._session.post(path, json=_MESSAGE) as response,
            ):
                await response.read()
                return response.status
        return "no answer"

    async def _record(self, submission_id):
        with contextlib.suppress(aiohttp.ClientError, TimeoutError):
            async with (
                asyncio.timeout(_READ_TIMEOUT_S),
                self._session.get(self._url(submission_id)) as response,
            ):
                return await response.json() if response.status == 200 else None
        return None


def _health(record):
    return (record.get("health") or {"state": "none"})["state"]
