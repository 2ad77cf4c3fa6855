"""A team that sets up its endpoints, gates and webhooks, and whose users then chat."""

import asyncio
import contextlib
import itertools
import random

import aiohttp

from tests.chaos.loop import contests, evaluations, forgetting, releases
from tests.chaos.loop.client import Client
from tests.chaos.loop.ledger import (
    CASES,
    GATES,
    MIN_BATTLES,
    PROMOTION_RISK,
    STEP_REPLIES,
    STEP_S,
    WEBHOOKS,
)
from tests.receiver import SECRET

_HOSTED = ("steady", "shaky", "held", "careful-examinee", "careless-examinee")
_SMALL = {"max_input_tokens": 128, "max_output_tokens": 4, "best_of": 1, "stopping_words": []}
_CHATS_AT_ONCE, _BEHIND_S, _AHEAD_S = 64, 0.015, 0.2
SLEEP_AFTER_S = 2
_REQUEST_ID = "SELECT record ->> 'request_id' FROM submissions WHERE id = $1"


def settings_for(outside):
    """The quick scorers never ask the judge, but a score gate holds every model without one."""
    return {
        "arena_min_battles": MIN_BATTLES,
        "promotion_risk": PROMOTION_RISK,
        "promotion_step_s": STEP_S,
        "promotion_step_requests": STEP_REPLIES,
        "requests_per_minute": 10**6,
        "judge_url": f"{outside.url}/v1",
        "judge_model": "steady",
    }


class Team:
    def __init__(self, rig, outside, ledger, client, sent, seed, real_model):
        self.rig, self.outside, self.ledger, self.client = rig, outside, ledger, client
        self._sent, self._seed, self._real_model = sent, seed, real_model
        self.cast, self._numbers, self._over = ledger.cast, itertools.count(), asyncio.Event()
        self._chats = 0

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls, rig, outside, ledger, sent, seed, real_model):
        connector = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(connector=connector) as session:
            client = Client(rig, ledger, session, seed)
            yield cls(rig, outside, ledger, client, sent, seed, real_model)

    def managed(self, name, *, real=True, shared=False):
        """A real tiny model, in a run that has one."""
        if real and self._real_model:
            fields = {"generation_params": _SMALL, "dedicated": not shared}
            return fields | {"model_repo": str(self._real_model)}
        return {"model_repo": f"shared/team-{name}" if shared else f"team/{name}"}

    async def submit(self, fields, *, sound=True):
        once = f"team-{next(self._numbers)}"
        model = (await self.client.call("POST", "submissions", fields, once=once))["submission_id"]
        [(request_id,)] = await self.rig.query(_REQUEST_ID, model)
        self._sent.submissions[request_id] = "fine" if sound else "flawed"
        return model

    async def deploy(self, fields):
        model = await self.submit(fields)
        record = await self.client.until(f"submissions/{model}", lambda r: r["status"] != "pending")
        assert record["status"] == "deployed", f"{model} was not deployed: {record['error']}"
        return model

    async def set_up(self):
        call, cast, url = self.client.call, self.cast, self.outside.url
        for name, types in WEBHOOKS.items():
            hook = {"url": f"{url}/hooks/{name}", "secret": SECRET, "types": types}
            await call("PUT", f"webhooks/{name}", hook)
        for api in self.rig.apis:
            await self.client.new_key(api.name)
        await self.client.new_key("exams", "operator")
        cases = [{"input": f"Case {n}", "expect": {"equals": "Hello."}} for n in range(CASES)]
        await call("PUT", "datasets/faq", {"cases": cases})
        gates = {name: gate | {"name": name, "only": {"tag": name}} for name, gate in GATES.items()}
        gates["legal"] |= {"url": f"{url}/gate", "secret": SECRET}
        await call("PUT", "gates", {"items": list(gates.values())})
        models = {name: self.outside.hosted(name) for name in _HOSTED}
        models |= {"route": self.managed("route"), "member": self.managed("member", shared=True)}
        models["sleeper"] = self.managed("sleeper") | {"sleep_after_s": SLEEP_AFTER_S}
        deployed = await asyncio.gather(*map(self.deploy, models.values()))
        cast.update(zip(models, deployed, strict=True))
        cast["blend"] = await self.deploy({"blend": [cast["member"], cast["shaky"]]})
        await self._route("support", ["route", "blend", "shaky"], ["member", "steady"])
        await self._route("night", ["sleeper"], ["steady"])
        await self._route("private", ["steady"], [], store_conversations=True)
        await self._route("slow", ["held"], [], store_conversations=True)

    async def _route(self, name, routes, fallbacks, **more):
        config = {
            "routes": [{"submission_id": self.cast[each]} for each in routes],
            "fallbacks": [self.cast[each] for each in fallbacks],
        }
        await self.client.call("PUT", f"endpoints/{name}", config | more)

    def progress(self, chats):
        return self._chats / chats

    def finish(self):
        """Each activity ends what it has begun."""
        self._over.set()

    async def run(self, chats, allowed_share):
        async with asyncio.TaskGroup() as probes:
            probing = [probes.create_task(self.client.keep_in_rotation(a)) for a in self.rig.apis]
            async with asyncio.TaskGroup() as group:
                group.create_task(self._chat(chats, allowed_share))
                group.create_task(self._repeat(self._wake, [None], 40 if self._real_model else 12))
                group.create_task(self._repeat(releases.release, releases.PLANS, 90))
                group.create_task(self._repeat(contests.contest, contests.KINDS, 120))
                group.create_task(self._repeat(evaluations.evaluate, [None], 25))
                group.create_task(self._repeat(forgetting.use_and_leave, forgetting.PLANS, 40))
            for probe in probing:
                probe.cancel()

    async def _repeat(self, activity, plans, pause_s):
        """Each plan is carried out at least once, and then again until the faults are over."""

        async def again_and_again(plan):
            dice = random.Random(f"{activity.__name__} {plan} {self._seed}")
            while True:
                self.ledger.unfinished.append(name := f"{activity.__name__} {plan or ''}".strip())
                try:
                    await activity(self, plan, next(self._numbers), dice)
                except AssertionError as surprise:
                    self.ledger.surprises.append(f"{name}: {surprise}")
                self.ledger.unfinished.remove(name)
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._over.wait(), dice.uniform(0, 2 * pause_s))
                    return

        async with asyncio.TaskGroup() as group:
            for plan in plans:
                group.create_task(again_and_again(plan))

    async def _wake(self, _team, _plan, _number, _dice):
        """Its fallback may answer while it wakes, so the chat goes on until it answers itself."""
        path, sleeper = f"submissions/{self.cast['sleeper']}", self.cast["sleeper"]
        await self.client.until(path, lambda r: (r["health"] or {}).get("state") == "asleep")
        while (await self.client.chat("night"))[1] != sleeper:
            await asyncio.sleep(0.5)

    async def _chat(self, chats, allowed_share):
        """It slows down when it is ahead of the faults, but never stops."""
        users = asyncio.Semaphore(_CHATS_AT_ONCE)
        async with asyncio.TaskGroup() as group:
            while self._chats < chats or not self._over.is_set():
                await users.acquire()
                self._chats += 1
                chat = group.create_task(self.client.chat("support", stream=not self._chats % 4))
                chat.add_done_callback(lambda _: users.release())
                is_ahead = self._chats > min(allowed_share(), 1) * chats
                await asyncio.sleep(_AHEAD_S if is_ahead else _BEHIND_S)
