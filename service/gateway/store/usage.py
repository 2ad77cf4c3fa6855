"""Who used how much: the gateway's counts, and how long each submission held a service."""

import json
import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import accumulate
from typing import Literal, NamedTuple

from service.gateway.replies import UsageTotals
from service.store.database import Database
from service.store.queries import Queries
from stages.chat.speculation import Speculation

_sql = Queries(__file__)

Grouping = Literal["submission", "endpoint", "key"]

_BIN = 1.1
_MINUTES_KEPT = timedelta(days=2)


class Account(NamedTuple):
    """What a request is counted under."""

    submission_id: str
    endpoint: str
    key_id: str


@dataclass(slots=True)
class Use:
    """How one try at a model ended."""

    account: Account
    outcome: str
    """`replied`, `failed`, `passed_over`, or `left` if the caller did not wait."""
    seconds: float = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    speculation: Speculation = field(default_factory=Speculation)
    is_callers_mistake: bool = False


@dataclass
class Counts:
    last_at: float = 0
    requests: int = 0
    errors: int = 0
    server_errors: int = 0
    """Of the errors, those that were not the caller's mistake."""
    passed_over: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    seconds: float = 0
    latencies: Counter[int] = field(default_factory=Counter)

    def add_latency(self, seconds: float) -> None:
        self.seconds += seconds
        self.latencies[round(math.log(max(seconds * 1000, 0.01), _BIN))] += 1


@dataclass(frozen=True)
class Step:
    """An endpoint's traffic in one step of a chart."""

    start: datetime
    requests: int = 0
    errors: int = 0
    latency_p50_s: float | None = None
    latency_p95_s: float | None = None
    latency_p99_s: float | None = None


def _percentiles(latencies: Mapping[str, int]) -> dict[str, float]:
    bins = sorted((int(number), count) for number, count in latencies.items())
    totals = list(accumulate(count for _, count in bins))

    def at(percent: int) -> float:
        place = next(n for n, total in enumerate(totals) if 100 * total >= percent * totals[-1])
        return float(f"{_BIN ** bins[place][0] / 1000:.3g}")

    return {f"latency_p{percent}_s": at(percent) for percent in (50, 95, 99) if bins}


class UsageStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def write(self, writer: str, totals: Mapping[tuple[int, Account], Counts]) -> None:
        """Each is a whole minute's so far, under that minute's start in seconds."""

        def moment(seconds: float) -> str:
            return datetime.fromtimestamp(seconds, UTC).isoformat()

        rows = [
            vars(counts)
            | account._asdict()
            | {"minute": moment(minute), "writer": writer, "last_at": moment(counts.last_at)}
            for (minute, account), counts in totals.items()
        ]
        await _sql.write(self._database, rows=json.dumps(rows))

    async def tokens_elsewhere(
        self, writer: str, key_ids: Collection[str], since: datetime
    ) -> dict[str, int]:
        rows = await _sql.tokens_elsewhere(
            self._database, writer=writer, ids=list(key_ids), since=since
        )
        return {row["key_id"]: row["tokens"] for row in rows}

    async def totals(
        self, by: Grouping, since: datetime, endpoint: str | None, key_ids: Sequence[str] | None
    ) -> list[UsageTotals]:
        """The busiest first."""
        rows = await _sql.totals(
            self._database, by=by, since=since, endpoint=endpoint, key_ids=key_ids
        )
        found = {row["id"]: dict(row) | _percentiles(row["latencies"] or {}) for row in rows}
        if by != "key" and not endpoint:
            held = _sql.held_by_submissions if by == "submission" else _sql.held_by_endpoints
            for name, seconds in await held(self._database, since=since):
                found.setdefault(name, {"id": name})["service_seconds"] = round(seconds, 1)
        totals = map(UsageTotals.model_validate, found.values())
        return sorted(totals, key=lambda t: (-t.requests, -(t.service_seconds or 0), t.id))

    async def over_time(
        self, endpoints: Sequence[str], starts: Sequence[datetime], limit: int
    ) -> dict[str, list[Step]]:
        since, step = starts[0], starts[1] - starts[0]
        rows = await _sql.busiest(self._database, names=endpoints, since=since, limit=limit)
        names = [name for [name] in rows]
        rows = await _sql.over_time(self._database, names=names, since=since, step=step)
        found = {
            (name, start): Step(start, requests, errors, **_percentiles(latencies or {}))
            for name, start, requests, errors, latencies in rows
        }
        return {name: [found.get((name, at), Step(at)) for at in starts] for name in names}

    async def fold_old_minutes(self) -> None:
        while await _sql.fold(self._database, after=_MINUTES_KEPT):
            pass
