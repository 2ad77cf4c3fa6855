"""`modelyard list` and `modelyard show`."""

import json
from typing import TYPE_CHECKING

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
from service.cli.running import with_client
from service.cli.terminal import AsJson, say, say_json, say_table
from service.formats.wording import (
    Json,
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
    from service.cli.client import Client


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
    as_json: AsJson = False,
) -> None:
    """List submissions, newest first."""
    words = " ".join(filter(None, (text, search))) or None
    query = {"q": words, "status": status, "developer_uid": developer}
    query |= {"health": health, "waiting": waiting, "fault": fault}
    query |= {"tag": ",".join(tags) if tags else None, "sweep_id": sweep, "parent_id": parent}
    records = with_client(lambda client: client.collect("/api/v1/submissions", limit=1000, **query))
    if as_json:
        say_json(records)
    elif not records:
        say("No submission matches." if any(query.values()) else "No submissions yet.")
    else:
        fields = ("submission_id", "status", "developer_uid", "model_size")
        head = ["ID", "STATUS", "DEVELOPER", "SIZE", "MODEL", "SUBMITTED", "NOW"]
        rows = [
            [
                *(r[field] for field in fields),
                describe_model(r),
                local_time(r["timestamp"]),
                describe_condition(r),
            ]
            for r in records
        ]
        if any(record.get("tags") for record in records):
            head.append("TAGS")
            rows = [[*row, ", ".join(r["tags"])] for row, r in zip(rows, records, strict=True)]
        say_table([head, *rows])


def show(submission_id: SubmissionId, as_json: AsJson = False) -> None:
    """Show one submission. Its JSON can be submitted again as it is."""

    async def fetch(client: "Client") -> tuple[Json, Json]:
        record = await client.record(submission_id)
        last = {"type": "status.changed", "tail": "true", "limit": 1}
        page = await client.get("/api/v1/events", submission_id=record["submission_id"], **last)
        return record, page["items"][0]["data"]

    record, change = with_client(fetch)
    if as_json:
        say_json(record)
        return
    status, state, error = record["status"], record["state"], record["error"]
    blend, variables = record.get("blend"), record.get("chat_template_kwargs")
    stored = [artifact for artifact in (record["artifacts"] or {}).values() if artifact]
    rows = [
        ("id", record["submission_id"]),
        ("name", record["model_name"]),
        ("status", status if status == state else f"{status} ({state})"),
        ("health", record.get("health") and describe_health(record["health"])),
        ("waiting", record.get("waiting") and describe_waiting(record["waiting"])),
        ("because", status != "failed" and f"{change['reason']} (by {change['actor']})"),
        ("error", error and f"in {error['stage']}: {describe_error(error)}"),
        ("developer", record["developer_uid"]),
        ("tags", ", ".join(record.get("tags", ()))),
        ("parent", record.get("parent_id")),
        ("sweep", record.get("sweep_id")),
        ("submitted", local_time(record["timestamp"])),
        ("model", describe_model(record) + ("" if blend else f" at {record['revision']}")),
        ("licence", record.get("licence")),
        ("base model", record.get("base_repo")),
        ("base revision", record.get("base_revision")),
        ("architecture", record["model_architecture"]),
        ("size", record["model_size"]),
        ("quantization", not blend and describe_quantization(record)),
        ("weights hash", record.get("weights_hash")),
        ("template variables", variables and json.dumps(variables, ensure_ascii=False)),
        ("reward model", record["reward_repo"]),
        *(("artifact", f"s3://{artifact['bucket']}/{artifact['prefix']}") for artifact in stored),
        ("service", record["service_url"] and service_address(record["service_url"])),
        ("shares with", ", ".join(record.get("shares_with", ()))),
        ("dedicated", record.get("dedicated") and "yes"),
        ("endpoints", ", ".join(record.get("endpoints", ()))),
        ("replicas", describe_replicas(record.get("replicas"))),
        *(
            (f"gate {name}", f"{gate['verdict']}, by {gate['actor']}: {gate['reason']}")
            for name, gate in record.get("gates", {}).items()
        ),
        ("stress check", record["stress_report"] and describe_stress(record["stress_report"])),
        *describe_scoring(record),
        *describe_stages(record),
        ("rating", describe_rating(record)),
        ("not ranked", record["num_battles"] and record["ineligible_reason"]),
        ("feedback", describe_feedback(record.get("feedback"))),
        ("judge's rating", describe_judge_standing(record.get("judge_standing"))),
        ("pinned", record["pinned"] and "yes"),
        *(("warning", warning) for warning in record["warnings"]),
        ("teardown at", record["teardown_at"] and local_time(record["teardown_at"])),
        ("actions", ", ".join(record["allowed_actions"])),
    ]
    say_table(row for row in rows if row[1])
