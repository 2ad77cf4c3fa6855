"""Times each feature through each of its interfaces: `python -m benchmarks.interfaces`.

The steps run on `modelyard up` at a tenth of the usual size, at the usual size and at ten times
that, on text that is drawn anew for each run. The models cost next to nothing, so the times are
Modelyard's own. The slowest step at the largest size comes first.
"""

import argparse
import asyncio
import json
import os
import random
import sys

from aiokafka import AIOKafkaProducer

from benchmarks.control_plane.real_run import stack, stages_until
from benchmarks.gateway.rig import serving
from benchmarks.interfaces.steps import all_steps
from benchmarks.interfaces.user import User, run_command
from benchmarks.servers import scratch
from service.local.server import LOOPBACK, free_ports
from tests.tiny_models import CHATML, write_model

SIZES = {1: "small_s", 10: "usual_s", 100: "ten_times_s"}
_NO_QUOTAS = {"MODELYARD_MAX_LIVE_PER_DEVELOPER": "1000", "MODELYARD_REQUESTS_PER_MINUTE": "999999"}


async def _producer(environment: dict[str, str]) -> AIOKafkaProducer:
    given = json.loads(await run_command(environment, "env", "--json"))
    return AIOKafkaProducer(
        bootstrap_servers=given["MODELYARD_KAFKA_BOOTSTRAP"],
        security_protocol=given["MODELYARD_KAFKA_SECURITY_PROTOCOL"],
        sasl_mechanism=given["MODELYARD_KAFKA_SASL_MECHANISM"],
        sasl_plain_username=given["MODELYARD_KAFKA_USERNAME"],
        sasl_plain_password=given["MODELYARD_KAFKA_PASSWORD"],
    )


async def main(seed: int, sizes: list[int]) -> None:
    [port] = free_ports([None])
    instant = sys.executable, "-m", "benchmarks.gateway.instant", str(port)
    hosted = {"url": f"http://{LOOPBACK}:{port}/v1", "model": "instant"}
    with scratch() as folder:
        os.environ.update(_NO_QUOTAS, MODELYARD_LOCAL_MODEL_ROOTS=str(folder))
        os.environ.update(MODELYARD_HOSTED_URLS=hosted["url"])
        write_model(folder / "tiny", chat_template=CHATML, max_position_embeddings=16384)
        async with serving(instant, port, "/"), stack() as (session, up):
            environment = os.environ | {"MODELYARD_HOME": up.environ()["MODELYARD_HOME"]}
            async with await _producer(environment) as producer:
                user = User(session, producer, environment, folder, random.Random(seed), hosted)
                await user.log_in(up.environ()["MODELYARD_OPERATOR_KEY"])
                tiny = {"model_repo": str(folder / "tiny"), "tags": []}
                user.managed = (await user.call("POST submissions", tiny))["submission_id"]
                await stages_until(session, user.managed, "deployed")
                for user.size in sizes:
                    await all_steps(user)
    slowest_first = sorted(user.seconds.items(), key=lambda step: -step[1][sizes[-1]])
    steps = [
        {"step": step, "interface": interface} | {SIZES[n]: round(s, 3) for n, s in took.items()}
        for (step, interface), took in slowest_first
    ]
    print(json.dumps({"seed": seed, "steps": steps}, indent=2))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--sizes", type=int, nargs="+", choices=SIZES, default=list(SIZES))
    asyncio.run(main(**vars(parser.parse_args())))
