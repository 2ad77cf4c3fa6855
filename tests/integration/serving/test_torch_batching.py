"""Requests that share the steps of the tuned engine on torch, as they do on a GPU."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from safetensors.torch import load_file, save_file

from stages.predictor.engines.protocol import Abandoned, Job, NotFinite, Sampling
from stages.predictor.engines.sampler import draws
from stages.predictor.engines.tuned.graph import eager
from stages.predictor.engines.tuned.request import Request
from tests.integration.serving.rig import (
    LIVELY,
    Tape,
    assert_follows,
    generate,
    reference,
    some_tokens,
    tuned,
)
from tests.integration.serving.test_batching import finish, lengths, some_request
from tests.tiny_models import write_model

TOKEN_BYTES = 2 * 4 * 16 * 4


def join(batch, prompt, count=1, max_tokens=12, **sampling):
    job = Job(prompt, Sampling(max_tokens, **sampling), [Tape() for _ in range(count)])
    batch.waiting.append(request := Request(job, job.continuations, draws(job)))
    return request


@pytest.mark.parametrize(("record", "window"), [(None, None), (eager, 7)])
def test_requests_that_come_and_go_each_continue_their_own_text(record, window, tmp_path):
    folder = write_model(tmp_path, "mistral", sliding_window=window, **LIVELY)
    batch, chance, requests = tuned(folder, record=record).batch, random.Random(0), []
    for seed in range(24):
        requests.append(join(batch, **some_request(seed) | {"seed": None}))
        for _ in range(chance.randrange(4)):
            batch.step()
    steps, model = finish(batch), reference(folder)

    assert steps < sum(request.job.sampling.max_tokens for request in requests) / 2
    for request in requests:
        assert (request.error, set(lengths(request))) == (None, {request.job.sampling.max_tokens})
        for tape in request.job.continuations:
            assert_follows(model, request.job.prompt, tape)


def test_a_seeded_request_gives_the_same_bits_alone_and_in_company(lively_model):
    engine = tuned(lively_model, dtype=torch.bfloat16)

    def ask(seed):
        generate(engine, some_tokens(30, seed), count=2)
        return generate(engine, **some_request(seed))

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, range(12))) == list(map(ask, range(12)))


def test_a_long_prompt_does_not_hold_up_a_reply(lively_model):
    batch = tuned(lively_model).batch
    talking, long = join(batch, some_tokens(5), max_tokens=100), join(batch, some_tokens(1000))
    for _ in range(4):
        batch.step()
    assert (lengths(talking), lengths(long), long.unread) == ([5], [0], 1000 - 3 * 128)


@pytest.mark.parametrize(("slots", "most"), [(0, 1), (128, 2), (1024, 4)])
def test_only_as_many_run_together_as_their_memory_allows(slots, most, lively_model):
    batch = tuned(lively_model, batch_bytes=slots * TOKEN_BYTES).batch
    requests, together = [join(batch, some_tokens(10, seed)) for seed in range(4)], 0
    while batch.busy:
        batch.step()
        together = max(together, sum(0 < lengths(request)[0] < 12 for request in requests))
    assert (together, [lengths(request) for request in requests]) == (most, [[12]] * 4)


def test_a_request_that_fails_or_leaves_harms_no_other(tmp_path):
    folder = write_model(tmp_path, **LIVELY)
    weights = load_file(folder / "model.safetensors")
    weights["model.embed_tokens.weight"][[0, 4]] = torch.nan
    save_file(weights, folder / "model.safetensors")
    batch, prompt = tuned(folder, record=eager).batch, some_tokens(70)
    sound = join(batch, prompt, temperature=0)
    poisoned, leaving = (join(batch, prompt, count=3, temperature=0) for _ in range(2))
    for _ in range(4):
        batch.step()
    poisoned.tokens = torch.tensor([4, 4, 4])
    leaving.job.abandoned.set()
    finish(batch)

    assert [type(each.error) for each in (poisoned, leaving)] == [NotFinite, Abandoned]
    assert (sound.error, lengths(sound)) == (None, [12])
    assert_follows(reference(folder), prompt, sound.job.continuations[0])
