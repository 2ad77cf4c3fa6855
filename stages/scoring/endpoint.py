"""A judge's server or predictor: its requests, their retries, and its outages."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle

import aiohttp

from stages import outbound
from stages.backoff import Backoff
from stages.chat.client import Address, Refused, Unreachable, whole_reply
from stages.chat.hosted import HostedServer
from stages.chat.hosted_client import failed_check
from stages.chat.hosted_errors import OUTAGES, HostedError, Trouble
from stages.chat.reply import Candidate
from stages.chat.request import ChatRequest
from stages.errors import SILENCE_S, Hopeless, StageError
from stages.scoring.answers import KeptMarks, Mark, refusal_in
from stages.settings.scoring import ScoringSettings
from statemachine.failure import Dependency, Fault
from statemachine.inputs.hosted import Hosted, base_url
from statemachine.results.progress import Progress
from statemachine.results.stress import StressReport

_TRIES, _BACKOFF = 4, Backoff(0.25)
_MAX_RETRY_AFTER_S = 60
"""A longer wait is the stage's, which gives its slot back meanwhile."""
_ON_PREDICTOR = {"best_of": 1, "truncation": "disabled"}
"""A submission's own settings would draw several answers, or cut the instructions off."""
_MOST_TOKENS = 300
_HOPELESS = {Trouble.KEY: "Its key is wrong or missing", Trouble.QUOTA: "Its quota is spent"}


@dataclass(frozen=True)
class Question:
    request: ChatRequest
    read: Callable[[str], Mark]
    may_be_refused: bool = False
    """Whether a 400 is an answer too."""


Ask = Callable[[Question], Awaitable[Mark]]


def configured_server(settings: ScoringSettings) -> HostedServer:
    assert settings.judge_url
    assert settings.judge_model
    key = settings.judge_api_key.get_secret_value() if settings.judge_api_key else ""
    return HostedServer(Hosted(url=base_url(settings.judge_url), model=settings.judge_model), key)


class JudgeEndpoint:
    def __init__(
        self,
        settings: ScoringSettings,
        servers: Sequence[Address | HostedServer],
        submission_id: str | None = None,
        *,
        may_quote: bool = True,
        report: StressReport | None = None,
    ) -> None:
        """The members of a blend take turns. The server at MODELYARD_JUDGE_URL has no id."""
        self._settings, self._servers, self._submission_id = settings, cycle(servers), submission_id
        self._hosted = [server for server in servers if isinstance(server, HostedServer)]
        self._name = submission_id or settings.judge_model
        self._timeout_s = settings.reply_timeout_s(report)
        self._unsupported: set[str] = set()
        """The optional parts of a request that this endpoint does not take."""
        self._answered_at, self._may_quote = 0.0, may_quote

    async def ping(self) -> None:
        """Costs no tokens, and raises only for an outage."""
        for server in self._hosted:
            if (error := await failed_check(server)) and error.trouble in OUTAGES:
                raise self._failure(error)

    async def run_all(
        self,
        jobs: Sequence[Callable[[Ask], Awaitable[Mark]]],
        progress: Callable[[Progress], None],
        kept: KeptMarks | None = None,
    ) -> list[Mark]:
        """Each job asks its questions one at a time."""
        marks, total = dict(kept.known if kept else {}), len(jobs)
        waiting = iter([(number, job) for number, job in enumerate(jobs) if number not in marks])
        timeout = aiohttp.ClientTimeout(total=self._timeout_s)

        async def work(session: aiohttp.ClientSession) -> None:
            for number, job in waiting:
                marks[number] = await job(partial(self._ask, session))
                if kept:
                    await kept.keep(number, marks[number])
                progress(Progress(step="judging", done=len(marks), total=total, unit="replies"))

        try:
            async with outbound.session(timeout) as session, asyncio.TaskGroup() as group:
                watch = group.create_task(self._watch())
                count = self._settings.judge_concurrency
                await asyncio.wait([group.create_task(work(session)) for _ in range(count)])
                watch.cancel()
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        return [marks[number] for number in range(total)]

    async def _watch(self) -> None:
        """Tells a frozen judge from a slow one, which still answers a request for no work."""
        for server in cycle(self._hosted):
            since = time.monotonic()
            await asyncio.sleep(SILENCE_S / 5)
            if self._answered_at > since:
                continue
            error = await failed_check(server, aiohttp.ClientTimeout(total=SILENCE_S))
            if error and error.trouble is Trouble.SILENT and self._answered_at < since:
                raise self._failure(error)

    async def _ask(self, session: aiohttp.ClientSession, question: Question) -> Mark:
        server, tried = next(self._servers), 0
        while True:
            sent = question.request.model_copy(update=dict.fromkeys(self._unsupported))
            try:
                answer = await _answer(session, server, sent)
            except HostedError as error:
                if error.answered:
                    self._answered_at = time.monotonic()
                if error.trouble is Trouble.FILTERED:
                    comment = "Its content filter blocked the request."
                    return Mark(value=None, comment=comment, refused=True)
                if error.trouble is Trouble.TOO_LONG:
                    return Mark(value=None, comment="This is too long for the judge's context.")
                if error.trouble is Trouble.REQUEST and question.may_be_refused:
                    return Mark(value=None, refused=True)
                wait_s = error.retry_after_s or _BACKOFF.delay_s(tried)
                tried += 1
                if (
                    not self._may_repeat(sent, error)
                    or tried == _TRIES
                    or wait_s > _MAX_RETRY_AFTER_S
                ):
                    raise self._failure(error) from None
                await asyncio.sleep(wait_s)
            else:
                self._answered_at = time.monotonic()
                return refusal_in(answer) or question.read(answer.text[-20_000:])

    def _may_repeat(self, sent: ChatRequest, error: HostedError) -> bool:
        """It notes which optional part the next request is to go without."""
        if error.status == 400 and "temperature" in f"{error.param} {error.said}":
            self._unsupported.add("temperature")  # Reasoning models take only their own.
        elif error.status == 400 and sent.response_format:
            self._unsupported.add("response_format")  # Servers word this in many ways.
        else:
            return error.trouble in OUTAGES and error.trouble is not Trouble.SILENT
        return True

    def quoted(self, answer: str, after: str = ": ") -> str:
        return after + answer[:200] if answer and self._may_quote else ""

    def _failure(self, error: HostedError) -> StageError:
        trouble = error.finding + self.quoted(error.said).rstrip(".")
        if error.trouble in OUTAGES:
            fix = "its health" if self._submission_id else "its server, its URL"
            message = (
                f"The judge {self._name} {trouble}. Check {fix} and MODELYARD_SCORING_TIMEOUT_S."
            )
            return StageError.waiting(
                Dependency.JUDGE, "judge_failed", message, error.retry_after_s
            )
        if cause := _HOPELESS.get(error.trouble):
            return Hopeless(self.failed(f"{trouble}. {cause}").failure)
        return self.failed(trouble)

    def failed(self, trouble: str) -> StageError:
        where = "MODELYARD_JUDGE_URL, MODELYARD_JUDGE_MODEL and MODELYARD_JUDGE_API_KEY"
        return StageError.platform(
            "judge_failed",
            f"The judge {self._name} {trouble.rstrip('.')}. Check "
            f"{'that submission' if self._submission_id else where}, then run "
            "`modelyard evaluate`.",
        )


async def _answer(
    session: aiohttp.ClientSession, server: Address | HostedServer, request: ChatRequest
) -> Candidate:
    """Raises HostedError, for a predictor's troubles too."""
    if isinstance(server, Address):
        limit = {"max_tokens": request.max_tokens or _MOST_TOKENS}
        request = request.model_copy(update=_ON_PREDICTOR | limit)
    try:
        return (await whole_reply(session, server, request)).candidates[0]
    except Unreachable:
        raise HostedError(Trouble.UNREACHABLE, "does not answer") from None
    except Refused as refused:
        status = refused.status
        if refused.problem.get("code") == Trouble.TOO_LONG:
            trouble = Trouble.TOO_LONG
        elif status in (400, 422) or refused.problem.get("fault") == Fault.SUBMISSION:
            trouble = Trouble.REQUEST
        else:  # Even 401 and 404: after a restart, another service may have its address.
            trouble = Trouble.OUTAGE
        finding = f"answered {status}"
        raise HostedError(trouble, finding, answered=status, said=str(refused)) from None
