"""A conversation sent to a deployed model, and its reply."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from statemachine.inputs.validation import Name, UserInput, mistake
from statemachine.value import Value

FinishReason = Literal["stop", "length"]


def _not_stored(asked: bool | None) -> bool | None:
    if asked:
        raise mistake("unsupported", "Modelyard does not store conversations. Give false.")
    return asked


NotStored = AfterValidator(_not_stored)


class Turn(Value):
    sender: str
    """`bot_name`, or "bot", for the model's own turns; anything else is the user."""
    message: str


class Conversation(Value):
    """A request as a transcript keeps it."""

    bot_name: str
    user_name: str
    memory: str = ""
    prompt: str = ""
    chat_history: tuple[Turn, ...] = ()
    seed: int | None = None


_TURN_FIELDS = set(Turn.model_fields)


class ChatMessage(UserInput, Turn):
    def model_post_init(self, context: object) -> None:
        """Every turn has both fields. A set of its own to say so would be half of its memory."""
        object.__setattr__(self, "__pydantic_fields_set__", _TURN_FIELDS)


class ChatRequest(UserInput, Conversation):
    bot_name: str = Field("Bot", max_length=200)
    user_name: str = Field("User", max_length=200)
    chat_history: tuple[ChatMessage, ...] = ()
    seed: int | None = Field(None, ge=-(2**63), lt=2**63)


class UserChat(ChatRequest):
    """A request as callers send it. A predictor is told nothing of who is chatting."""

    user_id: Name | None = Field(None, exclude=True)
    """The application's own name for its user, by which an endpoint keeps the user's route."""
    store: Annotated[bool | None, NotStored] = Field(None, exclude=True)


class Candidate(Value):
    text: str
    score: float | None
    """The reward, or else the mean log-probability of the tokens."""
    tokens: int | None = None
    finish_reason: FinishReason | None = None


def best_first(candidates: Iterable[Candidate]) -> list[Candidate]:
    """By score, except that an empty candidate never beats one that says something."""
    return sorted(candidates, key=lambda each: (not each.text.strip(), -(each.score or 0)))


class Usage(Value):
    prompt_tokens: int
    completion_tokens: int
    """Summed over all candidates."""
    total_tokens: int
    cached_tokens: int = 0
    """Prompt tokens that an earlier request had computed."""


class ChatReply(Value):
    model_output: str
    model_input: str
    candidates: tuple[Candidate, ...]
    ranked_by: Literal["reward", "logprob"]
    usage: Usage


class Attribution(Value):
    submission_id: str
    """The model that answered."""
    inference_id: str
    """Names this one reply."""
    member_id: str | None = None
    """If that model is a blend, the member that was drawn."""


class AttributedReply(Attribution, ChatReply):
    pass
