"""The DeploymentManager: the only caller of `decide`, for causes from Kafka, HTTP and timers."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

import structlog

from service.errors import Conflict, QuotaExceeded
from service.settings import PipelineSettings
from service.store.change import Change, begin_change
from service.store.database import Database
from service.store.requests import RequestKey
from service.vault import Vault
from statemachine import ids
from statemachine.causes import ActionRequested, Cause, Notice, Submitted
from statemachine.decide import ActionNotAllowed, Decision, decide
from statemachine.events import StatusChanged
from statemachine.lifecycle import Action
from statemachine.spec import Spec, SubmissionRequest
from statemachine.submission import Submission

log = structlog.get_logger()


@dataclass(frozen=True)
class Origin:
    """Who asks, and the key under which the request is applied once."""

    actor: str
    key: RequestKey


@dataclass(frozen=True)
class Answer:
    submission: Submission
    repeated: bool = False


class DeploymentManager:
    def __init__(self, database: Database, vault: Vault, settings: PipelineSettings) -> None:
        self._database, self._vault = database, vault
        self._policy, self._quota = settings.policy, settings.max_live_per_developer
        self.on_decision: list[Callable[[Decision], None]] = []
        """Called with each decision once it is committed."""

    async def submit(self, request: SubmissionRequest, origin: Origin) -> Answer:
        spec, token = request.spec(), self._vault.seal(request.hf_token)
        content = spec.model_dump_json(exclude_defaults=True)  # the same when a field is added
        async with begin_change(self._database) as change:
            if earlier := await self._earlier(change, origin, content):
                return earlier
            decision = await self._create(change, spec, token, origin, Submitted(origin.actor))
            await change.answer(origin.key, decision.submission.submission_id)
        return Answer(self._committed(decision))

    async def act(
        self, submission_id: str, action: Action, reason: str | None, origin: Origin
    ) -> Answer:
        """Gives the submission after the action, or for `resubmit` the new one."""
        reason = reason or f"{action} requested"
        cause = ActionRequested(action, origin.actor, reason, origin.key.request_id)
        async with begin_change(self._database) as change:
            if earlier := await self._earlier(change, origin, f"{action} {submission_id}"):
                return earlier
            locked = await change.lock(submission_id)
            spec = locked.submission.spec
            try:
                decision = self._decide(locked.submission, cause, locked.now)
            except ActionNotAllowed as error:
                raise Conflict(str(error)) from None
            if action in (Action.RETRY, Action.REDEPLOY):
                await self._check_quota(change, spec)
            await change.update(decision)
            if action is Action.RESUBMIT:
                again = Submitted(origin.actor, f"resubmitted from {submission_id}: {reason}")
                decision = await self._create(change, spec, locked.sealed_token, origin, again)
            await change.answer(origin.key, decision.submission.submission_id)
        return Answer(self._committed(decision))

    async def advance(self, submission_id: str) -> None:
        """Applies the outcomes that workers have stored. Kafka only says where to look."""
        decisions = []
        async with begin_change(self._database) as change:
            locked = await change.lock(submission_id)
            submission = locked.submission
            for outcome in await change.take_outcomes(submission_id):
                decisions.append(self._decide(submission, outcome, locked.now))
                await change.update(decisions[-1])
                submission = decisions[-1].submission
        for decision in decisions:
            self._committed(decision)

    async def notice(self, submission_id: str, cause: Notice) -> None:
        async with begin_change(self._database) as change:
            locked = await change.lock(submission_id)
            decision = self._decide(locked.submission, cause, locked.now)
            if decision.events:
                await change.update(decision)
        self._committed(decision)

    def _decide(self, submission: Submission, cause: Cause, now: datetime) -> Decision:
        return decide(submission, cause, now, self._policy)

    async def _create(
        self, change: Change, spec: Spec, token: bytes | None, origin: Origin, cause: Submitted
    ) -> Decision:
        await self._check_quota(change, spec)
        submission_id, now = await change.next_id(spec.model_repo)
        submission = Submission(
            submission_id=submission_id,
            resource_name=ids.resource_name(submission_id),
            request_id=origin.key.request_id,
            spec=spec,
            timestamp=now,
        )
        decision = self._decide(submission, cause, now)
        await change.insert(decision, token)
        return decision

    async def _check_quota(self, change: Change, spec: Spec) -> None:
        assert spec.developer_uid
        if await change.count_live(spec.developer_uid) >= self._quota:
            raise QuotaExceeded(
                f"{spec.developer_uid} has reached the limit of {self._quota} pending or deployed "
                "submissions (MODELYARD_MAX_LIVE_PER_DEVELOPER). Deactivate or tear down one."
            )

    async def _earlier(self, change: Change, origin: Origin, content: str) -> Answer | None:
        fingerprint = hashlib.sha256(content.encode()).hexdigest()
        if not (earlier := await change.register(origin.key, fingerprint)):
            return None
        if earlier.fingerprint != fingerprint:
            raise Conflict(
                f"The request id {origin.key.request_id!r} was used for a different request, about "
                f"{earlier.submission_id}. Give each request an id of its own."
            )
        return Answer((await change.lock(earlier.submission_id)).submission, repeated=True)

    def _committed(self, decision: Decision) -> Submission:
        for event in decision.events:
            if isinstance(event, StatusChanged):
                log.info(
                    "status changed",
                    submission_id=event.submission_id,
                    status=event.to.value,
                    actor=event.actor,
                    reason=event.reason,
                )
        for listener in self.on_decision:
            listener(decision)
        return decision.submission
