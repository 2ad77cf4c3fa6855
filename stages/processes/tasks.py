"""asyncio tasks that must not outlive a block."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Collection
from typing import Any


@contextlib.asynccontextmanager
async def cancelling(
    tasks: Collection[asyncio.Task[Any]], again_after_s: float = 15
) -> AsyncIterator[None]:
    """Cancels the tasks that the collection holds when the block ends, and waits for them.

    One that goes on is cancelled again. Python 3.11's `wait_for`, which aiokafka uses, drops a
    cancellation that comes together with its result.
    """
    timer: asyncio.TimerHandle

    def cancel() -> None:
        nonlocal timer
        for task in ending:
            task.cancel()
        timer = asyncio.get_running_loop().call_later(again_after_s, cancel)

    try:
        yield
    finally:
        ending = list(tasks)
        cancel()
        try:
            await asyncio.gather(*ending, return_exceptions=True)
        finally:
            timer.cancel()
