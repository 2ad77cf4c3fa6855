"""`modelyard up` with a real model: the time outside the stages, then the CPU used when idle."""

import asyncio
import contextlib
import json
import secrets
import sys
import time
from collections.abc import AsyncIterator

import aiohttp
import psutil

from benchmarks.runs import MODELYARD, say
from benchmarks.servers import scratch
from service.local.server import LOOPBACK, free_ports
from service.settings import Settings

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
_RUNS = 3
_SETTLE_S, _IDLE_S = 15, 60
_SERVERS = ("postgres", "java", "garage")


@contextlib.asynccontextmanager
async def stack(**more: object) -> AsyncIterator[tuple[aiohttp.ClientSession, psutil.Process]]:
    key, [port] = secrets.token_hex(16), free_ports([None])
    own_servers = dict.fromkeys(("database_url", "kafka_bootstrap", "s3_endpoint"))
    with scratch() as home:
        chosen = {"scoring": False} | own_servers | more
        settings = Settings(home=home, port=port, operator_key=key, **chosen)
        with (home / "up.log").open("wb") as log:
            environment = settings.child_environment(Settings)
            up = psutil.Popen([*MODELYARD, "up"], env=environment, stdout=log, stderr=log)
        try:
            async with aiohttp.ClientSession(
                f"http://{LOOPBACK}:{port}",
                headers={"Authorization": f"Bearer {key}"},
                timeout=aiohttp.ClientTimeout(total=1800),
                raise_for_status=True,
            ) as session:
                while not await _ready(session):
                    if up.poll() is not None:
                        sys.exit((home / "up.log").read_text())
                    await asyncio.sleep(0.1)
                yield session, up
        finally:
            up.terminate()
            up.wait()


async def _ready(session: aiohttp.ClientSession) -> bool:
    with contextlib.suppress(aiohttp.ClientError):
        async with session.get("/readyz"):
            return True
    return False


async def stages_until(session: aiohttp.ClientSession, name: str, status: str) -> float:
    """The seconds that the submission's stages took, once the stream has given this status."""
    worked = 0.0
    async with session.get("/api/v1/events/stream", params={"submission_id": name}) as stream:
        async for line in stream.content:
            if line.startswith(b"data: "):
                event = json.loads(line.removeprefix(b"data: "))
                data = event["data"]
                worked += data.get("duration_s", 0)
                if event["type"] == "modelyard.status.changed":
                    assert data["to"] != "failed", data["error"]
                    if data["to"] == status:
                        return worked
    sys.exit("The event stream ended.")


async def deploy(session: aiohttp.ClientSession) -> tuple[str, dict[str, float]]:
    start = time.perf_counter()
    async with session.post("/api/v1/submissions", json={"model_repo": MODEL}) as response:
        name = (await response.json())["submission_id"]
    worked = await stages_until(session, name, "deployed")
    total = time.perf_counter() - start
    return name, {
        "submitted_to_deployed_s": round(total, 2),
        "outside_stages_s": round(total - worked, 3),
        "outside_stages_percent": round(100 * (total - worked) / total, 2),
    }


async def idle_percent(up: psutil.Process) -> dict[str, float]:
    """Of one core. Modelyard's own processes are `up` and the predictor."""
    await asyncio.sleep(_SETTLE_S)
    before = {p: sum(p.cpu_times()[:2]) for p in (up, *up.children(recursive=True))}
    await asyncio.sleep(_IDLE_S)
    spent = dict.fromkeys(("modelyard", *_SERVERS), 0.0)
    for process, earlier in before.items():
        with contextlib.suppress(psutil.NoSuchProcess):
            name = process.name() if process.name() in _SERVERS else "modelyard"
            spent[name] += sum(process.cpu_times()[:2]) - earlier
    return {name: round(100 * seconds / _IDLE_S, 2) for name, seconds in spent.items()}


async def main() -> None:
    runs = []
    async with stack() as (session, up):
        for run in range(1, _RUNS + 1):
            name, figures = await deploy(session)
            runs.append(figures)
            say(f"{name}: {figures}")
            if run < _RUNS:  # or the next would copy its artifacts, and not quantize
                async with session.post(f"/api/v1/submissions/{name}/teardown"):
                    await stages_until(session, name, "torndown")
        idle = await idle_percent(up)
    print(json.dumps({"model": MODEL, "runs": runs, "idle_percent_of_a_core": idle}, indent=2))


if __name__ == "__main__":
    asyncio.run(main())
