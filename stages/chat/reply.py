"""A reply is a stream of events, and a whole reply is that stream collected."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import not_
from typing import Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from stages.chat.conversation import Message
from stages.chat.speculation import Speculation
from stages.chat.tools import ToolCall
from statemachine.value import Value

FinishReason = Literal["stop", "length", "tool_calls", "content_filter"]
RankedBy = Literal["reward", "logprob"]


class Logprob(Value):
    token: str
    logprob: float
    bytes: tuple[int, ...] | None


class TokenLogprob(Logprob):
    top_logprobs: tuple[Logprob, ...]


class Candidate(Value):
    text: str
    score: float | None
    """The reward, or else the mean log-probability of the answer's tokens."""
    tokens: int | None = None
    """With those of its reasoning."""
    finish_reason: FinishReason | None = None
    reasoning: str | None = None
    """What the model thought before it answered."""
    reasoning_tokens: int = 0
    tool_calls: tuple[ToolCall, ...] = Field((), exclude_if=not_)
    logprobs: tuple[TokenLogprob, ...] = Field((), exclude_if=not_)
    """Those of its answer's tokens, if they were asked for."""
    refusal: str | None = Field(None, exclude_if=not_)
    """A hosted model's reason for giving no answer."""

    @property
    def is_empty(self) -> bool:
        return not (self.text.strip() or self.tool_calls)


def best_first(candidates: Iterable[Candidate]) -> list[Candidate]:
    """By score, except that an empty candidate never beats one that says something."""
    return sorted(candidates, key=lambda each: (each.is_empty, -(each.score or 0)))


class Usage(Value):
    prompt_tokens: int
    completion_tokens: int
    """Summed over all candidates."""
    total_tokens: int
    cached_tokens: int = 0
    """Prompt tokens that an earlier request had computed."""
    reasoning_tokens: int = 0
    """The part of `completion_tokens` that came before the answers."""
    truncated_tokens: int = 0
    """The tokens that were cut from the prompt, which `prompt_tokens` leaves out."""
    speculation: SkipJsonSchema[Speculation] = Field(default_factory=Speculation, exclude=True)


class ChatReply(Value):
    model_output: str
    model_input: str
    candidates: tuple[Candidate, ...]
    """The best first."""
    ranked_by: RankedBy
    usage: Usage
    reasoning: str | None = None
    """That of the best candidate."""
    seen: tuple[Message, ...] | None = Field(None, exclude=True)
    """The messages as the model saw them, if they had to be cut or reshaped."""
    prompt_logprobs: tuple[TokenLogprob, ...] = Field((), exclude=True)
    """For `echo`. Nothing predicts the first token, so its entry only names it."""

    def message(self) -> Message:
        """The best candidate, as the conversation goes on with it."""
        calls = self.candidates[0].tool_calls if self.candidates else ()
        return Message(
            role="assistant",
            content=self.model_output.strip(),
            tool_calls=calls,
            reasoning_content=self.reasoning if calls else None,
        )


@dataclass(frozen=True, slots=True)
class TextDelta:
    text: str
    index: int = 0
    """The candidate's rank."""


@dataclass(frozen=True, slots=True)
class ReasoningDelta:
    """All of a candidate's come before its text."""

    text: str
    index: int = 0


@dataclass(frozen=True, slots=True)
class ToolCallDelta:
    """The next part of a call's arguments. The call's first delta has its id and its name."""

    call: int
    """Its place among the candidate's calls."""
    arguments: str
    id: str = ""
    name: str = ""
    index: int = 0


@dataclass(frozen=True, slots=True)
class Logprobs:
    """Those of the answer's next tokens."""

    tokens: tuple[TokenLogprob, ...]
    index: int = 0


@dataclass(frozen=True, slots=True)
class Finish:
    """The end of one candidate."""

    index: int
    reason: FinishReason | None
    score: float | None = None
    tokens: int | None = None
    reasoning_tokens: int = 0
    refusal: str | None = None


@dataclass(frozen=True, slots=True)
class Progress:
    """The work so far, by which a request that is abandoned is counted."""

    prompt_tokens: int
    completion_tokens: int


@dataclass(frozen=True, slots=True)
class End:
    """The last event of a whole reply."""

    usage: Usage
    prompt: str = ""
    ranked_by: RankedBy = "logprob"
    seen: tuple[Message, ...] | None = None
    prompt_logprobs: tuple[TokenLogprob, ...] = ()
    whole: ChatReply | None = None
    """In place of all the other events, for a caller that asked for the reply at once."""
    is_counted: bool = True
    """False if the usage is an estimate, because a hosted server gave none."""


Delta = TextDelta | ReasoningDelta | ToolCallDelta | Logprobs
Event = Delta | Finish | Progress | End


class Collector:
    def __init__(self) -> None:
        self._pieces: dict[tuple[type, int], list[str]] = defaultdict(list)
        self._calls: dict[int, dict[int, list[ToolCallDelta]]] = defaultdict(dict)
        self._logprobs: dict[int, list[TokenLogprob]] = defaultdict(list)
        self._candidates: dict[int, Candidate] = {}
        self.reply: ChatReply | None = None
        """Once it has had the last event."""

    def add(self, event: Event) -> None:
        match event:
            case TextDelta() | ReasoningDelta():
                self._pieces[type(event), event.index].append(event.text)
            case Finish(index=index):
                self._candidates[index] = Candidate(
                    text=self._text(TextDelta, index),
                    reasoning=self._text(ReasoningDelta, index) or None,
                    score=event.score,
                    tokens=event.tokens,
                    finish_reason=event.reason,
                    refusal=event.refusal,
                    reasoning_tokens=event.reasoning_tokens,
                    tool_calls=self._tool_calls(index),
                    logprobs=tuple(self._logprobs.get(index, ())),
                )
            case End() if event.whole:
                self.reply = event.whole
            case End():
                candidates = tuple(each for _, each in sorted(self._candidates.items()))
                self.reply = ChatReply(
                    model_output=candidates[0].text if candidates else "",
                    reasoning=candidates[0].reasoning if candidates else None,
                    model_input=event.prompt,
                    candidates=candidates,
                    ranked_by=event.ranked_by,
                    usage=event.usage,
                    seen=event.seen,
                    prompt_logprobs=event.prompt_logprobs,
                )
            case ToolCallDelta():
                self._calls[event.index].setdefault(event.call, []).append(event)
            case Logprobs():
                self._logprobs[event.index] += event.tokens

    def rest_of(self, reply: ChatReply) -> Iterator[Event]:
        """The events that would make this reply of what it has had so far."""
        for index, each in enumerate(reply.candidates):
            for kind, text in ((ReasoningDelta, each.reasoning or ""), (TextDelta, each.text)):
                if rest := text[len(self._text(kind, index)) :]:
                    yield kind(rest, index)
            if tokens := each.logprobs[len(self._logprobs.get(index, ())) :]:
                yield Logprobs(tokens, index)
            begun = self._tool_calls(index)
            for n, call in enumerate(each.tool_calls):
                name, arguments = call.function.name, call.function.arguments
                if n >= len(begun):
                    yield ToolCallDelta(n, arguments, call.id, name, index)
                elif rest := arguments[len(begun[n].function.arguments) :]:
                    yield ToolCallDelta(n, rest, index=index)
            yield Finish(index, each.finish_reason, each.score, each.tokens, each.reasoning_tokens)
        yield End(
            reply.usage, reply.model_input, reply.ranked_by, reply.seen, reply.prompt_logprobs
        )

    def _tool_calls(self, index: int) -> tuple[ToolCall, ...]:
        return tuple(
            ToolCall.of(deltas[0].id, deltas[0].name, "".join(each.arguments for each in deltas))
            for deltas in self._calls.get(index, {}).values()
        )

    def _text(self, kind: type, index: int) -> str:
        return "".join(self._pieces.get((kind, index), ()))
