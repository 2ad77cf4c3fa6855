"""How every contender is timed. Peers import this in their own environments."""

import statistics
import time
from collections.abc import Awaitable, Callable

STEPS = 6
AT_ONCE = 300
_SINGLES, _ROUNDS = 30, 3

Run = Callable[[int], Awaitable[object]]
"""Starts this many workflows at once, and returns when the last has ended."""


async def seconds(run: Run, count: int) -> float:
    start = time.perf_counter()
    await run(count)
    return time.perf_counter() - start


async def warm_up(run: Run) -> None:
    await run(100)
    for _ in range(_SINGLES):
        await run(1)


async def measure(run: Run) -> dict[str, object]:
    await warm_up(run)
    singles = sorted([await seconds(run, 1) for _ in range(_SINGLES)])
    rates = [AT_ONCE / await seconds(run, AT_ONCE) for _ in range(_ROUNDS)]
    return {
        "latency_ms": round(statistics.median(singles) * 1000, 1),
        "slowest_ms": round(singles[-1] * 1000, 1),
        "per_second": round(statistics.median(rates), 1),
        "per_second_by_round": [round(rate, 1) for rate in rates],
    }
