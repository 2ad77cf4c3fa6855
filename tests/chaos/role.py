"""One role as a process of its own, with quick stages: `python -m tests.chaos.role ROLE`."""

import asyncio
import os
import random
import sys
from dataclasses import replace

from service.cli.signals import until_signalled
from service.components import open_components
from service.monitoring.logs import configure_logging
from service.roles import run_roles
from service.settings import Settings
from tests.chaos.unfenced import remove_fencing
from tests.quick_stages import use_quick_stages


def lingering(run, seconds):
    """Pauses around the stage's work, so that faults land before it and after it."""

    async def stage(submission, context):
        share = random.random()
        await asyncio.sleep(seconds * share)
        result = await run(submission, context)
        await asyncio.sleep(seconds * (1 - share))
        return result

    return stage


async def serve(role):
    settings = Settings()
    configure_logging(settings)
    async with open_components(settings) as parts:
        use_quick_stages(parts)
        for stage, entry in parts.stages.items():
            run = lingering(entry.run, float(os.environ["CHAOS_LINGER_S"]))
            parts.stages[stage] = replace(entry, run=run, slots=4)
        if os.environ["CHAOS_FENCING"] == "off":
            remove_fencing()
        async with run_roles(parts, [role]):
            await asyncio.Future()


if __name__ == "__main__":
    asyncio.run(until_signalled(serve(sys.argv[1])))
