"""The lifecycle: the only place that says what may follow what."""

from collections.abc import Mapping
from enum import Enum, StrEnum
from functools import cache

from transitions import Machine


class State(StrEnum):
    VALIDATING = "validating"
    QUANTIZING = "quantizing"
    TEMPLATING = "templating"
    DEPLOYING = "deploying"
    STRESS_CHECKING = "stress_checking"
    DEPLOYED = "deployed"
    INACTIVE = "inactive"
    FAILED = "failed"
    DELETING_SERVICE = "deleting_service"
    DELETING_ARTIFACTS = "deleting_artifacts"
    TORNDOWN = "torndown"


class Status(StrEnum):
    PENDING = "pending"
    DEPLOYED = "deployed"
    INACTIVE = "inactive"
    FAILED = "failed"
    TEARING_DOWN = "tearing_down"
    TORNDOWN = "torndown"


class Stage(StrEnum):
    PREFLIGHT = "preflight"
    QUANTIZE = "quantize"
    TEMPLATE = "template"
    DEPLOY = "deploy"
    STRESS_CHECK = "stress_check"
    MODEL_EVAL = "model_eval"
    SAFETY = "safety"
    DELETE_SERVICE = "delete_service"
    DELETE_ARTIFACTS = "delete_artifacts"


class Action(StrEnum):
    DEACTIVATE = "deactivate"
    REDEPLOY = "redeploy"
    RETRY = "retry"
    TEARDOWN = "teardown"
    EVALUATE = "evaluate"
    RESUBMIT = "resubmit"


class Trigger(StrEnum):
    SUBMIT = "submit"
    SUCCEED = "succeed"
    GIVE_UP = "give_up"
    LOSE_SERVICE = "lose_service"
    DEACTIVATE = "deactivate"
    REDEPLOY = "redeploy"
    RETRY = "retry"
    TEARDOWN = "teardown"


PENDING_STATES = (
    State.VALIDATING,
    State.QUANTIZING,
    State.TEMPLATING,
    State.DEPLOYING,
    State.STRESS_CHECKING,
)
SERVING_STATES = (State.STRESS_CHECKING, State.DEPLOYED)
RESTING_STATES = (State.INACTIVE, State.FAILED)
PINNABLE = (Status.PENDING, Status.DEPLOYED, Status.INACTIVE)
"""The statuses of a model that battles may yet retire."""

TRANSITIONS: tuple[tuple[Trigger, tuple[State, ...], State], ...] = (
    (Trigger.SUCCEED, (State.VALIDATING,), State.QUANTIZING),
    (Trigger.SUCCEED, (State.QUANTIZING,), State.TEMPLATING),
    (Trigger.SUCCEED, (State.TEMPLATING,), State.DEPLOYING),
    (Trigger.SUCCEED, (State.DEPLOYING,), State.STRESS_CHECKING),
    (Trigger.SUCCEED, (State.STRESS_CHECKING,), State.DEPLOYED),
    (Trigger.GIVE_UP, PENDING_STATES, State.FAILED),
    (Trigger.LOSE_SERVICE, SERVING_STATES, State.FAILED),
    (Trigger.DEACTIVATE, (State.DEPLOYED,), State.INACTIVE),
    (Trigger.REDEPLOY, (State.INACTIVE,), State.TEMPLATING),
    # A retry takes the first of these whose result is gone.
    (Trigger.RETRY, (State.FAILED,), State.VALIDATING),
    (Trigger.RETRY, (State.FAILED,), State.QUANTIZING),
    (Trigger.RETRY, (State.FAILED,), State.TEMPLATING),
    (Trigger.TEARDOWN, (*PENDING_STATES, State.DEPLOYED, *RESTING_STATES), State.DELETING_SERVICE),
    (Trigger.SUCCEED, (State.DELETING_SERVICE,), State.DELETING_ARTIFACTS),
    (Trigger.SUCCEED, (State.DELETING_ARTIFACTS,), State.TORNDOWN),
)

STAGE_OF: Mapping[State, Stage] = {
    State.VALIDATING: Stage.PREFLIGHT,
    State.QUANTIZING: Stage.QUANTIZE,
    State.TEMPLATING: Stage.TEMPLATE,
    State.DEPLOYING: Stage.DEPLOY,
    State.STRESS_CHECKING: Stage.STRESS_CHECK,
    State.DELETING_SERVICE: Stage.DELETE_SERVICE,
    State.DELETING_ARTIFACTS: Stage.DELETE_ARTIFACTS,
}
CLEANUP_STAGES = frozenset({Stage.DELETE_SERVICE, Stage.DELETE_ARTIFACTS})
"""These are never cancelled, and retry until they succeed."""
SCORERS = (Stage.MODEL_EVAL, Stage.SAFETY)
"""These run beside each other while a model is deployed, and hold no state up."""


def _build_machine() -> Machine:
    # With no model the machine holds no submission's state: it is a table to look things up in.
    machine = Machine(model=None, states=State, initial=State.VALIDATING, auto_transitions=False)
    for trigger, sources, destination in TRANSITIONS:
        source_list: list[str | Enum] = list(sources)
        machine.add_transition(trigger.value, source_list, destination)  # type: ignore[arg-type]
    return machine


MACHINE = _build_machine()


@cache
def destinations(state: State, trigger: Trigger) -> tuple[State, ...]:
    """Where the trigger may lead from this state; empty if it is not allowed there."""
    found = MACHINE.get_transitions(trigger.value, source=state.name)
    return tuple(State[str(transition.dest)] for transition in found)


@cache
def status_of(state: State) -> Status:
    if state in PENDING_STATES:
        return Status.PENDING
    if state in (State.DELETING_SERVICE, State.DELETING_ARTIFACTS):
        return Status.TEARING_DOWN
    return Status(state.value)


@cache
def allowed_actions(state: State, *, scoring: bool = True) -> tuple[Action, ...]:
    """`scoring` says whether the scorers are turned on."""

    def allows(action: Action) -> bool:
        if action is Action.RESUBMIT:
            return True
        if action is Action.EVALUATE:
            return scoring and state is State.DEPLOYED
        return bool(destinations(state, Trigger(action.value)))

    return tuple(filter(allows, Action))
