"""A conversation sent to a deployed model, and its reply."""

from typing import Literal

from pydantic import Field

from statemachine.validation import UserInput
from statemachine.value import Value


class ChatMessage(UserInput):
    sender: str
    """`bot_name`, or "bot", for the model's own turns; anything else is the user."""
    message: str


class ChatRequest(UserInput):
    bot_name: str = Field("Bot", max_length=200)
    user_name: str = Field("User", max_length=200)
    memory: str = ""
    prompt: str = ""
    chat_history: tuple[ChatMessage, ...] = ()
    seed: int | None = Field(None, ge=-(2**63), lt=2**63)


class Candidate(Value):
    text: str
    score: float | None


class Usage(Value):
    prompt_tokens: int
    completion_tokens: int
    """Summed over all candidates."""
    total_tokens: int


class ChatReply(Value):
    model_output: str
    model_input: str
    candidates: tuple[Candidate, ...]
    ranked_by: Literal["reward", "logprob"]
    usage: Usage
