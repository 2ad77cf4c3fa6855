"""Deletes old log lines, progress reports, tasks and requests: nothing is rebuilt from them."""

from dataclasses import dataclass
from datetime import timedelta

from service.store.database import Store
from service.store.queries import Queries
from statemachine.events import StageLog, StageProgress

_sql = Queries(__file__)

PRUNED_TYPES = (StageLog.type, StageProgress.type)
_WEBHOOK_PATIENCE = timedelta(days=1)


@dataclass(frozen=True)
class Pruned:
    passed: int
    """Positions that the cursor moved, or rows that were looked at."""
    deleted: int


class PruningStore(Store):
    async def step(self, retention: timedelta, positions: int, *, only_published: bool) -> Pruned:
        """Prunes the next stretch of the log that is rolled up, unless another process is at it."""
        rows = await _sql.step(
            self._database,
            types=PRUNED_TYPES,
            retention=retention,
            positions=positions,
            only_published=only_published,
            patience=_WEBHOOK_PATIENCE,
        )
        return Pruned(*rows[0]) if rows else Pruned(0, 0)

    async def step_tasks(self, retention: timedelta, events: int) -> Pruned:
        """Prunes the tasks of the submissions that the next old events name."""
        rows = await _sql.step_tasks(self._database, retention=retention, events=events)
        return Pruned(*rows[0]) if rows else Pruned(0, 0)

    async def step_requests(self, retention: timedelta, requests: int) -> Pruned:
        deleted = await _sql.step_requests.value(
            self._database, retention=retention, requests=requests
        )
        return Pruned(deleted, deleted)
