"""Each page's server time over a long history, and over a tenth: `python -m benchmarks.dashboard`.

A ratio is the large history's median over the small one's. The target is 2 at most.
"""

import argparse
import asyncio
import contextlib
import json
import statistics
import time
from functools import partial

import asyncpg

from benchmarks.dashboard.cases import pages, reads
from benchmarks.dashboard.seed import seed
from benchmarks.runs import say
from benchmarks.servers import api, postgres, timed_get
from service.roles.backends import open_backends
from service.settings import Settings
from tests.stores import Stores

WARM_UPS = 2
SIZES = ("small", "large")


async def compare(calls, rounds):
    """`calls` holds each size's cases. They take turns, so that a slow spell hits both."""
    report = {}
    for name in calls[0]:
        seconds = [], []
        for _ in range(WARM_UPS + rounds):
            for own, times in zip(calls, seconds, strict=True):
                started = time.perf_counter()
                await own[name]()
                times.append(time.perf_counter() - started)
        small, large = (1000 * statistics.median(times[WARM_UPS:]) for times in seconds)
        figures = {"small_ms": small, "large_ms": large, "ratio": large / small}
        report[name] = {key: round(value, 2) for key, value in figures.items()}
        say(f"{small:8.2f} ms {large:8.2f} ms {large / small:6.2f}x  {name}")
    return report


async def a_deployed_submission(url):
    connection = await asyncpg.connect(url)
    found = await connection.fetchval(
        "SELECT id FROM submissions WHERE status = 'deployed' ORDER BY number LIMIT 1"
    )
    await connection.close()
    return found


async def time_pages(urls, rounds):
    async with contextlib.AsyncExitStack() as stack:
        calls = []
        for url in urls:
            session = await stack.enter_async_context(api(url))
            async with session.post("/api/v1/login-links") as reply:
                link = (await reply.json())["path"]
            del session.headers["Authorization"]
            async with session.get(link):
                paths = pages(await a_deployed_submission(url))
            calls.append({name: partial(timed_get, session, path) for name, path in paths.items()})
        return await compare(calls, rounds)


async def time_reads(urls, rounds, plans):
    async with contextlib.AsyncExitStack() as stack:
        calls = []
        for url in urls:
            settings = Settings(database_url=f"{url}?plan_cache_mode={plans}", kafka_bootstrap=None)
            backends = await stack.enter_async_context(open_backends(settings))
            stores = Stores(backends.database, settings)
            calls.append(reads(stores, await a_deployed_submission(url)))
        return await compare(calls, rounds)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--submissions", type=int, default=100_000, help="at least 30,000")
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    if options.submissions < 30_000:
        parser.error("a tenth of fewer than 30,000 submissions has no room for the live ones")
    counts, rounds = (options.submissions // 10, options.submissions), options.rounds
    async with postgres() as small, postgres() as large:
        urls, started = (small, large), time.perf_counter()
        say(f"Seeding {counts[0]:,} and {counts[1]:,} submissions")
        report = dict(zip(SIZES, await asyncio.gather(*map(seed, urls, counts)), strict=True))
        say(f"Seeded in {time.perf_counter() - started:.0f} s")
        timings = {
            "pages": await time_pages(urls, rounds),
            "reads_with_custom_plans": await time_reads(urls, rounds, "force_custom_plan"),
            "reads_with_generic_plans": await time_reads(urls, rounds, "force_generic_plan"),
        }
    worst = {kind: max(case["ratio"] for case in cases.values()) for kind, cases in timings.items()}
    print(json.dumps(report | {"worst_ratio": worst} | timings, indent=2))


if __name__ == "__main__":
    asyncio.run(main())
