"""Seeded users: they publish submissions to Kafka, and act on them at random moments."""

import asyncio
import random
from dataclasses import dataclass, field

_FATES = {
    ("teardown",): 45,
    ("settle", "teardown"): 15,
    ("settle", "deactivate", "redeploy", "teardown"): 12,
    ("settle", "deactivate", "redeploy"): 5,
    ("settle", "deactivate"): 6,
    ("settle", "retry", "teardown"): 8,
    ("settle", "evaluate"): 4,
    ("settle",): 5,
}
_NAMES = {"fine": 85, "bad-preflight": 3, "bad-quantize": 4, "bad-stress": 8}
# The first few models are sound and are left running, so that there is always one to chat with.
_RESIDENTS = 2
# Neighbours are variants of one repo, so that they take and let go of its resources together.
_VARIANT_SHARE, _NEIGHBOURS = 0.5, 8
_ID_OF = """SELECT submission_id FROM events
    WHERE data ->> 'request_id' = $1 AND type = 'modelyard.submission.accepted'"""


@dataclass
class Sent:
    """What Kafka acknowledged, for the checker."""

    submissions: dict = field(default_factory=dict)  # request id -> model_name
    actions: set = field(default_factory=set)  # request ids


def _draw(dice, weights):
    return dice.choices(list(weights), list(weights.values()))[0]


class Load:
    def __init__(self, rig, seed, count):
        self._rig, self._seed, self.count, self.sent = rig, seed, count, Sent()
        self._statuses = {}

    def progress(self):
        return sum(each.startswith(("chaos-", "shared-m")) for each in self._statuses) / self.count

    async def run(self, allowed_share):
        """`allowed_share` keeps the load from running ahead of the faults."""
        watcher, users = asyncio.create_task(self._watch()), asyncio.Semaphore(100)
        try:
            async with asyncio.TaskGroup() as group:
                for number in range(self.count):
                    while number > allowed_share() * self.count:
                        await asyncio.sleep(0.05)
                    await users.acquire()
                    group.create_task(self._user(number)).add_done_callback(
                        lambda _: users.release()
                    )
        finally:
            watcher.cancel()

    async def _watch(self):
        while True:
            self._statuses = dict(await self._rig.query("SELECT id, status FROM submissions"))
            await asyncio.sleep(0.5)

    async def _user(self, number):
        dice = random.Random(f"user {self._seed} {number}")
        name, request_id = _draw(dice, _NAMES), f"submit-{number}"
        fate = _draw(dice, _FATES)
        if number < _RESIDENTS:
            name, fate = "fine", ("settle",)
        body = {"model_repo": f"chaos/m{number}", "model_name": name, "request_id": request_id}
        if number >= _RESIDENTS and dice.random() < _VARIANT_SHARE:
            params = {"temperature": dice.random(), "max_output_tokens": dice.choice([2, 4, 4])}
            body |= {"model_repo": f"shared/m{number // _NEIGHBOURS}", "generation_params": params}
        await self._send("submissions", body, dice)
        self.sent.submissions[request_id] = name
        while not (rows := await self._rig.query(_ID_OF, request_id)):
            await asyncio.sleep(0.25)
        submission_id = rows[0][0]
        while submission_id not in self._statuses:
            await asyncio.sleep(0.1)
        for step, action in enumerate(fate):
            if action == "settle":
                while self._statuses[submission_id] == "pending":
                    await asyncio.sleep(0.1)
                continue
            await asyncio.sleep(dice.uniform(0, 2.5))
            request_id = f"act-{number}-{step}"
            body = {"submission_id": submission_id, "action": action, "request_id": request_id}
            await self._send("actions", body, dice)
            self.sent.actions.add(request_id)

    async def _send(self, topic, body, dice):
        for _ in range(dice.choice([1, 1, 1, 2])):
            await self._rig.publish(topic, body)
