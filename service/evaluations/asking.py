"""Gets many replies from models, for evaluations and tournaments alike.

The caller stores each reply as it comes and offers only the questions that have none, so a job
that is taken up again repeats no finished work.
"""

import asyncio
import random
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from weakref import WeakValueDictionary

import aiohttp

from service.errors import TokensSpent
from service.gateway.meter import Meter
from service.gateway.payer import Payer
from service.gateway.store.usage import Account, Use
from service.jobs.runner import Job, Snooze
from service.settings import Settings
from service.submissions.store.submissions import SubmissionStore
from stages import outbound
from stages.backoff import Backoff
from stages.chat.client import Address
from stages.chat.conversation import Message
from stages.chat.hosted import HostedServer
from stages.chat.request import ChatRequest
from stages.errors import Hopeless, NotYet, StageError
from stages.predictor.access import PredictorKeys
from stages.predictor.client import ModelAtFault
from stages.predictor.variants import service_address
from stages.processes.tasks import cancelling
from stages.scoring.reply_collector import LIMITS, TimedReply, ask_patiently
from statemachine.failure import Fault
from statemachine.health import HealthState
from statemachine.lifecycle import GATING, Status
from statemachine.results.scores import NO_REPLY
from statemachine.submission import Submission

_TRIES = 3
_PROBE = ChatRequest(messages=(Message(role="user", content="Hello"),), max_tokens=16)
"""If a model answers this but not a question, the fault is with that question."""

Outcome = TimedReply | ModelAtFault


@dataclass(frozen=True)
class Question:
    number: int
    request: ChatRequest
    keep: Callable[[Outcome], Awaitable[None]]


Unanswered = Callable[[Submission, int], Awaitable[Sequence[Question]]]
"""A model's next few questions whose numbers are above the given one. None are left at the end."""


@dataclass(frozen=True)
class _Upstream:
    address: Address | HostedServer
    slots: asyncio.Semaphore
    timeout_s: float


class Asker:
    """A worker has one, so that its jobs together leave room in each service for users' chat."""

    def __init__(
        self, submissions: SubmissionStore, settings: Settings, keys: PredictorKeys, meter: Meter
    ) -> None:
        self._submissions, self._settings, self._keys = submissions, settings, keys
        self._meter = meter
        self._slots = WeakValueDictionary[str, asyncio.Semaphore]()

    async def ask_all(
        self, job: Job[Any], payer: Payer, models: Iterable[str], unanswered: Unanswered
    ) -> dict[str, str]:
        """Returns why each model that did not finish is absent. Raises Snooze if one may return.

        Raises Hopeless once the payer has spent its tokens for the day.
        """
        absent, restarting = dict[str, str](), list[str]()
        for name in models:
            try:
                await self._ask_model(job, payer, name, unanswered)
            except TokensSpent as spent:
                raise Hopeless.platform(spent.code, str(spent)) from None
            except StageError as error:
                absent[name] = error.failure.message
                if self._may_return(await self._submissions.get(name), error, job.waited_s):
                    restarting.append(name)
        await self._meter.write()
        if restarting:
            raise Snooze(f"Waiting for {restarting[0]}. {absent[restarting[0]]}")
        return absent

    def _may_return(self, model: Submission, error: StageError, waited_s: float) -> bool:
        if error.failure.fault is Fault.SUBMISSION or waited_s >= self._settings.outage_patience_s:
            return False
        if not _is_serving(model):
            return False
        if error.failure.waiting_on or isinstance(error, NotYet) or _is_restarting(model):
            return True
        if not model.health or model.health.state is not HealthState.READY:
            return True
        # Health lags behind a crash, and a new service may be ready before it can be reached.
        ready_for_s = (datetime.now(UTC) - model.health.since).total_seconds()
        return min(waited_s, ready_for_s) < self._settings.service_patience_s

    async def _ask_model(
        self, job: Job[Any], payer: Payer, name: str, unanswered: Unanswered
    ) -> None:
        """The model is read again for each page of questions, in case it has moved or stopped."""
        running, after = set[asyncio.Task[None]](), -1

        async def answer(question: Question, upstream: _Upstream) -> None:
            async with upstream.slots:
                outcome = await self._outcome(session, upstream, question.request)
            self._meter.count(_use(Account(name, "", payer.id), outcome))
            await question.keep(outcome)
            await job.advance()

        async def until_running(most: int) -> None:
            while len(running) > most:
                ended, _ = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
                for task in ended:
                    running.remove(task)
                    task.result()

        async with outbound.session(aiohttp.ClientTimeout()) as session, cancelling(running):
            while page := await unanswered(model := await self._submissions.get(name), after):
                upstreams, after = await self._upstreams(model), page[-1].number
                for question in page:
                    await until_running(self._settings.evaluation_concurrency - 1)
                    await self._admit(payer, until_running)
                    upstream = _member_for(question.number, upstreams)
                    running.add(asyncio.create_task(answer(question, upstream)))
            await until_running(0)

    async def _admit(self, payer: Payer, until_running: Callable[[int], Awaitable[None]]) -> None:
        try:
            await self._meter.admit(payer)
        except TokensSpent:
            await until_running(0)  # Those replies are paid for, so they are kept and counted.
            raise

    async def _upstreams(self, model: Submission) -> list[_Upstream]:
        if not _is_serving(model):
            raise StageError.platform(NO_REPLY, f"It is {model.status}, and has no service.")
        if _is_restarting(model):
            raise StageError.platform(NO_REPLY, "Its service is restarting.")
        most = self._settings.evaluation_concurrency
        return [
            _Upstream(
                address,
                self._slots.setdefault(service_address(address.url), asyncio.Semaphore(most)),
                self._settings.reply_timeout_s(model.stress_report),
            )
            for address in await self._keys.addresses(model)
        ]

    async def _outcome(
        self, session: aiohttp.ClientSession, upstream: _Upstream, request: ChatRequest
    ) -> Outcome:
        """An error that it raises never quotes the request."""
        address, timeout_s = upstream.address, upstream.timeout_s
        lengths = max((request.max_tokens or 0) / LIMITS["max_tokens"], 1)
        for tried in range(1, _TRIES + 1):
            try:
                return await ask_patiently(session, address, request, timeout_s * lengths)
            except StageError as error:
                failure = error.failure
                if isinstance(error, NotYet) or failure.fault is Fault.SUBMISSION:
                    raise
                if not failure.waiting_on:
                    await ask_patiently(session, address, _PROBE, timeout_s)
                elif tried == _TRIES or failure.retry_after_s:
                    raise
                else:
                    await asyncio.sleep(Backoff(self._settings.retry_delay_s).delay_s(tried - 1))
        return ModelAtFault(failure.code, failure.message)


def _use(account: Account, outcome: Outcome) -> Use:
    if isinstance(outcome, ModelAtFault):
        return Use(account, "failed")
    usage = outcome.reply.usage
    return Use(account, "replied", outcome.latency_s, usage.prompt_tokens, usage.completion_tokens)


def _is_serving(model: Submission) -> bool:
    return model.status is Status.DEPLOYED or model.state is GATING


def _is_restarting(model: Submission) -> bool:
    return model.is_outdated or not model.service


def _member_for(number: int, upstreams: Sequence[_Upstream]) -> _Upstream:
    """A blend's members get equal shares, in an order that no pattern in the questions follows."""
    block, place = divmod(number, len(upstreams))
    return random.Random(block).sample(upstreams, len(upstreams))[place]
