"""The sampler on a vocabulary of a real model's size."""

from collections import Counter

import numpy as np
import pytest
import torch
from transformers import (
    MinPLogitsWarper,
    TemperatureLogitsWarper,
    TopKLogitsWarper,
    TopPLogitsWarper,
)

from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.logits import SumWeights
from stages.predictor.engines.protocol import Job, NotFinite, Sampling
from stages.predictor.engines.sampler import Candidate, logits_on_host

VOCABULARY = 50_257


class Endless:
    def add(self, token, logprob):
        return True


def shares(logits, draws=600, prompt=(0,), **sampling):
    candidate = Candidate(Job(prompt, Sampling(draws, seed=0, **sampling), [Endless()]), 0)
    [row] = logits_on_host(torch.from_numpy(logits)[None])
    while candidate.advance(row):
        pass
    return {token: count / draws for token, count in Counter(candidate.tokens).items()}


@pytest.fixture
def logits():
    """A few likely tokens, some side by side and one at the very end, over a long tail."""
    logits = np.random.default_rng(0).normal(size=VOCABULARY).astype(np.float32)
    logits[[0, 255, 256, 1024, 2048, 30_000, VOCABULARY - 1]] = np.linspace(12, 13.5, 7)
    return logits


@pytest.mark.parametrize(
    ("options", "warpers"),
    [
        ({"top_k": 5}, [TopKLogitsWarper(5)]),
        ({"top_p": 0.8}, [TopPLogitsWarper(0.8)]),
        ({"min_p": 0.3}, [MinPLogitsWarper(0.3)]),
        ({"top_k": 20_000, "top_p": 0.5}, [TopKLogitsWarper(20_000), TopPLogitsWarper(0.5)]),
        ({"top_k": 5, "top_p": 0.6}, [TopKLogitsWarper(5), TopPLogitsWarper(0.6)]),
        ({"top_p": 0.7, "temperature": 0.5}, [TemperatureLogitsWarper(0.5), TopPLogitsWarper(0.7)]),
        ({"min_p": 0.3, "temperature": 0.7}, [TemperatureLogitsWarper(0.7), MinPLogitsWarper(0.3)]),
    ],
)
def test_it_draws_from_what_transformers_filters_leave(logits, options, warpers):
    scores = torch.tensor(logits)[None]
    for warper in warpers:
        scores = warper(None, scores)
    expected = {token: p for token, p in enumerate(scores[0].softmax(0).tolist()) if p}
    assert shares(logits, **options) == pytest.approx(expected, abs=0.06)


@pytest.mark.parametrize(("temperature", "share"), [(1e-2, 0.525), (1e-3, 0.731), (1e-4, 1)])
def test_a_small_temperature_is_not_clamped(temperature, share):
    logits = np.array([0, -1e-3], np.float32)
    assert shares(logits, 4000, temperature=temperature)[0] == pytest.approx(share, abs=0.03)


@pytest.mark.parametrize("options", [{"temperature": 0}, {"top_k": 1}, {"top_p": 0.01}])
def test_penalties_reorder_tokens_within_and_across_blocks(logits, options):
    logits[1] = 11
    drawn = shares(logits, 8, presence_penalty=5, **options)
    assert drawn.keys() == set(np.argsort(logits)[-8:].tolist())


@pytest.mark.parametrize("scale", [1e-30, 0.5, 1, 3, 1e30])
def test_the_compiled_sums_of_weights_are_numpys(logits, scale):
    [row] = logits_on_host(torch.from_numpy(logits)[None])
    arguments = row.blocks, float(logits.max()), scale
    found = SumWeights(len(row.blocks), Cpu.host())(*arguments)
    assert found == pytest.approx(row.sum_weights(*arguments), rel=1e-5, abs=1e-30)


def test_extreme_settings_still_draw_sound_tokens(logits):
    logits[7:200] = -np.inf
    assert shares(logits, 20, temperature=1e-300) == {VOCABULARY - 1: 1}
    assert shares(logits, 20, top_p=1e-300) == {VOCABULARY - 1: 1}
    assert shares(logits, 20, repetition_penalty=1e-300) == {0: 1}
    flat = shares(logits, temperature=1e300, repetition_penalty=1e300)
    assert len(flat) > 580
    assert flat.keys().isdisjoint(range(7, 200))


@pytest.mark.parametrize("broken", [np.nan, np.inf])
def test_one_logit_that_is_not_finite_is_reported(logits, broken):
    logits[9] = broken
    with pytest.raises(NotFinite):
        shares(logits)


@pytest.mark.parametrize("temperature", [1e-300, 1, 1e6, 1e38, 1e308])
@pytest.mark.parametrize("narrowest", [{"top_k": 1}, {"top_p": 1e-9}, {"min_p": 1}])
def test_a_filter_that_leaves_one_token_is_greedy_at_any_temperature(
    logits, narrowest, temperature
):
    assert shares(logits, 20, temperature=temperature, **narrowest) == {VOCABULARY - 1: 1}


def test_top_k_of_one_breaks_a_tie_as_greedy_does(logits):
    logits[[3, 9000]] = logits.max()
    assert shares(logits, 20, top_k=1, temperature=1e6) == shares(logits, 20, temperature=0)


@pytest.mark.parametrize("temperature", [1e6, 1e38, 1e308])
def test_a_huge_temperature_draws_evenly_from_the_top_k(logits, temperature):
    expected = dict.fromkeys([2048, 30_000, VOCABULARY - 1], 1 / 3)
    assert shares(logits, top_k=3, temperature=temperature) == pytest.approx(expected, abs=0.07)
