"""Prunes the log of what is past its retention time."""

import asyncio
import time
from datetime import timedelta

import structlog

from service.store.pruning import PruningStore

log = structlog.get_logger()

_BATCH = 2000


class Retention:
    def __init__(self, store: PruningStore, retention_s: float, *, has_kafka: bool) -> None:
        self._store, self._retention = store, timedelta(seconds=retention_s)
        self._has_kafka = has_kafka

    def interval_s(self) -> float:
        return min(max(self._retention.total_seconds(), 1), 60)

    async def run_once(self) -> None:
        deleted = 0
        while True:
            started = time.monotonic()
            step = await self._store.step(self._retention, _BATCH, only_published=self._has_kafka)
            deleted += step.deleted
            if step.passed < _BATCH:
                break
            # However much is overdue, pruning takes at most a fifth of one connection's time.
            await asyncio.sleep(4 * (time.monotonic() - started))
        if deleted:
            log.info("log pruned", events=deleted)
