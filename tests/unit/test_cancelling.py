"""Tasks end with their block."""

import asyncio
import contextlib

from stages.processes.tasks import cancelling


async def test_a_task_that_drops_its_cancellation_is_cancelled_again():
    async def stubborn():
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.Future()
        await asyncio.Future()

    task = asyncio.create_task(stubborn())
    async with cancelling([task], again_after_s=0.01):
        await asyncio.sleep(0)

    assert task.cancelled()
