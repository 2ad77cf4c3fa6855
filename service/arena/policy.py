"""Which deployed models the battles have shown to be below the bar."""

import bisect
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from service.arena.fit import ANCHOR_RATING, Fit, Rating, fit
from service.settings import ArenaSettings
from service.store.ratings import Contender
from service.store.results import Results
from statemachine.value import Value

_TYPICAL_GAP = 100
"""The test is quickest for a model this many points under the bar, and valid for any."""


class Finding(StrEnum):
    RETIRE = "retire"
    PINNED = "pinned"
    IN_USE = "in_use"
    TOP = "top"
    TOO_FEW_BATTLES = "too_few_battles"
    NO_RIVALS = "no_rivals"
    NOT_SHOWN_BELOW = "not_shown_below"


class Verdict(Value):
    submission_id: str
    finding: Finding
    reason: str
    battles: int
    """Since it was last deployed. The figures below rest on these."""
    rating: float | None = None
    interval: tuple[float, float] | None = None
    bar: float | None = None
    at_most: float | None = None
    """The highest rating that the evidence still allows, however often it is looked at."""


@dataclass(frozen=True)
class _Bar:
    """What one model is held against."""

    rating: float
    rule: str
    error: float
    """The standard error of the model's gap to it."""
    rivals_above: int


def allowance(error: float, risk: float) -> float:
    """How far an estimate may ever stray from the truth, except with a chance of `risk`.

    A 95% interval that is looked at after every vote sooner or later excludes the truth. This is
    the normal-mixture confidence sequence, which holds at all looks at once.
    """
    ratio = (_TYPICAL_GAP / max(error, 1e-9)) ** 2
    return error * math.sqrt((1 + 1 / ratio) * (math.log1p(ratio) - 2 * math.log(risk)))


def review(
    results: Results,
    contenders: Sequence[Contender],
    settings: ArenaSettings,
    anchor: int | None = None,
    whole: Fit | None = None,
) -> list[Verdict]:
    """One verdict for each contender. `whole` is the fit of these results, if it is at hand."""
    fresh, numbers = _since_deployment(results, contenders)
    fitted = whole if whole and fresh is results else fit(fresh, anchor)
    fields = defaultdict[int, list[Rating]](list)
    for number in numbers:
        if (rating := fitted.ratings.get(number)) and rating.battles >= settings.arena_min_battles:
            fields[rating.anchor].append(rating)

    bars = {n: bar for field in fields.values() for n, bar in _bars(field, fitted, settings)}

    verdicts = []
    for contender, number in zip(contenders, numbers, strict=True):
        rating = fitted.ratings.get(number)
        battles, least = rating.battles if rating else 0, settings.arena_min_battles
        if rating and battles >= least:
            verdicts.append(_weigh(contender, rating, bars.get(number), settings))
        else:
            verdicts.append(
                Verdict(
                    submission_id=contender.submission_id,
                    finding=Finding.TOO_FEW_BATTLES,
                    reason=f"{battles} of the {least} battles needed since its deployment",
                    battles=battles,
                )
            )
    return verdicts


def _since_deployment(
    results: Results, contenders: Sequence[Contender]
) -> tuple[Results, list[int]]:
    """Gives a redeployed model a new number, as if it were a newcomer.

    Its earlier battles stay under the old one, where they still tell of its opponents.
    """
    span = 1 + max(
        [results.a.max(initial=0), results.b.max(initial=0), *(c.number for c in contenders)]
    )
    since = np.zeros(span)
    for contender in contenders:
        since[contender.number] = contender.deployed_at.timestamp() if contender.deployed_at else 0
    sides, returned = (results.a, results.b), np.zeros(span, bool)
    for side in sides:
        returned[side[results.time < since[side]]] = True
    numbers = [int(c.number + span * returned[c.number]) for c in contenders]
    if not returned.any():
        return results, numbers
    a, b = (side + span * (returned[side] & (results.time >= since[side])) for side in sides)
    return Results(a, b, results.points, results.time), numbers


def _bars(
    field: Sequence[Rating], fitted: Fit, settings: ArenaSettings
) -> Iterator[tuple[int, _Bar]]:
    """For the deployed models of one group."""
    ratings, rivals = sorted(own.rating for own in field), len(field) - 1
    if (fixed := settings.retire_below_rating) is not None:
        rule = f"fixed, with the anchor at {ANCHOR_RATING}"
        heights = [fixed] * len(field)
        errors = [fitted.error_against_anchor(own.model) for own in field]
    elif rivals:
        margin, total = settings.retire_margin, sum(ratings)
        rule = f"{margin:g} under the mean of {rivals} other deployed models"
        heights = [(total - own.rating) / rivals - margin for own in field]
        errors = fitted.errors_against_rest([own.model for own in field])
    else:
        return
    for own, height, error in zip(field, heights, errors, strict=True):
        above = len(ratings) - bisect.bisect_right(ratings, own.rating)
        yield own.model, _Bar(height, rule, error, above)


def _weigh(contender: Contender, own: Rating, bar: _Bar | None, settings: ArenaSettings) -> Verdict:
    at_most = None
    low, high = own.interval
    standing = (
        f"rating {own.rating:.0f} (95% interval {low:.0f} to {high:.0f}) "
        f"after {own.battles} battles"
    )
    if bar is None:
        finding, reason = Finding.NO_RIVALS, f"{standing}, and no deployed rival to set a bar"
    else:
        risk = settings.retire_risk
        at_most = own.rating + allowance(bar.error, risk)
        evidence = f"{standing} is at most {at_most:.0f} at a risk of {risk * 100:g}%"
        below = f"below the bar of {bar.rating:.0f} ({bar.rule})"
        if at_most >= bar.rating:
            finding, reason = Finding.NOT_SHOWN_BELOW, f"{evidence}, which is not {below}"
        elif contender.pinned:
            finding, reason = Finding.PINNED, f"pinned, though its {evidence}, {below}"
        elif contender.endpoints:
            used = f"in use by {', '.join(contender.endpoints)}"
            finding, reason = Finding.IN_USE, f"{used}, though its {evidence}, {below}"
        elif bar.rivals_above < settings.retire_keep_top:
            top = f"among the top {settings.retire_keep_top}"
            finding, reason = Finding.TOP, f"{top}, though its {evidence}, {below}"
        else:
            finding, reason = Finding.RETIRE, f"underperforming: {evidence}, {below}"
    return Verdict(
        submission_id=contender.submission_id,
        finding=finding,
        reason=reason,
        battles=own.battles,
        rating=round(own.rating, 2),
        interval=(round(low, 2), round(high, 2)),
        bar=None if bar is None else round(bar.rating, 2),
        at_most=None if at_most is None else round(at_most, 2),
    )
