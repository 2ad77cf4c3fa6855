"""What a submission costs with ten times the backlog, and with ten times the history."""

import asyncio
import json
import statistics

from benchmarks.control_plane.method import AT_ONCE, warm_up
from benchmarks.control_plane.rig import Rig, running_rig
from benchmarks.runs import say

_ROUNDS = 5
_BACKLOG_ROUNDS = 3


async def compare(small: tuple[Rig, int], large: tuple[Rig, int], rounds: int) -> dict[str, object]:
    """In turns, so that a slow spell of the machine hits both."""
    costs = [[await rig.cost(count) for rig, count in (small, large)] for _ in range(rounds)]
    less, more = (
        {name: statistics.median(cost[name] for cost in side) for name in side[0]}
        for side in zip(*costs, strict=True)
    )
    growth = {name: round(more[name] / less[name], 2) for name in ("wall", "cpu")}
    return {"ms_per_submission": {"small": less, "large": more}, "growth": growth}


async def history_of(rig: Rig) -> int:
    return (await rig.database.fetch("SELECT count(*) FROM submissions"))[0][0]


async def main() -> None:
    async with running_rig() as young, running_rig() as old:
        for rig in (young, old):
            await warm_up(rig.run)
            await rig.run(4 * AT_ONCE)
        say("backlog")
        backlog = await compare((old, AT_ONCE), (old, 10 * AT_ONCE), _BACKLOG_ROUNDS)
        say("history")
        # Both grow while they are measured, so the tenfold is for the middle of it.
        half = _ROUNDS * AT_ONCE // 2
        middle = await history_of(young) + half
        while (missing := 10 * middle - half - await history_of(old)) > 0:
            await old.run(min(missing, 10 * AT_ONCE))
        history = await compare((young, AT_ONCE), (old, AT_ONCE), _ROUNDS)
    found = {
        "backlog": {"submissions": [AT_ONCE, 10 * AT_ONCE], **backlog},
        "history": {"submissions": [middle, 10 * middle], **history},
    }
    print(json.dumps(found, indent=2))


if __name__ == "__main__":
    asyncio.run(main())
