"""Whether a challenger has beaten an endpoint's main route, and whether it then does worse."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from service.arena.fit import fit
from service.arena.sequential import evidence_of_a_lead, is_more_frequent
from service.settings import ArenaSettings
from service.store.results import Results
from service.store.usage import Traffic

_SLOW_FACTOR, _SLOW_EXTRA_S = 1.5, 0.05
"""A reply is slow if it takes this much more than the main route's median."""
_ROLLBACK_RISK = 0.01
"""For each of errors, latency and feedback: the chance that one as good is ever found worse."""

Downs = Mapping[str | None, tuple[int, int]]
"""The thumbs down and all thumbs, by key. None stands for all keys that are vouched for."""


@dataclass(frozen=True)
class Contest:
    evidence: float
    """1 or more once the challenger has won."""
    reason: str


def evidence_needed(risk: float) -> float:
    """The bound is nearly exact, so half of the risk is kept for votes that hang together."""
    return math.log(2 / risk)


def contest(results: Results, challenger: int, settings: ArenaSettings) -> Contest:
    """`results` are the battles between the two, and no others."""
    points, risk = results.points_of(challenger), settings.promotion_risk
    won, lost = points == 1, points == 0
    wins, losses, least = int(won.sum()), int(lost.sum()), settings.arena_min_battles
    score = f"it won {wins:,} and lost {losses:,} of {len(results):,} battles with the main route"
    if not len(results):
        return Contest(0, f"it has had no battle with the main route, and needs {least}")
    if len(results) < least:
        return Contest(0, f"{score}, and needs {least} battles")
    effect = fit(results).ratings[challenger].design_effect

    def evidence(wins: float, losses: float) -> float:
        return evidence_of_a_lead(wins / effect, losses / effect) / evidence_needed(risk)

    if (with_all := evidence(wins, losses)) < 1:
        return Contest(with_all, f"{score}, which does not show a lead yet")
    keys, key_of = np.unique(results.untrusted, return_inverse=True)
    by_key = zip(keys, np.bincount(key_of, won), np.bincount(key_of, lost), strict=True)
    weakest = min([with_all, *(evidence(wins - w, losses - n) for key, w, n in by_key if key)])
    if weakest < 1:
        return Contest(weakest, f"{score}, but its lead rests on one key that is not trusted")
    return Contest(weakest, f"{score}, which shows a lead at a risk of {risk * 100:g}%")


def worse_traffic(own: Traffic, main: Traffic) -> str | None:
    """How the challenger is worse, if it has been shown to be."""
    if is_more_frequent(own.failures, own.tries, main.failures, main.tries, _ROLLBACK_RISK):
        return (
            f"it failed {own.failures:,} of {own.tries:,} requests, and the main route "
            f"{main.failures:,} of {main.tries:,}"
        )
    if (median_s := main.median_s) is None:
        return None
    limit_s = _SLOW_FACTOR * median_s + _SLOW_EXTRA_S
    slow, their_slow = own.slower_than(limit_s), main.slower_than(limit_s)
    if is_more_frequent(slow, own.replies, their_slow, main.replies, _ROLLBACK_RISK):
        return (
            f"{slow:,} of its {own.replies:,} replies took over {limit_s:.2f} s, and "
            f"{their_slow:,} of the main route's {main.replies:,}"
        )
    return None


def worse_feedback(own: Downs, main: Downs) -> str | None:
    """It has to hold without any one key that is not trusted."""

    def counts(downs: Downs, without: str) -> tuple[int, int]:
        kept = [count for key, count in downs.items() if key != without]
        return sum(down for down, _ in kept), sum(total for _, total in kept)

    for key in ("", *filter(None, {*own, *main})):
        if not is_more_frequent(*counts(own, key), *counts(main, key), _ROLLBACK_RISK):
            return None
    return "{:,} of its {:,} thumbs were down, and {:,} of the main route's {:,}".format(
        *counts(own, ""), *counts(main, "")
    )
