"""One chat request: format the prompt, sample `best_of` replies, and pick one."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from stages.errors import StageError
from stages.models.prompting.builder import PromptBuilder, PromptBuilders
from stages.predictor.completion import Overrides
from stages.predictor.engines.protocol import Engine, Job, Sampling
from stages.predictor.reply import Reply, StopConditions
from stages.predictor.reward_batches import RewardBatches
from stages.predictor.variants import Variant, size_of
from statemachine.inputs.chat import Candidate, ChatReply, ChatRequest, Usage, best_first
from statemachine.inputs.generation import GenerationParams
from statemachine.resources import fits

if TYPE_CHECKING:
    from stages.predictor.reward import RewardModel


@dataclass(frozen=True)
class Limits:
    """What a model's config says about its input and its output."""

    context: int | None
    vocabulary: int | None
    eos: frozenset[int]

    def window(self, params: GenerationParams) -> int:
        """The tokens that a prompt may have. The reply needs positions too."""
        if not (context := self.context):
            return params.max_input_tokens
        return min(params.max_input_tokens, max(context - params.max_output_tokens, context // 2))

    def check(self, ids: Sequence[int], whose: str) -> None:
        if self.vocabulary is not None and (highest := max(ids)) >= self.vocabulary:
            raise StageError.submission(
                "token_ids_out_of_range",
                f"The tokenizer gives token {highest}, but the {whose} has only "
                f"{self.vocabulary} embeddings. Upload the tokenizer that belongs to it.",
            )


class Reranker:
    """The reward model, with its own tokenizer."""

    def __init__(self, model: "RewardModel", builders: PromptBuilders, limits: Limits) -> None:
        self.model, self.builders, self._limits = model, builders, limits
        self._batches = RewardBatches(model)

    def builder(self, variant: Variant) -> PromptBuilder:
        params = variant.generation_params
        longest = params.max_input_tokens + params.max_output_tokens
        window = min(longest, self._limits.context or longest)
        return self.builders.make(variant.reward_formatter, window)

    def score(
        self,
        variant: Variant,
        request: ChatRequest,
        texts: Sequence[str],
        check: Callable[[], None],
    ) -> list[float]:
        room = variant.generation_params.max_output_tokens
        sequences = self.builder(variant).build_answered(request, texts, room)
        for sequence in sequences:
            self._limits.check(sequence, "reward model")
        return self._batches.score(sequences, check, seeded=request.seed is not None)


@dataclass(frozen=True)
class Predictor:
    engine: Engine
    builders: PromptBuilders
    limits: Limits
    variant: Variant
    reranker: Reranker | None = None

    @cached_property
    def builder(self) -> PromptBuilder:
        window = self.limits.window(self.variant.generation_params)
        return self.builders.make(self.variant.formatter, window)

    def for_variant(self, variant: Variant) -> Self:
        """The same models, with another formatter and other parameters."""
        needed, size = size_of(variant.generation_params), size_of(self.variant.generation_params)
        if not fits(needed, size):
            raise StageError.platform(
                "variant_too_large",
                f"This predictor was sized for (max_input_tokens, max_output_tokens, best_of) of "
                f"{size}, and was asked for {needed}. Redeploy the submission.",
            )
        return replace(self, variant=variant)

    def chat(
        self,
        request: ChatRequest,
        overrides: Overrides | None = None,
        abandoned: threading.Event | None = None,
        listener: Callable[[str], None] | None = None,
    ) -> ChatReply:
        """Blocks. The listener hears the text as it grows, if there is no choice left to make."""
        overrides = overrides or Overrides()
        submitted = self.variant.generation_params
        params = submitted.model_copy(update=overrides.model_dump(exclude_none=True))
        best_of = min(params.best_of, submitted.best_of)
        prompt = self.builder.build(request)
        self.limits.check(prompt.token_ids, "model")
        prompt_tokens = len(prompt.token_ids)

        max_tokens = min(params.max_output_tokens, overrides.max_tokens or params.max_output_tokens)
        if self.limits.context:
            max_tokens = min(max_tokens, self.limits.context - prompt_tokens)
        sampling = Sampling(
            max_tokens=max_tokens,
            temperature=params.temperature,
            top_p=params.top_p,
            min_p=params.min_p,
            top_k=params.top_k,
            presence_penalty=params.presence_penalty,
            frequency_penalty=params.frequency_penalty,
            seed=request.seed,
        )
        stops = StopConditions(
            self.limits.eos, (*params.stopping_words, *overrides.stop), max_tokens
        )
        count = 1 if sampling.greedy else best_of
        vocabulary = self.builder.vocabulary
        replies = [Reply(vocabulary, stops, listener if count == 1 else None) for _ in range(count)]
        job = Job(
            prompt=prompt.token_ids,
            sampling=sampling,
            continuations=replies,
            stop_tokens=sorted(stops.tokens),
            stop_words=stops.words,
            abandoned=abandoned or threading.Event(),
        )
        cached_tokens = self.engine.generate(job)
        replies *= best_of // count  # Greedy candidates are all the same.

        scores = [reply.mean_logprob for reply in replies]
        if self.reranker:
            texts = [reply.text for reply in replies]
            scores = self.reranker.score(self.variant, request, texts, job.check)
        candidates = tuple(
            Candidate(text=r.text, score=score, tokens=r.tokens, finish_reason=r.finish_reason)
            for r, score in zip(replies, scores, strict=True)
        )
        completion_tokens = sum(reply.tokens for reply in replies)
        return ChatReply(
            model_output=best_first(candidates)[0].text,
            model_input=prompt.text,
            candidates=candidates,
            ranked_by="reward" if self.reranker else "logprob",
            usage=Usage(
                prompt_tokens=prompt_tokens,
                completion_tokens=completion_tokens,
                total_tokens=prompt_tokens + completion_tokens,
                cached_tokens=cached_tokens,
            ),
        )

    def close(self) -> None:
        self.builders.close()
        if self.reranker:
            self.reranker.builders.close()
