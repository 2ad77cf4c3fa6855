"""The lifecycle, derived from the stages' rows: the only place that says what may follow what."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, StrEnum
from functools import cache
from itertools import combinations

from transitions import Machine

from statemachine.inputs.requests import Action
from statemachine.results.scores import Scores
from statemachine.stage_specs import STAGE_SPECS, Kind, StageSpec, by_name
from statemachine.value import Stored

_SPECS = by_name(STAGE_SPECS)


def _states_of(kind: Kind) -> dict[str, str]:
    return {spec.state.upper(): spec.state for spec in STAGE_SPECS if spec.kind is kind}


class _OpenEnum(StrEnum):
    """It also reads the names of a stage that was removed, which stay in records and the log."""

    @classmethod
    def _missing_(cls, value: object) -> Enum | None:
        if not isinstance(value, str):
            return None
        member = str.__new__(cls, value)
        member._name_, member._value_ = value.upper(), value
        return cls._value2member_map_.setdefault(value, member)

    @property
    def is_known(self) -> bool:
        return self.name in type(self).__members__


class Stage(_OpenEnum):
    vars().update({name.upper(): name for name in _SPECS})

    @property
    def spec(self) -> StageSpec:
        """A stage that was removed is carried along as background work that nobody runs."""
        return _SPECS.get(self) or StageSpec(self.value, Kind.BACKGROUND, Stored)


class State(_OpenEnum):
    vars().update(_states_of(Kind.BLOCKING))
    DEPLOYED = "deployed"
    INACTIVE = "inactive"
    FAILED = "failed"
    vars().update(_states_of(Kind.CLEANUP))
    TORNDOWN = "torndown"


class Status(StrEnum):
    PENDING = "pending"
    DEPLOYED = "deployed"
    INACTIVE = "inactive"
    FAILED = "failed"
    TEARING_DOWN = "tearing_down"
    TORNDOWN = "torndown"


LIVE = (Status.PENDING, Status.DEPLOYED)


class Trigger(StrEnum):
    SUBMIT = "submit"
    SUCCEED = "succeed"
    GIVE_UP = "give_up"
    LOSE_SERVICE = "lose_service"
    DEACTIVATE = "deactivate"
    REDEPLOY = "redeploy"
    RETRY = "retry"
    TEARDOWN = "teardown"


# The stages that the rules mention by name.
DEPLOY, MODEL_EVAL, SAFETY = Stage("deploy"), Stage("model_eval"), Stage("safety")
PREFLIGHT, TEMPLATE, GATES = Stage("preflight"), Stage("template"), Stage("gates")
DELETE_SERVICE, DELETE_ARTIFACTS = Stage("delete_service"), Stage("delete_artifacts")

BLOCKING_STAGES = tuple(stage for stage in Stage if stage.spec.kind is Kind.BLOCKING)
BACKGROUND_STAGES = tuple(stage for stage in Stage if stage.spec.kind is Kind.BACKGROUND)
CLEANUP_STAGES = tuple(stage for stage in Stage if stage.spec.kind is Kind.CLEANUP)
SCORERS = tuple(stage for stage in BACKGROUND_STAGES if stage.spec.result is Scores)
BUILT_IN_STAGES = (
    "preflight",
    "quantize",
    "template",
    "deploy",
    "stress_check",
    "gates",
    "delete_service",
    "delete_artifacts",
)
"""The shipped stages that have a state. An installation may add others at any time."""

STATE_OF = {stage: State(stage.spec.state) for stage in (*BLOCKING_STAGES, *CLEANUP_STAGES)}
STAGE_OF: Mapping[State, Stage] = {state: stage for stage, state in STATE_OF.items()}
PENDING_STATES = tuple(STATE_OF[stage] for stage in BLOCKING_STAGES)
CLEANUP_STATES = tuple(STATE_OF[stage] for stage in CLEANUP_STAGES)
SERVING_STATES = (*PENDING_STATES[BLOCKING_STAGES.index(DEPLOY) + 1 :], State.DEPLOYED)
GATING = STATE_OF[GATES]
RESTING_STATES = (State.INACTIVE, State.FAILED)
PINNABLE = (Status.PENDING, Status.DEPLOYED, Status.INACTIVE)
"""The statuses of a model that battles may yet retire."""

Transition = tuple[Trigger, State | None, State]


def transitions_of(stages: Sequence[Stage]) -> Iterator[Transition]:
    """Each trigger, source and destination, for a submission that has always had these stages.

    Stages whose rows share one `applies` are passed over together.
    """
    conditions = list(dict.fromkeys(filter(None, (stage.spec.applies for stage in stages))))
    found: list[Transition] = []
    for count in range(len(conditions) + 1):
        for unmet in combinations(conditions, count):
            found += _walk([stage for stage in stages if stage.spec.applies not in unmet])
    yield from dict.fromkeys(found)


def _walk(stages: Sequence[Stage]) -> Iterator[Transition]:
    blocking = [stage for stage in stages if stage in BLOCKING_STAGES]
    cleanup = [stage for stage in stages if stage in CLEANUP_STAGES]
    pending = [STATE_OF[stage] for stage in blocking]
    yield from ((Trigger.SUBMIT, None, to) for to in _entries(blocking, State.DEPLOYED))
    for chain, end in ((blocking, State.DEPLOYED), (cleanup, State.TORNDOWN)):
        for done, stage in enumerate(chain, 1):
            again = not all(earlier.spec.outlives_deployment for earlier in chain[:done])
            for to in _entries(chain[done:], end, again=again):
                yield Trigger.SUCCEED, STATE_OF[stage], to
    yield from ((Trigger.GIVE_UP, state, State.FAILED) for state in pending)
    serving = [state for state in (*pending, State.DEPLOYED) if state in SERVING_STATES]
    yield from ((Trigger.LOSE_SERVICE, state, State.FAILED) for state in serving)
    yield Trigger.DEACTIVATE, State.DEPLOYED, State.INACTIVE
    per_deployment = [stage for stage in blocking if not stage.spec.outlives_deployment]
    for to in _entries(per_deployment, State.DEPLOYED):
        yield Trigger.REDEPLOY, State.INACTIVE, to
    for to in _entries(blocking, State.DEPLOYED, again=True):
        yield Trigger.RETRY, State.FAILED, to
    for state in (*pending, State.DEPLOYED, *RESTING_STATES):
        yield from ((Trigger.TEARDOWN, state, to) for to in _entries(cleanup, State.TORNDOWN))


def _entries(chain: Sequence[Stage], end: State, *, again: bool = False) -> Iterator[State]:
    """Where a chain of stages may be entered. `again` is for one that may have been run before."""
    for stage in chain:
        yield STATE_OF[stage]
        spec = stage.spec
        if not (spec.optional or (again and spec.outlives_deployment)):
            return
    yield end


TRANSITIONS = tuple(transitions_of(list(Stage)))


def _build_machine() -> Machine:
    # With no model the machine holds no submission's state: it is a table to look things up in.
    machine = Machine(model=None, states=State, initial=PENDING_STATES[0], auto_transitions=False)
    for trigger, source, destination in TRANSITIONS:
        if source:
            machine.add_transition(trigger.value, source, destination)
    return machine


MACHINE = _build_machine()


@cache
def destinations(state: State, trigger: Trigger) -> tuple[State, ...]:
    """Where the trigger may lead from this state; empty if it is not allowed there."""
    found = MACHINE.get_transitions(trigger.value, source=state.name)
    return tuple(State[str(transition.dest)] for transition in found)


@cache
def status_of(state: State) -> Status:
    if state in PENDING_STATES or not state.is_known:
        return Status.PENDING
    return Status.TEARING_DOWN if state in CLEANUP_STATES else Status(state.value)


@cache
def allowed_actions(state: State, *, has_background: bool = True) -> tuple[Action, ...]:
    """`has_background` says whether `evaluate` would have any stage to run."""

    def allows(action: Action) -> bool:
        if action is Action.RESUBMIT:
            return True
        if action is Action.EVALUATE:
            return has_background and state in (GATING, State.DEPLOYED)
        if action in (Action.APPROVE, Action.REJECT):
            return state is GATING
        return bool(destinations(state, Trigger(action.value)))

    return tuple(filter(allows, Action))
