"""What users send besides submissions: actions and battle results."""

from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from statemachine.inputs.limits import MAX_BATTLE_RESULTS
from statemachine.inputs.validation import Name, UserInput, mistake, suggestion


class Action(StrEnum):
    DEACTIVATE = "deactivate"
    REDEPLOY = "redeploy"
    RETRY = "retry"
    TEARDOWN = "teardown"
    EVALUATE = "evaluate"
    RESUBMIT = "resubmit"


def _known_action(value: object) -> object:
    if isinstance(value, str) and value not in list(Action):
        raise mistake("unknown_action", f"Unknown action. {suggestion(value, list(Action))}")
    return value


class ActionReason(UserInput):
    reason: Annotated[str, StringConstraints(max_length=2000)] | None = None
    """Why; it goes into the log."""


class ActionMessage(ActionReason):
    submission_id: Name
    action: Annotated[Action, BeforeValidator(_known_action)]
    actor: Name | None = None
    request_id: Name | None = None


Winner = Literal["a", "b", "tie"]


class Vote(UserInput):
    winner: Winner


class BattleResult(UserInput):
    id: Name
    """A result counts once per id."""
    model_a: Name
    model_b: Name
    winner: Winner

    @model_validator(mode="after")
    def _two_models(self) -> Self:
        if self.model_a == self.model_b:
            raise mistake("same_model", "model_a and model_b must be different submissions.")
        return self


class BattleMessage(BattleResult):
    request_id: Name | None = None


class BattleResults(UserInput):
    items: tuple[BattleResult, ...] = Field(max_length=MAX_BATTLE_RESULTS)
