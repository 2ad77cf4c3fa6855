"""When one submission's full check can vouch for the speed of another on the same service."""

from collections.abc import Sequence

from stages.pipeline.stress_check.client import Call
from stages.pipeline.stress_check.conversations import bounded
from stages.pipeline.stress_check.verdict import percentiles
from statemachine.inputs.generation import GenerationParams
from statemachine.resources import fits
from statemachine.results.stress import PassedCheck, StressReport
from statemachine.submission import Submission

_CHECKS_KEPT = 8


def voucher(
    checks: Sequence[PassedCheck], submission: Submission, limit_s: float
) -> PassedCheck | None:
    """A sibling's check that shows this submission to be fast enough."""
    params = bounded(submission.served_params)
    for check in checks:
        has_its_words = set(check.params.stopping_words) <= set(params.stopping_words)
        # How long a model reasons depends on its prompt, and no stopping word shortens it.
        stops_no_later = has_its_words and not params.max_reasoning_tokens
        if (
            check.submission_id != submission.submission_id
            and fits(_cost(params), _cost(check.params))
            and (check.slow_s if stops_no_later else check.unstopped_s) <= limit_s
        ):
            return check
    return None


def with_pass(
    checks: Sequence[PassedCheck],
    submission: Submission,
    calls: Sequence[Call],
    report: StressReport,
) -> tuple[PassedCheck, ...]:
    """The times are scaled up to the usual load, since a limit may be set later."""
    params = bounded(submission.served_params)
    replies = [(call.latency.total_s, call.reply) for call in calls if call.reply]
    # A reply costs a step for each token of its longest candidate.
    steps = [max([1, *(each.tokens or 1 for each in reply.candidates)]) for _, reply in replies]
    latencies = [latency for latency, _ in replies]
    unstopped = [s * params.generated_tokens / n for s, n in zip(latencies, steps, strict=True)]
    passed = PassedCheck(
        submission_id=submission.submission_id,
        params=params,
        slow_s=percentiles(latencies)["90"] / report.load,
        unstopped_s=percentiles(unstopped)["90"] / report.load,
        speed=report.speed,
    )
    others = (check for check in checks if check.submission_id != submission.submission_id)
    return (*others, passed)[-_CHECKS_KEPT:]


def _cost(params: GenerationParams) -> tuple[int, ...]:
    """Greedy candidates are all the same, and are generated once."""
    greedy = params.temperature == 0 or params.top_k == 1
    lengths = params.max_input_tokens, params.max_output_tokens, params.generated_tokens
    return *lengths, 1 if greedy else params.best_of
