"""Warms a service up, then gives it a few rounds of conversations in which to pass one.

It first measures the model's speed, and a slow model gets shorter conversations.
A variant whose speed a sibling has vouched for needs only a good reply to the warm-up.
"""

import asyncio
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

import aiohttp

from stages import outbound
from stages.chat.hosted import HostedServer
from stages.chat.reply import ChatReply
from stages.context import TaskContext
from stages.errors import StageError
from stages.pipeline.stress_check.client import LOOK_EVERY_S, Call, Client
from stages.pipeline.stress_check.conversations import conversation
from stages.pipeline.stress_check.facts import reply_facts
from stages.pipeline.stress_check.interference import Stopwatch
from stages.pipeline.stress_check.pace import Plan, measure_speed
from stages.pipeline.stress_check.siblings import voucher, with_pass
from stages.pipeline.stress_check.verdict import inconclusive, lost, percentiles, too_slow
from stages.predictor.access import PredictorKeys
from stages.processes.tasks import cancelling
from stages.settings.stress_check import StressSettings
from stages.sharing.holdings import Holdings
from statemachine.resources import ResourceKind
from statemachine.results.progress import Progress
from statemachine.results.reply_facts import WRITES_NOISE
from statemachine.results.stress import StressReport
from statemachine.submission import Submission

_WARM_UP_CHARACTERS = 300
_OVERFILL = 1.25
"""Where the window will cut it, the longest conversation fills it, though its length is a guess."""


async def run(
    submission: Submission,
    context: TaskContext,
    *,
    settings: StressSettings,
    holdings: Holdings,
    predictor_keys: PredictorKeys,
) -> StressReport:
    total = settings.stress_requests
    # Another attempt must not find its prompts in the service's cache.
    first = context.attempt * (settings.stress_rounds * total + 1)
    service = await holdings.held(ResourceKind.SERVICE)
    sibling = voucher(service.checks, submission, settings.latency_limit_s) if service else None
    [address] = await predictor_keys.addresses(submission)
    is_hosted = isinstance(address, HostedServer)
    async with (
        outbound.session(aiohttp.ClientTimeout()) as session,
        Stopwatch.running(session, None if is_hosted else address.url) as stopwatch,
    ):
        client = Client(session, address, stopwatch, settings.request_timeout_s)
        context.progress(Progress(step="warming up", done=0, total=total, unit="requests"))
        speed = sibling.speed if sibling else None
        if not (speed or is_hosted):
            speed = await measure_speed(client, first)
        plan = Plan.of(submission.served_params, speed, settings)
        params, client = plan.params, replace(client, timeout_s=plan.timeout_s)
        if speed:
            shorter = f" Its conversations are cut to {plan.load:.0%}." if plan.load < 1 else ""
            context.log(f"It {speed.in_words()}.{shorter}")
        warm_up = Call(conversation(first, _WARM_UP_CHARACTERS, params))
        await client.send(warm_up)
        if warm_up.timed_out:
            reasons = bool(params.max_reasoning_tokens)
            raise too_slow(f"The warm-up request got {warm_up.error}.", reasons, is_hosted)

        paced = {"speed": speed, "load": plan.load}

        async def with_facts(report: StressReport, calls: Sequence[Call]) -> StressReport:
            facts = await reply_facts(calls, client, submission.served_params, params)
            context.log(f"Its replies: {facts.in_words()}.")
            if facts.writes_noise:
                context.log(WRITES_NOISE)
            return report.model_copy(update={"reply_facts": facts})

        if sibling and warm_up.reply and not lost([warm_up], settings):
            took_s = warm_up.latency.total_s
            context.log(
                f"It costs no more than {sibling.submission_id}, which passed on this service. "
                f"Its own formatter and stopping words gave a reply in {took_s:.2f} s."
            )
            light = {"light_after": sibling.submission_id, "concurrency": 1}
            result = _report([warm_up], took_s, 1, settings).model_copy(update=paced | light)
            return await with_facts(result, [warm_up])
        is_cut = params.max_input_tokens == submission.served_params.max_input_tokens
        sample = None if is_hosted else warm_up.reply  # A hosted server does not show its prompt.
        lengths = _lengths(
            sample, params.max_input_tokens, total, overfill=is_cut and not is_hosted
        )

        for number in range(1, settings.stress_rounds + 1):
            calls = [
                Call(conversation(first + number * total - i, length, params))
                for i, length in enumerate(lengths)
            ]

            def report(done: int, step: str = f"round {number}") -> None:
                context.progress(Progress(step=step, done=done, total=total, unit="requests"))

            started = time.monotonic()
            if (failure := await _play(calls, client, settings, report)) is None:
                if excuse := inconclusive(calls, settings):
                    raise excuse
                result = _report(calls, time.monotonic() - started, number, settings)
                result = result.model_copy(update=paced)
                context.log(
                    f"Round {number} passed: median {result.percentiles['50']:.2f} s, "
                    f"90th percentile {result.percentiles['90']:.2f} s."
                )
                if not is_hosted:
                    await _note_pass(holdings, calls, result)
                return await with_facts(result, [warm_up, *calls])
            await client.require_health()
            context.log(f"Round {number} of {settings.stress_rounds} was lost. {failure}")
    assert failure
    raise failure


async def _note_pass(holdings: Holdings, calls: Sequence[Call], report: StressReport) -> None:
    await holdings.amend(
        ResourceKind.SERVICE,
        lambda service: {"checks": with_pass(service.checks, holdings.submission, calls, report)},
    )


def _lengths(reply: ChatReply | None, window: int, count: int, *, overfill: bool) -> list[int]:
    """In characters, from a full window down in even steps: a round is lost on the longest."""
    likely = at_most = 4.0  # characters for each token
    if reply:
        tokens = max(reply.usage.prompt_tokens, 1)
        # The prompt is longer than the conversation by its templates, whose tokens have long names.
        likely, at_most = _WARM_UP_CHARACTERS / tokens, len(reply.model_input) / tokens
    longest = window * (max(likely, at_most) * _OVERFILL if overfill else likely)
    shorter = (window * likely * (1 - step / count) for step in range(1, count))
    return [round(length) for length in (longest, *shorter)]


async def _play(
    calls: Sequence[Call], client: Client, settings: StressSettings, report: Callable[[int], None]
) -> StageError | None:
    """Sends the calls, and stops as soon as the round can't be won."""
    unsent = list(reversed(calls))
    flying: set[asyncio.Task[None]] = set()
    report(0)
    async with cancelling(flying):
        while unsent or flying:
            while unsent and len(flying) < settings.stress_concurrency:
                flying.add(asyncio.create_task(client.send(unsent.pop())))
            landed, _ = await asyncio.wait(
                flying, timeout=LOOK_EVERY_S, return_when=asyncio.FIRST_COMPLETED
            )
            for task in landed:
                flying.remove(task)
                task.result()
                report(len(calls) - len(unsent) - len(flying))
            if failure := lost(calls, settings, client.is_hosted):
                return failure
        return None


def _report(
    calls: Sequence[Call], duration_s: float, rounds: int, settings: StressSettings
) -> StressReport:
    replies = [call.reply for call in calls if call.reply]
    latencies = [call.latency.total_s for call in calls if call.reply]
    return StressReport(
        requests=len(calls),
        error_rate=(len(calls) - len(replies)) / len(calls),
        percentiles=percentiles(latencies),
        mean_s=statistics.fmean(latencies),
        throughput_rps=len(replies) / duration_s,
        tokens_per_s=sum(reply.usage.completion_tokens for reply in replies) / duration_s,
        empty_rate=sum(not reply.model_output.strip() for reply in replies) / len(replies),
        max_prompt_tokens=max(reply.usage.prompt_tokens for reply in replies),
        concurrency=settings.stress_concurrency,
        rounds=rounds,
    )
