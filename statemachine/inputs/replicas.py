"""How many pods an operator wants a model to have."""

from typing import Self

from pydantic import Field, model_validator

from statemachine.inputs.validation import UserInput, mistake
from statemachine.value import Stored


class Replicas(Stored):
    min: int
    max: int


class ReplicasInput(UserInput):
    min: int = Field(ge=1, le=1000)
    max: int = Field(ge=1, le=1000)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.min > self.max:
            raise mistake("backward_range", "min is more than max. Swap the two.")
        return self
