"""Deletes old log lines and progress reports: the only events from which nothing is rebuilt."""

from dataclasses import dataclass
from datetime import timedelta

from service.store.database import Database
from statemachine.events import StageLog, StageProgress

_PRUNED_TYPES = (StageLog.type, StageProgress.type)

# The cursor passes each position once, so a step costs the same however long the log is. It stops
# before the first event that is too young, and before the last one, where readers find the end.
_STEP = """
    WITH allowed AS MATERIALIZED (
        SELECT p.position AS after, least(
            p.position + $4, r.position, head - 1, CASE WHEN $3 THEN published END
        ) AS through
        FROM pruning_cursor p, rollup_cursor r, relay FOR UPDATE OF p SKIP LOCKED
    ), stretch AS MATERIALIZED (
        SELECT after, least(through, (
            SELECT position - 1 FROM events
            WHERE position > after AND position <= through
                AND type = ANY ($1) AND time > now() - $2::interval
            ORDER BY position LIMIT 1
        )) AS through
        FROM allowed
    ), deleted AS (
        DELETE FROM events WHERE type = ANY ($1)
            AND position > (SELECT after FROM stretch) AND position <= (SELECT through FROM stretch)
        RETURNING position
    )
    UPDATE pruning_cursor SET position = through FROM stretch WHERE through > after
    RETURNING through - after, (SELECT count(*) FROM deleted)
"""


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
        rows = await self._database.fetch(
            _STEP, _PRUNED_TYPES, retention, only_published, positions
        )
        return Pruned(*rows[0]) if rows else Pruned(0, 0)
