"""The one function that changes a submission."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from statemachine import scoring
from statemachine.causes import (
    ActionRequested,
    Cause,
    PinRequested,
    RetentionDue,
    ServiceDown,
    Submitted,
    Underperforming,
)
from statemachine.events import (
    ActionAccepted,
    Event,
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
from statemachine.lifecycle import (
    CLEANUP_STAGES,
    PINNABLE,
    RESTING_STATES,
    SCORERS,
    SERVING_STATES,
    STAGE_OF,
    Action,
    Stage,
    State,
    Trigger,
    allowed_actions,
    destinations,
    status_of,
)
from statemachine.record import Record
from statemachine.results.preflight import PreflightResult
from statemachine.results.quantize import QuantizeResult
from statemachine.results.service import DeployResult, TemplateResult
from statemachine.results.stress import StressReport
from statemachine.submission import Submission
from statemachine.text import message_text
from statemachine.value import Value

MANAGER = "deployment-manager"
RETIRER = "auto-deactivation"
CRASH_WINDOW = timedelta(minutes=10)

_RESULTS: Mapping[Stage, tuple[str, type[Value]]] = {
    Stage.PREFLIGHT: ("preflight", PreflightResult),
    Stage.QUANTIZE: ("artifacts", QuantizeResult),
    Stage.TEMPLATE: ("template", TemplateResult),
    Stage.DEPLOY: ("service", DeployResult),
    Stage.STRESS_CHECK: ("stress_report", StressReport),
}


@dataclass(frozen=True)
class Policy:
    failed_retention: timedelta = timedelta(hours=24)
    inactive_retention: timedelta = timedelta(days=7)
    max_restarts: int = 3
    scorers: tuple[Stage, ...] = SCORERS
    safety_floor: float = 0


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


def decide(
    submission: Submission, event: Cause, now: datetime, policy: Policy | None = None
) -> Decision:
    """What follows from an event. One that is late or repeated changes nothing.

    Raises ActionNotAllowed for an action or a pin that the status does not allow.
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
        case RetentionDue():
            step.expire()
        case Underperforming():
            step.retire(event)
        case PinRequested():
            step.pin(event)
    step.start_next_task()
    step.start_scorers()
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
        self.events.append(
            SubmissionAccepted(
                submission_id=self.submission.submission_id,
                request_id=self.request_id,
                actor=cause.actor,
                record=Record.of(self.submission),
            )
        )
        self._announce(None, Trigger.SUBMIT, cause.reason)

    def act(self, cause: ActionRequested) -> None:
        if cause.action not in allowed_actions(self.submission.state):
            raise self._refusal(cause.action)
        if cause.action is Action.EVALUATE and not self.policy.scorers:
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
            self._set(scoring=scoring.requested(self.submission, self.policy.scorers))
        elif cause.action is not Action.RESUBMIT:  # which makes another submission
            self._fire(Trigger(cause.action.value), cause.reason)

    def conclude(self, outcome: StageOutcome) -> None:
        stage, state = outcome.stage, self.submission.state
        if self.submission.tasks.get(stage) != outcome.task:
            return
        self._set(tasks={s: n for s, n in self.submission.tasks.items() if s is not stage})
        cancelled = outcome.task <= self.submission.cancelled_through
        if cancelled and stage not in CLEANUP_STAGES:
            return  # It may have finished before it heard, but its result is no longer wanted.
        if stage in SCORERS:
            self._set(scoring=scoring.concluded(self.submission, outcome))
            floor = self.policy.safety_floor
            if stage is Stage.SAFETY and (reason := scoring.unsafe(self.submission, floor)):
                self.actor = stage.value
                self._fire(Trigger.DEACTIVATE, reason)
        elif isinstance(outcome, StageSucceeded):
            self._keep_result(outcome)
            if STAGE_OF.get(state) is stage:
                self._fire(Trigger.SUCCEED, f"{stage} succeeded")
        elif isinstance(outcome, StageFailed) and stage not in CLEANUP_STAGES:
            if STAGE_OF.get(state) is stage:
                self._fail(Trigger.GIVE_UP, outcome.error)
            elif stage is Stage.DEPLOY:
                self._fail(Trigger.LOSE_SERVICE, outcome.error)

    def lose_service(self, cause: ServiceDown) -> None:
        submission, service = self.submission, self.submission.service
        current = service is not None and service.generation == cause.generation
        if submission.state not in SERVING_STATES or not current:
            return
        self.events.append(ServiceLost(submission_id=submission.submission_id, reason=cause.reason))
        crashes = [at for at in submission.crashes if self.now - at < CRASH_WINDOW]
        crashes += [self.now] * cause.crashed
        self._set(service=None, crashes=tuple(crashes))
        if submission.state is State.DEPLOYED:
            self._set(scoring=scoring.requested(submission, scoring.cut_off(submission)))
        self._cancel_tasks()
        if len(crashes) > self.policy.max_restarts:
            message = f"The service died {len(crashes)} times in ten minutes. {cause.reason}"
            lost = Failure(
                code="service_lost", message=message, fault=Fault.PLATFORM, stage=Stage.DEPLOY
            )
            self._fail(Trigger.LOSE_SERVICE, lost)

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
        if stage is Stage.DEPLOY:
            self._set(service_may_exist=True)
        self._start(stage)

    def start_scorers(self) -> None:
        if self.submission.state is State.DEPLOYED and self.submission.service:
            for stage in scoring.pending(self.submission):
                if stage not in self.submission.tasks:
                    self._start(stage)

    def _start(self, stage: Stage) -> None:
        number = self.submission.task_count + 1
        self._set(tasks=self.submission.tasks | {stage: number}, task_count=number)
        self.tasks.append(StartTask(stage, number))

    def _needed_stage(self) -> Stage | None:
        submission = self.submission
        if submission.state in RESTING_STATES:
            return Stage.DELETE_SERVICE if submission.service_may_exist else None
        if submission.state in SERVING_STATES and submission.service is None:
            return Stage.DEPLOY
        return STAGE_OF.get(submission.state)

    def _keep_result(self, outcome: StageSucceeded) -> None:
        if outcome.stage is Stage.DELETE_SERVICE:
            self._set(service_may_exist=False)
        elif outcome.stage is Stage.DELETE_ARTIFACTS:
            self._set(artifacts=None)
        else:
            name, result = _RESULTS[outcome.stage]
            self._set(**{name: result.model_validate(outcome.result)})

    def _fail(self, trigger: Trigger, error: Failure) -> None:
        self._set(error=error)
        if error.code == ARTIFACTS_DAMAGED:
            self._set(artifacts=None)
        self._fire(trigger, message_text(error.message))

    def _fire(self, trigger: Trigger, reason: str) -> None:
        source = self.submission.state
        results = {
            State.VALIDATING: self.submission.preflight,
            State.QUANTIZING: self.submission.artifacts,
        }
        # Only a retry has a choice of destination: it skips the steps whose results stand.
        choices = destinations(source, trigger)
        state = next((choice for choice in choices if not results.get(choice)), choices[-1])
        self._set(state=state, teardown_at=None)
        if trigger is Trigger.RETRY:
            self._set(error=None)
        if state is State.DEPLOYED:
            self._set(deployed_at=self.now)
            self._set(scoring=scoring.requested(self.submission, self.policy.scorers))
        if state in (*RESTING_STATES, State.DELETING_SERVICE):
            self._set(service=None, crashes=(), scoring=scoring.abandoned(self.submission))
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
        allowed = allowed_actions(submission.state, scoring=bool(self.policy.scorers))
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
