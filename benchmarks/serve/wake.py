"""A sleeping model's first token, and an awake one's memory: `python -m benchmarks.serve.wake`.

Modelyard is a whole `modelyard up`, asked on `/v1`. Its rival only imports transformers and loads
the published model from the local disk. They take turns, and both find their files in memory.
"""

import argparse
import asyncio
import compileall
import json
import statistics
import sys
import time
from pathlib import Path

import psutil

import stages
import statemachine
from benchmarks.checkpoints import SMOL_135M, published
from benchmarks.control_plane.real_run import stack, stages_until
from benchmarks.runs import say
from benchmarks.serve.startup import RIVAL
from stages.predictor.memory import REST_AFTER_S

_SLEEP_AFTER_S = REST_AFTER_S + 3
_LONG_CHATS = 16
"""Of some 1,000 tokens each, which is more than the prefix cache holds."""


async def transformers_s(folder):
    started = time.perf_counter()
    rival = await asyncio.create_subprocess_exec(sys.executable, "-c", RIVAL, folder)
    assert await rival.wait() == 0
    return time.perf_counter() - started


async def submit(session, **fields):
    async with session.post("/api/v1/submissions", json=fields) as response:
        name = (await response.json())["submission_id"]
    await stages_until(session, name, "deployed")
    return name


async def record_of(session, name):
    async with session.get(f"/api/v1/submissions/{name}") as response:
        return await response.json()


async def first_token_s(session, name, text="Hello! Who are you?", max_tokens=16):
    """It reads the reply to its end."""
    messages, started, found = [{"role": "user", "content": text}], time.perf_counter(), None
    body = {"model": name, "messages": messages, "max_tokens": max_tokens, "stream": True}
    async with session.post("/v1/chat/completions", json=body) as response:
        async for line in response.content:
            if not found and line.startswith(b"data: {"):
                deltas = (choice["delta"] for choice in json.loads(line[6:])["choices"])
                if any(delta.get("content") for delta in deltas):
                    found = time.perf_counter() - started
    assert found
    return found


def predictor_mb(up):
    """With the process that renders its template. It counts mapped weights and shared libraries."""
    [predictor] = (p for p in up.children(recursive=True) if "stages.predictor" in p.cmdline())
    sizes = [p.memory_info() for p in (predictor, *predictor.children())]
    resident = sum(size.rss for size in sizes)
    of_files = sum(size.shared for size in sizes) if psutil.LINUX else 0
    return {"resident": resident // 10**6, "of_which_files": of_files // 10**6}


async def at_rest(session, up, name, chats, words):
    async def chat(number):
        await first_token_s(session, name, f"{number}. Go on: " + "so it goes, " * (words // 4), 64)

    for first in range(0, chats, 4):
        await asyncio.gather(*map(chat, range(first, first + 4)))
    await asyncio.sleep(0.3)
    at_once = predictor_mb(up)
    await asyncio.sleep(REST_AFTER_S + 0.5)
    return predictor_mb(up) | {"resident_at_once": at_once["resident"]}


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds, original = parser.parse_args().rounds, published(SMOL_135M)
    for package in (stages, statemachine):  # as an installer does, and has done for transformers
        compileall.compile_dir(Path(package.__file__).parent, quiet=1)
    ours, theirs = [], []
    async with stack() as (session, up):
        name = await submit(session, model_repo=SMOL_135M, sleep_after_s=_SLEEP_AFTER_S)
        memory = {"first_start": await at_rest(session, up, name, _LONG_CHATS, 1000)}
        for _ in range(rounds):
            theirs.append(await transformers_s(original))
            while (await record_of(session, name))["health"]["state"] != "asleep":
                await asyncio.sleep(0.1)
            ours.append(await first_token_s(session, name))
            say(f"{ours[-1]:.2f} s to wake, {theirs[-1]:.2f} s for transformers")
        memory["woken_short_chats"] = await at_rest(session, up, name, 4, 40)
        memory["woken"] = await at_rest(session, up, name, _LONG_CHATS, 1000)
    wake_s, rival_s = statistics.median(ours), statistics.median(theirs)
    found = {
        "wake_s": round(wake_s, 2),
        "transformers_s": round(rival_s, 2),
        "at_rest_mb": memory,
        "ratios": {"wake_vs_transformers": round(rival_s / wake_s, 2)},
    }
    print(json.dumps(found, indent=2))


if __name__ == "__main__":
    asyncio.run(main())
