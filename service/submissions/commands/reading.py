"""`modelyard list` and `modelyard show`."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from service.cli.arguments import (
    ChildOf,
    Developer,
    FailedBy,
    Healths,
    InSweep,
    SearchOption,
    SearchText,
    Statuses,
    SubmissionId,
    Tagged,
    WaitingOn,
)
from service.cli.running import fetch
from service.cli.terminal import AsJson, say, say_table
from service.formats.wording import (
    describe_condition,
    describe_error,
    describe_feedback,
    describe_health,
    describe_judge_standing,
    describe_model,
    describe_quantization,
    describe_rating,
    describe_replicas,
    describe_scoring,
    describe_stages,
    describe_stress,
    describe_waiting,
    local_time,
    service_address,
)

if TYPE_CHECKING:
    from statemachine.record import Record


def list_submissions(
    text: SearchText = None,
    search: SearchOption = None,
    status: Statuses = None,
    developer: Developer = None,
    health: Healths = None,
    waiting: WaitingOn = None,
    fault: FailedBy = None,
    tags: Tagged = None,
    sweep: InSweep = None,
    parent: ChildOf = None,
    name: Annotated[str | None, typer.Option(help="Only the versions of this model.")] = None,
    as_json: AsJson = False,
) -> None:
    """List submissions, newest first."""
    words = " ".join(filter(None, (text, search))) or None
    query = {"q": words, "status": status, "developer_uid": developer, "name": name}
    query |= {"health": health, "waiting": waiting, "fault": fault}
    query |= {"tag": ",".join(tags) if tags else None, "sweep_id": sweep, "parent_id": parent}
    if not (records := fetch(lambda client: client.submissions(**query), as_json)):
        say("No submission matches." if any(query.values()) else "No submissions yet.")
        return
    head: list[object] = ["ID", "STATUS", "DEVELOPER", "SIZE", "MODEL", "SUBMITTED", "NOW", "TAGS"]
    columns = None if any(record.tags for record in records) else -1
    say_table(row[:columns] for row in (head, *map(_row, records)))


def _row(record: "Record") -> list[object]:
    start = record.submission_id, record.status, record.developer_uid, record.model_size
    model, time = describe_model(record), local_time(record.timestamp)
    return [*start, model, time, describe_condition(record), ", ".join(record.tags)]


def show(submission_id: SubmissionId, as_json: AsJson = False) -> None:
    """Show one submission. Its JSON can be submitted again as it is."""
    from service.formats.page import Page
    from service.log.replies import CausedEvent

    record = fetch(lambda client: client.about(submission_id), as_json)
    last = {"submission_id": record.submission_id, "type": "status.changed", "tail": "true"}
    page = fetch(lambda client: client.get("/api/v1/events", Page[CausedEvent], limit=1, **last))
    change = page.items[0].data
    status, state, error = record.status, record.state, record.error
    repo, variables = record.model_repo, record.chat_template_kwargs
    stored = record.artifacts.stored if record.artifacts else ()
    judged = record.judge_standing
    rows = [
        ("id", record.submission_id),
        ("name", record.model_name),
        ("version of", record.name),
        ("status", status if status.value == state else f"{status} ({state})"),
        ("health", record.health and describe_health(record.health)),
        ("waiting", record.waiting and describe_waiting(record.waiting)),
        ("queued", record.queued_since and f"for a worker since {local_time(record.queued_since)}"),
        ("because", status != "failed" and f"{change.reason} (by {change.actor})"),
        ("error", error and f"in {error.stage}: {describe_error(error)}"),
        ("developer", record.developer_uid),
        ("tags", ", ".join(record.tags)),
        ("parent", record.parent_id),
        ("sweep", record.sweep_id),
        ("submitted", local_time(record.timestamp)),
        ("model", describe_model(record) + (f" at {record.revision}" if repo else "")),
        ("licence", record.licence),
        ("tool format", record.tool_format),
        ("base model", record.base_repo),
        ("base revision", record.base_revision),
        ("architecture", record.model_architecture),
        ("size", record.model_size),
        ("quantization", repo and describe_quantization(record)),
        ("weights hash", record.weights_hash),
        ("template variables", variables and json.dumps(variables, ensure_ascii=False)),
        ("reward model", record.reward_repo),
        ("draft model", record.draft_repo),
        *(("artifact", f"s3://{each.bucket}/{each.prefix}") for each in stored),
        ("service", record.service_url and service_address(record.service_url)),
        ("shares with", ", ".join(record.shares_with)),
        ("dedicated", record.dedicated and "yes"),
        ("sleeps after", record.sleep_after_s and f"{record.sleep_after_s:g} s idle"),
        ("endpoints", ", ".join(record.endpoints)),
        ("replicas", describe_replicas(record.replicas)),
        *(
            (f"gate {name}", f"{gate.verdict}, by {gate.actor}: {gate.reason}")
            for name, gate in record.gates.items()
        ),
        ("stress check", record.stress_report and describe_stress(record.stress_report)),
        ("replies", record.reply_facts and record.reply_facts.in_words()),
        *describe_scoring(record),
        *describe_stages(record),
        ("rating", describe_rating(record)),
        ("not ranked", record.num_battles and record.ineligible_reason),
        ("feedback", record.feedback and describe_feedback(record.feedback)),
        ("judge's rating", judged and describe_judge_standing(judged)),
        ("pinned", record.pinned and "yes"),
        *(("warning", warning) for warning in record.warnings),
        ("teardown at", record.teardown_at and local_time(record.teardown_at)),
        ("actions", ", ".join(record.allowed_actions)),
    ]
    say_table(row for row in rows if row[1])
