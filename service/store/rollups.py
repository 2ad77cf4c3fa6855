"""Sums the log up, and reads what happened in a window. The sums are made by `roll_up()` in SQL."""

import asyncio
from bisect import bisect_left
from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate

from service.store.database import Database
from service.store.figures import Activity, Bucket, FailureCount, Spread, StageTimes, Window
from statemachine.failure import Fault
from statemachine.lifecycle import Stage

_BATCH = 20_000

_THROUGHPUT = """
    SELECT bucket, step, (
        SELECT jsonb_object_agg(t.name, count) FROM tallies t
        WHERE window_name = $1 AND t.start = bucket AND measure = 'throughput'
    )
    FROM tally_windows, generate_series(start, start + (steps - 1) * step, step) AS bucket
    WHERE name = $1 ORDER BY bucket
"""
_TIMES = """
    SELECT measure, stage, array_agg(seconds), array_agg(count) FROM tallies
    WHERE window_name = $1 AND start = 'infinity' AND measure IN ('working', 'waiting')
    GROUP BY measure, stage
"""
_FAILURES = """
    SELECT name, fault, stage,
        coalesce(max(count) FILTER (WHERE measure = 'failed'), 0) AS failed,
        coalesce(max(count) FILTER (WHERE measure = 'retried'), 0) AS retried
    FROM tallies WHERE window_name = $1 AND start = 'infinity' AND measure IN ('failed', 'retried')
    GROUP BY name, fault, stage ORDER BY failed DESC, retried DESC, name, stage
"""


class Rollups:
    def __init__(self, database: Database, batch: int = _BATCH) -> None:
        self._database, self._batch = database, batch
        # Callers wait here rather than at the cursor's lock, where each would hold a connection.
        self._turn = asyncio.Lock()

    async def catch_up(self, now: datetime | None = None) -> None:
        """Counts every event committed before the call. `now` defaults to the database's clock."""
        async with self._turn, self._database.connection() as connection:
            # A statement of its own, or the relay would wait for the whole of a batch.
            head = await connection.fetchval("SELECT number_events()")
            roll_up = "SELECT roll_up($1, $2, coalesce($3, clock_timestamp()))"
            while await connection.fetchval(roll_up, head, self._batch, now) < head:
                pass

    async def activity(self, window: Window) -> Activity:
        """As of the last `catch_up`."""
        async with self._database.connection() as connection:
            buckets = await connection.fetch(_THROUGHPUT, window)
            times = await connection.fetch(_TIMES, window)
            failures = await connection.fetch(_FAILURES, window)
        spreads = {(measure, stage): _spread(*histogram) for measure, stage, *histogram in times}
        return Activity(
            window=window,
            step=buckets[0]["step"],
            throughput=[Bucket(start, **counts or {}) for start, _, counts in buckets],
            times={
                stage: StageTimes(spreads.get(("working", stage)), spreads.get(("waiting", stage)))
                for stage in Stage
            },
            failures=[
                FailureCount(code, Fault(fault), Stage(stage) if stage else None, failed, retried)
                for code, fault, stage, failed, retried in failures
            ],
        )


def _spread(seconds: Sequence[float], counts: Sequence[int]) -> Spread:
    histogram = sorted(zip(seconds, counts, strict=True))
    ranks = list(accumulate(count for _, count in histogram))
    p50, p95 = (histogram[bisect_left(ranks, ranks[-1] * p / 100)][0] for p in (50, 95))
    return Spread(ranks[-1], p50, p95)
