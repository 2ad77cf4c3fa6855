"""What the stress check measured."""

from collections.abc import Sequence
from typing import Self

from statemachine.inputs.generation import GenerationParams
from statemachine.results.members import PerMember
from statemachine.results.reply_facts import ReplyFacts
from statemachine.value import Stored


class Speed(Stored):
    """What one client gets from the model, on the machine that serves it."""

    prompt_tokens_per_s: float
    reply_tokens_per_s: float

    def expected_s(self, prompt_tokens: int, reply_tokens: int, candidates: int = 1) -> float:
        """In a step, each candidate but the first costs what a token of a prompt does."""
        computed = prompt_tokens + reply_tokens * (candidates - 1)
        return computed / self.prompt_tokens_per_s + reply_tokens / self.reply_tokens_per_s

    def in_words(self) -> str:
        reads, writes = (
            f"{rate:,.{int(rate < 10)}f}"
            for rate in (self.prompt_tokens_per_s, self.reply_tokens_per_s)
        )
        return f"reads {reads} and writes {writes} tokens a second"


class StressReport(PerMember):
    requests: int
    error_rate: float
    percentiles: dict[str, float]
    """Seconds per request, by percentile: "5", "10", ... "99"."""
    mean_s: float
    throughput_rps: float
    tokens_per_s: float | None = None
    """Generated tokens, over all candidates."""
    empty_rate: float | None = None
    max_prompt_tokens: int | None = None
    concurrency: int | None = None
    rounds: int | None = None
    """How many it took. The figures are those of the last."""
    light_after: str | None = None
    """The sibling whose full check, on the same service, let this one be a light one."""
    reply_facts: ReplyFacts | None = None
    speed: Speed | None = None
    """It is not measured for a hosted model."""
    load: float = 1
    """The work of its conversations, as a share of the usual. It is less for a slow model."""

    @classmethod
    def _summary(cls, members: Sequence[Self]) -> Self:
        facts = [member.reply_facts for member in members if member.reply_facts]
        whole = {"reply_facts": ReplyFacts.of_blend(facts) if facts else None}
        return max(members, key=lambda member: member.mean_s).model_copy(update=whole)


class PassedCheck(Stored):
    """A full stress check that a service has passed, with one submission's parameters."""

    submission_id: str
    params: GenerationParams
    slow_s: float
    """The 90th percentile of latency."""
    unstopped_s: float
    """At most what that would have been, had every reply run to `max_output_tokens`."""
    speed: Speed | None = None
