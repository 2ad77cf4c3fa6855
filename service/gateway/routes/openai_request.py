"""Requests on `/v1`. Each field is honoured, refused by name, or reported as ignored."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import (
    BeforeValidator,
    Field,
    JsonValue,
    SkipValidation,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import to_json

from service.formats.strict_json import read_json
from service.gateway.routes.openai_functions import OLDER_NAMES, with_tools
from service.gateway.user_chat import Attribution, UserChat, fitted_user_id
from stages.chat.conversation import FewMessages, MessageInput, require_message_to_continue
from stages.chat.hosted import NOT_SENT
from stages.chat.request import ChatRequest, StreamOptions
from statemachine.inputs.template_kwargs import TemplateKwargsInput
from statemachine.inputs.validation import FieldError, InvalidInput, mistake, validate
from statemachine.value import Value

Neutral = Mapping[str, tuple[object, ...]]
"""Fields that may be null, or have one of these values, with which they change nothing."""

NOT_HONOURED: Neutral = {
    # OpenAI's
    "function_call": ("none", "auto"),
    "functions": ([],),
    "modalities": (["text"],),
    "audio": ({},),
    "suffix": ("",),
    **dict.fromkeys(("web_search_options", "moderation"), ()),
    # vLLM's
    "vllm_xargs": ({},),
    **dict.fromkeys(("guided_json", "guided_regex", "guided_choice", "guided_grammar"), ()),
    **dict.fromkeys(("structural_tag", "allowed_token_ids", "prompt_logprobs"), ()),
    **dict.fromkeys(("truncate_prompt_tokens", "thinking_token_budget", "chat_template"), ()),
    **dict.fromkeys(("stop_token_ids", "bad_words", "logits_processors", "documents"), ([],)),
    **dict.fromkeys(("use_beam_search", "include_stop_str_in_output", "return_token_ids"), (0,)),
    **dict.fromkeys(("skip_special_tokens", "add_generation_prompt", "include_reasoning"), (1,)),
    "length_penalty": (1,),
    # Those of llama.cpp, SGLang, transformers and OpenRouter
    **dict.fromkeys(("grammar", "json_schema", "regex", "ebnf", "reasoning", "thinking"), ()),
    **dict.fromkeys(("n_predict", "max_new_tokens", "max_output_tokens", "enable_thinking"), ()),
    **dict.fromkeys(("typical_p", "repeat_penalty", "tfs_z"), (1,)),
    **dict.fromkeys(("mirostat", "dry_multiplier", "xtc_probability", "dynatemp_range"), (0,)),
    **dict.fromkeys(("top_a", "no_repeat_ngram_size", "min_new_tokens"), (0,)),
}
"""Ignoring one would give an answer that only looks like what was asked for."""

ONLY_HOSTED: Neutral = {
    name: neutral
    for name, neutral in NOT_HONOURED.items()
    # These add to a reply what Modelyard would not pass back.
    if name not in ("function_call", "functions", "modalities", "audio", "moderation")
    and name not in ("prompt_logprobs", "return_token_ids")
}
"""Those of them that a hosted server may honour."""

_HARMLESS = frozenset(
    {"metadata", "service_tier", "prediction", "prompt_cache_retention", "prompt_cache_options"}
)
"""They are about speed or billing, and change no reply."""

_UNSUPPORTED = "This is not supported. Leave it out."
INSTEAD: Mapping[str, str] = {
    "functions": "tools",
    "function_call": "tool_choice",
    **dict.fromkeys(("n_predict", "max_new_tokens", "max_output_tokens"), "max_tokens"),
    **dict.fromkeys(("grammar", "json_schema", "regex", "ebnf"), "structured_outputs"),
    **dict.fromkeys(("reasoning", "thinking", "enable_thinking"), "reasoning_effort"),
    "repeat_penalty": "repetition_penalty",
    "min_new_tokens": "min_tokens",
    "conversation": "store and previous_response_id",
    **{name: "structured_outputs" for name in NOT_HONOURED if name.startswith("guided_")},
}
_MOST_IGNORED = 20

CallersName = Annotated[
    str | None, BeforeValidator(fitted_user_id, json_schema_input_type=JsonValue)
]
Absent = SkipJsonSchema[Annotated[None, BeforeValidator(lambda _: None)]]
"""For an inherited field that a route does not have."""


def refuse(body: Mapping[str, object], fields: Neutral, instead: Mapping[str, str]) -> None:
    """Raises InvalidInput if the body asks for one of them."""
    if errors := _unsupported(body, fields, instead):
        raise InvalidInput(errors)


def renamed(invalid: InvalidInput, name_of: Callable[[str], str]) -> InvalidInput:
    """For a request that was translated: its mistakes, under the names that the caller used."""
    return InvalidInput([e.model_copy(update={"field": name_of(e.field)}) for e in invalid.errors])


def _unsupported(
    body: Mapping[str, object], fields: Neutral, instead: Mapping[str, str]
) -> list[FieldError]:
    if fields.keys().isdisjoint(body):
        return []
    return [
        FieldError(
            field=name,
            code="unsupported",
            message=f"This is not supported. Use {instead[name]}."
            if name in instead
            else _UNSUPPORTED,
        )
        for name in body
        if name in fields and _asks(body, name, fields[name])
    ]


def _asks(body: Mapping[str, object], name: str, neutral: tuple[object, ...]) -> bool:
    # vLLM's clients have to turn this off in order to continue a message.
    if name == "add_generation_prompt" and body.get("continue_final_message"):
        return False
    return body[name] not in (None, *neutral)


class Leftovers(NamedTuple):
    """What a body has besides the fields that Modelyard reads."""

    body: bytes
    only_hosted: tuple[FieldError, ...]
    ignored: list[str]
    not_sent: list[str]
    has_functions: bool = False
    """Whether its tools came in OpenAI's older form, which the reply then has too."""

    def added_to(self, chat: UserChat) -> UserChat:
        return replace(chat, body=self.body, only_hosted=self.only_hosted)

    def ignored_by(self, source: Attribution) -> list[str]:
        return self.not_sent if source.is_hosted else self.ignored


class OpenAIBody(ChatRequest):
    """What the requests of Chat Completions and of Completions have in common."""

    model_config = Value.model_config | {"extra": "ignore"}

    not_honoured: ClassVar[Neutral] = NOT_HONOURED
    instead: ClassVar[Mapping[str, str]] = INSTEAD

    model: str
    persona: Absent = None
    seed: int | None = None
    safety_identifier: CallersName = None
    """The application's own name for its user, by which the user is routed and forgotten."""
    user: CallersName = None
    """The older name of `safety_identifier`."""
    prompt_cache_key: CallersName = None
    """Without a user, requests that have the same one keep their route."""
    stream: bool | None = None
    stream_options: StreamOptions | None = None

    @field_validator("stop", mode="before")
    @classmethod
    def _without_empty_words(cls, stop: object) -> object:
        return [word for word in stop if word != ""] if isinstance(stop, list) else stop

    @field_validator("user")
    @classmethod
    def _names_one_user(cls, user: str | None, info: ValidationInfo) -> str | None:
        """Text that is stored under one of two names would outlast the forgetting of the other."""
        if user and info.data.get("safety_identifier") not in (None, user):
            raise mistake("given_twice", "It differs from safety_identifier. Keep one.")
        return user

    @classmethod
    def read(cls, body: object) -> tuple[Self, list[str]]:
        """The request, and the names of the fields that it ignores. Raises InvalidInput."""
        given = body if isinstance(body, dict) else {}
        refuse(given, cls.not_honoured, cls.instead)
        known = cls._known()
        ignored = (str(name)[:100] for name in given if name not in known)
        return validate(cls, body), list(islice(ignored, _MOST_IGNORED))

    @classmethod
    def read_for_any_model(cls, raw: bytes) -> tuple[Self, "Leftovers"]:
        """What only a hosted server may honour is refused later, if there is none to ask."""
        return cls._with_leftovers(read_json(raw), raw)

    @classmethod
    def _with_leftovers(cls, body: object, raw: bytes) -> tuple[Self, "Leftovers"]:
        given = body if isinstance(body, dict) else {}
        only_hosted = tuple(_unsupported(given, ONLY_HOSTED, cls.instead))
        later = {error.field for error in only_hosted}
        request, ignored = cls.read(
            {n: given[n] for n in given if n not in later} if later else body
        )
        return request, Leftovers(raw, only_hosted, ignored, sorted(given.keys() & NOT_SENT))

    @classmethod
    @cache
    def _known(cls) -> frozenset[str]:
        own = (name for name, f in cls.model_fields.items() if f.annotation is not type(None))
        return _HARMLESS.union(own, cls.not_honoured)

    def _chat(self, changes: dict[str, Any], store: bool | None) -> UserChat:
        if self.seed:
            changes["seed"] = (self.seed + 2**63) % 2**64 - 2**63
        user_id = self.safety_identifier or self.user
        return UserChat(self.model_copy(update=changes), user_id, self.prompt_cache_key, store)


class OpenAIRequest(OpenAIBody):
    not_honoured: ClassVar[Neutral] = {**NOT_HONOURED, "echo": (0,), "add_special_tokens": (0,)}

    prompt: Absent = None
    echo: Absent = None
    messages: Annotated[tuple[MessageInput, ...], FewMessages] = Field(min_length=1)
    max_tokens: int | None = Field(None, ge=1)
    max_completion_tokens: int | None = Field(None, ge=1)
    store: SkipValidation[JsonValue] = None
    """True keeps the conversation, for exports. By default, as the endpoint says, or not."""
    reasoning_effort: str | None = Field(None, max_length=200)
    """A variable for the chat template. `none` turns thinking off."""
    chat_template_kwargs: TemplateKwargsInput = None
    """Variables for the model's chat template, over those of the submission."""
    continue_final_message: bool | None = None
    """Go on with the assistant's last message. The reply is then only what is added to it."""

    @field_validator("continue_final_message")
    @classmethod
    def _has_a_message_to_continue(cls, wanted: bool | None, info: ValidationInfo) -> bool | None:
        if wanted and (messages := info.data.get("messages")):
            require_message_to_continue(messages[-1].role == "assistant")
        return wanted

    @model_validator(mode="before")
    @classmethod
    def _with_the_effort(cls, data: object) -> object:
        """As in vLLM, an effort also sets the switch that most templates read instead."""
        if not (isinstance(data, dict) and isinstance(effort := data.get("reasoning_effort"), str)):
            return data
        if not (effort and isinstance(given := data.get("chat_template_kwargs") or {}, dict)):
            return data
        implied = {"reasoning_effort": effort[:200], "enable_thinking": effort != "none"}
        return data | {"chat_template_kwargs": implied | given}

    @classmethod
    def read_for_any_model(cls, raw: bytes) -> tuple[Self, Leftovers]:
        body = read_json(raw)
        if not isinstance(body, dict) or (newer := with_tools(body)) is body:
            return cls._with_leftovers(body, raw)
        names = OLDER_NAMES if body.get("functions") else {}
        try:
            request, leftovers = cls._with_leftovers(newer, to_json(newer))
        except InvalidInput as invalid:
            raise renamed(invalid, lambda field: names.get(field, field)) from None
        return request, leftovers._replace(has_functions=bool(names))

    def chat(self) -> UserChat:
        tokens = self.max_completion_tokens or self.max_tokens
        changes = {"max_tokens": tokens}
        if self.reasoning_effort == "none":  # Some templates have no switch.
            changes["max_reasoning_tokens"] = 0
        return self._chat(changes, self.store if isinstance(self.store, bool) else None)
