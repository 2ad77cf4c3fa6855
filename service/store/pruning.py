"""Deletes old log lines and progress reports: the only events from which nothing is rebuilt."""

from dataclasses import dataclass
from datetime import timedelta

from service.store.database import Database
from service.store.queries import Queries
from statemachine.events import StageLog, StageProgress

_sql = Queries("pruning.sql")

_PRUNED_TYPES = (StageLog.type, StageProgress.type)


@dataclass(frozen=True)
class Pruned:
    passed: int
    """Positions that the cursor moved."""
    deleted: int


class PruningStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def step(self, retention: timedelta, positions: int, *, only_published: bool) -> Pruned:
        """Prunes the next stretch of the log that is rolled up, unless another process is at it."""
        rows = await _sql.step(
            self._database,
            types=_PRUNED_TYPES,
            retention=retention,
            positions=positions,
            only_published=only_published,
        )
        return Pruned(*rows[0]) if rows else Pruned(0, 0)
