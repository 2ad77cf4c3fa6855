"""The OpenAI-compatible routes. A `model` is an endpoint's name or a submission's id."""

import functools
import json
import time
from collections.abc import AsyncIterator, Mapping
from typing import Annotated, Any, Literal

from aiohttp import web
from pydantic import (
    BeforeValidator,
    Field,
    JsonValue,
    SkipValidation,
    ValidationInfo,
    field_validator,
)

from service.operations.chat import ChatModel, ChatOperations, Completion, Target
from service.web.api.routes import Routes
from service.web.call import Call
from service.web.problems import openai_error
from stages.predictor.completion import CompletionLine, CompletionRequest, Overrides
from statemachine.inputs.chat import (
    Attribution,
    ChatMessage,
    ChatReply,
    FinishReason,
    UserChat,
    best_first,
    fitted_user_id,
    require_message_to_continue,
)
from statemachine.inputs.garbage import collector_paused
from statemachine.inputs.generation import StoppingWord
from statemachine.inputs.limits import MAX_STOPPING_WORDS
from statemachine.inputs.template_kwargs import TemplateKwargsInput
from statemachine.inputs.validation import mistake
from statemachine.value import Value

routes = Routes()

# Ignoring one of these would give an answer that only looks like what was asked for.
_UNSUPPORTED: Mapping[str, object] = {
    "tools": [],
    "functions": [],
    "logit_bias": {},
    "logprobs": False,
    "response_format": {"type": "text"},
}


def _text(content: object) -> object:
    if not isinstance(content, list):
        return content or ""
    if not all(isinstance(part, dict) and isinstance(part.get("text"), str) for part in content):
        raise mistake("unsupported", "Only text is supported. Remove the other parts.")
    return "\n".join(part["text"] for part in content)


def _words(stop: object) -> object:
    return [stop] if stop and isinstance(stop, str) else stop or ()


class OpenAIMessage(Value):
    role: Literal["system", "developer", "user", "assistant"]
    content: Annotated[str, BeforeValidator(_text)] = ""
    name: str | None = Field(None, max_length=200)
    """Fills `{user_name}` or `{bot_name}`."""


class StreamOptions(Value):
    include_usage: bool | None = None


class OpenAIRequest(Overrides):
    model_config = Value.model_config | {"extra": "ignore"}

    model: str
    messages: tuple[OpenAIMessage, ...] = Field(min_length=1)
    n: int | None = Field(None, ge=1)
    """How many of the candidates to return, best first."""
    max_completion_tokens: int | None = Field(None, ge=1)
    stop: Annotated[tuple[StoppingWord, ...], BeforeValidator(_words)] = Field(
        (), max_length=MAX_STOPPING_WORDS
    )
    seed: int | None = Field(None, ge=-(2**63), lt=2**63)
    user: SkipValidation[JsonValue] = None
    """The application's own name for its user, by which an endpoint keeps the user's route."""
    store: SkipValidation[JsonValue] = None
    """True keeps the conversation, for exports. By default, as the endpoint says, or not."""
    reasoning_effort: str | None = Field(None, max_length=200)
    """A variable for the chat template. `none` turns thinking off."""
    chat_template_kwargs: TemplateKwargsInput = Field(None, validate_default=True)
    """Variables for the model's chat template, over those of the submission."""
    continue_final_message: bool | None = None
    """Go on with the assistant's last message. The reply is then only what is added to it."""
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    tools: SkipValidation[JsonValue] = None
    functions: SkipValidation[JsonValue] = None
    logit_bias: SkipValidation[JsonValue] = None
    logprobs: SkipValidation[JsonValue] = None
    response_format: SkipValidation[JsonValue] = None

    @field_validator(*_UNSUPPORTED)
    @classmethod
    def _refuse(cls, value: JsonValue, info: ValidationInfo) -> JsonValue:
        if value not in (None, _UNSUPPORTED[info.field_name or ""]):
            raise mistake("unsupported", "This is not supported. Leave it out.")
        return value

    @field_validator("continue_final_message")
    @classmethod
    def _has_a_message_to_continue(cls, wanted: bool | None, info: ValidationInfo) -> bool | None:
        if wanted and (messages := info.data.get("messages")):
            require_message_to_continue(messages[-1].role == "assistant")
        return wanted

    @field_validator("chat_template_kwargs", mode="before")
    @classmethod
    def _with_the_effort(cls, given: object, info: ValidationInfo) -> object:
        """As in vLLM, an effort also sets the switch that most templates read instead."""
        if not (effort := info.data.get("reasoning_effort")) or not isinstance(given, dict | None):
            return given
        return {"reasoning_effort": effort, "enable_thinking": effort != "none", **(given or {})}

    @collector_paused
    def completion(self) -> Completion:
        names = {message.role: message.name for message in self.messages if message.name}
        turns = [message for message in self.messages if message.role in ("user", "assistant")]
        system = [m.content for m in self.messages if m.role in ("system", "developer")]
        bot = names.get("assistant", "Bot")
        # A sender only tells the bot from the user. A long name would be copied into every turn.
        senders = {"assistant": "bot", "user": "not user" if bot == "user" else "user"}
        # The conversations with the most turns repeat the shortest ones.
        turn = functools.cache(lambda role, text: ChatMessage(sender=senders[role], message=text))
        chat = UserChat(
            bot_name=bot,
            user_name=names.get("user", "User"),
            memory="\n\n".join(system),
            chat_history=tuple(turn(m.role, m.content) for m in turns),
            seed=self.seed,
            chat_template_kwargs=self.chat_template_kwargs,
            continue_final_message=bool(self.continue_final_message),
            user_id=fitted_user_id(self.user),
            store=self.store if isinstance(self.store, bool) else None,
        )
        chosen = {name: getattr(self, name) for name in Overrides.model_fields}
        chosen["max_tokens"] = self.max_completion_tokens or self.max_tokens
        if self.reasoning_effort == "none":  # Some templates have no switch.
            chosen["max_reasoning_tokens"] = 0
        request = CompletionRequest(
            chat=chat, overrides=Overrides(**chosen), stream=bool(self.stream)
        )
        return Completion(chat, request, self.n or 1)


class OpenAIModel(Value):
    id: str
    object: Literal["model"] = "model"
    created: int
    owned_by: str


class OpenAIModels(Value):
    object: Literal["list"] = "list"
    data: list[OpenAIModel]


def _model(model: ChatModel) -> OpenAIModel:
    created = int(model.since.timestamp())
    return OpenAIModel(id=model.name, created=created, owned_by=model.owner or "modelyard")


@routes.add("GET", "/v1/models", reply=OpenAIModels)
async def list_models(call: Call, *, chat: ChatOperations) -> OpenAIModels:
    """List the endpoints and the deployed models, as OpenAI's API does."""
    return OpenAIModels(data=list(map(_model, await chat.models(call.key))))


@routes.add("GET", "/v1/models/{id}", reply=OpenAIModel)
async def get_model(call: Call, *, chat: ChatOperations) -> OpenAIModel:
    """Get one endpoint or deployed model, as OpenAI's API does."""
    return _model(await chat.model(call.key, Target.model(call.path("id"))))


@routes.add("POST", "/v1/chat/completions", body=OpenAIRequest, reply="application/json")
async def create_chat_completion(call: Call, *, chat: ChatOperations) -> web.StreamResponse:
    """Chat with an endpoint or a model, as with OpenAI's API. `stream` gives server-sent events."""
    request = await call.body(OpenAIRequest)
    target, completion = Target.model(request.model), request.completion()
    if request.stream:
        async with chat.stream(call.key, target, completion) as (source, lines):
            heading = _heading("chat.completion.chunk", source)
            return await _stream(call, heading, _chunks(request, lines))
    reply = await chat.complete(call.key, target, completion)
    choices = [
        {
            "index": index,
            "message": {
                "role": "assistant",
                "content": candidate.text,
                "reasoning_content": candidate.reasoning,
            },
            "finish_reason": candidate.finish_reason,
            "score": candidate.score,
        }
        for index, candidate in enumerate(best_first(reply.candidates)[: completion.choices])
    ]
    body = {"choices": choices, "usage": _usage(reply)}
    return web.json_response(_heading("chat.completion", reply) | body)


def _heading(kind: str, source: Attribution) -> dict[str, Any]:
    named = {"id": source.inference_id, "object": kind, "model": source.submission_id}
    member = {"member_id": source.member_id} if source.member_id else {}
    return named | {"created": int(time.time())} | member


async def _stream(
    call: Call, heading: dict[str, Any], chunks: AsyncIterator[dict[str, Any]]
) -> web.StreamResponse:
    headers = {"Content-Type": "text/event-stream", "Cache-Control": "no-cache"}
    response = web.StreamResponse(headers=headers | {"X-Accel-Buffering": "no"})
    try:
        await response.prepare(call.request)
        async for chunk in chunks:
            await response.write(f"data: {json.dumps(heading | chunk)}\n\n".encode())
        await response.write(b"data: [DONE]\n\n")
    except ConnectionError:
        pass  # The client left, and the caller now hangs up on the predictor.
    return response


async def _chunks(
    request: OpenAIRequest, lines: AsyncIterator[CompletionLine]
) -> AsyncIterator[dict[str, Any]]:
    def chunk(index: int, finish: FinishReason | None = None, **delta: str) -> dict[str, Any]:
        return {"choices": [{"index": index, "delta": delta, "finish_reason": finish}]}

    count, heard, heard_reasoning = request.n or 1, 0, 0
    for index in range(count):
        yield chunk(index, role="assistant", content="")
    async for line in lines:
        if line.reasoning:  # Pieces come only where all the candidates are the same.
            heard_reasoning += len(line.reasoning)
            for index in range(count):
                yield chunk(index, reasoning_content=line.reasoning)
        elif line.piece:
            heard += len(line.piece)
            for index in range(count):
                yield chunk(index, content=line.piece)
        elif line.reply:
            for index, candidate in enumerate(best_first(line.reply.candidates)[:count]):
                if rest := (candidate.reasoning or "")[heard_reasoning:]:
                    yield chunk(index, reasoning_content=rest)
                if rest := candidate.text[heard:]:
                    yield chunk(index, content=rest)
                yield chunk(index, candidate.finish_reason)
            if request.stream_options and request.stream_options.include_usage:
                yield {"choices": [], "usage": _usage(line.reply)}
            return
        elif line.problem:
            yield {"error": openai_error(line.problem)}
            return
    yield {
        "error": openai_error(
            {"detail": "The model's service stopped mid-reply.", "code": "unavailable"}
        )
    }


def _usage(reply: ChatReply) -> dict[str, Any]:
    usage = reply.usage.model_dump()
    details = {
        "prompt_tokens_details": {"cached_tokens": usage.pop("cached_tokens")},
        "completion_tokens_details": {"reasoning_tokens": usage.pop("reasoning_tokens")},
    }
    return usage | details
