"""A hosted model's replaced key is never used again, in whatever order the reads end."""

import asyncio
import random

import pytest

from service.errors import Outage
from service.gateway.hosted_servers import ServerCache


@pytest.mark.parametrize("seed", range(20))
async def test_no_request_gets_a_key_that_was_replaced_before_it_began(seed):
    dice, stored = random.Random(seed), 0

    async def pause():
        for _ in range(dice.randrange(12)):
            await asyncio.sleep(0)

    async def read(names):
        found = dict.fromkeys(names, stored)
        await pause()
        return found

    async def replace():
        nonlocal stored
        stored += 1
        cache.note_change("big")

    async def chat():
        at_least = stored
        assert await cache.get("big") >= at_least

    async def compare():
        await cache.keep_only(dice.choice([["big"], ["big"], []]))

    async def repeat(step):
        for _ in range(50):
            await step()
            await pause()

    cache = ServerCache(read)
    await asyncio.gather(*map(repeat, (replace, chat, chat, chat, compare)))


async def test_only_one_request_waits_for_a_database_that_is_away():
    reads = []

    async def read(names):
        reads.append(names)
        if reads[1:]:
            raise Outage("It is away.")
        return {"big": "old"}

    cache = ServerCache(read)
    await cache.get("big")
    cache.note_change("big")

    assert ([await cache.get("big") for _ in range(3)], len(reads)) == (["old"] * 3, 2)
