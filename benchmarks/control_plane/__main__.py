"""Six empty stages on Modelyard, Temporal and DBOS: `python -m benchmarks.control_plane`."""

import asyncio
import contextlib
import json
import os
import subprocess
from collections.abc import AsyncIterator
from pathlib import Path

from benchmarks.control_plane.method import AT_ONCE, measure
from benchmarks.control_plane.rig import ROOT, SLOTS, running_rig
from benchmarks.peers import peer_python
from benchmarks.runs import say
from benchmarks.servers import binaries, postgres, scratch, started
from service.local.server import LOOPBACK, Server, free_ports

TEMPORAL_CLI, TEMPORAL_SDK, DBOS = "1.7.0", "temporalio==1.38.0", "dbos==3.9.0"


class TemporalServer(Server):
    name = "Temporal"

    def __init__(self, folder: Path, program: Path, on_disk: bool) -> None:
        super().__init__(folder)
        self._program, self._on_disk, [self._port] = program, on_disk, free_ports([None])
        self.address = f"{LOOPBACK}:{self._port}"

    async def prepare(self) -> list[str | Path]:
        storage = ["--db-filename=temporal.db"] if self._on_disk else []
        options = ["--headless", f"--ip={LOOPBACK}", f"--port={self._port}", "--log-level=error"]
        return [self._program, "server", "start-dev", *options, *storage]

    def spawn_options(self) -> dict[str, object]:
        return {"cwd": self.folder, "env": os.environ | {"TEMPORAL_VERSION_CHECK_DISABLED": "1"}}

    async def is_ready(self) -> bool:
        command = [self._program, "operator", "namespace", "describe", "--namespace=default"]
        probe = await asyncio.create_subprocess_exec(
            *command,
            f"--address={self.address}",
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            **self.spawn_options(),
        )
        return await probe.wait() == 0


@contextlib.asynccontextmanager
async def temporal(on_disk: bool) -> AsyncIterator[str]:
    prefix = await binaries().conda("Temporal", {"temporalio-cli": TEMPORAL_CLI})
    with scratch() as folder:
        async with started(TemporalServer(folder, prefix / "bin" / "temporal", on_disk)) as server:
            yield server.address


async def peer(python: Path, module: str, address: str) -> dict[str, float]:
    command = [python, "-m", f"benchmarks.control_plane.{module}", address]
    output = await asyncio.to_thread(subprocess.check_output, command, cwd=ROOT)
    return json.loads(output.splitlines()[-1])


async def main() -> None:
    temporal_python, dbos_python = peer_python("temporal", TEMPORAL_SDK), peer_python("dbos", DBOS)
    found = {}
    for name, slots in (("modelyard", SLOTS), ("modelyard_default_slots", None)):
        say(name)
        async with running_rig(slots) as rig:
            found[name] = await measure(rig.run) | {"ms_per_submission": await rig.cost(AT_ONCE)}
    say("dbos")
    async with postgres() as url:
        found["dbos"] = await peer(dbos_python, "dbos_peer", url)
    temporals = {"temporal_on_disk": True, "temporal_in_memory": False}
    for name, on_disk in temporals.items():
        say(name)
        async with temporal(on_disk) as address:
            found[name] = await peer(temporal_python, "temporal_peer", address)

    # Temporal is given the better of its two results, though one of them keeps nothing.
    ours, theirs = found["modelyard"], [found[name] for name in temporals]
    ratios = {
        "latency_vs_temporal": min(t["latency_ms"] for t in theirs) / ours["latency_ms"],
        "throughput_vs_temporal": ours["per_second"] / max(t["per_second"] for t in theirs),
        "throughput_vs_dbos": ours["per_second"] / found["dbos"]["per_second"],
        "default_throughput_vs_dbos": found["modelyard_default_slots"]["per_second"]
        / found["dbos"]["per_second"],
    }
    found["peers"] = [f"temporalio-cli=={TEMPORAL_CLI}", TEMPORAL_SDK, DBOS]
    found["ratios"] = {name: round(ratio, 2) for name, ratio in ratios.items()}
    print(json.dumps(found, indent=2))


if __name__ == "__main__":
    asyncio.run(main())
