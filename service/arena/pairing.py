"""Chooses who battles, so that votes go where they teach the most."""

import random
from collections.abc import Mapping
from typing import TypeVar

from service.arena.fit import Rating

T = TypeVar("T")

_MOST_UNCERTAIN = 100
"""In points. A newcomer counts as this, so that it gets many battles but not every one."""


def choose_pair(ratings: Mapping[T, Rating | None], chance: random.Random) -> tuple[T, T]:
    """Two of the keys, in random order."""
    doubt = {
        model: min(rating.error, _MOST_UNCERTAIN) if rating else _MOST_UNCERTAIN
        for model, rating in ratings.items()
    }
    [first] = chance.choices(list(doubt), [error**2 for error in doubt.values()])
    others = {
        model: error * _evenness(ratings[first], ratings[model])
        for model, error in doubt.items()
        if model != first
    }
    [second] = chance.choices(list(others), list(others.values()))
    return (first, second) if chance.random() < 0.5 else (second, first)


def _evenness(first: Rating | None, second: Rating | None) -> float:
    """1 for a battle whose result nobody can foresee, as between groups that have never met."""
    if not (first and second) or first.anchor != second.anchor:
        return 1
    upset: float = 10 ** (-abs(first.rating - second.rating) / 400)
    return max(4 * upset / (1 + upset) ** 2, 0.05)
