"""Requests that share the tuned engine's steps on each backend, and the reward model's batches."""

import queue
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file

from stages.predictor import reward_batches
from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.protocol import Abandoned, Job, NotFinite, Sampling
from stages.predictor.engines.threads import ThreadGovernor
from stages.predictor.reward import RewardModel
from stages.predictor.reward_batches import RewardBatches
from tests.integration.serving.rig import (
    CPU,
    LIVELY,
    Tape,
    assert_follows,
    compiled,
    eager,
    generate,
    quantized,
    reference,
    some_tokens,
    tuned,
)
from tests.tiny_models import write_model

BACKENDS = {"compiled": compiled, "torch": tuned, "graphs": partial(tuned, record=eager)}
each_backend = pytest.mark.parametrize("make", BACKENDS.values(), ids=BACKENDS)


def holding(tokens):
    """The limits of a cache that has room for just that many."""
    return {"longest": tokens - 128, "candidates": 1, "batch_bytes": 0, "prefix_bytes": 0}


def join(batch, prompt, count=1, max_tokens=12, tapes=None, **sampling):
    tapes = tapes or [Tape() for _ in range(count)]
    return batch.add(Job(prompt, Sampling(max_tokens, **sampling), tapes))


def finish(batch):
    steps = 0
    while batch.busy:
        batch.step()
        steps += 1
    return steps


def lengths(request):
    return [len(tape.tokens) for tape in request.job.continuations]


class Costly:
    """A grammar that allows anything, and whose masks each wait for a permit."""

    def __init__(self):
        self.permits = threading.Semaphore(0)

    def matcher(self):
        return self

    def mask_after(self, tokens):
        self.permits.acquire()
        return np.zeros(384, np.float32)


@each_backend
def test_a_request_whose_mask_is_late_holds_up_no_other(make, lively_model):
    batch, grammar, prompt = make(lively_model), Costly(), some_tokens(20)
    slow = batch.add(Job(prompt, Sampling(4), [Tape(), Tape()], grammar=grammar))
    try:
        quick = join(batch, some_tokens(9), max_tokens=12)
        for _ in range(13):
            batch.step()
        assert (quick.ended.is_set(), lengths(quick), lengths(slow)) == (True, [12], [0, 0])
    finally:
        grammar.permits.release(8)
    finish(batch)
    assert lengths(slow) == [4, 4]
    for tape in slow.job.continuations:
        assert_follows(reference(lively_model), prompt, tape)


def test_a_request_that_is_preempted_while_its_mask_is_late_goes_on(lively_model):
    batch, grammar, prompt = compiled(lively_model, **holding(320)), Costly(), some_tokens(100)
    older = join(batch, some_tokens(60), count=2, max_tokens=60)
    slow = batch.add(Job(prompt, Sampling(3), [Tape()], grammar=grammar))
    try:
        for _ in range(61):
            batch.step()
        assert (lengths(older), lengths(slow)) == ([60, 60], [0])
    finally:
        grammar.permits.release(3)
    finish(batch)
    assert lengths(slow) == [3]
    assert_follows(reference(lively_model), prompt, slow.job.continuations[0])


@each_backend
def test_echoes_share_steps_with_a_full_batch(make, lively_model):
    batch, model = make(lively_model), reference(lively_model)
    crowd = join(batch, some_tokens(5), count=16, max_tokens=6)
    echoes = [(some_tokens(150, seed), Tape()) for seed in range(3)]
    for prompt, echo in echoes:
        batch.add(Job(prompt, Sampling(1), [Tape()], echo=echo))
    finish(batch)
    assert lengths(crowd) == [6] * 16
    for prompt, echo in echoes:
        assert echo.tokens == prompt[1:]
        assert_follows(model, prompt[:1], echo)


def test_an_echo_that_is_preempted_gives_each_token_once(lively_model):
    batch, prompt, echo = compiled(lively_model, **holding(448)), some_tokens(256), Tape()
    older = join(batch, some_tokens(62), count=4, max_tokens=4)  # Its forks take the echo's pages.
    batch.add(Job(prompt, Sampling(1), [Tape()], echo=echo))
    finish(batch)
    assert (lengths(older), echo.tokens) == ([4] * 4, prompt[1:])
    assert_follows(reference(lively_model), prompt[:1], echo)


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
        "repetition_penalty": chance.choice([1, 1.3]),
        "seed": seed,
    }


@pytest.mark.parametrize("profile", ["none", "w8a8", "w4a16"])
@pytest.mark.parametrize("limits", [{}, holding(384)], ids=["roomy", "preempting"])
async def test_a_request_gives_the_same_bits_alone_and_in_company(
    profile, limits, lively_model, tmp_path
):
    folder = await quantized(lively_model, profile, tmp_path / profile)
    alone, chance = compiled(folder, prefix_bytes=0), random.Random(0)
    batch, requests = compiled(folder, threads=2, **limits), []
    for seed in range(30):
        requests.append(join(batch, **some_request(seed)))
        for _ in range(chance.randrange(4)):
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(ThreadGovernor, "__call__", lambda _: chance.choice([1, 2]))
                batch.step()
    finish(batch)

    assert limits or any(request.cached for request in requests)
    for seed, request in enumerate(requests):
        assert request.job.continuations == generate(alone, **some_request(seed))


def test_threads_that_call_at_once_each_get_their_own_reply(lively_model):
    engine = compiled(lively_model)

    def ask(seed):
        return generate(engine, **some_request(seed))

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, range(24))) == list(map(ask, range(24)))


@pytest.mark.parametrize(("record", "window"), [(None, None), (eager, 7)])
@pytest.mark.parametrize("limits", [{}, holding(512)], ids=["roomy", "preempting"])
def test_on_torch_requests_that_come_and_go_each_continue_their_own_text(
    record, window, limits, tmp_path
):
    folder = write_model(tmp_path, "mistral", sliding_window=window, **LIVELY)
    batch, chance, requests = tuned(folder, record=record, **limits), random.Random(0), []
    for seed in range(24):
        requests.append(join(batch, **some_request(seed) | {"seed": None}))
        for _ in range(chance.randrange(4)):
            batch.step()
    steps, model = finish(batch), reference(folder)

    assert limits or steps < sum(request.job.sampling.max_tokens for request in requests) / 2
    for request in requests:
        assert (request.error, set(lengths(request))) == (None, {request.job.sampling.max_tokens})
        for tape in request.job.continuations:
            assert_follows(model, request.job.prompt, tape)


@pytest.mark.parametrize("limits", [{}, holding(384)], ids=["roomy", "preempting"])
def test_on_torch_a_seeded_request_gives_the_same_bits_alone_and_in_company(limits, lively_model):
    engine = tuned(lively_model, dtype=torch.bfloat16, **limits)

    def ask(seed):
        generate(engine, some_tokens(30, seed), count=2)
        return generate(engine, **some_request(seed))

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, range(12))) == list(map(ask, range(12)))


@each_backend
def test_eight_requests_that_could_each_fill_the_cache_take_the_steps_of_one(make, lively_model):
    batch = make(lively_model, **holding(2048))
    requests = [
        join(batch, some_tokens(10, seed), max_tokens=2038, tapes=[Tape(12), Tape(12)])
        for seed in range(8)
    ]
    assert finish(batch) == 12
    assert all(lengths(request) == [12, 12] for request in requests)


@each_backend
def test_a_long_prompt_holds_up_neither_a_reply_nor_a_short_prompt(make, lively_model):
    batch = make(lively_model)
    talking = join(batch, some_tokens(5), max_tokens=100)
    batch.step()
    long, short = join(batch, some_tokens(1200)), join(batch, some_tokens(20))
    for _ in range(4):
        batch.step()
    assert (lengths(talking), lengths(long), lengths(short)) == ([5], [0], [4])
    for _ in range(7):
        batch.step()
    assert lengths(long) >= [1]


@each_backend
def test_past_its_memory_requests_wait_in_order(make, lively_model):
    batch = make(lively_model, **holding(512))
    first, large, small = (join(batch, some_tokens(n, seed=n)) for n in (100, 500, 10))
    order, most = [], 0
    while batch.busy:
        batch.step()
        running = [r for r in (first, large, small) if 0 < lengths(r)[0] < 12]
        order += [request for request in running if request not in order]
        most = max(most, len(running))

    assert (order, most) == ([first, large, small], 1)
    assert lengths(large) == [12]
    with pytest.raises(ValueError, match="512 tokens"):
        join(batch, some_tokens(501))


@each_backend
def test_when_pages_run_out_the_newest_request_pauses_and_none_is_cut(make, lively_model):
    batch, asked = make(lively_model, **holding(512)), {"max_tokens": 492, "temperature": 0}
    old, new = requests = [join(batch, some_tokens(20, seed), **asked) for seed in range(2)]
    for _ in range(492):
        batch.step()
    assert lengths(old) == [492]
    assert 200 < lengths(new)[0] < 256

    finish(batch)
    for request in requests:
        [alone] = generate(batch, request.job.prompt, **asked)
        assert request.job.continuations[0].tokens == alone.tokens


@each_backend
def test_the_candidates_of_a_step_are_bounded(make, lively_model):
    batch = make(lively_model)
    requests = [join(batch, some_tokens(10), count=count, max_tokens=3) for count in (40, 40, 70)]
    assert finish(batch) == 12
    assert [set(lengths(request)) for request in requests] == [{3}] * 3


@each_backend
@pytest.mark.parametrize("profile", ["none", "w8a8"])
async def test_a_request_that_fails_or_leaves_harms_no_other(make, profile, lively_model, tmp_path):
    folder = await quantized(lively_model, profile, tmp_path / profile)
    [file] = folder.glob("*.safetensors")
    weights = load_file(file)
    weights["model.embed_tokens.weight"][[0, 4]] = torch.nan
    save_file(weights, file)

    class Broken(Tape):
        def add(self, token, logprob):
            raise KeyError(token)

    engine, sound = (
        make(folder, torch.float32),
        {"prompt": some_tokens(70), "count": 3, "temperature": 0},
    )
    expected, batch = generate(engine, **sound), engine
    poisoned = join(batch, [4, *some_tokens(100)])
    beside = join(batch, **sound)
    broken, leaving = (
        join(batch, [9], tapes=[Broken()]),
        join(batch, [9], max_tokens=500, temperature=0),
    )
    for _ in range(3):
        batch.step()
    leaving.job.abandoned.set()
    (never_started := join(batch, [9])).job.abandoned.set()
    finish(batch)

    errors = [type(each.error) for each in (poisoned, broken, leaving, never_started)]
    assert errors == [NotFinite, KeyError, Abandoned, Abandoned]
    assert lengths(leaving) <= [3]
    assert [tape.tokens for tape in beside.job.continuations] == [tape.tokens for tape in expected]
    assert generate(engine, **sound) == expected
    with pytest.raises(IndexError):
        generate(engine, [10**6])


def test_a_step_that_fails_ends_its_requests_and_the_engine_goes_on(lively_model, monkeypatch):
    engine = compiled(lively_model)
    with monkeypatch.context() as patch:
        patch.setattr(engine.backend, "forward", lambda *_: bytearray(2**62))
        with pytest.raises(MemoryError):
            generate(engine, [9])
    assert len(generate(engine, [9])[0].tokens) == 12


def test_the_next_turn_finds_the_full_pages_of_its_prompt(lively_model):
    engine, first = compiled(lively_model), some_tokens(300)

    def cached(prompt):
        return engine.generate(Job(prompt, Sampling(1), [Tape()]))

    prompts = [first, first + some_tokens(10), first[:256], [4, *first[1:]]]
    assert list(map(cached, prompts)) == [0, 256, 192, 0]


@each_backend
def test_a_prompt_is_cached_only_for_its_own_salt(make, lively_model):
    engine = make(lively_model)

    def cached(salt):
        return engine.generate(Job(some_tokens(300), Sampling(1), [Tape()], cache_salt=salt))

    assert list(map(cached, ["ann", "bob", "", "ann", "bob"])) == [0, 0, 0, 256, 256]


def test_waiting_requests_share_a_reward_batch_unless_seeded_unlike_or_failing(
    tmp_path, monkeypatch
):
    model = RewardModel(Checkpoint(write_model(tmp_path, reward=True, **LIVELY)), CPU)
    asked = [(20, False), (20, False), (22, False), (20, True), (90, False), (21, False)]
    sequences = [some_tokens(length, seed) for seed, (length, _) in enumerate(asked)]
    expected = [model.score([sequence], lambda: None) for sequence in sequences]
    turns = queue.SimpleQueue()  # The test stands in for the scoring thread.
    scorer = SimpleNamespace(submit=turns.put)
    monkeypatch.setattr(reward_batches, "ThreadPoolExecutor", lambda *_: scorer)
    score, sizes, batches = model.score, [], RewardBatches(model)
    model.score = lambda given, check: sizes.append(len(given)) or score(given, check)

    def at_once(sequences, seeded):
        with ThreadPoolExecutor(len(sequences)) as pool:
            answers, waiting = [], []
            for sequence, is_seeded in zip(sequences, seeded, strict=True):
                answers.append(pool.submit(batches.score, [sequence], list, seeded=is_seeded))
                waiting.append(turns.get())
            for take_turn in waiting:
                take_turn()
        return answers

    answers = at_once(sequences, [seeded for _, seeded in asked])
    assert sizes == [4, 1, 1]
    assert [a.result() for a in answers] == [pytest.approx(e, abs=1e-4) for e in expected]
    assert answers[3].result() == expected[3]

    sound, failing = at_once([sequences[0], [10**6] * 20], [False, False])
    assert (sound.result(), type(failing.exception())) == (expected[0], IndexError)
