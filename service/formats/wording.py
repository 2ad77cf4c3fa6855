"""Records in words. It imports no model, so that `modelyard --help` stays quick."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from statemachine.failure import Failure
    from statemachine.health import Health, Waiting
    from statemachine.inputs.endpoints import EndpointConfig
    from statemachine.inputs.replicas import Replicas
    from statemachine.inputs.spec import Spec
    from statemachine.record import Record
    from statemachine.results.progress import Progress
    from statemachine.results.scores import Validation
    from statemachine.results.stress import StressReport
    from statemachine.standing import FeedbackTotals, JudgeStanding
    from statemachine.submission import Submission

LIGHT_CHECK_NOTE = (
    "* Measured on a sibling that runs on the same service and costs at least as much."
)


def local_time(moment: datetime) -> str:
    return moment.astimezone().strftime("%Y-%m-%d %H:%M:%S")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def describe_error(error: Failure) -> str:
    return f"{error.message} ({error.code}; {error.fault} fault)"


def describe_progress(progress: Progress) -> str:
    if progress.unit == "bytes":
        return f"{progress.step}: {progress.done / 1e6:,.0f} of {progress.total / 1e6:,.0f} MB"
    return f"{progress.step}: {progress.done} of {progress.total} {progress.unit}"


def service_address(url: str) -> str:
    """Without the variant's settings, which follow `/v/` and may be thousands of characters."""
    return url.partition("/v/")[0]


def describe_stress(report: StressReport) -> str:
    sibling = report.light_after
    light = f"; a light check, since {sibling} passed a full one on this service" if sibling else ""
    percentiles = "  ".join(f"p{p} {report.percentiles[p]:.2f}" for p in ("5", "50", "90", "99"))
    spread = "" if report.requests == 1 else f"{percentiles}  mean "
    requests = counted(report.requests, "request")
    requests += f" at {report.load:.0%} of the usual length" if report.load < 1 else ""
    outcome = f"{requests}, {report.error_rate:.0%} errors"
    speed = f"; {report.speed.in_words()}" if report.speed else ""
    return f"{spread}{report.mean_s:.2f} s; {outcome}{speed}{light}"


def describe_median(
    record: Record, full_checks: Mapping[str, StressReport], duration: Callable[[float], str]
) -> str | None:
    """A light check is one request, so its sibling's full check stands in for it, with a star."""
    own = record.stress_report
    is_light = bool(own and own.light_after)
    report = full_checks.get(record.submission_id) if is_light else own
    if not report or "50" not in report.percentiles:
        return None
    return f"{'>' * (report.load < 1)}{duration(report.percentiles['50'])}{'*' * is_light}"


def outage_advice(down: Iterable[Submission]) -> str:
    """Who brings these models back. Of a blend, only the members that are down count."""
    hosted = {
        bool(part.spec.hosted)
        for model in down
        for part in model.members or (model,)
        if not (model.health and model.health.down_members)
        or part.submission_id in model.health.down_members
    }
    advice = {
        False: "Modelyard restarts a predictor that has crashed.",
        True: "Modelyard can't restart a hosted model, so check its server.",
    }
    return " ".join(advice[kind] for kind in sorted(hosted))


def describe_validation(found: Validation) -> str:
    """What to put after a judge's figure."""
    measured = "not measured" if found.agreement is None else f"{found.agreement:.0%}"
    return "" if found.validated else f" (unvalidated; agreement {measured})"


def describe_feedback(feedback: FeedbackTotals) -> str:
    (low, high), thumbs = feedback.interval, counted(feedback.up + feedback.down, "thumb")
    return f"{feedback.rate:.0%} up ({low:.0%} to {high:.0%}); {thumbs}"


def describe_judge_standing(standing: JudgeStanding) -> str:
    (low, high), battles = standing.interval, counted(standing.battles, "battle")
    rating = f"{standing.rating:.0f} ({low:.0f} to {high:.0f}) in the group of {standing.group}"
    undecided = f", and {standing.undecided:,} undecided" if standing.undecided else ""
    return f"{rating}; {battles}{undecided}{describe_validation(standing)}"


def reasons_for_no_score(records: Iterable[Record]) -> list[str]:
    """Each different one, once."""
    scores = (own.scores for record in records for own in record.scoring.values() if own.scores)
    topics = (topic for own in scores for topic in own.topics.values())
    return list(dict.fromkeys(t.note for t in topics if t.score is None and t.note))


def describe_scoring(record: Record) -> list[tuple[str, str]]:
    """A label and a line for each score, and for each scorer that is not done."""
    rows: list[tuple[str, str]] = []
    for scorer, scoring in sorted(record.scoring.items()):
        if scoring.error:
            rows.append((scorer, f"failed: {describe_error(scoring.error)}"))
        elif scoring.status != "success":
            rows.append((scorer, scoring.status))
        top = 10 if scorer == "model_eval" else 1
        for topic, found in sorted(scoring.scores.topics.items() if scoring.scores else ()):
            if found.score is None:
                rows.append((topic, "no score"))
                continue
            score = f"{found.score:.2f} ± {found.standard_error:.2f} of {top}"
            line = f"{score}{describe_validation(found)}, by {found.judge}"
            rows.append((topic, f"{line}. {found.note}" if found.note else line))
    return rows + [("why no score", note) for note in reasons_for_no_score([record])]


def describe_stages(record: Record) -> list[tuple[str, str]]:
    """A label and a line for each stage that has no field of its own in the record."""
    rows: list[tuple[str, str]] = []
    for stage, run in sorted(record.stages.items()):
        line = describe_error(run.error) if run.error else (run.result or {}).get("summary")
        rows.append((stage, f"{run.status}: {line}" if line else run.status))
    return rows


def describe_health(health: Health) -> str:
    restarts = f"; restarts: {health.restarts}" if health.restarts else ""
    summary = f"{health.state} since {local_time(health.since)}{restarts}"
    return f"{summary}. {health.reason}" if health.reason else summary


def describe_waiting(waiting: Waiting) -> str:
    return f"on {waiting.on} since {local_time(waiting.since)}. {waiting.reason}"


def describe_condition(record: Record) -> str:
    """In a word or two, what the status alone does not say."""
    state = record.health.state if record.health else ""
    if record.waiting:
        state = f"{state}, " * (state in ("down", "unknown")) + f"waiting on {record.waiting.on}"
    queued = "queued" if record.queued_since else ""
    return ", ".join(filter(None, (state, queued, "writes noise" * record.writes_noise)))


def describe_model(record: Spec) -> str:
    if record.blend:
        return f"a blend of {', '.join(record.blend)}"
    if record.hosted:
        return f"{record.hosted.model} at {record.hosted.url}"
    return "/".join(filter(None, (record.model_repo, record.subfolder)))


def describe_quantization(record: Record) -> str:
    """What was done to the weights, once they are stored. Until then, what was asked for."""
    asked, applied = record.quantization, record.applied_quantization
    if applied not in (None, asked):  # The repo's weights may be quantized already.
        return f"as published ({asked} was asked for)"
    if record.artifacts and (skipped := record.artifacts.model.skipped_layers):
        done = record.artifacts.model.quantized_layers or 0
        return f"{asked} in {done:,} of {done + skipped:,} linear layers"
    return asked


def describe_replicas(replicas: Replicas | None) -> str | None:
    return f"{replicas.min} to {replicas.max}" if replicas else None


def describe_routes(config: EndpointConfig) -> str:
    total = sum(route.weight for route in config.routes)
    return ", ".join(f"{r.submission_id} {100 * r.weight / total:.3g}%" for r in config.routes)


def describe_gate(gate: Mapping[str, object]) -> str:
    """Its settings, besides its name and its type."""
    settings = {name: value for name, value in gate.items() if name not in ("name", "type")}
    if isinstance(only := settings.pop("only", None), dict):
        settings |= {f"only.{name}": value for name, value in only.items()}
    return "; ".join(
        f"{name}: {', '.join(value) if isinstance(value, list) else value}"
        for name, value in settings.items()
    )


def describe_rating(record: Record) -> str | None:
    if record.celo_rating is None or not record.celo_interval:
        return None
    low, high = record.celo_interval
    battles = f"{record.num_battles} battles, {record.win_ratio:.0%} won"
    return f"{record.celo_rating:.0f} ({low:.0f} to {high:.0f}); {battles}"
