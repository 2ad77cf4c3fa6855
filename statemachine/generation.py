"""How replies are sampled."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field, StringConstraints, field_validator

from statemachine.limits import MAX_STOPPING_WORDS
from statemachine.validation import UserInput, mistake

StoppingWord = Annotated[str, StringConstraints(min_length=1, max_length=256)]


class GenerationParams(UserInput):
    hints: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("max_new_tokens", "max_tokens"), "Did you mean max_output_tokens?"),
        "repetition_penalty": "Use presence_penalty or frequency_penalty, which are neutral at 0.",
    }

    temperature: float = Field(1.0, ge=0)
    """0 is greedy."""
    top_p: float = Field(1.0, gt=0, le=1)
    min_p: float = Field(0.0, ge=0, le=1)
    top_k: int = Field(40, ge=-1, lt=2**31)
    """0 or -1 turns it off."""
    presence_penalty: float = Field(0.0, ge=-2, le=2)
    frequency_penalty: float = Field(0.0, ge=-2, le=2)
    stopping_words: tuple[StoppingWord, ...] = Field(("\n",), max_length=MAX_STOPPING_WORDS)
    max_input_tokens: int = Field(1024, ge=1, lt=2**31)
    best_of: int = Field(4, ge=1, le=64)
    max_output_tokens: int = Field(64, ge=1, le=2048)

    @field_validator("*", mode="before")
    @classmethod
    def _no_booleans(cls, value: object) -> object:
        """`top_k: true` would otherwise be 1, which is greedy."""
        if isinstance(value, bool):
            raise mistake("not_a_number", "This setting is not a switch: true and false don't fit.")
        return value
