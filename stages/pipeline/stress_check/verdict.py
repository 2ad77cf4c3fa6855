"""The figures of a round, and the gates that it must pass."""

import statistics
from collections.abc import Sequence

from stages.errors import NotYet, StageError
from stages.pipeline.stress_check.client import Call
from stages.settings.stress_check import StressSettings

PERCENTILES = (5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 95, 99)
_GO_FASTER = "Lower `best_of` or `max_input_tokens`, or submit a smaller model."
_CHECK_SERVER = "Check the model on its own server, then retry."
_THINK_LESS = (
    " The model reasons before it answers: you can also lower `max_reasoning_tokens`, or turn "
    "its thinking off with `chat_template_kwargs`."
)


def percentiles(latencies: Sequence[float]) -> dict[str, float]:
    """By linear interpolation between the two nearest samples."""
    samples = [*latencies] * 2 if len(latencies) == 1 else latencies
    cuts = statistics.quantiles(samples, n=100, method="inclusive")
    return {str(percent): cuts[percent - 1] for percent in PERCENTILES}


def lost(
    calls: Sequence[Call], settings: StressSettings, is_hosted: bool = False
) -> StageError | None:
    """Why the round fails, even if all its unfinished calls were to succeed this instant.

    Latency counts only as far as it is the model's own.
    """
    total = len(calls)
    reasons = any(call.reply and call.reply.usage.reasoning_tokens for call in calls)
    failed = [call for call in calls if call.error]
    if len(failed) / total > settings.stress_max_error_rate:
        if all(call.timed_out for call in failed):
            finding = f"{len(failed)} of {total} requests got {failed[0].error}."
            return too_slow(finding, reasons, is_hosted)
        first = next(call.error for call in failed if not call.timed_out)
        return StageError.submission(
            "stress_errors", f"{len(failed)} of {total} requests failed. The first: {first}"
        )

    slow_s = percentiles([call.latency.own_s for call in calls if not call.error])["90"]
    if slow_s > (limit_s := settings.latency_limit_s):
        return too_slow(
            f"The 90th percentile of latency is at least {slow_s:.3g} s, with "
            f"{settings.stress_concurrency} requests at once, and the limit is {limit_s:g} s.",
            reasons,
            is_hosted,
        )

    empty = sum(1 for call in calls if call.reply and not call.reply.model_output.strip())
    if empty / (total - len(failed)) > settings.stress_max_empty_rate:
        fix = (
            "The model reasoned, and then gave no answer. Raise `max_reasoning_tokens`, and check "
            "that the formatter suits the model."
            if reasons
            else "Check that the formatter suits the model, and that its replies do not begin "
            "with one of the `stopping_words`."
        )
        message = f"{empty} of {total} replies were empty. {_CHECK_SERVER if is_hosted else fix}"
        return StageError.submission("stress_empty_replies", message)
    return None


def inconclusive(calls: Sequence[Call], settings: StressSettings) -> NotYet | None:
    """Why a finished round that was not lost is no pass either."""
    latencies = [call.latency for call in calls if not call.error]
    if percentiles([span.total_s for span in latencies])["90"] <= settings.latency_limit_s:
        return None
    return max(latencies, key=lambda span: span.total_s - span.own_s).excuse()


def too_slow(finding: str, reasons: bool, is_hosted: bool) -> StageError:
    advice = _CHECK_SERVER if is_hosted else _GO_FASTER + (_THINK_LESS if reasons else "")
    return StageError.submission("stress_too_slow", f"{finding} {advice}")
