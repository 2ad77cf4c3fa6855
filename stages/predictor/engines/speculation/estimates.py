"""What guesses cost and how often they are right, as measured while serving.

Both drift back to hopeful values, so that what was turned off is tried again now and then.
"""

import statistics
from collections import deque
from collections.abc import Hashable

_FADE = 0.998
"""Of a trial's weight, with each step."""
_PRIOR_TRIALS = 4
_SAMPLES = 21
_HOPE_EVERY = 64
_HOPED_COST = 0.1
_LEAST_COST = 0.01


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


class _Median:
    def __init__(self, first: float) -> None:
        self._samples, self.value = deque([first] * 2, _SAMPLES), first

    def add(self, sample: float) -> None:
        self._samples.append(sample)
        self.value = max(statistics.median(self._samples), _LEAST_COST)


class Costs:
    """For batches of about one size. The unit is a step without guesses, whatever the load."""

    def __init__(self) -> None:
        self._guess, self._draft = _Median(_HOPED_COST), _Median(_HOPED_COST)
        self._tokens = self._spent = 1.0
        """Running means of a step: each sequence's tokens, and the cost."""
        self._last = 0, 0.0, 0.0
        self._steps = 0

    @property
    def least_chance(self) -> float:
        """A guess that is less likely to be accepted is not worth checking."""
        return self._guess.value * self._tokens / self._spent

    @property
    def least_yield(self) -> float:
        """The tokens that a pass of the draft must add to each sequence to be worth its time."""
        return self._draft.value * self._tokens / self._spent

    def add(
        self, sequences: int, guesses: float, expected: float, seconds: float, passes: list[float]
    ) -> None:
        """A step's guesses and those expected to be right, for each sequence, and its times."""
        cost = 1 + self._guess.value * guesses
        plain_s = seconds / cost
        # Neighbouring steps differ in little but their guesses.
        sequences_before, guesses_before, before_s = self._last
        if sequences == sequences_before and guesses != guesses_before:
            self._guess.add((seconds - before_s) / (guesses - guesses_before) / plain_s)
        self._last = sequences, guesses, seconds
        if passes:
            self._draft.add(statistics.median(passes) / plain_s)
        self._tokens += (1 + expected - self._tokens) / _SAMPLES
        self._spent += (cost + len(passes) * self._draft.value - self._spent) / _SAMPLES
        self._steps += 1
        if self._steps % _HOPE_EVERY == 0:
            self._guess.add(_HOPED_COST)
            self._draft.add(_HOPED_COST)
