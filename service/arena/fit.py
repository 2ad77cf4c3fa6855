"""The Bradley-Terry fit. It works in log-odds, and answers in Elo points."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from service.store.results import Floats, Integers, Results

POINTS = 400 / math.log(10)
"""Elo points in one unit of log-odds."""
ANCHOR_RATING = 1000

_Z_95 = 1.959964
_PRIOR_PRECISION = (POINTS / 800) ** 2
"""Keeps unbeaten and winless models finite. It weighs a fifth of one even battle."""
_ESTABLISHED = 10
"""Wins and losses that an anchor needs: an unbeaten or winless one would never stop moving."""


@dataclass(frozen=True)
class Rating:
    model: int
    anchor: int
    """Names the group."""
    rating: float
    error: float
    """The standard error against the group's mean, in which each model weighs its battles."""
    battles: int
    wins: int
    ties: int

    @property
    def interval(self) -> tuple[float, float]:
        return self.rating - _Z_95 * self.error, self.rating + _Z_95 * self.error


@dataclass(frozen=True)
class _Group:
    places: Mapping[int, int]
    covariance: Floats
    tie_factor: Floats


@dataclass(frozen=True)
class Fit:
    ratings: Mapping[int, Rating]
    _groups: Mapping[int, _Group]

    def errors_against_rest(self, models: Sequence[int]) -> list[float]:
        """For each of several models of one group, the error of its gap to the others' mean."""
        group = self._groups[self.ratings[models[0]].anchor]
        places, rest = [group.places[model] for model in models], len(models) - 1
        covariance = group.covariance[np.ix_(places, places)]
        own, rows = covariance.diagonal(), covariance.sum(axis=1)
        variance = own - 2 * (rows - own) / rest + (rows.sum() - 2 * rows + own) / rest**2
        # The largest factor of those involved, since to understate this would retire a model.
        errors: list[float] = (POINTS * np.sqrt(variance * group.tie_factor[places].max())).tolist()
        return errors

    def error_against_anchor(self, model: int) -> float:
        anchor = self.ratings[model].anchor
        return 0 if model == anchor else self.errors_against_rest([model, anchor])[0]


@dataclass(frozen=True)
class _Pairs:
    """Totals for each pair that has met, with models numbered from 0."""

    size: int
    a: Integers
    b: Integers
    battles: Floats
    points: Floats
    ties: Floats

    def per_model(self, of_a: Floats, of_b: Floats) -> Floats:
        total = np.bincount(self.a, of_a, self.size) + np.bincount(self.b, of_b, self.size)
        return total.astype(np.float64)


def fit(results: Results, anchor: int | None = None) -> Fit:
    """Only totals enter it, so the order of the results can't matter."""
    ratings, groups = dict[int, Rating](), dict[int, _Group]()
    for models, pairs in _groups(results) if len(results) else ():
        strength = _maximise(pairs)
        information = _information(pairs, strength)
        covariance = np.linalg.inv(information).astype(np.float64, copy=False)
        battles = pairs.per_model(pairs.battles, pairs.battles)
        points = pairs.per_model(pairs.points, pairs.battles - pairs.points)
        ties = pairs.per_model(pairs.ties, pairs.ties)
        # A result that may be a tie varies less than a coin: by a quarter of the chance of one.
        # The 2 keeps a few ties from passing for certainty.
        tie_factor = np.clip(1 - ties / 4 / (information.diagonal() + 2), 0.05, 1)
        weights = battles / battles.sum()
        with_mean = covariance @ weights
        variance = covariance.diagonal() - 2 * with_mean + weights @ with_mean
        errors = POINTS * np.sqrt(variance * tie_factor)

        places = {int(model): place for place, model in enumerate(models)}
        established = np.minimum(points, battles - points) >= _ESTABLISHED
        held = places[anchor] if anchor in places else int(np.argmax(established))
        groups[int(models[held])] = _Group(places, covariance, tie_factor)
        for model, place in places.items():
            ratings[model] = Rating(
                model=model,
                anchor=int(models[held]),
                rating=ANCHOR_RATING + POINTS * float(strength[place] - strength[held]),
                error=float(errors[place]),
                battles=round(battles[place]),
                wins=round(points[place] - ties[place] / 2),
                ties=round(ties[place]),
            )
    return Fit(ratings, groups)


def _groups(results: Results) -> Iterator[tuple[Integers, _Pairs]]:
    """Sets of models that are joined by a chain of battles, each with its oldest first."""
    low, high = np.minimum(results.a, results.b), np.maximum(results.a, results.b)
    span = int(high.max()) + 1
    keys, pair_of = np.unique(low * span + high, return_inverse=True)
    battles = np.bincount(pair_of).astype(np.float64)
    points = np.bincount(pair_of, np.where(results.a == low, results.points, 1 - results.points))
    ties = np.bincount(pair_of, results.points == 0.5)
    low, high = np.divmod(keys, span)

    oldest = np.arange(span)
    while (apart := oldest[low] != oldest[high]).any():
        ends = oldest[low[apart]], oldest[high[apart]]
        np.minimum.at(oldest, np.maximum(*ends), np.minimum(*ends))
        while (oldest != oldest[oldest]).any():
            oldest = oldest[oldest]

    order = np.argsort(oldest[low], kind="stable")
    place = np.zeros(span, np.int64)
    for own in np.split(order, np.flatnonzero(np.diff(oldest[low[order]])) + 1):
        models = np.flatnonzero(oldest == oldest[low[own[0]]])
        place[models] = np.arange(len(models))
        totals = (total[own].astype(np.float64) for total in (battles, points, ties))
        yield models, _Pairs(len(models), place[low[own]], place[high[own]], *totals)


def _maximise(pairs: _Pairs) -> Floats:
    """Newton's method. Steps that overshoot, as on lopsided results, are halved."""
    strength = np.zeros(pairs.size)
    best = _log_likelihood(pairs, strength)
    for _ in range(200):
        surprise = pairs.points - pairs.battles * _chance(pairs, strength)
        slope = pairs.per_model(surprise, -surprise) - _PRIOR_PRECISION * strength
        step = np.linalg.solve(_information(pairs, strength), slope)
        if np.abs(step).max() < 1e-4:
            return strength + step
        while (tried := _log_likelihood(pairs, strength + step)) < best - 1e-12 * abs(best):
            step /= 2
        strength, best = strength + step, tried
    raise ArithmeticError("The ratings did not converge.")


def _chance(pairs: _Pairs, strength: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh((strength[pairs.a] - strength[pairs.b]) / 2)


def _log_likelihood(pairs: _Pairs, strength: Floats) -> float:
    gap = strength[pairs.a] - strength[pairs.b]
    battles = (pairs.points * gap - pairs.battles * np.logaddexp(0, gap)).sum()
    return float(battles - _PRIOR_PRECISION / 2 * (strength @ strength))


def _information(pairs: _Pairs, strength: Floats) -> Floats:
    chance = _chance(pairs, strength)
    weight = pairs.battles * chance * (1 - chance)
    matrix = np.diag(pairs.per_model(weight, weight) + _PRIOR_PRECISION)
    matrix[pairs.a, pairs.b] = matrix[pairs.b, pairs.a] = -weight
    return matrix
