"""The stress check against small servers that misbehave in one way each."""

import asyncio
import contextlib
import json
import socket
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from hypothesis import given
from hypothesis import strategies as st

from service.formats.wording import describe_stress
from stages.errors import StageError
from stages.pipeline import stress_check as stage
from stages.pipeline.stress_check import interference
from stages.pipeline.stress_check.load import Load
from stages.pipeline.stress_check.pace import Plan
from stages.pipeline.stress_check.verdict import PERCENTILES, percentiles
from stages.settings.scoring import ScoringSettings
from stages.settings.stress_check import StressSettings
from statemachine.results.service import DeployResult
from statemachine.results.stress import Speed
from tests.chats import COMPLETIONS, answer, ending, piece
from tests.submissions import make_submission, run_stage

MODEL_ERROR = {
    "fault": "submission",
    "code": "token_ids_out_of_range",
    "detail": "Token 9 is unknown.",
}


def see_no_pause(monkeypatch):
    now = interference.Stopwatch.now
    monkeypatch.setattr(interference.Stopwatch, "now", lambda it: replace(now(it), blind_s=0))


@pytest.fixture(autouse=True)
def quiet_machine(monkeypatch):
    """However busy the machine that runs the tests is, the check sees no load and no pause."""
    monkeypatch.setattr(interference, "read_load", lambda predictor: Load())
    see_no_pause(monkeypatch)


def reply(text="Hello", characters=400, prompt_characters=None):
    prompt = "x" * (prompt_characters or characters)
    return answer(piece(text), ending(characters // 4, 10, prompt=prompt))


class Service:
    """`answer` takes the request's number, where 0 is the warm-up, and may return a response."""

    def __init__(self, answer=None, healthy=True):
        self.answer, self.healthy = answer, healthy
        self.lengths, self.openings, self.log, self.progress = [], [], [], []
        self.flying = self.most_flying = 0
        self.resources, self.fields = None, {}

    async def chat(self, request):
        body = await request.json()
        if "prompt" in body:
            return await self.probe(body)
        self.overrides = {name: body.get(name) for name in ("max_tokens", "max_reasoning_tokens")}
        texts = [body["persona"]["scene"], *(message["content"] for message in body["messages"])]
        number = len(self.lengths)
        self.lengths.append(len("".join(texts)))
        self.openings.append(body["messages"][0]["content"])
        self.flying += 1
        self.most_flying = max(self.most_flying, self.flying)
        try:
            response = await self.answer(number) if self.answer else None
            return response or reply(characters=self.lengths[number])
        finally:
            self.flying -= 1

    async def probe(self, body):
        """Its speed is so high that no pause of the tests could make it slow."""
        return answer(piece("Hello"), ending(10**9, 10**9))

    async def health(self, request):
        return web.Response(status=200 if self.healthy else 502)

    async def check(self, **settings):
        app = web.Application()
        app.add_routes([web.post(COMPLETIONS, self.chat), web.get("/healthz", self.health)])
        async with TestServer(app) as server:
            return await self.check_at(str(server.make_url("")), **settings)

    async def check_at(self, url, **settings):
        context = SimpleNamespace(
            settings=StressSettings(
                **{f"stress_{k}": v for k, v in ({"requests": 8} | settings).items()}
            ),
            task=1,
            attempt=1,
            log=self.log.append,
            progress=self.progress.append,
            resources=self.resources,
        )
        submission = make_submission(service=DeployResult(url=url, generation=1), **self.fields)
        return await run_stage(stage.run, submission, context)


@contextlib.contextmanager
def fails(code, fault, match=None):
    with pytest.raises(StageError, match=match) as raised:
        yield
    assert (raised.value.failure.code, raised.value.failure.fault) == (code, fault)


async def hang_after_warm_up(number):
    if number:
        await asyncio.Event().wait()


@given(st.lists(st.floats(0.001, 100), min_size=1, max_size=30))
def test_percentiles_interpolate_as_numpy_does(latencies):
    found = percentiles(latencies)
    assert list(found.values()) == pytest.approx(numpy.percentile(latencies, PERCENTILES))


def test_percentiles_reproduce_recorded_runs():
    runs = [
        {"latencies_s": [5, 1, 2, 4, 3], "percentiles": {str(p): 1 + p / 25 for p in PERCENTILES}}
    ]
    if (recorded := Path(__file__).parents[4] / "shared/data/stress-runs.json").exists():
        runs += json.loads(recorded.read_text())
    for run in runs:
        assert percentiles(run["latencies_s"]) == pytest.approx(run["percentiles"], rel=1e-12)


async def test_only_the_first_conversation_fills_the_window_whatever_the_templates_add():
    async def with_wordy_templates(number):
        length = service.lengths[number]
        return reply(characters=length, prompt_characters=2 * length)

    service = Service(with_wordy_templates)
    await service.check(concurrency=1)
    assert [length / 4 >= 1024 for length in service.lengths[1:]] == [True] + [False] * 7


async def test_a_long_context_is_checked_on_bounded_conversations():
    service = Service()
    limits = ("max_input_tokens", "max_output_tokens", "max_reasoning_tokens", "context_tokens")
    service.fields = {"generation_params": dict.fromkeys(limits, 131_072)}

    assert 800 < (await service.check()).max_prompt_tokens < 1100
    assert service.overrides == {"max_tokens": 64, "max_reasoning_tokens": 512}


async def test_a_sound_service_passes_on_distinct_conversations_up_to_the_window():
    together = asyncio.Barrier(3)

    async def in_threes(number):
        if number:
            await together.wait()

    service = Service(in_threes)
    report = await service.check(requests=9, concurrency=3)
    assert (report.requests, report.error_rate, report.rounds) == (9, 0, 1)
    assert service.most_flying == report.concurrency == 3
    assert len(set(service.openings)) == len(service.openings) == 10
    assert min(service.lengths[1:]) / 4 < 256 < 1024 <= report.max_prompt_tokens
    assert 0 < report.percentiles["5"] <= report.mean_s <= report.percentiles["99"]
    assert report.tokens_per_s == pytest.approx(10 * report.throughput_rps)
    assert (service.progress[-1].done, service.progress[-1].total) == (9, 9)


class Slow(Service):
    """It reads 50 tokens a second and writes 2.5, or fewer on a busy machine."""

    async def probe(self, body):
        await asyncio.sleep(0.02 if body["max_tokens"] == 1 else 0.4)
        return answer(piece("Hello"), ending(1, 1))


async def test_a_slow_model_passes_on_shorter_conversations_and_its_report_has_its_speed():
    service = Slow()
    service.fields = {"generation_params": {"max_reasoning_tokens": 512}}
    report = await service.check()

    assert 0 < report.speed.prompt_tokens_per_s <= 50
    assert 0 < report.speed.reply_tokens_per_s <= 2.5
    assert report.load < 0.2
    assert 128 <= report.max_prompt_tokens < 256
    assert service.overrides["max_tokens"] == 16 <= service.overrides["max_reasoning_tokens"] < 64
    assert "of the usual length, 0% errors; reads " in describe_stress(report)


@pytest.mark.parametrize("limit", ["max_latency_s", "timeout_s"])
async def test_an_operators_limit_is_on_conversations_of_the_usual_length(limit):
    report = await Slow().check(**{limit: 600})
    assert (report.load, report.max_prompt_tokens >= 1024, bool(report.speed)) == (1, True, True)


@given(st.floats(1, 1e5), st.floats(0.1, 1e4))
def test_at_any_speed_a_sound_model_has_time_to_reply_and_a_hung_one_runs_out_of_it(reads, writes):
    speed = Speed(prompt_tokens_per_s=reads, reply_tokens_per_s=writes)
    plan = Plan.of(make_submission().served_params, speed, StressSettings())
    needs_s = speed.expected_s(2 * plan.params.max_input_tokens, 64, 8)
    assert 3 * needs_s <= plan.timeout_s <= max(90, 5 * needs_s)
    assert ScoringSettings().reply_timeout_s(SimpleNamespace(speed=speed)) > 300 / writes


async def test_a_model_that_hangs_from_the_start_fails():
    class Hung(Service):
        async def probe(self, body):
            await asyncio.Event().wait()

    with fails("stress_too_slow", "submission", "a few tokens got no reply"):
        await Hung().check(timeout_s=0.2)


async def test_the_warm_up_does_not_count():
    async def cold(number):
        return None if number else web.json_response(MODEL_ERROR, status=422)

    assert (await Service(cold).check(rounds=1)).error_rate == 0


async def test_a_lost_round_stops_early_and_the_next_may_pass():
    async def once(number):
        return web.json_response(MODEL_ERROR, status=422) if number == 2 else None

    service = Service(once)
    assert (await service.check(concurrency=1)).rounds == 2
    assert len(service.lengths) == 1 + 2 + 8
    assert "Token 9 is unknown" in service.log[1]


async def test_errors_pass_up_to_their_threshold():
    async def every_fourth(number):
        return web.json_response(MODEL_ERROR, status=422) if number % 4 == 1 else None

    assert (await Service(every_fourth).check(max_error_rate=0.25)).error_rate == 0.25
    with fails("stress_errors", "submission", "Token 9 is unknown"):
        await Service(every_fourth).check(max_error_rate=0.2, rounds=1)


async def test_a_slow_round_is_given_up_without_waiting_for_its_replies():
    service = Service(hang_after_warm_up)
    with fails("stress_too_slow", "submission", "limit is 0.05 s.*best_of"):
        await service.check(max_latency_s=0.05, timeout_s=3600, concurrency=2, rounds=2)
    assert len(service.lengths) <= 1 + 2 * 2


async def test_a_timeout_is_the_models_fault_only_while_the_service_is_healthy():
    with fails("stress_too_slow", "submission", "no reply within"):
        await Service(hang_after_warm_up).check(timeout_s=0.2, rounds=1)
    for settings in ({"timeout_s": 0.2}, {"max_latency_s": 0.05}):
        with fails("service_unreachable", "platform"):
            await Service(hang_after_warm_up, healthy=False).check(**settings)


async def test_only_empty_replies_fail_but_one_with_words_passes():
    async def silent(number):
        return reply(" ")

    async def taciturn(number):
        return reply("Yes" if number == 8 else "")

    with fails("stress_empty_replies", "submission", "stopping_words"):
        await Service(silent).check()
    assert (await Service(taciturn).check()).empty_rate == 7 / 8


async def test_nan_fails_at_once_whatever_the_thresholds():
    async def nan(number):
        problem = {"fault": "submission", "code": "not_finite", "detail": "The model computed NaN."}
        return web.json_response(problem, status=500) if number == 1 else None

    with fails("stress_not_finite", "submission", "NaN"):
        await Service(nan).check(max_error_rate=0.9)


@pytest.mark.parametrize(
    ("status", "text"),
    [(504, "<h1>Gateway Timeout</h1>"), (500, '{"fault": "platform"}'), (404, "[1]"), (200, "Hi")],
)
async def test_an_answer_that_is_not_the_predictors_verdict_is_the_platforms_fault(status, text):
    async def gateway(number):
        return web.Response(status=status, text=text) if number == 3 else None

    with fails("service_error", "platform", str(status)):
        await Service(gateway).check()


async def test_a_service_that_is_not_there_is_the_platforms_fault():
    with socket.socket() as closed, fails("service_unreachable", "platform"):
        closed.bind(("127.0.0.1", 0))
        await Service().check_at(f"http://127.0.0.1:{closed.getsockname()[1]}")


async def test_a_full_queue_is_waited_out_and_never_blamed_on_the_model():
    async def briefly(number):
        return web.Response(status=429, headers={"Retry-After": "0"}) if number == 2 else None

    async def for_good(number):
        return web.Response(status=429, headers={"Retry-After": "600"})

    assert (await Service(briefly).check(rounds=1)).error_rate == 0
    with fails("service_busy", "platform"):
        await Service(for_good).check()
