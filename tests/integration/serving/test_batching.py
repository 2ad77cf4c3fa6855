"""Requests that share the compiled engine's steps, and the reward model's batches."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from safetensors.torch import load_file, save_file

from stages.predictor.engines import batching
from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.compiled.batch import CHUNK, Batch
from stages.predictor.engines.compiled.request import Request
from stages.predictor.engines.protocol import Abandoned, Job, NotFinite, Sampling
from stages.predictor.engines.sampler import draws
from stages.predictor.reward import RewardModel
from stages.predictor.reward_batches import RewardBatches
from tests.integration.serving.rig import (
    CPU,
    LIVELY,
    Tape,
    compiled,
    generate,
    quantized,
    some_tokens,
)
from tests.tiny_models import write_model

PLENTY = 2**28


@pytest.fixture(scope="module")
def network(lively_model):
    return compiled(lively_model).network


def join(batch, prompt, count=1, max_tokens=12, tapes=None, **sampling):
    job = Job(prompt, Sampling(max_tokens, **sampling), tapes or [Tape() for _ in range(count)])
    batch.waiting.append(request := Request(job, job.continuations, draws(job).tolist()))
    return request


def finish(batch):
    steps = 0
    while batch.busy:
        batch.step()
        steps += 1
    return steps


def lengths(request):
    return [len(tape.tokens) for tape in request.job.continuations]


def some_request(seed):
    chance = random.Random(seed)
    return {
        # Some have the same start, and so share pages.
        "prompt": some_tokens(400, seed % 3)[: chance.choice([1, 63, 64, 65, 129, 300])],
        "count": chance.choice([1, 1, 2, 5]),
        "max_tokens": chance.choice([1, 2, 20, 70]),
        "temperature": chance.choice([0, 0.7, 1.5]),
        "top_k": chance.choice([0, 20]),
        "top_p": chance.choice([1, 0.8]),
        "frequency_penalty": chance.choice([0, 1]),
        "seed": seed,
    }


@pytest.mark.parametrize("profile", ["none", "w8a8", "w4a16"])
async def test_a_request_gives_the_same_bits_alone_and_in_company(profile, lively_model, tmp_path):
    folder = await quantized(lively_model, profile, tmp_path / profile)
    alone, chance = compiled(folder, prefix_bytes=0), random.Random(0)
    batch, requests = Batch(compiled(folder).network, PLENTY, PLENTY), []
    for seed in range(30):
        requests.append(join(batch, **some_request(seed)))
        for _ in range(chance.randrange(4)):
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(torch, "get_num_threads", lambda: chance.choice([1, 2]))
                batch.step()
    finish(batch)

    assert any(request.cached for request in requests)
    for seed, request in enumerate(requests):
        assert request.job.continuations == generate(alone, **some_request(seed))


def test_threads_that_call_at_once_each_get_their_own_reply(lively_model):
    engine = compiled(lively_model)

    def ask(seed):
        return generate(engine, **some_request(seed))

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, range(24))) == list(map(ask, range(24)))


def test_eight_requests_take_the_steps_of_one(network):
    batch = Batch(network, PLENTY, 0)
    requests = [join(batch, some_tokens(10, seed), count=2) for seed in range(8)]
    assert finish(batch) == 12
    assert all(lengths(request) == [12, 12] for request in requests)


def test_a_long_prompt_holds_up_neither_a_reply_nor_a_short_prompt(network):
    batch = Batch(network, PLENTY, 0)
    talking = join(batch, some_tokens(5), max_tokens=100)
    batch.step()
    long, short = join(batch, some_tokens(10 * CHUNK)), join(batch, some_tokens(20))
    for _ in range(4):
        batch.step()

    assert (lengths(talking), lengths(long), lengths(short)) == ([5], [0], [4])
    reply_rows = 4 + 3
    assert long.unread == 6 * CHUNK + 20 + reply_rows


def test_past_its_memory_requests_wait_in_order_and_a_larger_one_runs_alone(network):
    batch = Batch(network, 4 * network.pool.page_bytes, 0)
    first, large, small = (join(batch, some_tokens(length)) for length in (100, 500, 10))
    order, most = [], 0
    while batch.busy:
        batch.step()
        running = [r for r in (first, large, small) if r.pages.held and not r.ended.is_set()]
        order += [request for request in running if request not in order]
        most = max(most, len(running))

    assert (order, most) == ([first, large, small], 1)
    assert lengths(large) == [12]


def test_no_request_takes_more_pages_than_it_reserved(network, monkeypatch):
    taken, new = [], network.pool.new
    monkeypatch.setattr(network.pool, "new", lambda: taken.append(1) or new())
    for seed in range(20):
        taken.clear()
        request = join(batch := Batch(network, PLENTY, 0), **some_request(seed))
        finish(batch)
        assert 0 < len(taken) <= request.most_pages


def test_the_candidates_of_a_step_are_bounded(network):
    batch = Batch(network, PLENTY, 0)
    requests = [join(batch, some_tokens(10), count=40, max_tokens=3) for _ in range(2)]
    assert finish(batch) == 6
    assert [request.error for request in requests] == [None, None]


@pytest.mark.parametrize("profile", ["none", "w8a8"])
async def test_a_request_that_fails_or_leaves_harms_no_other(profile, lively_model, tmp_path):
    folder = await quantized(lively_model, profile, tmp_path / profile)
    [file] = folder.glob("*.safetensors")
    weights = load_file(file)
    weights["model.embed_tokens.weight"][4] = torch.nan
    save_file(weights, file)

    class Broken(Tape):
        def add(self, token, logprob):
            raise KeyError(token)

    engine, sound = compiled(folder), {"prompt": some_tokens(70), "count": 2, "seed": 0}
    expected, batch = generate(engine, **sound), Batch(engine.network, PLENTY, 0)
    poisoned = join(batch, [4, *some_tokens(100)])
    beside = join(batch, **sound)
    broken, leaving = join(batch, [9], tapes=[Broken()]), join(batch, [9], max_tokens=500)
    for _ in range(3):
        batch.step()
    leaving.job.abandoned.set()
    (never_started := join(batch, [9])).job.abandoned.set()
    finish(batch)

    errors = [type(each.error) for each in (poisoned, broken, leaving, never_started)]
    assert errors == [NotFinite, KeyError, Abandoned, Abandoned]
    assert lengths(leaving) <= [3]
    assert beside.job.continuations == expected
    del poisoned
    assert generate(engine, **sound) == expected
    with pytest.raises(IndexError):
        generate(engine, [10**6])


def test_a_step_that_fails_ends_its_requests_and_the_engine_goes_on(lively_model, monkeypatch):
    engine = compiled(lively_model)
    with monkeypatch.context() as patch:
        patch.setattr(engine.network, "step", lambda *_: bytearray(2**62))
        with pytest.raises(MemoryError):
            generate(engine, [9])
    assert len(generate(engine, [9])[0].tokens) == 12


def test_the_next_turn_finds_the_full_pages_of_its_prompt(lively_model):
    engine, first = compiled(lively_model), some_tokens(300)

    def cached(prompt):
        return engine.generate(Job(prompt, Sampling(1), [Tape()]))

    prompts = [first, first + some_tokens(10), first[:256], [4, *first[1:]]]
    assert list(map(cached, prompts)) == [0, 256, 192, 0]


def test_candidates_beyond_the_limit_come_in_waves(lively_model, monkeypatch):
    engine, prompt = compiled(lively_model), some_tokens(20)
    together = generate(engine, prompt, count=5, seed=3)
    monkeypatch.setattr(batching, "MAX_GENERATED", 24)
    assert generate(engine, prompt, count=5, seed=3) == together


def test_waiting_requests_share_a_reward_batch_unless_seeded_unlike_or_failing(tmp_path):
    model = RewardModel(Checkpoint(write_model(tmp_path, reward=True, **LIVELY)), CPU)
    asked = [(20, False), (20, False), (22, False), (20, True), (90, False), (21, False)]
    sequences = [some_tokens(length, seed) for seed, (length, _) in enumerate(asked)]
    expected = [model.score([sequence], lambda: None) for sequence in sequences]
    score, sizes, batches = model.score, [], RewardBatches(model)
    model.score = lambda given, check: sizes.append(len(given)) or score(given, check)

    def at_once(sequences, seeded):
        held = threading.Event()
        batches._scorer.submit(held.wait)
        with ThreadPoolExecutor(len(sequences)) as pool:
            answers = []
            for sequence, is_seeded in zip(sequences, seeded, strict=True):
                answers.append(pool.submit(batches.score, [sequence], list, seeded=is_seeded))
                while len(batches._waiting) < len(answers):
                    held.wait(0.001)
            held.set()
        return answers

    answers = at_once(sequences, [seeded for _, seeded in asked])
    assert sizes == [4, 1, 1]
    assert [a.result() for a in answers] == [pytest.approx(e, abs=1e-4) for e in expected]
    assert answers[3].result() == expected[3]

    sound, failing = at_once([sequences[0], [10**6] * 20], [False, False])
    assert (sound.result(), type(failing.exception())) == (expected[0], IndexError)
