"""The DeploymentManager: the only caller of `decide`, for causes from Kafka, HTTP and timers."""

import contextlib
import hashlib
from collections import Counter
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime

import structlog

from service.errors import Conflict, QuotaExceeded, Refusal
from service.formats.tracing import log_fields, new_traceparent
from service.security.token_cipher import TokenCipher
from service.settings import Settings
from service.store.change import Change, Traced, begin_change
from service.store.database import Database
from service.store.requests import Earlier, RequestKey
from statemachine import ids
from statemachine.causes import ActionRequested, Cause, Notice, Submitted
from statemachine.decide import ActionNotAllowed, Decision, decide
from statemachine.events import StatusChanged
from statemachine.inputs.requests import Action
from statemachine.inputs.spec import Spec, SubmissionRequest
from statemachine.submission import Submission

log = structlog.get_logger()


@dataclass(frozen=True)
class Origin:
    """Who asks, the key under which the request is applied once, and the trace it belongs to."""

    actor: str
    key: RequestKey
    traceparent: str = field(default_factory=new_traceparent)


@dataclass(frozen=True)
class Answer:
    submission: Submission
    repeated: bool = False


@dataclass(frozen=True)
class _Applicant:
    spec: Spec
    sealed_token: bytes | None
    origin: Origin
    cause: Submitted


class DeploymentManager:
    def __init__(self, database: Database, cipher: TokenCipher, settings: Settings) -> None:
        self._database, self._cipher = database, cipher
        self._policy, self._quota = settings.policy, settings.max_live_per_developer
        self.on_decision: list[Callable[[Decision], None]] = []
        """Called with each decision once it is committed."""

    async def submit_all(
        self, asked: Sequence[tuple[SubmissionRequest, Origin]]
    ) -> list[Answer | Refusal]:
        """Answers each request in one transaction. No two of them may share a key."""
        applicants = {
            o.key: _Applicant(r.spec(), self._cipher.seal(r.hf_token), o, Submitted(o.actor))
            for r, o in asked
        }
        # Without the defaults, a request's fingerprint stays the same when a field is added.
        prints = {
            key: _fingerprint(applicant.spec.model_dump_json(exclude_defaults=True))
            for key, applicant in applicants.items()
        }
        answers: dict[RequestKey, Answer | Refusal] = {}
        async with self._change() as change:
            for key, earlier in (await change.register(prints)).items():
                try:
                    answers[key] = await _repeat(change, key, prints[key], earlier)
                except Conflict as refusal:
                    answers[key] = refusal
            fresh = {key: a for key, a in applicants.items() if key not in answers}
            live = await _count_live(change, [applicant.spec for applicant in fresh.values()])
            for key, applicant in fresh.items():
                try:
                    self._take_place(live, applicant.spec)
                except QuotaExceeded as refusal:
                    answers[key] = refusal
                    await change.forget(key)
            answers |= await self._create(change, [a for k, a in fresh.items() if k not in answers])
        return [answers[origin.key] for _, origin in asked]

    async def act(
        self, submission_id: str, action: Action, reason: str | None, origin: Origin
    ) -> Answer:
        """Gives the submission after the action, or for `resubmit` the new one."""
        reason, key = reason or f"{action} requested", origin.key
        cause = ActionRequested(action, origin.actor, reason, key.request_id)
        fingerprint = _fingerprint(f"{action} {submission_id}")
        async with self._change() as change:
            if earlier := await change.register({key: fingerprint}):
                return await _repeat(change, key, fingerprint, earlier[key])
            locked = await change.lock(submission_id)
            spec = locked.submission.spec
            decision = self._decide(locked.submission, cause, locked.now)
            if action in (Action.RETRY, Action.REDEPLOY, Action.RESUBMIT):
                self._take_place(await _count_live(change, [spec]), spec)
            if action is not Action.RESUBMIT:
                await change.update([Traced(decision, origin.traceparent)])
                await change.answer({key: submission_id})
                return Answer(decision.submission)
            # The request's trace follows the new submission, and this one stays in its own.
            await change.update([Traced(decision, locked.traceparent)])
            again = Submitted(origin.actor, f"resubmitted from {submission_id}: {reason}")
            applicant = _Applicant(spec, locked.sealed_token, origin, again)
            return (await self._create(change, [applicant]))[key]

    async def advance(self, submission_ids: Collection[str]) -> None:
        """Applies the outcomes that workers have stored. Kafka only says where to look."""
        async with self._change() as change:
            made = []
            for locked in await change.lock_with_outcomes(submission_ids):
                submission = locked.submission
                for outcome in locked.outcomes:
                    decision = self._decide(submission, outcome, locked.now)
                    made.append(Traced(decision, locked.traceparent))
                    submission = decision.submission
            await change.update(made)

    async def notice(self, submission_id: str, cause: Notice) -> None:
        async with self._change() as change:
            locked = await change.lock(submission_id)
            decision = self._decide(locked.submission, cause, locked.now)
            if decision.events or decision.submission != locked.submission:
                await change.update([Traced(decision, locked.traceparent)])

    def _decide(self, submission: Submission, cause: Cause, now: datetime) -> Decision:
        try:
            return decide(submission, cause, now, self._policy)
        except ActionNotAllowed as error:
            raise Conflict(str(error)) from None

    async def _create(
        self, change: Change, applicants: Sequence[_Applicant]
    ) -> dict[RequestKey, Answer]:
        if not applicants:
            return {}
        names, now = await change.next_ids([applicant.spec.model_repo for applicant in applicants])
        made: dict[RequestKey, Traced] = {}
        for name, applicant in zip(names, applicants, strict=True):
            origin = applicant.origin
            submission = Submission(
                submission_id=name,
                resource_name=ids.resource_name(name),
                request_id=origin.key.request_id,
                spec=applicant.spec,
                timestamp=now,
            )
            decision = self._decide(submission, applicant.cause, now)
            made[origin.key] = Traced(decision, origin.traceparent)
        await change.insert(list(made.values()), [a.sealed_token for a in applicants])
        await change.answer(dict(zip(made, names, strict=True)))
        return {key: Answer(traced.decision.submission) for key, traced in made.items()}

    def _take_place(self, live: Counter[str], spec: Spec) -> None:
        assert spec.developer_uid
        if live[spec.developer_uid] >= self._quota:
            raise QuotaExceeded(
                f"{spec.developer_uid} has reached the limit of {self._quota} pending or deployed "
                "submissions (MODELYARD_MAX_LIVE_PER_DEVELOPER). Deactivate or tear down one."
            )
        live[spec.developer_uid] += 1

    @contextlib.asynccontextmanager
    async def _change(self) -> AsyncIterator[Change]:
        async with begin_change(self._database) as change:
            yield change
        for traced in change.written:
            _log_status(traced)
            for listener in self.on_decision:
                listener(traced.decision)


def _fingerprint(content: str) -> str:
    return hashlib.sha256(content.encode()).hexdigest()


async def _count_live(change: Change, specs: Sequence[Spec]) -> Counter[str]:
    return await change.count_live({spec.developer_uid for spec in specs if spec.developer_uid})


async def _repeat(change: Change, key: RequestKey, fingerprint: str, earlier: Earlier) -> Answer:
    if earlier.fingerprint != fingerprint:
        raise Conflict(
            f"The request id {key.request_id!r} was used for a different request, about "
            f"{earlier.submission_id}. Give each request an id of its own."
        )
    return Answer(await change.read(earlier.submission_id), repeated=True)


def _log_status(traced: Traced) -> None:
    for event in traced.decision.events:
        if isinstance(event, StatusChanged):
            log.info(
                "status changed",
                submission_id=event.submission_id,
                status=event.to.value,
                actor=event.actor,
                reason=event.reason,
                **log_fields(traced.traceparent),
            )
