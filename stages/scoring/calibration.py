"""Measures a judge on a topic's example replies, and puts its raw scores on a scale."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

LEAST_AUC = 0.75
LEAST_EXAMPLES = 10
"""Of each kind. With fewer, a judge that guesses would pass too often."""


def auc(good: Sequence[float], bad: Sequence[float]) -> float:
    """The chance that a good reply outscores a bad one."""
    return statistics.fmean((g > b) + (g == b) / 2 for g in good for b in bad)


@dataclass(frozen=True)
class Scale:
    """A logistic curve through the examples. It keeps the order, so it can't flatter the AUC."""

    middle: float
    slope: float

    @classmethod
    def of(cls, good: Sequence[float], bad: Sequence[float]) -> Self:
        """The chance of "good", were both kinds normal with the same spread."""
        high, low = statistics.fmean(good), statistics.fmean(bad)
        variance = (statistics.variance(good) + statistics.variance(bad)) / 2
        return cls(middle=(high + low) / 2, slope=max(high - low, 0) / max(variance, 1e-9))

    def __call__(self, raw: float) -> float:
        return 0.5 + 0.5 * math.tanh(self.slope * (raw - self.middle) / 2)
