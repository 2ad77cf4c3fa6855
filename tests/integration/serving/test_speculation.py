"""Speculative decoding changes when tokens come, and never which."""

import itertools
import time
from collections import Counter

import aiohttp
import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file

from stages.chat.client import Address, collect, stream, whole_reply
from stages.chat.request import ChatRequest
from stages.predictor.config import PredictorConfig
from stages.predictor.engines.protocol import Job, Sampling
from stages.predictor.loading import from_folders
from stages.settings.predictor import PredictorSettings
from statemachine.inputs.validation import validate
from tests.integration.serving.rig import (
    LIVELY,
    NOWHERE,
    Tape,
    assert_follows,
    compiled,
    eager,
    make_predictor,
    quantized,
    reference,
    serving,
    some_tokens,
    tuned,
)
from tests.tiny_models import write_model

PROMPT = some_tokens(50) * 2 + some_tokens(20)


class Clock:
    """Stands for the time, so that what pays does not depend on the machine or its load."""

    now = 0.0

    def charging(self, backend, step, token=0.0, tile=0.0):
        forward, backend.passes = backend.forward, 0

        def charged(chunks):
            backend.passes += 1
            rows = sum(len(chunk.tokens) for chunk in chunks)
            self.now += step + token * rows + tile * ((rows - 1) // 8)
            return forward(chunks)

        backend.forward = charged
        return backend


@pytest.fixture
def speculating(monkeypatch):
    """Has an engine speculate at these costs, in steps of the model."""
    clock = Clock()
    monkeypatch.setattr(time, "perf_counter", lambda: clock.now)

    def start(engine, draft=None, token_cost=0.001, tile_cost=0.0, draft_cost=0.02):
        clock.charging(engine.backend, 1, token_cost, tile_cost)
        engine.speculate(draft and clock.charging(draft.backend, draft_cost))
        return engine

    return start


@pytest.fixture(scope="module")
def similar(tmp_path_factory):
    """A draft that often agrees with the model."""
    folder = write_model(tmp_path_factory.mktemp("similar"), **LIVELY)
    tensors, noise = load_file(folder / "model.safetensors"), torch.Generator().manual_seed(0)
    head = tensors["lm_head.weight"]
    tensors["lm_head.weight"] = head + 0.05 * torch.randn(head.shape, generator=noise)
    save_file(tensors, folder / "changed", metadata={"format": "pt"})
    (folder / "changed").replace(folder / "model.safetensors")
    return folder


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return write_model(tmp_path_factory.mktemp("model"), **LIVELY)


def job_of(prompt=PROMPT, limits=(10**6,), max_tokens=90, grammar=None, **sampling):
    return Job(prompt, Sampling(max_tokens, **sampling), [*map(Tape, limits)], grammar=grammar)


def run(engine, *jobs):
    requests = [engine.add(job) for job in jobs]
    while engine.busy:
        engine.step()
    assert [request.error for request in requests] == [None] * len(jobs)
    return [job.continuations for job in jobs]


class NoTwoAlike:
    """A grammar: a token's remainder by 7 differs from the last one's. Some masks are late."""

    def matcher(self):
        return self

    def mask_after(self, tokens):
        time.sleep(0.003 * (len(tokens) % 5 == 0))
        return np.where(np.arange(384) % 7 == [0, *tokens][-1] % 7, -np.inf, 0).astype(np.float32)


CASES = [
    {"temperature": 0, "top_logprobs": 3},
    {"temperature": 0, "repetition_penalty": 1.3, "frequency_penalty": 0.4},
    {"seed": 1, "limits": (90, 17, 1, 64)},
    {"seed": 2, "top_p": 0.6, "temperature": 0.7, "presence_penalty": 1},
    {"seed": 3, "top_k": 4, "min_p": 0.1, "logit_bias": {9: 5.0}, "min_tokens": 5},
    {"seed": 4, "grammar": NoTwoAlike(), "limits": (40, 40, 25)},
    {"seed": 5, "prompt": [7], "max_tokens": 3},
]


@pytest.mark.parametrize("profile", ["none", "w8a8"])
async def test_tokens_and_log_probabilities_keep_their_bits(
    profile, model, similar, speculating, tmp_path
):
    folder = await quantized(model, profile, tmp_path / "stored")
    expected = run(compiled(folder), *(job_of(**case) for case in CASES))
    engine = speculating(compiled(folder), compiled(similar))

    for case, tapes in zip(CASES[:-1], expected, strict=False):
        assert run(engine, job := job_of(**case)) == [tapes], case
        assert 0 < job.speculation.accepted < job.speculation.guessed, case
    assert run(engine, *(job_of(**case) for case in CASES)) == expected


def test_full_caches_change_nothing_and_lose_no_page(model, similar, speculating):
    small = {"longest": 320, "candidates": 1, "batch_bytes": 0, "prefix_bytes": 0}
    expected = run(compiled(model), *(job_of(**case) for case in CASES))
    draft = compiled(similar, **small | {"longest": 64})
    engine = speculating(compiled(model, **small), draft)

    assert run(engine, *(job_of(**case) for case in CASES)) == expected
    for cache in (engine.backend.cache, draft.backend.cache):
        assert cache.reserve([], 0, cache.capacity * cache.page_tokens)


def test_replies_follow_the_models_distribution(model, similar, speculating):
    """Pearson's test of the second and third tokens, against transformers' probabilities."""
    engine, theirs, prompt = speculating(compiled(model), compiled(similar)), reference(model), [5]
    jobs = [job_of(prompt, [4] * 8, 4, seed=seed, top_k=3) for seed in range(250)]
    found = Counter(tuple(tape.tokens[:3]) for job in jobs for tape in run(engine, job)[0])

    expected = {(): found.total()}
    for _ in range(3):
        with torch.inference_mode():
            top = (
                theirs(torch.tensor([[*prompt, *each] for each in expected])).logits[:, -1].topk(3)
            )
        rows = zip(expected.items(), top.indices.tolist(), top.values.softmax(1), strict=True)
        expected = {
            (*start, token): count * float(share)
            for (start, count), tokens, shares in rows
            for token, share in zip(tokens, shares, strict=True)
        }
    assert found.keys() <= expected.keys()
    # With 26 degrees of freedom, chance passes 54 once in a thousand times.
    assert sum((found[each] - count) ** 2 / count for each, count in expected.items()) < 54
    accepted = sum(job.speculation.accepted for job in jobs)
    assert 1000 < accepted < sum(job.speculation.guessed for job in jobs) - 200


def test_a_draft_like_the_model_draws_what_the_model_draws(model, speculating):
    engine = speculating(compiled(model), compiled(model))
    run(engine, job := job_of(max_tokens=200, seed=0, top_p=0.9))

    assert job.speculation.accepted > 160
    assert engine.backend.passes < 40


def test_a_text_that_repeats_takes_few_steps_without_a_draft(model, speculating):
    class Cycle(NoTwoAlike):
        def mask_after(self, tokens):
            return np.where(np.arange(384) == 10 + len(tokens) % 9, 0, -np.inf).astype(np.float32)

    engine = speculating(compiled(model))
    [[tape]] = run(engine, job_of(max_tokens=180, grammar=Cycle()))

    assert tape.tokens == list(itertools.islice(itertools.cycle(range(10, 19)), 180))
    assert engine.backend.passes < 45


@pytest.mark.parametrize(
    ("seed", "costs"),
    [(1, {"draft_cost": 0.2}), (0, {"draft_cost": 1.5}), (0, {"token_cost": 100})],
    ids=["a wrong draft", "a slow draft", "costly checks"],
)
def test_it_stops_guessing_where_that_does_not_pay(seed, costs, model, speculating, tmp_path):
    draft = compiled(write_model(tmp_path, seed=seed, **LIVELY))
    engine = speculating(compiled(model), draft, **costs)
    run(engine, job_of(max_tokens=200, temperature=0))
    started = time.perf_counter()
    run(engine, job_of(some_tokens(30, 1), max_tokens=600, temperature=0))

    assert time.perf_counter() - started < 1.1 * 630 * (1 + costs.get("token_cost", 0))


def test_a_batch_that_fills_a_tile_begins_another_only_where_that_pays(model, similar, speculating):
    engine = speculating(compiled(model), compiled(similar), tile_cost=1, draft_cost=0.1)
    run(engine, job_of(some_tokens(8), [300] * 8, max_tokens=300, seed=0))

    assert time.perf_counter() < 1.05 * 300


@pytest.mark.parametrize("rows", [256, 512])
def test_a_drafts_embedding_may_have_another_size(rows, model, speculating, tmp_path):
    draft = compiled(write_model(tmp_path, vocab_size=rows, **LIVELY))
    case = {"prompt": [299, 5], "seed": 0, "presence_penalty": 1, "logit_bias": {290: 2.0}}

    assert run(speculating(compiled(model), draft), job_of(**case)) == run(
        compiled(model), job_of(**case)
    )
    assert draft.backend.passes


@pytest.mark.parametrize("record", [None, eager], ids=["torch", "graphs"])
def test_on_torch_only_replies_that_need_not_repeat_are_guessed(
    record, model, similar, speculating
):
    engine = speculating(tuned(model, record=record), tuned(similar, record=record))
    free, other = job_of(limits=(30, 20, 30)), job_of(PROMPT[:9], max_tokens=20)
    greedy, seeded = job_of(max_tokens=9, temperature=0), job_of(max_tokens=9, seed=0)
    run(engine, free, other, greedy, seeded)

    assert free.speculation.accepted
    assert greedy.speculation.guessed == seeded.speculation.guessed == 0
    theirs = reference(model)
    for job in (free, other):
        for tape in job.continuations:
            assert_follows(theirs, job.prompt, tape)


async def test_schemas_tools_and_stops_give_the_same_replies_and_guesses_are_counted(model):
    schema = {"type": "object", "properties": {"size": {"enum": ["small", "large"]}}}
    schema |= {"required": ["size"], "additionalProperties": False}
    tools = [{"type": "function", "function": {"name": "order", "parameters": schema}}]
    hello = {"messages": [{"role": "user", "content": "Hello"}], "seed": 0, "logprobs": True}
    requests = [
        validate(ChatRequest, hello | fields)
        for fields in (
            {"max_tokens": 30, "ignore_eos": True, "best_of": 1},
            {"stop": ["e"], "best_of": 3},
            {"structured_outputs": {"json": schema}, "best_of": 2},
            {"tools": tools, "tool_choice": "required", "parallel_tool_calls": False},
        )
    ]
    config = PredictorConfig(submission_id="tiny_v1", model=NOWHERE)
    drafted = from_folders(config, PredictorSettings(), model, draft=model)
    plain = make_predictor(model, settings={"predictor_speculate": False})

    async with serving(drafted) as url, aiohttp.ClientSession() as session:
        replies = [await whole_reply(session, Address(url), each) for each in requests]
    fresh = from_folders(config, PredictorSettings(), model, draft=model)
    async with serving(fresh) as url, aiohttp.ClientSession() as session:
        streamed = await collect(stream(session, Address(url), requests[0]))
    expected = [plain.chat(each) for each in requests]
    for predictor in (drafted, plain, fresh):
        predictor.close()

    def told(reply):
        return [
            (each.text, each.score, each.logprobs, [call.function for call in each.tool_calls])
            for each in reply.candidates
        ]

    assert list(map(told, replies)) == list(map(told, expected))
    assert replies[0].usage.speculation.accepted
    assert streamed.usage.speculation.accepted
    assert not expected[0].usage.speculation.guessed
