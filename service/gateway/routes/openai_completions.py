"""`/v1/completions`. Each prompt is a request of its own, and one model answers them all."""

import asyncio
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, ClassVar, Self

from aiohttp import web
from pydantic import BeforeValidator, Field, PlainValidator, model_validator
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import to_json

from service.formats.strict_json import read_json
from service.gateway.operations.chat import Target
from service.gateway.routes.openai import heading_for, stream_error
from service.gateway.routes.openai_request import (
    INSTEAD,
    NOT_HONOURED,
    Absent,
    Leftovers,
    Neutral,
    OpenAIBody,
)
from service.gateway.user_chat import AttributedReply, Attribution, UserChat
from service.gateway.uses import Uses
from service.web.api.routes import Routes
from service.web.call import Call
from stages.chat.completions import Json, send_chunks, usage_of
from stages.chat.reply import End, Usage
from stages.chat.request import ChatRequest
from stages.chat.text_completions import ChoiceWriter
from statemachine.inputs.generation import MAX_CANDIDATES
from statemachine.inputs.limits import MAX_COMPLETIONS, MAX_ECHOED
from statemachine.inputs.validation import InvalidInput, mistake

routes = Routes[Uses]()

Prompt = str | tuple[int, ...]

_AT_ONCE = 4
"""Of one request's prompts. More could fill a predictor's queue."""
_OF_CHAT = ("messages", "tools", "tool_choice", "chat_template_kwargs", "continue_final_message")


def _are_ids(value: object) -> bool:
    return isinstance(value, list) and {*map(type, value)} == {int} and min(value) >= 0


def _prompts(given: Any) -> tuple[Prompt, ...]:
    prompts = given if isinstance(given, list) and not _are_ids(given) else [given]
    if len(prompts) > MAX_COMPLETIONS:
        raise mistake("too_long", f"Send at most {MAX_COMPLETIONS:,} prompts at a time.")
    if not (prompts and all(isinstance(each, str) or _are_ids(each) for each in prompts)):
        raise mistake("not_a_prompt", "Give a text, a list of token ids, or a list of either.")
    return tuple(each if isinstance(each, str) else tuple(each) for each in prompts)


class CompletionRequest(OpenAIBody):
    not_honoured: ClassVar[Neutral] = {
        **NOT_HONOURED,
        **dict.fromkeys((*_OF_CHAT, "top_logprobs", "max_completion_tokens", "store"), (0,)),
        "add_special_tokens": (1,),
    }
    instead: ClassVar[Mapping[str, str]] = {
        **INSTEAD,
        **dict.fromkeys((*_OF_CHAT, "functions", "function_call"), "/v1/chat/completions"),
        "top_logprobs": "logprobs",
        "max_completion_tokens": "max_tokens",
    }

    prompt: Annotated[  # type: ignore[assignment]
        tuple[Prompt, ...],
        PlainValidator(_prompts, json_schema_input_type=Prompt | list[Prompt]),
    ]
    """The model continues each as it is, with no template."""
    messages: SkipJsonSchema[Annotated[tuple[()], BeforeValidator(lambda _: ())]] = ()
    tools: Absent = None
    tool_choice: Absent = None
    parallel_tool_calls: Absent = None
    chat_template_kwargs: Absent = None
    continue_final_message: Absent = None
    top_logprobs: Absent = None
    best_of: int | None = Field(None, ge=0, le=MAX_CANDIDATES)
    max_tokens: int | None = Field(16, ge=0)
    logprobs: int | None = Field(None, ge=0, le=20)  # type: ignore[assignment]
    """Give each token's log-probability, and those of this many of the likeliest tokens."""
    echo: bool | None = None
    """Begin each choice with its prompt, and with the prompt's log-probabilities."""

    @model_validator(mode="after")
    def _has_a_reply_that_fits(self) -> Self:
        count = self.n or 1
        if len(self.prompt) * count > MAX_COMPLETIONS:
            message = f"The prompts times n may be {MAX_COMPLETIONS:,} at most. Send fewer."
            raise InvalidInput.of("prompt", "too_long", message)
        copies = count * (1 if self.logprobs is None else self.logprobs + 2)
        if self.echo and sum(map(len, self.prompt)) * copies > MAX_ECHOED:
            message = "The echo would be too large. Send fewer prompts, or lower n or logprobs."
            raise InvalidInput.of("echo", "too_long", message)
        return self

    def chats(self, leftovers: Leftovers) -> list[UserChat]:
        shared: Json = {
            "best_of": self.best_of or 1,
            "logprobs": None if self.logprobs is None else True,
            "top_logprobs": self.logprobs,
            "truncation": self.truncation or "disabled",  # A cut would shift the echo's tokens.
        }
        # Otherwise a hosted model's client would read all of the prompts for each one.
        body = to_json(read_json(leftovers.body) | {"prompt": None})
        chat = leftovers._replace(body=body).added_to(self._chat(shared, store=False))
        plain = ChatRequest.model_construct(**vars(chat.request))
        requests = (plain.model_copy(update={"prompt": prompt}) for prompt in self.prompt)
        return [replace(chat, request=request) for request in requests]

    def writer(self, place: int) -> ChoiceWriter:
        count = self.n or 1
        return ChoiceWriter(place * count, count, bool(self.echo), self.logprobs is not None)


@routes.add(
    "POST",
    "/v1/completions",
    body=CompletionRequest,
    reply="application/json",
    applications=True,
    from_memory=True,
)
async def create_completion(call: Call, use: Uses) -> web.StreamResponse:
    """Continue texts or token ids, as with OpenAI's API. `stream` gives server-sent events."""
    request, leftovers = CompletionRequest.read_for_any_model(await call.read())
    if request.stream:
        async with aclosing(_chunks(call, use, request, leftovers)) as chunks:
            return await send_chunks(call.request, {}, chunks, partial(stream_error, call.request))

    target, (first, *others) = Target.model(request.model), request.chats(leftovers)
    turns = asyncio.Semaphore(_AT_ONCE)

    def written(place: int, reply: AttributedReply) -> tuple[bytes, Usage]:
        """As objects, log-probabilities take many times their size."""
        return b",".join(map(to_json, request.writer(place).whole(reply))), reply.usage

    async def answer(place: int, chat: UserChat) -> tuple[bytes, Usage]:
        async with turns:
            return written(place, await use.chat.reply(call.key, target, chat))

    source = await use.chat.reply(call.key, target, first)
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(answer(place, replace(chat, same_model_as=source)))
                for place, chat in enumerate(others, 1)
            ]
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None
    choices, usages = zip(written(0, source), *(task.result() for task in tasks), strict=True)
    rest = _heading(source, leftovers) | {"usage": _total(usages)}
    return web.json_response(body=b'{"choices":[%b],%b' % (b",".join(choices), to_json(rest)[1:]))


async def _chunks(
    call: Call, use: Uses, request: CompletionRequest, leftovers: Leftovers
) -> AsyncGenerator[Json, None]:
    target, source, heading, usages = Target.model(request.model), None, Json(), []
    for place, chat in enumerate(request.chats(leftovers)):
        asked, writer = replace(chat, same_model_as=source), request.writer(place)
        async with use.chat.stream(call.key, target, asked) as (source, events):
            heading = heading or _heading(source, leftovers)
            async for event in events:
                for choice in writer.parts(event):
                    yield heading | {"choices": [choice]}
                if isinstance(event, End):
                    usages.append(event.usage)
    was_cut = any(usage.truncated_tokens for usage in usages)
    if was_cut or (request.stream_options and request.stream_options.include_usage):
        yield heading | {"choices": [], "usage": _total(usages)}


def _heading(source: Attribution, leftovers: Leftovers) -> Json:
    ignored = [name for name in leftovers.ignored_by(source) if name != "best_of"]  # It is sent.
    return heading_for(source, ignored) | {"object": "text_completion"}


def _total(usages: Sequence[Usage]) -> Json:
    counts = Usage.model_fields.keys() - {"speculation"}
    sums: Json = {name: sum(getattr(each, name) for each in usages) for name in counts}
    return usage_of(Usage(**sums))
