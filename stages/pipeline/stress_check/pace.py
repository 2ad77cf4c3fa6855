"""Measures how fast a model is on its machine, and fits the check's load to that."""

from dataclasses import dataclass
from typing import Self

from stages.pipeline.stress_check.client import Call, Client
from stages.pipeline.stress_check.conversations import bounded, probes
from stages.pipeline.stress_check.verdict import too_slow
from stages.settings.stress_check import StressSettings
from statemachine.inputs.generation import GenerationParams
from statemachine.results.stress import Speed

_LONGEST_REQUEST_S = 20
"""What the longest conversation of a round should take."""
_LEAST_TOKENS = {"max_input_tokens": 128, "max_output_tokens": 16, "max_reasoning_tokens": 16}
_PATIENCE = 4
"""How many times as long as expected a request may take, before the model counts as hung."""


async def measure_speed(client: Client, number: int) -> Speed | None:
    """None if the model could not reply, which the rounds will then report."""
    reading, writing = map(Call, probes(number))
    for call in (reading, writing):
        await client.send(call)
        if call.timed_out:
            raise too_slow(f"A request for a few tokens got {call.error}.", False, False)
    if not (reading.reply and writing.reply and writing.reply.usage.completion_tokens):
        return None
    read, written = reading.reply.usage, writing.reply.usage
    return Speed(
        prompt_tokens_per_s=max(read.prompt_tokens - read.cached_tokens, 1)
        / reading.latency.total_s,
        reply_tokens_per_s=written.completion_tokens / writing.latency.total_s,
    )


@dataclass(frozen=True)
class Plan:
    params: GenerationParams
    """With the limits of the check's conversations."""
    timeout_s: float
    load: float = 1
    """The share of the usual lengths."""

    @classmethod
    def of(cls, served: GenerationParams, speed: Speed | None, settings: StressSettings) -> Self:
        """An operator's limit is a limit on the usual conversations, so those are then sent."""
        usual, timeout_s = bounded(served), settings.request_timeout_s
        if not speed or settings.stress_max_latency_s or settings.stress_timeout_s:
            return cls(usual, timeout_s)

        def expected_s(params: GenerationParams) -> float:
            requests = settings.stress_concurrency
            prompts, candidates = requests * params.max_input_tokens, requests * params.best_of
            return speed.expected_s(prompts, params.generated_tokens, candidates)

        load = min(_LONGEST_REQUEST_S / expected_s(usual), 1)
        shorter = {
            name: min(own, max(round(load * own), least))
            for name, least in _LEAST_TOKENS.items()
            if (own := getattr(usual, name))
        }
        params = usual.model_copy(update=shorter)
        # The short questions of `reply_facts` get replies of the usual length.
        longest = params.model_copy(update={"max_output_tokens": usual.max_output_tokens})
        timeout_s = max(timeout_s, round(_PATIENCE * expected_s(longest)))
        return cls(params, timeout_s, expected_s(params) / expected_s(usual))
