"""Six empty steps on DBOS, which runs them in this process and records each in PostgreSQL."""

import asyncio
import json
import sys

from dbos import DBOS

from benchmarks.control_plane.method import STEPS, measure


@DBOS.step()
def step() -> None:
    pass


@DBOS.workflow()
def pipeline() -> None:
    for _ in range(STEPS):
        step()


def run(count: int) -> None:
    for handle in [DBOS.start_workflow(pipeline) for _ in range(count)]:
        handle.get_result()


if __name__ == "__main__":
    DBOS(config={"name": "bench", "system_database_url": sys.argv[1], "log_level": "ERROR"})
    DBOS.launch()
    print(json.dumps(asyncio.run(measure(lambda count: asyncio.to_thread(run, count)))))
    DBOS.destroy()
