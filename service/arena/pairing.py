"""Chooses who battles, so that votes go where they teach the most."""

import math
import random
from collections.abc import Mapping
from typing import TypeVar

from service.arena.fit import Rating
from service.arena.likelihood import POINTS

T = TypeVar("T")

_MOST_UNCERTAIN = 100
"""In points. A newcomer counts as this, so that it gets many battles but not every one."""


def choose_pair(
    ratings: Mapping[T, Rating | None], chance: random.Random, first: T | None = None
) -> tuple[T, T]:
    """Two of the keys, in random order. If `first` is among them, it is one of the two."""
    doubt = {model: _doubt(rating) for model, rating in ratings.items()}
    if first is None or first not in doubt:
        [first] = chance.choices(list(doubt), [error**2 for error in doubt.values()])
    others = {
        model: error * _evenness(ratings[first], ratings[model])
        for model, error in doubt.items()
        if model != first
    }
    [second] = chance.choices(list(others), list(others.values()))
    return (first, second) if chance.random() < 0.5 else (second, first)


def _doubt(rating: Rating | None) -> float:
    """The error of a model that always loses never shrinks, and more battles would not help."""
    if rating is None:
        return _MOST_UNCERTAIN
    return min(rating.error, _MOST_UNCERTAIN, 2.5 * POINTS / math.sqrt(rating.battles))


def _evenness(first: Rating | None, second: Rating | None) -> float:
    """1 for a battle whose result nobody can foresee, as between groups that have never met."""
    if not (first and second) or first.anchor != second.anchor:
        return 1
    upset: float = 10 ** (-abs(first.rating - second.rating) / 400)
    return max(4 * upset / (1 + upset) ** 2, 0.05)
