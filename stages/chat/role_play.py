"""The role-play form of a request, which is turned into a ChatRequest where it arrives."""

from collections.abc import Mapping
from operator import not_
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from stages.chat.conversation import (
    FewMessages,
    Message,
    MessageInput,
    Persona,
    require_message_to_continue,
)
from stages.chat.request import ChatRequest, LogitBias, Seed
from stages.chat.structure import ResponseFormat, StructuredOutputs
from stages.chat.tools import ToolChoice, Tools
from statemachine.inputs.template_kwargs import TEMPLATE_HINTS, TemplateKwargs, TemplateKwargsInput
from statemachine.inputs.validation import UserInput, mistake
from statemachine.value import Value

_DEFAULT = Persona()


class Turn(Value):
    sender: str
    """`bot_name`, "bot" or "assistant" for the model's own turns; anything else is the user."""
    message: str


def _is_bots(sender: str, bot_name: str, user_name: str) -> bool:
    if sender in (bot_name, "bot", user_name):
        return sender in (bot_name, "bot")
    return sender.strip().casefold() in (bot_name.strip().casefold(), "bot", "assistant")


class RolePlay(Value):
    """As transcripts keep it."""

    bot_name: str
    user_name: str
    memory: str = ""
    prompt: str = ""
    chat_history: tuple[Turn, ...] = ()
    messages: tuple[Message, ...] = Field((), exclude_if=not_)
    seed: int | None = None
    chat_template_kwargs: TemplateKwargs | None = Field(None, exclude_if=not_)
    continue_final_message: bool = Field(False, exclude_if=not_)

    def request(self) -> ChatRequest:
        """A `chat_history` that is too long is always cut. For `messages` the model decides."""
        memory = [{"role": "system", "content": self.memory}] if self.memory else []
        persona = {"bot_name": self.bot_name, "user_name": self.user_name, "scene": self.prompt}
        request = {
            "messages": (*memory, *(self.messages or self._history())),
            "persona": None if self.messages and persona == vars(_DEFAULT) else persona,
            "seed": self.seed,
            "chat_template_kwargs": self.chat_template_kwargs,
            "continue_final_message": self.continue_final_message,
            "truncation": None if self.messages else "auto",
            **self.options(),
        }
        return ChatRequest.model_validate(request)  # One call costs less than one for each turn.

    def options(self) -> dict[str, object]:
        return {}

    def _history(self) -> list[dict[str, str | None]]:
        """`user_name` names the user, unless there are several, whom their senders tell apart."""
        senders = {turn.sender for turn in self.chat_history}
        users = {s for s in senders if not _is_bots(s, self.bot_name, self.user_name)}
        unnamed = "user", self.user_name.casefold()
        named = {s for s in users if s.casefold() not in unnamed} if len(users) > 1 else ()
        return [
            {
                "role": "user" if turn.sender in users else "assistant",
                "content": turn.message,
                "name": turn.sender[:200] if turn.sender in named else None,
            }
            for turn in self.chat_history
        ]


class TurnInput(UserInput, Turn):
    pass


def _optional() -> Any:
    return Field(None, exclude_if=lambda value: value is None)


class AnswerOptions(Value):
    """As on `/v1`, and checked as they are there."""

    tools: Tools | None = _optional()
    tool_choice: ToolChoice | None = _optional()
    parallel_tool_calls: bool | None = _optional()
    response_format: ResponseFormat | None = _optional()
    structured_outputs: StructuredOutputs | None = _optional()
    repetition_penalty: float | None = _optional()
    min_tokens: int | None = _optional()
    ignore_eos: bool | None = _optional()
    logit_bias: LogitBias | None = _optional()
    logprobs: bool | None = _optional()
    top_logprobs: int | None = _optional()

    def options(self) -> dict[str, object]:
        given = self.model_fields_set & _OPTIONS
        return {name: getattr(self, name) for name in given}


_OPTIONS = frozenset(AnswerOptions.model_fields)


class RolePlayInput(UserInput, AnswerOptions, RolePlay):
    hints: ClassVar[Mapping[str, str]] = TEMPLATE_HINTS

    bot_name: str = Field(_DEFAULT.bot_name, max_length=200)
    user_name: str = Field(_DEFAULT.user_name, max_length=200)
    chat_history: Annotated[tuple[TurnInput, ...], FewMessages] = ()
    messages: Annotated[tuple[MessageInput, ...], FewMessages] = Field((), exclude_if=not_)
    """In place of `chat_history`: the messages, as on `/v1`."""
    seed: Seed | None = None
    chat_template_kwargs: TemplateKwargsInput = Field(None, exclude_if=not_)
    """Variables for the model's chat template, over those of the submission."""
    continue_final_message: bool = Field(False, exclude_if=not_)
    """Go on with the bot's last message. The reply is then only what is added to it."""

    @field_validator("messages")
    @classmethod
    def _is_the_only_history(cls, messages: object, info: ValidationInfo) -> object:
        if messages and info.data.get("chat_history"):
            raise mistake("given_twice", "Give either messages or chat_history, but not both.")
        return messages

    @field_validator("continue_final_message")
    @classmethod
    def _has_a_message_to_continue(cls, wanted: bool, info: ValidationInfo) -> bool:
        given = info.data
        if wanted and given.keys() >= {"bot_name", "user_name", "chat_history", "messages"}:
            messages = RolePlay(**given).request().messages
            require_message_to_continue(bool(messages) and messages[-1].role == "assistant")
        return wanted

    @model_validator(mode="after")
    def _makes_a_request(self) -> Self:
        if self.options() or any(m.tool_calls or m.role == "tool" for m in self.messages):
            self.request()
        return self
