"""How replies are sampled."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field, StringConstraints, field_validator, model_validator

from statemachine.inputs.limits import MAX_STOPPING_WORDS
from statemachine.inputs.validation import UserInput, mistake, without_blanks
from statemachine.value import Stored

StoppingWord = Annotated[str, StringConstraints(min_length=1, max_length=256)]

DEFAULT_REASONING_TOKENS = 512


class GenerationParams(Stored):
    temperature: float = 1.0
    top_p: float = 1.0
    min_p: float = 0.0
    top_k: int = 40
    presence_penalty: float = 0.0
    frequency_penalty: float = 0.0
    stopping_words: tuple[str, ...] = ("\n",)
    max_input_tokens: int = 1024
    best_of: int = 4
    max_output_tokens: int = 64
    max_reasoning_tokens: int | None = Field(None, exclude_if=lambda budget: budget is None)

    @property
    def generated_tokens(self) -> int:
        """The most that one candidate may have: its reasoning and its answer."""
        return self.max_output_tokens + (self.max_reasoning_tokens or 0)

    @property
    def total_tokens(self) -> int:
        """The longest sequence that the model is to hold."""
        return self.max_input_tokens + self.generated_tokens


_DEFAULT = GenerationParams()


class GenerationParamsInput(UserInput, GenerationParams):
    model_config = UserInput.model_config

    hints: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("max_new_tokens", "max_tokens"), "Did you mean max_output_tokens?"),
        **dict.fromkeys(
            ("thinking_budget", "thinking_token_budget"), "Did you mean max_reasoning_tokens?"
        ),
        "enable_thinking": "It goes under chat_template_kwargs.",
        "repetition_penalty": "Use presence_penalty or frequency_penalty, which are neutral at 0.",
    }

    temperature: float = Field(_DEFAULT.temperature, ge=0)
    """0 is greedy."""
    top_p: float = Field(_DEFAULT.top_p, gt=0, le=1)
    min_p: float = Field(_DEFAULT.min_p, ge=0, le=1)
    top_k: int = Field(_DEFAULT.top_k, ge=-1, lt=2**31)
    """0 or -1 turns it off."""
    presence_penalty: float = Field(_DEFAULT.presence_penalty, ge=-2, le=2)
    frequency_penalty: float = Field(_DEFAULT.frequency_penalty, ge=-2, le=2)
    stopping_words: tuple[StoppingWord, ...] = Field(
        _DEFAULT.stopping_words, max_length=MAX_STOPPING_WORDS
    )
    max_input_tokens: int = Field(_DEFAULT.max_input_tokens, ge=1, lt=2**31)
    best_of: int = Field(_DEFAULT.best_of, ge=1, le=64)
    max_output_tokens: int = Field(_DEFAULT.max_output_tokens, ge=1, le=2048)
    max_reasoning_tokens: int | None = Field(None, ge=0, le=32_768)
    """For thinking, apart from `max_output_tokens`. By default 512, if the model reasons."""

    @model_validator(mode="before")
    @classmethod
    def _skip_blanks(cls, data: object) -> object:
        # `stopping_words: "\n"` is a mistake to report, not a blank.
        if not isinstance(data, dict) or isinstance(data.get("stopping_words"), str):
            return data
        return without_blanks(cls, data)

    @field_validator("*", mode="before")
    @classmethod
    def _no_booleans(cls, value: object) -> object:
        """`top_k: true` would otherwise be 1, which is greedy."""
        if isinstance(value, bool):
            raise mistake("not_a_number", "This setting is not a switch: true and false don't fit.")
        return value
