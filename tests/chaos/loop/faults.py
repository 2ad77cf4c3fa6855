"""Faults of the API's processes, of an endpoint's models, and of other people's servers."""

import asyncio
import contextlib
import time

from tests.chaos.more_faults import MoreFaults

LOOP_FAULTS = ("kill_api", "kill_route", "fail_hosted", "fail_receiver", "freeze_route")
_DATABASE_FAULTS = ("kill_postgres", "fail_over_postgres", "fill_postgres_disk", "cut_off_postgres")


class LoopFaults(MoreFaults):
    def __init__(self, rig, seed, count, kinds, chat, team):
        super().__init__(rig, seed, count, kinds, chat)
        self._team, self.frozen_services = team, set()
        self.kills = team.ledger.kills

    async def strike(self, kind, dice):
        began = time.time()
        await super().strike(kind, dice)
        if kind in _DATABASE_FAULTS:
            self._team.ledger.database_faults.append((began, time.time()))

    async def kill_api(self, dice):
        await self._kill_role(dice.choice(self._rig.apis), dice)

    async def kill_route(self, dice):
        async with self._locks["route"]:
            self._kill(*await self._route(dice))

    async def freeze_route(self, dice):
        async with self._locks["route"]:
            name, process = await self._route(dice)
            self.frozen_services.add(name)
            await self._freeze(name, process, dice)

    async def fail_hosted(self, dice):
        """Sometimes for long enough that it is found down."""
        await self._fail("shaky", dice.uniform(3, 25), dice)

    async def fail_receiver(self, dice):
        await self._fail("receiver", dice.uniform(3, 10), dice)

    async def _route(self, dice):
        cast = self._team.cast
        return await self._service_in_use(dice, [cast["route"], cast["member"]])

    async def _fail(self, name, seconds, dice):
        troubles, over = self._team.outside.troubles, asyncio.Event()
        async with self._locks[name]:
            troubles[name] = dice.choice([429, 500, 503, "drop", over])
            with contextlib.ExitStack() as stack:
                stack.callback(over.set)
                stack.callback(troubles.pop, name)
                await asyncio.sleep(seconds)
