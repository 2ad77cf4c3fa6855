"""Counts usage in memory, writes it behind the replies, and holds keys to their daily tokens."""

import contextlib
import math
import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Generic, TypeVar

from service.batching import Batcher
from service.errors import Outage, TokensSpent
from service.gateway.payer import Payer
from service.gateway.store.trials import Traffic, Trial, TrialStore
from service.gateway.store.usage import Counts, UsageStore, Use
from service.loop import Loop, try_at_shutdown
from service.security.access import Key

K = TypeVar("K")
V = TypeVar("V")

_WRITE_EVERY_S = 1
_DAY_S = 24 * 3600


class _Minutes(Generic[K, V]):
    """Running totals for each minute and key, and which of them the database lacks."""

    def __init__(
        self, zero: Callable[[], V], write: Callable[[Mapping[tuple[int, K], V]], Awaitable[None]]
    ) -> None:
        self._totals, self._write = defaultdict[tuple[int, K], V](zero), write
        self._unwritten: set[tuple[int, K]] = set()

    def at(self, now: float, key: K) -> V:
        """The totals to add to."""
        self._unwritten.add(row := (int(now // 60) * 60, key))
        return self._totals[row]

    async def write(self) -> None:
        rows, self._unwritten = self._unwritten, set()
        try:
            if rows:
                await self._write({row: self._totals[row] for row in rows})
        except BaseException:
            self._unwritten |= rows
            raise
        # A minute is kept a while, in case the clock is set back into it.
        past = time.time() - 300
        for row in [row for row in self._totals if row[0] < past and row not in self._unwritten]:
            del self._totals[row]


class Meter:
    def __init__(self, store: UsageStore, trials: TrialStore) -> None:
        self._store, self._writer = store, secrets.token_hex(8)
        self._usage = _Minutes(Counts, partial(store.write, self._writer))
        self._trials = _Minutes(Traffic, partial(trials.write, self._writer))
        self._day = 0
        self._tokens_here = Counter[str]()
        self._tokens_elsewhere: dict[str, int] = {}
        """Today's, of each key with a limit that has called."""
        self._writes = Batcher(self._write_for_all)
        self.loop = Loop("usage", self._exchange, lambda: _WRITE_EVERY_S)
        self.on_use: list[Callable[[Use], None]] = []

    async def admit(self, key: Key | Payer) -> None:
        """A request's tokens are known only afterwards, so the last ones may pass the limit."""
        if key.tokens_per_day is None:
            return
        self._turn_day(now := time.time())
        if key.id not in self._tokens_elsewhere:
            with contextlib.suppress(Outage):
                await self._read_tokens([key.id])
        used = self._tokens_here[key.id] + self._tokens_elsewhere.setdefault(key.id, 0)
        if used >= key.tokens_per_day:
            raise TokensSpent(
                f"This key has used {used:,} of its {key.tokens_per_day:,} tokens for today. "
                "It can use more from midnight UTC.",
                retry_after_s=math.ceil(_DAY_S - now % _DAY_S),
            )

    def count(self, use: Use) -> None:
        self._turn_day(now := time.time())
        counts = self._usage.at(now, use.account)
        counts.last_at = now
        counts.requests += use.outcome != "passed_over"
        counts.passed_over += use.outcome == "passed_over"
        counts.errors += use.outcome == "failed"
        counts.server_errors += use.outcome == "failed" and not use.is_callers_mistake
        counts.prompt_tokens += use.prompt_tokens
        counts.completion_tokens += use.completion_tokens
        if use.outcome == "replied":
            counts.add_latency(use.seconds)
        self._tokens_here[use.account.key_id] += use.prompt_tokens + use.completion_tokens
        for listener in self.on_use:
            listener(use)

    def count_trial(self, trial: Trial) -> None:
        self._trials.at(time.time(), trial.draw).add(trial.timing)

    async def write(self) -> None:
        """Returns once the database has all that was counted before the call."""
        await self._writes(None)

    async def close(self) -> None:
        await try_at_shutdown(self.write())

    def _turn_day(self, now: float) -> None:
        if (day := int(now // _DAY_S)) != self._day:
            self._day, self._tokens_here = day, Counter()
            self._tokens_elsewhere = dict.fromkeys(self._tokens_elsewhere, 0)

    async def _exchange(self) -> None:
        await self.write()
        if self._tokens_elsewhere:
            await self._read_tokens(list(self._tokens_elsewhere))

    async def _read_tokens(self, key_ids: Sequence[str]) -> None:
        self._turn_day(time.time())
        midnight = datetime.fromtimestamp((day := self._day) * _DAY_S, UTC)
        found = await self._store.tokens_elsewhere(self._writer, key_ids, midnight)
        if day == self._day:
            self._tokens_elsewhere |= dict.fromkeys(key_ids, 0) | found

    async def _write_for_all(self, callers: Sequence[None]) -> Sequence[None]:
        await self._usage.write()
        await self._trials.write()
        return callers
