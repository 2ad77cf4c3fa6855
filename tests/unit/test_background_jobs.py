"""A job that runs for as long as its process never ends unnoticed."""

import asyncio
from types import SimpleNamespace

import pytest
from structlog.testing import capture_logs

from service.bus.closing import close_consumer
from service.loop import in_background


async def let_out_a_cancellation():
    """As aiokafka's `Fetcher.close` does, when it has cancelled a task of its own."""
    own = asyncio.create_task(asyncio.Event().wait())
    own.cancel()
    await own


async def test_closing_a_consumer_goes_on_past_the_clients_own_cancellation():
    closed = asyncio.Event()

    async def close():
        closed.set()

    consumer = SimpleNamespace(
        stop=let_out_a_cancellation,
        _coordinator=None,
        _fetcher=SimpleNamespace(close=let_out_a_cancellation),
        _client=SimpleNamespace(close=close),
    )

    await close_consumer(consumer)

    assert closed.is_set()


async def test_closing_a_consumer_can_itself_be_cancelled():
    closing = asyncio.create_task(close_consumer(SimpleNamespace(stop=asyncio.Event().wait)))
    await asyncio.sleep(0)

    closing.cancel()

    with pytest.raises(asyncio.CancelledError):
        await closing


async def test_only_a_job_that_breaks_off_is_logged():
    with capture_logs() as logs:
        async with in_background(let_out_a_cancellation(), asyncio.Event().wait()):
            for _ in range(10):
                await asyncio.sleep(0)

    [line] = logs
    assert "let_out_a_cancellation" in line["job"]
