"""What guesses cost and how often they are right, as measured while serving.

Both drift back to hopeful values, so that what was turned off is tried again now and then.
"""

import itertools
import statistics
from collections import deque
from collections.abc import Hashable, Iterable

_FADE = 0.998
"""Of a trial's weight, with each step."""
_PRIOR_TRIALS = 4
_SAMPLES = 21
_HOPE_EVERY = 64
TILE_ROWS = 8
"""Kernels take rows in tiles, so a row that begins a tile costs far more than the others."""
_MARGIN = 1.1
"""On each cost, for the work that is not timed."""


class Acceptance:
    """The share of each kind of guess that was right."""

    def __init__(self) -> None:
        self._counts: dict[Hashable, tuple[float, float, int]] = {}
        self._steps = 0

    def step(self) -> None:
        self._steps += 1

    def add(self, kind: Hashable, *, right: bool) -> None:
        hits, trials = self._faded(kind)
        self._counts[kind] = hits + right, trials + 1, self._steps

    def chance(self, kind: Hashable, prior: float) -> float:
        hits, trials = self._faded(kind)
        return (hits + prior * _PRIOR_TRIALS) / (trials + _PRIOR_TRIALS)

    def _faded(self, kind: Hashable) -> tuple[float, float]:
        hits, trials, step = self._counts.get(kind, (0, 0, 0))
        weight = _FADE ** (self._steps - step)
        return hits * weight, trials * weight


class _Cost:
    """The median of recent samples, which a step that was held up does not move."""

    def __init__(self, usual: float, hoped: float) -> None:
        self._samples, self._hoped, self.value = deque([usual] * 2, _SAMPLES), hoped, usual

    def add(self, sample: float) -> None:
        self._samples.append(sample)
        self.value = max(statistics.median(self._samples), self._hoped / 4)

    def hope(self) -> None:
        self.add(self._hoped)


class Costs:
    """For batches of one size. The unit is a step without guesses, whatever the load."""

    def __init__(self, sequences: int) -> None:
        self._sequences, tiles = sequences, _tiles(sequences)
        self._row, self._tile = _Cost(0.02 / tiles, 0.02 / tiles), _Cost(0.45 / tiles, 0.1 / tiles)
        self._draft = _Cost(0.12, 0.08)
        self._tokens = self._spent = 1.0
        """Running means of a step: each sequence's tokens, and the cost."""
        self._last: tuple[int, float] | None = None
        self._steps = 0

    @property
    def least_chance(self) -> float:
        """A guess that is less likely to be accepted is never worth checking."""
        return self._in_tokens(self._row.value)

    @property
    def draft_pass(self) -> float:
        """The tokens that a pass of the draft must add to be worth its time."""
        return self._in_tokens(self._draft.value)

    def best(self, chances: Iterable[float]) -> tuple[float, int]:
        """The most tokens that such guesses gain, net of their cost, and how many that takes."""
        gains = itertools.accumulate(sorted(chances, reverse=True), initial=0.0)
        return max((gain - self._in_tokens(self._of(n)), n) for n, gain in enumerate(gains))

    def add(self, guesses: int, expected: float, seconds: float, passes: list[float]) -> None:
        """A step's guesses, those expected to be accepted, its time, and the draft's times."""
        cost = 1 + self._of(guesses)
        plain_s = seconds / cost
        # Neighbouring steps differ in little but their guesses.
        sequences, (before, before_s) = self._sequences, self._last or (guesses, seconds)
        if rows := guesses - before:
            change = (seconds - before_s) / plain_s
            if tiles := _tiles(sequences + guesses) - _tiles(sequences + before):
                self._tile.add((change - rows * self._row.value) / tiles)
            else:
                self._row.add(change / rows)
        self._last = guesses, seconds
        if passes:
            self._draft.add(statistics.median(passes) / plain_s)
        self._tokens += (1 + expected / self._sequences - self._tokens) / _SAMPLES
        self._spent += (cost + len(passes) * self._draft.value - self._spent) / _SAMPLES
        self._steps += 1
        if self._steps % _HOPE_EVERY == 0:
            for each in (self._row, self._tile, self._draft):
                each.hope()

    def _of(self, guesses: int) -> float:
        tiles = _tiles(self._sequences + guesses) - _tiles(self._sequences)
        return guesses * self._row.value + tiles * self._tile.value

    def _in_tokens(self, cost: float) -> float:
        return _MARGIN * cost * self._sequences * self._tokens / self._spent


def _tiles(rows: int) -> int:
    return -(-rows // TILE_ROWS)
