"""`modelyard up` with a real model: what a variant costs in time, storage and memory."""

import asyncio
import contextlib
import json
import statistics
import time

import aiohttp
import psutil

from benchmarks.control_plane.real_run import MODEL, stack, stages_until
from benchmarks.runs import say

_ROUNDS, _VARIANTS = 3, 20
"""The first submission counts as one of them, and together they fill the default quota."""
_FORMATTERS = (None, "persona", "chatml")
_CHAT = {"chat_history": [{"sender": "User", "message": "What did you do today?"}]}


async def deploy(session: aiohttp.ClientSession, number: int) -> tuple[str, float]:
    """The first has every default. The others differ in temperature, and most in formatter."""
    changes = {
        "generation_params": {"temperature": 1 - number / 40},
        "formatter": _FORMATTERS[number % len(_FORMATTERS)],
    }
    body, start = {"model_repo": MODEL} | (changes if number else {}), time.perf_counter()
    async with session.post("/api/v1/submissions", json=body) as response:
        name = (await response.json())["submission_id"]
    await stages_until(session, name, "deployed")
    return name, time.perf_counter() - start


async def footprint(
    session: aiohttp.ClientSession, up: psutil.Process, names: list[str]
) -> tuple[int, set[str]]:
    """After a chat with each: the predictors' resident bytes, and the folders of their weights."""
    folders, members = set(), set()
    for name in names:
        async with (
            session.post(f"/api/v1/submissions/{name}/chat", json=_CHAT),
            session.get(f"/api/v1/submissions/{name}") as response,
        ):
            folders.add((await response.json())["artifacts"]["model"]["prefix"])
    for process in up.children(recursive=True):
        with contextlib.suppress(psutil.NoSuchProcess):
            if "stages.predictor" in process.cmdline():
                members |= {process, *process.children(recursive=True)}
    return sum(member.memory_info().rss for member in members), folders


async def one_round(session: aiohttp.ClientSession, up: psutil.Process) -> dict[str, float]:
    first, first_s = await deploy(session, 0)
    alone, stored = await footprint(session, up, [first])
    variants = dict([await deploy(session, n) for n in range(1, _VARIANTS)])
    together, folders = await footprint(session, up, [first, *variants])
    for name in (first, *variants):  # or the next round's first would be a variant
        async with session.post(f"/api/v1/submissions/{name}/teardown"):
            await stages_until(session, name, "torndown")
    return {
        "first_s": round(first_s, 2),
        "variant_s": round(statistics.median(variants.values()), 2),
        "slowest_variant_s": round(max(variants.values()), 2),
        "new_copies_of_weights": len(folders - stored),
        "memory_of_one_mb": alone // 10**6,
        "memory_with_variants_mb": together // 10**6,
    }


async def main() -> None:
    rounds = []
    async with stack() as (session, up):
        for _ in range(_ROUNDS):
            rounds.append(await one_round(session, up))
            say(json.dumps(rounds[-1]))
    ratio = statistics.median(each["first_s"] / each["variant_s"] for each in rounds)
    growth = max(each["memory_with_variants_mb"] / each["memory_of_one_mb"] for each in rounds)
    figures = {"model": MODEL, "variants": _VARIANTS, "rounds": rounds}
    ratios = {"variant_vs_first": round(ratio, 1)}
    print(json.dumps(figures | {"memory_growth": round(growth, 2), "ratios": ratios}, indent=2))


if __name__ == "__main__":
    asyncio.run(main())
