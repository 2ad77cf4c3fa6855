"""One chat request: format the prompt, sample `best_of` replies, and pick one."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Self

from stages.chat.conversation import Conversation, Message
from stages.chat.reply import Candidate, ChatReply, Delta, Progress, Usage, best_first
from stages.chat.request import ChatRequest
from stages.errors import StageError
from stages.models.prompting.builder import Prompt, PromptBuilder, PromptBuilders
from stages.models.prompting.reasoning import THINK
from stages.models.prompting.tool_text import as_text
from stages.models.prompting.vocabulary import Vocabulary
from stages.models.prompting.window import Window
from stages.predictor.engines.protocol import Engine, Job, Sampling
from stages.predictor.generation import generate
from stages.predictor.logprobs import echo_of
from stages.predictor.raw_prompt import raw_prompt
from stages.predictor.reply import Reasoning, Reply, StopConditions
from stages.predictor.reward_batches import RewardBatches
from stages.predictor.structure import answer_grammar, compile_grammar, refusing_unenforceable
from stages.predictor.tool_use import ToolUse
from stages.predictor.variants import Variant
from stages.preference.features import Answer
from stages.preference.rewards import rewards
from statemachine.inputs.generation import (
    DEFAULT_REASONING_TOKENS,
    USUAL_REPLY_TOKENS,
    GenerationParams,
    SamplingInput,
)
from statemachine.inputs.validation import InvalidInput

if TYPE_CHECKING:
    from stages.predictor.reward import RewardModel

_REPLACED = {*SamplingInput.model_fields, "best_of", "truncation"}
"""The parameters in which a request overrules its submission."""


@dataclass(frozen=True)
class TokenLimits:
    """What a model's config says about its input and its output."""

    context: int | None
    vocabulary: int | None
    eos: frozenset[int]

    def window(
        self, params: GenerationParams, max_tokens: int | None = None, *, truncate: bool = True
    ) -> int:
        """The tokens that a prompt may have. One that is cut leaves room for its reply."""
        longest = self.longest(params)
        reply = min(max_tokens or longest, params.reserved_tokens)
        left = max(longest - reply, longest // 2) if truncate else longest - 1
        return min(params.max_input_tokens, left)

    def longest(self, params: GenerationParams) -> int:
        return min(params.total_tokens, self.context or params.total_tokens)

    def check(self, ids: Sequence[int], whose: str) -> None:
        if self.vocabulary is not None and (highest := max(ids)) >= self.vocabulary:
            raise StageError.submission(
                "token_ids_out_of_range",
                f"The tokenizer gives token {highest}, but the {whose} has only "
                f"{self.vocabulary} embeddings. Upload the tokenizer that belongs to it.",
            )

    def check_request(self, request: ChatRequest, vocabulary: Vocabulary) -> None:
        size = self.vocabulary or vocabulary.size
        prompt = request.prompt if isinstance(request.prompt, tuple) else ()
        for name, ids in (("prompt", prompt), ("logit_bias", request.logit_bias or ())):
            if (wrong := next((n for n in ids if not 0 <= n < size), None)) is not None:
                message = f"This model has no token {wrong}. Give ids from 0 to {size - 1}."
                raise InvalidInput.of(name, "unknown_token", message)


@dataclass(frozen=True)
class Caller:
    """Whoever waits for a reply."""

    cache_salt: str = ""
    """Only callers that have the same one share cached prompts."""
    abandoned: threading.Event = field(default_factory=threading.Event)
    listener: Callable[[Delta], None] | None = None
    """It hears the text as it grows, if there is no choice left to make."""
    began: Callable[[Callable[[], Progress]], None] = lambda spent: None
    """It is given a function that tells, on any thread, how far the work has come."""


class Reranker:
    """The reward model, with its own tokenizer."""

    def __init__(self, model: "RewardModel", builders: PromptBuilders, limits: TokenLimits) -> None:
        self.model, self.builders, self._limits = model, builders, limits
        self._batches = RewardBatches(model)

    def builder(self, variant: Variant) -> PromptBuilder:
        params = variant.generation_params
        longest = min(params.max_input_tokens + params.max_output_tokens, params.total_tokens)
        window = min(longest, self._limits.context or longest)
        return self.builders.make(variant.reward_formatter, window)

    def score(
        self,
        variant: Variant,
        conversation: Conversation,
        texts: Sequence[str],
        job: Job,
    ) -> list[float]:
        params = variant.generation_params
        room = min(params.max_output_tokens, params.reserved_tokens)
        sequences = self.builder(variant).build_answered(conversation, texts, room)
        for sequence in sequences:
            self._limits.check(sequence, "reward model")
        return self._batches.score(sequences, job.check, seeded=job.sampling.seed is not None)


@dataclass(frozen=True)
class Predictor:
    engine: Engine
    builders: PromptBuilders
    limits: TokenLimits
    variant: Variant
    reranker: Reranker | None = None

    @cached_property
    def builder(self) -> PromptBuilder:
        variant = self.variant
        window = self.limits.window(variant.generation_params)
        return self.builders.make(variant.formatter, window, variant.chat_template_kwargs)

    def for_variant(self, variant: Variant) -> Self:
        """The same models, with another formatter and other parameters."""
        needed = variant.generation_params.total_tokens
        size = self.variant.generation_params.total_tokens
        if needed > size:
            raise StageError.platform(
                "variant_too_large",
                f"This predictor was sized for {size} tokens, and was asked for {needed}. "
                "Deactivate the submission and redeploy it.",
            )
        return replace(self, variant=variant)

    def chat(self, request: ChatRequest, caller: Caller | None = None) -> ChatReply:
        """Blocks. Raises InvalidInput, or PromptTooLong for a prompt that may not be cut."""
        with refusing_unenforceable(request):
            return self._chat(request, caller or Caller())

    def _chat(self, request: ChatRequest, caller: Caller) -> ChatReply:
        submitted = self.variant.generation_params
        params = submitted.model_copy(
            update=request.model_dump(include=_REPLACED, exclude_none=True)
        )
        truncate = params.truncation == "auto"
        window = self.limits.window(submitted, request.max_tokens, truncate=truncate)
        vocabulary, is_raw = self.builder.vocabulary, request.prompt is not None
        self.limits.check_request(request, vocabulary)
        if request.prompt is None:
            prompt = self.builder.build(request, window, truncate=truncate)
        else:
            prompt = raw_prompt(request.prompt, Window(vocabulary, window), truncate=truncate)
        self.limits.check(prompt.token_ids, "model")
        prompt_tokens, longest = len(prompt.token_ids), self.limits.longest(submitted)

        left = longest - prompt_tokens
        asked = left if request.max_tokens is None else request.max_tokens
        max_tokens = min(params.max_output_tokens, asked, left)
        drawing = {name: getattr(params, name) for name in SamplingInput.model_fields}
        sampling = Sampling(
            max_tokens=max_tokens,
            seed=request.seed,
            min_tokens=request.min_tokens or 0,
            logit_bias=request.logit_bias or {},
            top_logprobs=request.top_logprobs or 0,
            **drawing,
        )
        tools = ToolUse(request, prompt.tool_format) if prompt.tool_format else None
        stops = self._stops(request, max_tokens, tools)
        # An answer that may have all of the context still lets its reasoning have a part.
        for_answer = min(max_tokens, USUAL_REPLY_TOKENS, left // 2)
        spare = left - (for_answer if submitted.context_tokens else max_tokens)
        reasoning = (
            self._reasoning(prompt, request, spare) if max_tokens and not is_raw else Reasoning()
        )
        if tools:
            reasoning = replace(reasoning, markers=tools.markers(reasoning.markers))
        wanted = request.n or 1
        count = 1 if sampling.greedy else max(params.best_of, wanted)  # Greedy ones are all alike.
        listener = None
        if caller.listener and count == 1:
            listener = partial(_tell_each, caller.listener, wanted)
        logprobs = bool(request.logprobs)
        readers = [tools.reader() if tools else None for _ in range(count)]
        replies = [
            Reply(vocabulary, stops, listener, reasoning, logprobs=logprobs, raw=is_raw, calls=each)
            for each in readers
        ]
        echo = echo_of(prompt.token_ids, vocabulary) if request.echo and logprobs else None
        caller.began(lambda: Progress(prompt_tokens, sum(reply.tokens for reply in replies)))
        job = Job(
            prompt=prompt.token_ids,
            sampling=sampling,
            continuations=replies,
            stop_tokens=sorted(stops.tokens),
            stop_words=() if tools else stops.words,  # A server would look within calls too.
            abandoned=caller.abandoned,
            cache_salt=caller.cache_salt,
            echo=echo,
        )
        cached_tokens = generate(self.engine, job, replies, longest)

        rewarded = None if is_raw else self._rewards(request, replies, job)
        scores = rewarded or [reply.mean_logprob for reply in replies]
        candidates = best_first(map(_candidate, replies, scores))
        completion_tokens = sum(reply.tokens for reply in replies)
        return ChatReply(
            model_output=candidates[0].text,
            reasoning=candidates[0].reasoning,
            model_input=prompt.text,
            candidates=tuple(candidates * wanted if count == 1 else candidates),
            ranked_by="reward" if rewarded else "logprob",
            usage=Usage(
                prompt_tokens=prompt_tokens,
                completion_tokens=completion_tokens,
                total_tokens=prompt_tokens + completion_tokens,
                cached_tokens=cached_tokens,
                reasoning_tokens=sum(each.reasoning_tokens for each in candidates),
                truncated_tokens=prompt.truncated_tokens,
                speculation=job.speculation,
            ),
            seen=prompt.seen,
            prompt_logprobs=echo.between(0, None) if echo else (),
        )

    def close(self) -> None:
        self.builders.close()
        if self.reranker:
            self.reranker.builders.close()

    def _rewards(
        self, request: ChatRequest, replies: Sequence[Reply], job: Job
    ) -> list[float] | None:
        """None without a reward model or judge, and for what a judge's votes did not cover."""
        if judge := self.variant.reward_judge:
            answered = self.builder.without_reasoning(request)
            messages = [message.model_dump() for message in answered.with_scene()]
            return rewards(judge, messages, [_answer(reply) for reply in replies])
        if not self.reranker:
            return None
        texts = [as_text(reply.text, reply.tool_calls) for reply in replies]
        return self.reranker.score(
            self.variant, self.builder.without_reasoning(request), texts, job
        )

    def _stops(
        self, request: ChatRequest, max_tokens: int, tools: ToolUse | None
    ) -> StopConditions:
        end, words = self.builder.turn_end, request.stop
        tokens, grammar = self.limits.eos | end.tokens, None
        vocabulary = self.builder.vocabulary
        if tools:
            tokens |= tools.stop_tokens(vocabulary)
        if lark := tools.grammar(vocabulary) if tools else answer_grammar(request):
            grammar = compile_grammar(lark, vocabulary, tokens)
        elif request.ignore_eos:
            tokens = frozenset()
        if request.prompt is None:  # These words belong to the templates.
            words += self.variant.generation_params.stopping_words
            words += () if request.ignore_eos else end.words
        return StopConditions(
            tokens, words, max_tokens, request.min_tokens or 0, grammar, request.has_form
        )

    def _reasoning(self, prompt: Prompt, request: ChatRequest, spare: int) -> Reasoning:
        """A model that was given no budget may reason in the room that its prompt leaves."""
        markers, vocabulary = self.builder.markers, self.builder.vocabulary
        budget = self.variant.generation_params.max_reasoning_tokens
        if budget is not None:  # Whoever names a budget expects reasoning.
            markers = markers or THINK
        closing = vocabulary.encode_after_text(vocabulary.mark((markers or THINK).to_answer))
        limits = (
            DEFAULT_REASONING_TOKENS if budget is None else budget,
            request.max_reasoning_tokens,
            max(spare - len(closing), 0),
        )
        return Reasoning(markers, prompt.next, min(n for n in limits if n is not None))


def _tell_each(listener: Callable[[Delta], None], choices: int, delta: Delta) -> None:
    for index in range(choices):
        listener(replace(delta, index=index))


def _answer(reply: Reply) -> Answer:
    message = Message(role="assistant", content=reply.text, tool_calls=reply.tool_calls)
    return message.for_template() if message.tool_calls else message.content


def _candidate(reply: Reply, score: float) -> Candidate:
    return Candidate(
        text=reply.text,
        score=score,
        tokens=reply.tokens,
        finish_reason=reply.finish_reason,
        reasoning=reply.reasoning,
        reasoning_tokens=reply.reasoning_tokens,
        logprobs=reply.logprobs,
        tool_calls=reply.tool_calls,
    )
