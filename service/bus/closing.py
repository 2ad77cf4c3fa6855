"""Closes aiokafka's clients, also when the broker is gone.

A client's `stop` then waits for ever to flush or to leave its group, and cancelling it skips the
steps that end its background tasks. There is no public way to take those, so they are taken here.
"""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import chain

from aiokafka import AIOKafkaConsumer, AIOKafkaProducer
from aiokafka.consumer.group_coordinator import GroupCoordinator

Step = Callable[[], Awaitable[object]]


async def _finishes(step: Step) -> bool:
    task = asyncio.current_task()
    assert task
    cancellations = task.cancelling()
    try:
        await asyncio.wait_for(step(), 2)
    except asyncio.CancelledError:
        # aiokafka lets out the cancellation of a task of its own, which is no reason to stop.
        if task.cancelling() > cancellations:
            raise
        return False
    except Exception:
        return False
    return True


async def start_closably(start: Step) -> None:
    """If this is cancelled, the client first gets a moment to finish starting.

    Halfway through its bootstrap it has a connection that closing the client would leave open.
    """
    starting = asyncio.ensure_future(start())
    try:
        await asyncio.shield(starting)
    except asyncio.CancelledError:
        await _finishes(lambda: starting)
        raise


async def close_producer(producer: AIOKafkaProducer) -> None:
    if not await _finishes(producer.stop):
        await _finishes(producer._sender.close)
        unsent = producer._message_accumulator
        # A batch that waits for a retry has a callback which expects to find it in this set.
        unsent._pending_batches.update(chain(*unsent._batches.values()))
        for batch in list(unsent._pending_batches):
            batch.future.cancel()
        await _finishes(producer.client.close)


async def close_consumer(consumer: AIOKafkaConsumer) -> None:
    if not await _finishes(consumer.stop):
        if isinstance(group := consumer._coordinator, GroupCoordinator):
            await _finishes(group._stop_heartbeat_task)
            await _finishes(group._stop_commit_offsets_refresh_task)
        if consumer._fetcher:
            await _finishes(consumer._fetcher.close)
        await _finishes(consumer._client.close)
