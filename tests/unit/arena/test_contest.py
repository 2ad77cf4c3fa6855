"""When a challenger has won, and when it has done worse."""

import re
from pathlib import Path

import numpy as np
import pytest

from benchmarks.arena.promotions import votes_until_promotion, wins_needed
from service.arena.contest import Showing, contest, slower, worse_feedback, worse_in_all
from service.arena.requests import TournamentRequest
from service.arena.sequential import is_more_frequent
from service.arena.store.results import Results
from service.arena.tournament import pairings
from service.formats.typed_text import TOURNAMENT, parse_text
from service.gateway.store.trials import Timing, Traffic
from service.settings import ArenaSettings
from statemachine.inputs.validation import InvalidInput, validate
from tests.unit.arena.test_policy import series

SETTINGS = ArenaSettings()


def has_won(*played):
    return contest(Results.of().followed_by(*played), 1, SETTINGS).evidence >= 1


def test_an_equal_challenger_is_seldom_promoted_and_a_better_one_always():
    numbers, needed = np.random.default_rng(0), wins_needed(0.01)

    def promoted(lead, count):
        ends = (votes_until_promotion(lead, 0.1, needed, SETTINGS, numbers) for _ in range(count))
        return sum(map(bool, ends))

    assert promoted(0, 1000) <= 10
    assert promoted(50, 50) == 50


def test_a_lead_needs_enough_battles_and_more_than_one_untrusted_key():
    assert not has_won(series(1, 2, 49, 0))
    assert has_won(series(2, 1, 10, 60))
    assert not has_won(series(1, 2, 600, 100, key=7))
    assert has_won(series(1, 2, 60, 10, key=7), series(1, 2, 60, 10, key=8))


def showing(tries, failures=0, seconds=1):
    return Showing(Traffic(tries, failures, [Timing(seconds, 100, 20)] * (tries - failures)), {})


@pytest.mark.parametrize(
    ("own", "trouble"),
    [
        (showing(50), None),
        (showing(1, failures=1), None),
        (showing(1, seconds=60), None),
        (showing(50, seconds=1.4), None),
        (showing(50, failures=15), "failed 15 of 50"),
        (showing(20, seconds=2), "slower than the main route's in 100%"),
    ],
)
def test_errors_and_slow_replies_count_against_a_challenger(own, trouble):
    found = worse_in_all([(own, showing(500, failures=5))])

    assert trouble in found if trouble else found is None


@pytest.mark.parametrize("trouble", [{"failures": 50}, {"seconds": 3}])
def test_trouble_that_the_main_route_has_now_or_had_under_that_load_does_not(trouble):
    own, troubled, well = showing(100, **trouble), showing(100, **trouble), showing(100)

    assert worse_in_all([(own, troubled), (own, well)]) is None
    assert worse_in_all([(own, well), (own, troubled)]) is None
    assert worse_in_all([(own, well), (own, well)])


def timings(seed, count, pace=1, prompt=300, reply=100):
    """Of replies from a few tokens to thousands, around the given lengths."""
    numbers = np.random.default_rng(seed)
    prompts, replies = (numbers.lognormal(np.log(n), 1.2, count) + 1 for n in (prompt, reply))
    seconds = pace * (0.05 + prompts / 500 + replies / 30) * numbers.lognormal(0, 0.2, count)
    return list(map(Timing, seconds, prompts, replies))


@pytest.mark.parametrize("lengths", [{}, {"reply": 1000}, {"reply": 5}, {"prompt": 10_000}])
def test_a_challenger_is_slow_by_its_pace_and_not_by_the_lengths(lengths):
    main = timings(0, 500)

    assert not any(slower(timings(1, 500, **lengths)[:n], main) for n in range(10, 501, 10))
    assert slower(timings(1, 500, pace=6, **lengths), main)


def test_one_that_is_three_times_as_slow_is_found_within_200_replies():
    assert all(slower(timings(n, 200, pace=3), timings(n + 10, 500)) for n in range(10))


def test_bad_feedback_counts_unless_one_untrusted_key_gave_it():
    main = {None: (10, 100)}

    assert "60 of its 100 thumbs were down" in worse_feedback({None: (60, 100)}, main)
    assert worse_feedback({"key-1": (600, 1000), None: (1, 10)}, main) is None
    assert worse_feedback({"key-1": (60, 100), "key-2": (60, 100)}, main)


@pytest.mark.parametrize("rate", [0.01, 0.3])
def test_an_equal_rate_is_seldom_found_higher_however_often_it_is_looked_at(rate):
    draws = np.random.default_rng(1).binomial(1, rate, (300, 2, 1000)).cumsum(axis=2)
    looks = [*range(50), *range(50, 1000, 10)]

    found = [
        any(is_more_frequent(own[n], n + 1, main[n], n + 1, 0.01) for n in looks)
        for own, main in draws.tolist()
    ]

    assert sum(found) <= 3


@pytest.mark.parametrize(("models", "each"), [(2, 1), (5, 4), (30, 4)])
def test_in_a_tournament_every_model_plays_as_often(models, each):
    names = [f"m{n}" for n in range(models)]

    met = list(pairings(names, 3))

    assert len(set(met)) == len(met)
    assert {sum(name in pair for pair in met) for name in names} == {3 * each}


@pytest.mark.parametrize("space", [" ", "\xa0"])
def test_the_conversations_in_the_docs_are_read(space):
    page = (Path(__file__).parents[3] / "docs/guides/judge-replies.md").read_text()
    text = re.search(r"```yaml\n(- .*?)```", page, re.DOTALL)[1].replace("y: ", f"y:{space}")

    request = validate(TournamentRequest, parse_text(text, "The file", TOURNAMENT))

    said = [conversation.request().messages[-1].content for conversation in request.conversations]
    assert said == ["Any ships today?", "Do you ever get lonely?", "Is it stormy?", "And tomorrow?"]


def test_pasted_python_messages_keep_their_line_breaks():
    text = repr([[{"role": "user", "content": "One\nTwo"}]])
    [chat] = validate(TournamentRequest, parse_text(text, "It", TOURNAMENT)).conversations
    assert chat.request().messages[-1].content == "One\nTwo"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("conversations:\n", "has nothing under conversations"),
        ("- Translate this: good morning", "conversations.0: .*quote text .*a colon"),
        ("- Hi\n- Finish this:", "conversations.1: .*quote text .*a colon"),
        ("- #1 rule?", "conversations.0: .*quote text .*#"),
        ("- {role: user, content: Hi}", "one message.*under `messages`"),
        ("- chat_histroy: []", "Did you mean chat_history"),
        ("Any ships today?\nDo you get lonely?\n", "line 1.*item of a list starts with `- `"),
    ],
)
def test_a_file_of_conversations_is_refused_with_the_cause(text, words):
    with pytest.raises(InvalidInput, match=words):
        validate(TournamentRequest, parse_text(text, "The file", TOURNAMENT))
