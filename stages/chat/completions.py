"""Replies in the form of OpenAI's Chat Completions: written as chunks or whole, and read back."""

import contextlib
import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from dataclasses import asdict
from typing import Any

from aiohttp import web
from pydantic_core import to_json

from stages.chat.conversation import Message
from stages.chat.reply import (
    Candidate,
    ChatReply,
    End,
    Event,
    Finish,
    Logprobs,
    Progress,
    ReasoningDelta,
    TextDelta,
    TokenLogprob,
    ToolCallDelta,
    Usage,
)
from stages.chat.request import StreamOptions

Json = dict[str, Any]

PATH = "/v1/chat/completions"
EVENT_STREAM = "text/event-stream"

STREAM_HEADERS = {
    "Content-Type": EVENT_STREAM,
    "Cache-Control": "no-cache",
    "X-Accel-Buffering": "no",
}
_DETAILS = {
    "prompt_tokens_details": ("cached_tokens", "truncated_tokens"),
    "completion_tokens_details": ("reasoning_tokens",),
}


def heading_of(reply_id: str, model: str) -> Json:
    return {"id": reply_id, "model": model, "created": int(time.time())}


async def send_chunks(
    request: web.Request,
    heading: Json,
    chunks: AsyncIterator[Json],
    describe: Callable[[Exception], Mapping[str, object]],
) -> web.StreamResponse:
    """A failure before the first chunk is raised. A later one ends the stream with an `error`."""
    chunk: Json | None = await anext(chunks)
    response = web.StreamResponse(headers=STREAM_HEADERS)
    with contextlib.suppress(ConnectionError):  # The client left.
        await response.prepare(request)
        while chunk:
            await response.write(b"data: %b\n\n" % to_json(heading | chunk, ensure_ascii=True))
            try:
                chunk = await anext(chunks, None)
            except Exception as error:
                chunk = {"error": describe(error)}
        await response.write(b"data: [DONE]\n\n")
    return response


def usage_of(usage: Usage) -> Json:
    counts = usage.model_dump()
    details = {group: {n: counts.pop(n) for n in names} for group, names in _DETAILS.items()}
    return counts | details


def whole(reply: ChatReply, count: int) -> Json:
    choices = [
        {
            "index": index,
            "message": _message(c),
            "logprobs": _logprobs(c.logprobs) if c.logprobs else None,
            "finish_reason": c.finish_reason,
            "score": c.score,
        }
        for index, c in enumerate(reply.candidates[:count])
    ]
    return {"object": "chat.completion", "choices": choices, "usage": usage_of(reply.usage)}


def _message(candidate: Candidate) -> Json:
    message: Json = {"role": "assistant", "content": candidate.text, "refusal": candidate.refusal}
    if candidate.tool_calls:
        calls = [call.model_dump() for call in candidate.tool_calls]
        message |= {"content": candidate.text or None, "tool_calls": calls}
    return message | _reasoning(candidate.reasoning)


def _reasoning(text: str | None) -> Json:
    """vLLM's clients read the first name, and DeepSeek's the second."""
    return {"reasoning": text, "reasoning_content": text}


def _logprobs(tokens: tuple[TokenLogprob, ...]) -> Json:
    return {"content": [token.model_dump() for token in tokens], "refusal": None}


async def detailed_chunks(events: AsyncIterator[Event]) -> AsyncIterator[Json]:
    async for event in events:
        yield _chunk_of(event, details=True)


async def choice_chunks(
    events: AsyncIterator[Event], count: int, options: StreamOptions | None
) -> AsyncIterator[Json]:
    """Of the best `count` candidates. A cut prompt is reported even if no usage was asked for."""
    wants_usage, is_open, last = options and options.include_usage, False, None
    async for event in events:
        if not is_open:
            is_open = True
            for index in range(count):
                yield _chunk(index, {"role": "assistant", "content": ""})
        if isinstance(event, Progress) or (not isinstance(event, End) and event.index >= count):
            continue
        chunk = _chunk_of(event, details=False)
        if isinstance(event, Finish) and event.index == count - 1:
            last = chunk  # It waits for the usage, which may have to go with it.
        elif isinstance(event, End):
            tells_cut = event.usage.truncated_tokens and not wants_usage
            if last:
                yield last | ({"usage": chunk["usage"]} if tells_cut else {})
            if wants_usage:
                yield chunk
        else:
            yield chunk


def _chunk_of(event: Event, *, details: bool) -> Json:
    """With `details`, it has all that `events_in` needs to give the same event back."""
    match event:
        case TextDelta():
            return _chunk(event.index, {"content": event.text})
        case ReasoningDelta():
            return _chunk(event.index, _reasoning(event.text))
        case ToolCallDelta():
            call: Json = {"index": event.call, "function": {"arguments": event.arguments}}
            if event.name:
                call |= {"id": event.id, "type": "function"}
                call["function"]["name"] = event.name
            return _chunk(event.index, {"tool_calls": [call]})
        case Logprobs():
            return _chunk(event.index, {}, logprobs=_logprobs(event.tokens))
        case Finish():
            more = {"tokens": event.tokens, "reasoning_tokens": event.reasoning_tokens}
            more = more if details else {}
            delta = {"refusal": event.refusal} if event.refusal else {}
            return _chunk(event.index, delta, finish_reason=event.reason, score=event.score, **more)
        case Progress():
            return _without_choices(progress=asdict(event))
        case End(whole=ChatReply() as reply):
            # A dump would leave some fields out.
            return _without_choices(reply=vars(reply) | {"usage": vars(reply.usage)})
        case End() if details:
            seen = event.seen and [message.model_dump() for message in event.seen]
            about = {"prompt": event.prompt, "ranked_by": event.ranked_by, "seen": seen}
            echoed = {"prompt_logprobs": event.prompt_logprobs} if event.prompt_logprobs else {}
            usage = usage_of(event.usage) | {"speculation": event.usage.speculation}
            return _without_choices(usage=usage, **about, **echoed)
        case End():
            return _without_choices(usage=usage_of(event.usage))


def events_in(chunk: Json) -> Iterator[Event]:
    """Raises ValueError, LookupError or TypeError for what is no chunk."""
    for choice in chunk["choices"]:
        index, delta = choice["index"], dict(choice["delta"])
        if text := delta.get("reasoning") or delta.get("reasoning_content"):
            yield ReasoningDelta(text, index)
        if text := delta.get("content"):
            yield TextDelta(text, index)
        for call in delta.get("tool_calls") or ():
            function = dict(call.get("function") or {})
            named = call.get("id") or "", function.get("name") or ""
            yield ToolCallDelta(call["index"], function.get("arguments") or "", *named, index)
        if (logprobs := choice.get("logprobs")) and (tokens := logprobs["content"]):
            yield Logprobs(tuple(map(TokenLogprob.model_validate, tokens)), index)
        if reason := choice.get("finish_reason"):
            counts = choice.get("tokens"), choice.get("reasoning_tokens", 0)
            yield Finish(index, reason, choice.get("score"), *counts)
    if progress := chunk.get("progress"):
        yield Progress(**progress)
    if given := chunk.get("reply"):
        reply = ChatReply.model_validate(given)
        yield End(reply.usage, whole=reply)
    if usage := chunk.get("usage"):
        details = {n: v for group in _DETAILS for n, v in dict(usage.get(group) or {}).items()}
        seen = chunk.get("seen") and tuple(map(Message.model_validate, chunk["seen"]))
        about = chunk.get("prompt", ""), chunk.get("ranked_by", "logprob"), seen or None
        echoed = tuple(map(TokenLogprob.model_validate, chunk.get("prompt_logprobs") or ()))
        yield End(Usage.model_validate(usage | details), *about, echoed)


def _chunk(index: int, delta: Json, **more: object) -> Json:
    choice = {"index": index, "delta": delta, "logprobs": None, "finish_reason": None, **more}
    return {"object": "chat.completion.chunk", "choices": [choice]}


def _without_choices(**fields: object) -> Json:
    return {"object": "chat.completion.chunk", "choices": [], **fields}
