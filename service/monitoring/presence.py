"""Keeps a worker on the fleet's list for as long as it runs."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Mapping
from datetime import UTC, datetime
from functools import partial

from service.errors import Outage
from service.loop import Loop, in_background
from service.store.fleet import PRESENCE_INTERVAL_S, FleetStore
from statemachine.lifecycle import Stage


@contextlib.asynccontextmanager
async def present(store: FleetStore, name: str, slots: Mapping[Stage, int]) -> AsyncIterator[None]:
    check_in = partial(store.check_in, name, slots, started_at=datetime.now(UTC))
    loop = Loop("presence", check_in, lambda: PRESENCE_INTERVAL_S)
    try:
        async with in_background(loop.run()):
            yield
    finally:
        with contextlib.suppress(Outage, TimeoutError):
            await asyncio.wait_for(store.check_out(name), 2)
