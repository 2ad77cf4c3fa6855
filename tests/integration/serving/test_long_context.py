"""Prompts as long as a real model's context: the same tokens as transformers, in bounded memory."""

import time

import psutil
import pytest
import torch

from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.general import PREFILL_TOKENS, TransformersEngine
from stages.predictor.engines.limits import CacheLimits
from stages.predictor.engines.protocol import Job, Sampling
from tests.integration.serving.rig import (
    CPU,
    LIVELY,
    compiled,
    generate,
    reference,
    some_tokens,
    tuned,
)
from tests.integration.serving.test_other_models import ARCHITECTURES, inputs_seen
from tests.tiny_models import write_model

CONTEXT = {"longest": 8192, "generated": 8192, "candidates": 1}
MB = 2**20


def general(folder, **limits):
    return TransformersEngine(Checkpoint(folder), CPU, CacheLimits(**limits))


def greedy(folder, prompt, count):
    options = {"do_sample": False, "max_new_tokens": count, "eos_token_id": None}
    return reference(folder).generate(torch.tensor([prompt]), **options)[0, len(prompt) :].tolist()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_model(tmp_path_factory.mktemp("long"), max_position_embeddings=8192, **LIVELY)


@pytest.fixture(scope="module")
def engines(folder):
    return [make(folder, **CONTEXT) for make in (compiled, tuned, general)]


@pytest.mark.parametrize("length", [10, 64, 513, 2049, 7000])
def test_greedy_tokens_equal_transformers(length, folder, engines):
    expected = greedy(folder, prompt := some_tokens(length, seed=length), 24)
    for engine in engines:
        [tape] = generate(engine, prompt, limits=[24], max_tokens=8192 - length, temperature=0)
        assert tape.tokens == expected, engine.description


def test_on_the_compiled_kernels_bfloat16_weights_give_the_tokens_of_float32(tmp_path):
    folder = write_model(tmp_path, dtype="bfloat16", max_position_embeddings=8192, **LIVELY)
    engine = compiled(folder, **CONTEXT)
    for prompt in (some_tokens(10), some_tokens(7000)):
        [tape] = generate(engine, prompt, max_tokens=100, temperature=0)
        assert tape.tokens == greedy(folder, prompt, 100)


@pytest.mark.parametrize("make", [compiled, tuned])
def test_the_cache_takes_memory_as_it_is_needed_and_gives_it_back(make, tmp_path):
    heads = {"num_attention_heads": 2, "num_key_value_heads": 2, "head_dim": 256}
    folder = write_model(tmp_path, num_hidden_layers=8, **heads)  # A token takes 32 kB.
    engine = make(folder, **CONTEXT | {"longest": 2**17, "prefix_bytes": 4 * MB})
    start = engine.backend.cache.data.ctypes.data

    def resident():
        maps = psutil.Process().memory_maps(grouped=False)
        spans = [(*(int(end, 16) for end in each.addr.split("-")), each.rss) for each in maps]
        return next(rss for low, high, rss in spans if low <= start + 8 * MB < high)

    class Measuring:
        def add(self, token, logprob):
            self.resident = resident()

    at_rest = resident()
    engine.generate(Job(some_tokens(2000), Sampling(100_000), [during := Measuring()]))
    assert 58 * MB < during.resident - at_rest < 70 * MB
    deadline = time.monotonic() + 30
    while resident() - at_rest > 8 * MB:
        assert time.monotonic() < deadline


@pytest.mark.parametrize("model_type", ["gpt2", "bloom", "gemma2", "mamba2", "lfm2"])
def test_the_transformers_engine_reads_a_prompt_in_chunks(model_type, tmp_path):
    folder = write_model(tmp_path, model_type, **LIVELY, **ARCHITECTURES[model_type])
    engine, prompt = general(folder), some_tokens(PREFILL_TOKENS + 90)
    with inputs_seen(folder) as shapes:
        [tape] = generate(engine, prompt, temperature=0)
    assert tape.tokens == greedy(folder, prompt, 12)
    assert shapes[:2] == [(1, PREFILL_TOKENS), (1, 90)]


@pytest.mark.parametrize("length", [590, 700])
def test_a_rope_that_depends_on_the_length_equals_transformers(length, tmp_path):
    rope = {"rope_type": "dynamic", "factor": 8.0, "rope_theta": 500.0}
    folder = write_model(tmp_path, max_position_embeddings=600, rope_parameters=rope, **LIVELY)
    [tape] = generate(general(folder), prompt := some_tokens(length), max_tokens=24, temperature=0)
    assert tape.tokens == greedy(folder, prompt, 24)


def test_the_transformers_engine_preempts_candidates_and_cuts_none(folder):
    asked = {"prompt": some_tokens(20), "count": 2, "max_tokens": 400, "seed": 1}
    tight = general(folder, longest=600, candidates=1)
    with inputs_seen(folder) as shapes:
        found = generate(tight, **asked)
    expected = generate(general(folder), **asked)
    assert [tape.tokens for tape in found] == [tape.tokens for tape in expected]
    assert shapes == [(1, 20), *[(2, 1)] * 280, *[(1, 1)] * 119, (1, 301), *[(1, 1)] * 118]
