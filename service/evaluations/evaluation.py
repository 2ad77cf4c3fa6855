"""What an evaluation is asked to do, and what it finds."""

from collections.abc import Mapping
from typing import Literal, Self

from pydantic import Field

from service.evaluations.cases import NumberedCase
from service.evaluations.checks import FailedCheck
from service.gateway.payer import Payer
from service.jobs.args import JobArgs, JobRecord, JobStatus
from stages.chat.conversation import Message
from stages.chat.reply import FinishReason
from statemachine.events import EvaluationChanged
from statemachine.standing import wilson_interval
from statemachine.value import Stored, Value

FAILED = "failed:"
"""Before a check's name, in a model's counts."""


class EvaluationArgs(JobArgs):
    kind = "evaluation"

    dataset: str
    revision: int
    revision_id: int
    models: tuple[str, ...]
    max_tokens: int
    at_least: float | None = None
    no_worse_than: str | None = None
    """The id of the baseline, which is among `models`."""
    judge: str | None = None
    """As it was named. Null for the installation's."""
    developer: str | None
    """On whose behalf it runs. Null for the operators."""
    gate: str | None = None
    """The gate that asked about the first model."""
    payer: Payer = Payer()

    @staticmethod
    def event(job_id: str, status: JobStatus, reason: str, actor: str) -> EvaluationChanged:
        return EvaluationChanged(evaluation_id=job_id, status=status, reason=reason, actor=actor)


class ModelResult(Stored):
    submission_id: str
    cases: int
    """Those that are decided so far."""
    passed: int
    rate: float | None
    interval: tuple[float, float] | None
    """Wilson's 95% interval for the rate."""
    failed_checks: dict[str, int]
    """How many cases failed each kind of check."""
    unjudged: int
    """Replies to which the judge gave no mark. They have not passed."""
    at_limit: int
    """Replies that ran to the limit on tokens."""
    truncated: int
    """Prompts that were cut to fit the model."""
    prompt_tokens: int
    completion_tokens: int
    latency_p50_s: float | None = None
    latency_p95_s: float | None = None
    verdict: Literal["passed", "refused"] | None = None
    """By `at_least` and `no_worse_than`, once the evaluation is done. The baseline has none."""
    reason: str | None = None

    @classmethod
    def of(cls, submission_id: str, counts: Mapping[str, int]) -> Self:
        totals = {name: counts.get(name, 0) for name in _COUNTED}
        cases, passed = totals["cases"], totals["passed"]
        failed = {k.removeprefix(FAILED): v for k, v in counts.items() if k.startswith(FAILED)}
        found = {
            "submission_id": submission_id,
            "rate": passed / cases if cases else None,
            "interval": wilson_interval(passed, cases) if cases else None,
            "failed_checks": failed,
        }
        return cls.model_validate(totals | found)


_COUNTED = [name for name, field in ModelResult.model_fields.items() if field.annotation is int]


class Comparison(Stored):
    """Two models on the same cases."""

    model_a: str
    model_b: str
    cases: int
    only_a: int
    only_b: int
    """The cases that this model passed and the other failed."""
    difference: float
    """The rate of a, less that of b."""
    interval: tuple[float, float]
    """A 95% interval for the difference."""
    p_value: float
    """McNemar's exact test, two-sided."""
    leader: str | None
    """The better model, if `p_value` is under 0.05."""


class Findings(Stored):
    models: tuple[ModelResult, ...]
    comparisons: tuple[Comparison, ...] = ()
    """Of every pair, once the evaluation is done."""
    judge: str | None = None
    """The judge that read the rubrics."""


class Evaluation(Findings, JobRecord):
    developer: str | None
    """The developer who may cancel and resume it. Null if only operators may."""
    gate: str | None
    dataset: str
    revision: int
    revision_id: int
    max_tokens: int
    at_least: float | None
    no_worse_than: str | None


class CheckedReply(Stored):
    """It is as private as its case."""

    message: Message | None = None
    """Null if the model gave none."""
    finish_reason: FinishReason | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0
    truncated_tokens: int = 0
    failed: tuple[FailedCheck, ...] = ()


class CaseReply(CheckedReply):
    submission_id: str
    passed: bool | None
    """Null until the judge has read it."""
    latency_s: float | None


class CaseResult(Value):
    case: NumberedCase
    replies: list[CaseReply] = Field(default_factory=list)
