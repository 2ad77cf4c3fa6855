"""How long a killed worker's task waits, by default: `python -m benchmarks.recovery`."""

import asyncio
import json
import tempfile
from pathlib import Path

from service.settings import Settings
from tests.chaos.recovery import recover_from_a_killed_worker

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        claims = asyncio.run(recover_from_a_killed_worker(Path(folder), rounds=6))
    seconds = [round(claim.seconds_after_kill, 1) for claim in claims[1:]]
    lease_s = Settings().lease_s
    ratio = round(max(seconds) / (lease_s + 5), 2)
    print(json.dumps({"lease_s": lease_s, "resumed_after_s": seconds, "worst_vs_target": ratio}))
