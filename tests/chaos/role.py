"""Roles as a process of their own, with quick stages: `python -m tests.chaos.role ROLE...`."""

import asyncio
import functools
import os
import random
import sys
from dataclasses import replace

from service.cli.signals import until_signalled
from service.monitoring.logs import configure_logging
from service.roles.backends import open_backends
from service.roles.process import run_roles
from service.settings import Settings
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
    stages = {
        stage: replace(loaded, run=lingering(loaded.run, linger_s), slots=4)
        for stage, loaded in stages_with(settings, QUICK).items()
    }
    if os.environ["CHAOS_FENCING"] == "off":
        remove_fencing()
    async with open_backends(settings) as backends:
        use_stand_in_predictor(backends.runtime)
        async with run_roles(settings, backends, roles, stages):
            await asyncio.Future()


if __name__ == "__main__":
    asyncio.run(until_signalled(serve(sys.argv[1:])))
