"""The one function that changes a submission."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from statemachine import background, route
from statemachine.causes import (
    ActionRequested,
    Cause,
    PinRequested,
    RetentionDue,
    ServiceDown,
    ServiceObserved,
    Submitted,
    Underperforming,
)
from statemachine.events import (
    ActionAccepted,
    Event,
    HealthChanged,
    PinChanged,
    ServiceLost,
    StageFailed,
    StageOutcome,
    StageSucceeded,
    StateChanged,
    StatusChanged,
    SubmissionAccepted,
)
from statemachine.failure import ARTIFACTS_DAMAGED, Failure, Fault
from statemachine.health import Health, HealthState
from statemachine.inputs.requests import Action
from statemachine.lifecycle import (
    BACKGROUND_STAGES,
    CLEANUP_STAGES,
    DELETE_ARTIFACTS,
    DELETE_SERVICE,
    DEPLOY,
    PINNABLE,
    RESTING_STATES,
    SAFETY,
    SERVING_STATES,
    STAGE_OF,
    STATE_OF,
    Stage,
    State,
    Trigger,
    allowed_actions,
    status_of,
)
from statemachine.policy import Policy
from statemachine.record import Record
from statemachine.stage_specs import Kind, Lasts
from statemachine.submission import Submission
from statemachine.text import message_text

MANAGER = "deployment-manager"
RETIRER = "auto-deactivation"
CRASH_WINDOW = timedelta(minutes=10)


@dataclass(frozen=True)
class StartTask:
    stage: Stage
    number: int


@dataclass(frozen=True)
class CancelTask:
    number: int


class Decision(NamedTuple):
    submission: Submission
    events: list[Event]
    tasks: list[StartTask | CancelTask]


class ActionNotAllowed(Exception):
    """The message names the status and what it allows."""


class UnknownState(Exception):
    """The submission is in another version's stage, and only that version knows what follows."""


def decide(
    submission: Submission, event: Cause, now: datetime, policy: Policy | None = None
) -> Decision:
    """What follows from an event. One that is late or repeated changes nothing.

    Raises ActionNotAllowed for an action or a pin that the status does not allow, and
    UnknownState.
    """
    step = _Step(submission, now, policy or Policy(), submission.request_id)
    match event:
        case Submitted():
            step.accept(event)
        case ActionRequested():
            step.act(event)
        case StageOutcome():
            step.conclude(event)
        case ServiceDown():
            step.lose_service(event)
        case ServiceObserved():
            step.observe(event)
        case RetentionDue():
            step.expire()
        case Underperforming():
            step.retire(event)
        case PinRequested():
            step.pin(event)
    step.start_next_task()
    step.start_background_tasks()
    return Decision(step.submission, step.events, step.tasks)


@dataclass
class _Step:
    """Collects one decision."""

    submission: Submission
    now: datetime
    policy: Policy
    request_id: str
    actor: str = MANAGER
    events: list[Event] = field(default_factory=list)
    tasks: list[StartTask | CancelTask] = field(default_factory=list)
    copied: bool = False

    def accept(self, cause: Submitted) -> None:
        if self.submission.task_count:
            return
        self.actor = cause.actor
        self._set(state=route.destination(self.submission, Trigger.SUBMIT, self.policy))
        self.events.append(
            SubmissionAccepted(
                submission_id=self.submission.submission_id,
                request_id=self.request_id,
                actor=cause.actor,
                record=Record.of(self.submission, policy=self.policy),
            )
        )
        self._announce(None, Trigger.SUBMIT, cause.reason)

    def act(self, cause: ActionRequested) -> None:
        if cause.action not in allowed_actions(self.submission.nearest_state):
            raise self._refusal(cause.action)
        if cause.action is Action.EVALUATE and not self._background():
            raise ActionNotAllowed(
                "The scorers are turned off. Set MODELYARD_SCORING=true to evaluate models."
            )
        self.actor, self.request_id = cause.actor, cause.request_id
        self.events.append(
            ActionAccepted(
                submission_id=self.submission.submission_id,
                request_id=cause.request_id,
                action=cause.action,
                actor=cause.actor,
                reason=cause.reason,
            )
        )
        if cause.action is Action.EVALUATE:
            self._request(self._background())
        elif cause.action is not Action.RESUBMIT:  # which makes another submission
            self._fire(Trigger(cause.action.value), cause.reason)

    def conclude(self, outcome: StageOutcome) -> None:
        stage, state = outcome.stage, self.submission.state
        if self.submission.tasks.get(stage) != outcome.task:
            return
        if not state.is_known:
            raise UnknownState(
                f"This Modelyard does not know the state {state}. Finish the upgrade of the "
                "managers, or tear the submission down."
            )
        self._set(tasks={s: n for s, n in self.submission.tasks.items() if s is not stage})
        cancelled = outcome.task <= self.submission.cancelled_through
        if cancelled and stage not in CLEANUP_STAGES:
            return  # It may have finished before it heard, but its result is no longer wanted.
        if stage.spec.kind is Kind.BACKGROUND:
            self._set(background=background.concluded(self.submission.background, outcome))
            floor = self.policy.safety_floor
            if stage is SAFETY and (reason := background.unsafe(self.submission, floor)):
                self.actor = stage.value
                self._fire(Trigger.DEACTIVATE, reason)
        elif isinstance(outcome, StageSucceeded):
            self._keep_result(outcome)
            if STAGE_OF.get(state) is stage:
                self._fire(Trigger.SUCCEED, f"{stage} succeeded")
        elif isinstance(outcome, StageFailed) and stage not in CLEANUP_STAGES:
            if STAGE_OF.get(state) is stage:
                self._fail(Trigger.GIVE_UP, outcome.error)
            elif stage is DEPLOY:
                self._fail(Trigger.LOSE_SERVICE, outcome.error)

    def lose_service(self, cause: ServiceDown) -> None:
        submission = self.submission
        if not self._is_serving(cause.generation):
            return
        self.events.append(ServiceLost(submission_id=submission.submission_id, reason=cause.reason))
        state = HealthState.DOWN if cause.crashed else HealthState.STARTING
        self._set_health(state, cause.reason, more_restarts=cause.crashed)
        crashes = [at for at in submission.crashes if self.now - at < CRASH_WINDOW]
        crashes += [self.now] * cause.crashed
        per_service = [s for s in submission.background if s.spec.lasts is Lasts.SERVICE]
        self._set(crashes=tuple(crashes), lost_generation=cause.generation)
        self._drop_results(Lasts.SERVICE)
        if submission.state is State.DEPLOYED:
            self._request(background.cut_off(submission.background) + per_service)
        self._cancel_tasks()
        if len(crashes) > self.policy.max_restarts:
            message = f"The service died {len(crashes)} times in ten minutes. {cause.reason}"
            lost = Failure(code="service_lost", message=message, fault=Fault.PLATFORM, stage=DEPLOY)
            self._fail(Trigger.LOSE_SERVICE, lost)

    def observe(self, cause: ServiceObserved) -> None:
        if self._is_serving(cause.generation):
            more = max(cause.runtime_restarts - self.submission.runtime_restarts, 0)
            if cause.state is not HealthState.UNKNOWN:  # A new pod's count starts again from 0.
                self._set(runtime_restarts=cause.runtime_restarts)
            self._set_health(cause.state, cause.reason, more_restarts=more)

    def expire(self) -> None:
        if self.submission.teardown_at and self.submission.teardown_at <= self.now:
            self.actor = "retention"
            self._fire(Trigger.TEARDOWN, f"{self.submission.status} past its retention time")

    def retire(self, cause: Underperforming) -> None:
        submission = self.submission
        current = submission.state is State.DEPLOYED and submission.deployed_at == cause.deployed_at
        if current and not submission.pinned:
            request_id = f"{RETIRER}:{submission.submission_id}:{submission.task_count}"
            self.act(ActionRequested(Action.DEACTIVATE, RETIRER, cause.reason, request_id))

    def pin(self, cause: PinRequested) -> None:
        if cause.pinned and self.submission.status not in PINNABLE:
            raise self._refusal("pin")
        if self.submission.pinned != cause.pinned:
            self._set(pinned=cause.pinned)
            self.events.append(
                PinChanged(
                    submission_id=self.submission.submission_id,
                    pinned=cause.pinned,
                    actor=cause.actor,
                )
            )

    def start_next_task(self) -> None:
        """One task at a time: whatever the state needs waits until the last task has ended."""
        if self.submission.tasks or not (stage := self._needed_stage()):
            return
        if stage is DEPLOY:
            self._set(service_may_exist=True)
            if not self.submission.health:  # One that crashed stays down until it is ready again.
                self._set_health(HealthState.STARTING)
        self._start(stage)

    def start_background_tasks(self) -> None:
        if self.submission.state is State.DEPLOYED and self.submission.service:
            for stage in background.pending(self.submission.background):
                if stage not in self.submission.tasks:
                    self._start(stage)

    def _start(self, stage: Stage) -> None:
        number = self.submission.task_count + 1
        self._set(tasks=self.submission.tasks | {stage: number}, task_count=number)
        self.tasks.append(StartTask(stage, number))

    def _needed_stage(self) -> Stage | None:
        submission = self.submission
        if submission.state in RESTING_STATES:
            return DELETE_SERVICE if submission.service_may_exist else None
        if submission.state in SERVING_STATES and submission.service is None:
            return DEPLOY
        return STAGE_OF.get(submission.state)

    def _is_serving(self, generation: int) -> bool:
        service = self.submission.service
        current = service is not None and service.generation == generation
        return current and self.submission.state in SERVING_STATES

    def _set_health(
        self, state: HealthState | None, reason: str | None = None, *, more_restarts: int = 0
    ) -> None:
        old, reason = self.submission.health, reason and message_text(reason)
        was, restarts = old.state if old else None, (old.restarts if old else 0) + more_restarts
        if was is state and not more_restarts and reason == (old and old.reason):
            return
        since = old.since if old and was is state else self.now
        self._set(
            health=state and Health(state=state, since=since, reason=reason, restarts=restarts)
        )
        self.events.append(
            HealthChanged(
                submission_id=self.submission.submission_id,
                from_=was,
                to=state,
                reason=reason,
                restarts=restarts,
            )
        )

    def _background(self) -> list[Stage]:
        return self.policy.applicable(BACKGROUND_STAGES, self.submission.spec)

    def _request(self, stages: Sequence[Stage]) -> None:
        self._set(background=background.requested(self.submission.background, stages))

    def _keep_result(self, outcome: StageSucceeded) -> None:
        spec = outcome.stage.spec
        self._set(**{spec.field: spec.result.model_validate(outcome.result)})
        if outcome.stage is DEPLOY:
            self._set(runtime_restarts=0)
            self._set_health(HealthState.READY)
        elif outcome.stage is DELETE_SERVICE:
            self._set(service_may_exist=False)
        elif outcome.stage is DELETE_ARTIFACTS:
            self._drop_results(Lasts.ARTIFACTS)

    def _drop_results(self, lasts: Lasts) -> None:
        self._set(**{stage.spec.field: None for stage in STATE_OF if stage.spec.lasts is lasts})
        runs = self.submission.background
        self._set(background={s: runs[s] for s in runs if s.spec.lasts is not lasts})

    def _fail(self, trigger: Trigger, error: Failure) -> None:
        self._set(error=error)
        if error.code == ARTIFACTS_DAMAGED:
            self._set(damaged_artifacts=self.submission.artifacts)
            self._drop_results(Lasts.ARTIFACTS)
        self._fire(trigger, message_text(error.message))

    def _fire(self, trigger: Trigger, reason: str) -> None:
        source = self.submission.state
        state = route.destination(self.submission, trigger, self.policy)
        self._set(state=state, teardown_at=None)
        if trigger is Trigger.RETRY:
            self._set(error=None)
        if state is State.DEPLOYED:
            self._set(deployed_at=self.now)
            self._request([s for s in self._background() if route.is_stale(self.submission, s)])
        if state not in SERVING_STATES and (self.submission.service or self.submission.health):
            self._drop_results(Lasts.SERVICE)
            self._set_health(None)
        if trigger is Trigger.TEARDOWN:
            self._set(leaving=True)
        if state in RESTING_STATES or trigger is Trigger.TEARDOWN:
            self._set(crashes=(), background=background.abandoned(self.submission.background))
            self._cancel_tasks()
        if state is State.FAILED:
            self._set(teardown_at=self.now + self.policy.failed_retention)
        elif state is State.INACTIVE:
            self._set(teardown_at=self.now + self.policy.inactive_retention)
        self._announce(source, trigger, reason)

    def _announce(self, source: State | None, trigger: Trigger, reason: str) -> None:
        submission = self.submission
        self.events.append(
            StateChanged(
                submission_id=submission.submission_id,
                from_=source,
                to=submission.state,
                trigger=trigger,
                actor=self.actor,
                reason=reason,
            )
        )
        status = status_of(source) if source else None
        if status is not submission.status:
            self.events.append(
                StatusChanged(
                    submission_id=submission.submission_id,
                    from_=status,
                    to=submission.status,
                    actor=self.actor,
                    reason=reason,
                    request_id=self.request_id,
                    error=submission.error,
                )
            )

    def _cancel_tasks(self) -> None:
        for stage, number in self.submission.tasks.items():
            if stage not in CLEANUP_STAGES and number > self.submission.cancelled_through:
                self.tasks.append(CancelTask(number))
        self._set(cancelled_through=self.submission.task_count)

    def _refusal(self, action: str) -> ActionNotAllowed:
        submission = self.submission
        allowed = self.policy.allowed_actions(submission.nearest_state, submission.spec)
        return ActionNotAllowed(
            f"{submission.submission_id} is {submission.status}, which does not allow {action}. "
            f"It allows: {', '.join(allowed)}."
        )

    def _set(self, **changes: object) -> None:
        """The first change makes a copy. Nobody else has that yet, so later ones go into it."""
        if not self.copied:
            self.submission, self.copied = self.submission.model_copy(), True
        vars(self.submission).update(changes)
        self.submission.model_fields_set.update(changes)
