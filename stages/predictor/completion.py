"""A chat request that sets its own sampling, as the OpenAI route sends it to `POST /complete`."""

from pydantic import Field

from statemachine.inputs.chat import ChatReply, ChatRequest
from statemachine.inputs.generation import StoppingWord
from statemachine.inputs.limits import MAX_STOPPING_WORDS
from statemachine.inputs.validation import UserInput
from statemachine.value import Value


class Overrides(UserInput):
    """None leaves the submission's value. Memory was budgeted for its sizes, so they are caps."""

    temperature: float | None = Field(None, ge=0)
    top_p: float | None = Field(None, gt=0, le=1)
    min_p: float | None = Field(None, ge=0, le=1)
    top_k: int | None = Field(None, ge=-1)
    presence_penalty: float | None = Field(None, ge=-2, le=2)
    frequency_penalty: float | None = Field(None, ge=-2, le=2)
    best_of: int | None = Field(None, ge=1)
    max_tokens: int | None = Field(None, ge=1)
    max_reasoning_tokens: int | None = Field(None, ge=0, exclude_if=lambda limit: limit is None)
    stop: tuple[StoppingWord, ...] = Field((), max_length=MAX_STOPPING_WORDS)
    """In addition to the submission's stopping words."""


class CompletionRequest(UserInput):
    chat: ChatRequest
    overrides: Overrides = Overrides()
    stream: bool = False

    def for_first_release(self) -> "CompletionRequest":
        """Without what the OpenAI route of 0.1.0 ignored, and its predictors refuse."""
        unset = {"chat_template_kwargs": None, "continue_final_message": False}
        chat = self.chat.model_copy(update=unset)
        overrides = self.overrides.model_copy(update={"max_reasoning_tokens": None})
        return self.model_copy(update={"chat": chat, "overrides": overrides})


class CompletionLine(Value):
    """A line of the answer. With `stream` and one candidate, pieces of text precede the reply."""

    piece: str | None = None
    reasoning: str | None = None
    """A piece of the reasoning. All of these come before the first `piece`."""
    reply: ChatReply | None = None
    problem: dict[str, object] | None = None
    """A failure after the first piece, when the status has been sent."""
