"""Who is retired, who is spared, and why."""

from datetime import UTC, datetime

import numpy as np
import pytest

from service.arena.policy import allowance, review
from service.settings import ArenaSettings
from service.store.ratings import Contender
from service.store.results import Results


def series(a, b, wins, losses, at=100):
    count = wins + losses
    return Results.of([a] * count, [b] * count, [1] * wins + [0] * losses, [at] * count)


def verdicts(*played, deployed=(1, 2, 3), pinned=(), since=None, **settings):
    contenders = [
        Contender(n, f"m{n}", datetime.fromtimestamp((since or {}).get(n, 0), UTC), n in pinned)
        for n in deployed
    ]
    return review(Results.of().followed_by(*played), contenders, ArenaSettings(**settings))


def findings(*played, **options):
    return [verdict.finding for verdict in verdicts(*played, **options)]


EVEN = series(1, 2, 200, 200)
ROUTED = (EVEN, series(1, 3, 90, 10), series(2, 3, 90, 10))


def test_a_clear_loser_is_retired_with_the_rule_the_rating_and_the_interval():
    *others, loser = verdicts(*ROUTED)

    assert [verdict.finding for verdict in others] == ["not_shown_below"] * 2
    assert loser.reason == (
        "underperforming: rating 619 (95% interval 552 to 686) after 200 battles is at most 766 at "
        "a risk of 1%, below the bar of 950 (50 under the mean of 2 other deployed models)"
    )


def test_an_interval_below_the_bar_is_not_yet_evidence():
    loser = verdicts(EVEN, series(1, 3, 35, 15), series(2, 3, 35, 15))[2]

    assert loser.interval[1] < loser.bar < loser.at_most
    assert loser.finding == "not_shown_below"


def test_a_model_that_is_surely_worse_but_within_the_margin_stays():
    played = (EVEN, series(1, 3, 5500, 4500), series(2, 3, 5500, 4500))

    assert findings(*played)[2] == "not_shown_below"
    assert findings(*played, retire_margin=0, retire_risk=0.4, deployed=(1, 2, 3))[2] == "retire"


@pytest.mark.parametrize(
    ("options", "finding"),
    [
        ({"pinned": [3]}, "pinned"),
        ({"retire_keep_top": 3}, "top"),
        ({"arena_min_battles": 201}, "too_few_battles"),
        ({"deployed": (2, 3)}, "top"),
        ({"deployed": (2, 3), "retire_keep_top": 0}, "retire"),
        ({"deployed": (3,), "retire_keep_top": 0}, "no_rivals"),
        ({"retire_below_rating": 700}, "not_shown_below"),
        ({"retire_below_rating": 900, "deployed": (3,), "retire_keep_top": 0}, "retire"),
    ],
)
def test_what_spares_a_loser(options, finding):
    assert findings(*ROUTED, **options)[-1] == finding


def test_an_anchor_at_a_fixed_bar_is_not_below_it():
    assert findings(*ROUTED, retire_below_rating=1000, retire_keep_top=0)[0] == "not_shown_below"


def test_models_of_another_group_neither_set_the_bar_nor_fill_the_top():
    played = (EVEN, series(3, 4, 190, 10))

    assert findings(*played, deployed=(1, 2, 3, 4))[3] == "top"


def test_a_redeployed_model_is_judged_on_its_new_battles_alone():
    back = {"since": {3: 150}}
    recovered = (series(1, 3, 25, 25, at=200), series(2, 3, 25, 25, at=200))
    relapsed = (series(1, 3, 45, 5, at=200), series(2, 3, 45, 5, at=200))

    assert findings(*ROUTED, **back)[2] == "too_few_battles"
    verdict = verdicts(*ROUTED, *recovered, **back)[2]
    assert (verdict.finding, verdict.battles) == ("not_shown_below", 100)
    assert verdict.rating == pytest.approx(1000, abs=1)
    assert findings(*ROUTED, *relapsed, **back)[2] == "retire"


def test_with_no_results_or_no_models_there_is_nothing_to_retire():
    assert findings() == ["too_few_battles"] * 3
    assert findings(*ROUTED, deployed=()) == []


def test_looking_after_every_vote_keeps_the_risk_where_a_plain_interval_does_not():
    votes = np.arange(1, 5001)
    errors = 2 * 173.7 / np.sqrt(votes)
    coins = np.random.default_rng(0).integers(2, size=(1000, 5000)) * 2 - 1
    estimates = coins.cumsum(axis=1) / np.sqrt(votes) * errors
    allowed = np.array([allowance(error, 0.01) for error in errors])

    assert (estimates + allowed < 0).any(axis=1).mean() <= 0.01
    assert (estimates + 1.96 * errors < 0).any(axis=1).mean() > 0.2
