"""Roles as a process of their own, with quick stages: `python -m tests.chaos.role ROLE...`."""

import asyncio
import functools
import os
import random
import sys
import time
from dataclasses import replace

import uvloop

from service.cli.signals import until_signalled
from service.monitoring.logs import configure_logging
from service.roles.backends import open_backends
from service.roles.process import run_roles
from service.settings import Settings
from service.worker.stage_loader import load_stages
from tests.chaos.real_stages import EITHER_PREDICTOR, REAL_STAGES, either
from tests.chaos.unfenced import remove_fencing
from tests.quick_stages import QUICK, stages_with, use_stand_in_predictor


def lingering(run, seconds):
    """Pauses around the stage's work, so that faults land before it and after it."""

    @functools.wraps(run)
    async def stage(submission, context, **needs):
        share = random.random()
        await asyncio.sleep(seconds * share)
        result = await run(submission, context, **needs)
        await asyncio.sleep(seconds * (1 - share))
        return result

    return stage


async def serve(roles):
    settings, linger_s = Settings(), float(os.environ["CHAOS_LINGER_S"])
    configure_logging(settings)
    real = load_stages(settings)
    functions = QUICK | {name: either(real[name].run, QUICK[name]) for name in REAL_STAGES}
    stages = {
        stage: replace(loaded, run=lingering(loaded.run, linger_s), slots=4)
        for stage, loaded in stages_with(settings, functions).items()
    }
    if os.environ["CHAOS_FENCING"] == "off":
        remove_fencing()
    async with open_backends(settings) as backends:
        use_stand_in_predictor(backends.runtime)
        if settings.local_model_roots and "STAND_IN_WITNESSES" in os.environ:
            backends.runtime.predictor_command = EITHER_PREDICTOR
        async with run_roles(settings, backends, roles, stages):
            await asyncio.Future()


def forked(role, environment, log, pause_s):
    """In a copy of a process that has imported everything, and has done nothing else."""
    os.setsid()  # Linux shares the CPU out by session, and the proxies are in the parent's.
    os.environ.clear()
    os.environ.update(environment)
    with log.open("ab") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    time.sleep(pause_s)
    uvloop.run(until_signalled(serve([role])))


if __name__ == "__main__":
    uvloop.run(until_signalled(serve(sys.argv[1:])))
