"""The DeploymentManager: the only caller of `decide`, for causes from Kafka, HTTP and timers."""

import contextlib
import hashlib
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from dataclasses import dataclass, replace

import structlog
from pydantic import SecretStr

from service.errors import Conflict, InUse, QuotaExceeded, Refusal
from service.formats.tracing import log_fields
from service.manager.blends import copy_members, require_safe_members
from service.manager.change import Change, Locked, Traced, begin_change
from service.manager.origins import Origin
from service.security.token_cipher import TokenCipher
from service.settings import Settings
from service.store.database import Database
from service.store.requests import Earlier, RequestKey
from service.submissions.names import is_named
from statemachine import ids
from statemachine.causes import (
    ActionRequested,
    Cause,
    Notice,
    RetentionDue,
    Submitted,
    Underperforming,
)
from statemachine.decide import Decision, decide
from statemachine.events import SecretReplaced, StatusChanged
from statemachine.inputs.requests import STOPPING_ACTIONS, Action, ActionOptions
from statemachine.inputs.spec import Spec, SubmissionRequest
from statemachine.step import ActionNotAllowed
from statemachine.submission import Member, Submission
from statemachine.variants import Variant

log = structlog.get_logger()

_RULINGS = {Action.APPROVE: "approved", Action.REJECT: "rejected"}
"""The reason of a verdict for which none was given."""

Precondition = Callable[[Submission, Sequence[str]], None]
"""Is given the locked submission and the endpoints that name it, and may raise a Refusal."""


@dataclass(frozen=True)
class Answer:
    submission: Submission
    repeated: bool = False


@dataclass(frozen=True)
class Derivation:
    """New submissions to be made from an earlier one."""

    parent_id: str
    variants: Sequence[Variant]
    reason: str | None
    request: str
    """What was asked, as text that is the same for a repeat and holds no secret."""
    sweep_id: str | None = None


@dataclass(frozen=True)
class _Applicant:
    spec: Spec
    sealed_token: bytes | None
    origin: Origin
    cause: Submitted
    parent_id: str | None = None
    sweep_id: str | None = None
    members: tuple[Member, ...] = ()


class DeploymentManager:
    def __init__(self, database: Database, cipher: TokenCipher, settings: Settings) -> None:
        self._database, self._cipher = database, cipher
        self._policy, self._quota = settings.policy, settings.max_live_per_developer
        self._judge_names = settings.judge_names
        self.on_decision: list[Callable[[Decision], None]] = []
        """Called with each decision once it is committed."""

    async def submit_all(
        self, asked: Sequence[tuple[SubmissionRequest, Origin]]
    ) -> list[Answer | Refusal]:
        """Answers each request in one transaction. No two of them may share a key."""
        applicants = {
            o.key: _Applicant(
                r.spec(),
                self._cipher.seal(r.secret, r.secret_field),
                o,
                Submitted(o.actor, r.story),
            )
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
            places = await change.places([each.spec for each in fresh.values()], self._quota)
            for key, applicant in fresh.items():
                try:
                    fresh[key] = await _with_members(change, applicant)
                    await places.take([applicant.spec])
                except (Conflict, QuotaExceeded) as refusal:
                    answers[key] = refusal
                    await change.forget(key)
            accepted = {key: a for key, a in fresh.items() if key not in answers}
            made = await self._create(change, list(accepted.values()))
            answers |= zip(accepted, map(Answer, made), strict=True)
        return [answers[origin.key] for _, origin in asked]

    async def act(
        self,
        submission_id: str,
        action: Action,
        asked: ActionOptions,
        origin: Origin,
        precondition: Precondition | None = None,
        developer: str | None = None,
    ) -> Answer:
        """Any but `resubmit`, which is `derive`. Gives the submission after the action.

        `developer` is the one who asks, or None for an operator.
        """
        reason, key = asked.reason or _RULINGS.get(action, f"{action} requested"), origin.key
        cause = ActionRequested(action, origin.actor, reason, key.request_id, asked.gate, developer)
        fingerprint = _fingerprint(" ".join(filter(None, (action, submission_id, asked.gate))))
        async with self._change() as change:
            if earlier := await change.register({key: fingerprint}):
                return await _repeat(change, key, fingerprint, earlier[key])
            locked = await _lock(change, submission_id, precondition)
            spec = locked.submission.spec
            decision = self._decide(locked.submission, cause, locked)
            guarded = action in STOPPING_ACTIONS and not asked.force
            if guarded and (endpoints := await change.endpoints_using(submission_id)):
                raise InUse(submission_id, endpoints)
            if action in (Action.RETRY, Action.REDEPLOY):
                await require_safe_members(change, spec, self._policy.safety_floor)
                places = await change.places([spec], self._quota)
                await places.take([spec], locked.submission.sweep_id)
            await change.update([Traced(decision, origin.traceparent)])
            await change.answer({key: submission_id})
            return Answer(decision.submission)

    async def derive(self, asked: Derivation, origin: Origin) -> Answer:
        """Submits all of the variants in one transaction, or none. Gives the first."""
        key, fingerprint = origin.key, _fingerprint(asked.request)
        reason = asked.reason or ("sweep requested" if asked.sweep_id else "resubmit requested")
        summary = f"{asked.sweep_id} of {len(asked.variants)}: " if asked.sweep_id else ""
        cause = ActionRequested(Action.RESUBMIT, origin.actor, summary + reason, key.request_id)
        async with self._change() as change:
            if earlier := await change.register({key: fingerprint}):
                return await _repeat(change, key, fingerprint, earlier[key])
            parent = await change.lock(asked.parent_id)
            decision = self._decide(parent.submission, cause, parent)
            specs = [variant.spec for variant in asked.variants]
            await (await change.places(specs, self._quota)).take(specs, asked.sweep_id)
            # The request's trace follows the new submissions, and the parent stays in its own.
            await change.update([Traced(decision, parent.traceparent)])
            applicants = [self._heir(parent, v, asked, reason, origin) for v in asked.variants]
            applicants = [await _with_members(change, applicant) for applicant in applicants]
            return Answer((await self._create(change, applicants))[0])

    def _heir(
        self, parent: Locked, variant: Variant, asked: Derivation, reason: str, origin: Origin
    ) -> _Applicant:
        story = f"resubmitted from {asked.parent_id}"
        story += f" in {asked.sweep_id}" if asked.sweep_id else ""
        story += f" with {variant.changes}" if variant.changes else ""
        token = self._cipher.seal(variant.token, variant.spec.secret_field)
        if parent.sealed_token and variant.wants_token:
            if variant.may_use_token_of(parent.submission):
                token = parent.sealed_token
            else:
                spec = parent.submission.spec
                other = f"another {'URL' if spec.hosted else 'repo'} or developer"
                story += f", and without its {spec.secret_field}, which was for {other}"
        cause = Submitted(origin.actor, f"{story}: {reason}")
        return _Applicant(variant.spec, token, origin, cause, asked.parent_id, asked.sweep_id)

    async def advance(self, submission_ids: Collection[str]) -> None:
        """Applies the outcomes that workers have stored. Kafka only says where to look."""
        async with self._change() as change:
            made = []
            for locked in await change.lock_with_outcomes(submission_ids):
                submission = locked.submission
                for outcome in locked.outcomes:
                    decision = self._decide(submission, outcome, locked)
                    made.append(Traced(decision, locked.traceparent))
                    submission = decision.submission
            await change.update(made)

    async def notice(
        self, submission_id: str, cause: Notice, precondition: Precondition | None = None
    ) -> None:
        async with self._change() as change:
            locked = await _lock(change, submission_id, precondition)
            is_automatic_stop = isinstance(cause, Underperforming | RetentionDue)
            is_judge = any(is_named(locked.submission, name) for name in self._judge_names)
            if is_automatic_stop and (is_judge or await change.endpoints_using(submission_id)):
                return
            decision = self._decide(locked.submission, cause, locked)
            if decision.events or decision.submission != locked.submission:
                await change.update([Traced(decision, locked.traceparent)])

    async def replace_secret(
        self, submission_id: str, secret: SecretStr | None, actor: str
    ) -> None:
        """Its `hosted_key` or its `hf_token`. The one that it has already changes nothing."""
        async with self._change() as change:
            locked = await change.lock(submission_id)
            field = locked.submission.spec.secret_field
            event = SecretReplaced(submission_id=submission_id, field=field, actor=actor)
            decision = self._decide(locked.submission, event, locked)
            if not self._cipher.holds(locked.sealed_token, secret):
                await change.replace_token(submission_id, self._cipher.seal(secret, field))
                await change.update([Traced(decision, locked.traceparent)])

    def _decide(self, submission: Submission, cause: Cause, locked: Locked) -> Decision:
        revision, gates = locked.gates
        if (revision, gates) != (self._policy.gates_revision, self._policy.gates):
            self._policy = replace(self._policy, gates_revision=revision, gates=gates)
        try:
            return decide(submission, cause, locked.now, self._policy)
        except ActionNotAllowed as error:
            raise Conflict(str(error)) from None

    async def _create(self, change: Change, applicants: Sequence[_Applicant]) -> list[Submission]:
        if not applicants:
            return []
        names, now = await change.next_ids([applicant.spec.source for applicant in applicants])
        made: list[Traced] = []
        firsts: dict[RequestKey, str] = {}
        for name, applicant in zip(names, applicants, strict=True):
            origin = applicant.origin
            submission = Submission(
                submission_id=name,
                resource_name=ids.resource_name(name),
                request_id=origin.key.request_id,
                spec=applicant.spec,
                parent_id=applicant.parent_id,
                sweep_id=applicant.sweep_id,
                members=applicant.members,
                timestamp=now,
            )
            decision = decide(submission, applicant.cause, now, self._policy)
            made.append(Traced(decision, origin.traceparent))
            firsts.setdefault(origin.key, name)
        await change.insert(made, [applicant.sealed_token for applicant in applicants])
        await change.answer(firsts)
        return [traced.decision.submission for traced in made]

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


async def _lock(change: Change, submission_id: str, precondition: Precondition | None) -> Locked:
    locked = await change.lock(submission_id)
    if precondition:
        precondition(locked.submission, await change.endpoints_using(submission_id))
    return locked


async def _with_members(change: Change, applicant: _Applicant) -> _Applicant:
    members = await copy_members(change, applicant.spec)
    return replace(applicant, members=members) if members else applicant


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
