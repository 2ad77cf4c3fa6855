"""The manager's and the worker's memory over ten minutes of submissions."""

import argparse
import asyncio
import json
import time

from benchmarks.control_plane.rig import running_rig
from benchmarks.runs import say

_AT_ONCE = 50
_ROLES = ("manager", "worker")


async def main(minutes: int) -> None:
    megabytes = {role: [] for role in _ROLES}
    async with running_rig() as rig:
        start, submissions = time.monotonic(), 0
        for minute in range(1, minutes + 1):
            while time.monotonic() - start < 60 * minute:
                await rig.run(_AT_ONCE)
                submissions += _AT_ONCE
            for role, series in megabytes.items():
                series.append(round(rig.processes[role].memory_info().rss / 1e6, 1))
            say(f"minute {minute}: {[series[-1] for series in megabytes.values()]} MB")
        [[size, events]] = await rig.database.fetch(
            "SELECT pg_database_size(current_database()), head FROM relay"
        )
    found = {
        "submissions": submissions,
        "events": events,
        "database_kb_per_submission": round(size / submissions / 1000, 1),
        "resident_mb_by_minute": megabytes,
        "last_vs_first_minute": {r: round(mb[-1] / mb[0], 3) for r, mb in megabytes.items()},
    }
    print(json.dumps(found, indent=2))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=10)
    asyncio.run(main(parser.parse_args().minutes))
