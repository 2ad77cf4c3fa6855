"""What an idle predictor gives back, and what it keeps for the next turn."""

import asyncio
import time

import psutil
import pytest

from stages.predictor.engines.protocol import Job, Sampling
from stages.predictor.memory import rest_when_idle
from tests.integration.serving.rig import LIVELY, Tape, compiled, generate, some_tokens
from tests.tiny_models import write_model

TOKEN_BYTES = 4096


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    heads = {"num_attention_heads": 2, "num_key_value_heads": 2, "head_dim": 128}
    sizes = {"num_hidden_layers": 2, "max_position_embeddings": 8192}
    return write_model(tmp_path_factory.mktemp("resting"), **LIVELY | heads | sizes)


def with_room_for(tokens, folder):
    return compiled(folder, longest=8192, prefix_bytes=tokens * TOKEN_BYTES)


def cached(engine, prompt):
    return engine.generate(Job(prompt, Sampling(1), [Tape()]))


def prompts(count):
    return [some_tokens(513, seed) for seed in range(count)]


def resident_tokens(engine):
    start = engine.backend.cache.data.ctypes.data
    for each in psutil.Process().memory_maps(grouped=False):
        low, high = (int(end, 16) for end in each.addr.split("-"))
        if low <= start < high:
            return each.rss // TOKEN_BYTES
    raise AssertionError


def test_the_older_half_of_a_full_prefix_cache_goes_back_to_the_system(folder):
    engine, asked = with_room_for(6144, folder), prompts(12)
    replies = [generate(engine, prompt, temperature=0) for prompt in asked]
    before = resident_tokens(engine)
    engine.rest().result()
    assert before - resident_tokens(engine) > 2500
    assert [cached(engine, prompt) for prompt in asked[5:7]] == [0, 512]
    assert [generate(engine, prompt, temperature=0) for prompt in asked] == replies


def test_a_small_prefix_cache_keeps_everything(folder):
    engine, asked = with_room_for(2048, folder), prompts(4)
    assert [cached(engine, prompt) for prompt in asked] == [0] * 4
    engine.rest().result()
    assert [cached(engine, prompt) for prompt in asked] == [512] * 4


def test_the_latest_prompt_stays_whole(folder):
    engine, prompt = with_room_for(4096, folder), some_tokens(3073)
    cached(engine, prompt)
    engine.rest().result()
    assert cached(engine, prompt) == 3072


async def test_it_rests_in_each_pause_and_never_between_chats(folder):
    engine, asked, ended = with_room_for(4096, folder), prompts(6), None
    looked = asyncio.Event()

    def idle_s():
        looked.set()
        return time.monotonic() - ended if ended else 0

    def oldest_is_cached():
        cache = engine.backend.cache
        return bool(cache.find(cache.digests(asked[0], "")))

    resting = asyncio.create_task(rest_when_idle(engine, idle_s, 0.02))
    for _ in range(2):
        ended = None
        looked.clear()
        await looked.wait()  # The last rest may still be trimming the heap.
        for prompt in asked:
            await asyncio.to_thread(cached, engine, prompt)
        await asyncio.sleep(0.1)
        assert oldest_is_cached()
        ended = time.monotonic()
        async with asyncio.timeout(30):
            while oldest_is_cached():
                await asyncio.sleep(0.01)
    resting.cancel()
