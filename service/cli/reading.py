"""`modelyard list`, `show`, `logs` and `events`."""

from collections.abc import Callable
from typing import Annotated

import typer

from service.cli.terminal import AsJson, SubmissionId, run, say, say_json, say_table
from service.cli.wording import (
    Json,
    describe_error,
    describe_event,
    describe_rating,
    describe_scoring,
    describe_stress,
    local_time,
    short_type,
)

Follow = Annotated[bool, typer.Option("--follow", "-f", help="Keep printing new events.")]

events_app = typer.Typer()


def list_submissions(
    text: Annotated[str | None, typer.Argument(help="Text in the id, repo or name.")] = None,
    status: Annotated[str | None, typer.Option(help="One or more statuses, with commas.")] = None,
    developer: Annotated[str | None, typer.Option(help="Only this developer's.")] = None,
    as_json: AsJson = False,
) -> None:
    """List submissions, newest first."""
    from service.cli.client import Client

    async def fetch() -> list[Json]:
        query = {"q": text, "status": status, "developer_uid": developer, "limit": 1000}
        async with Client.open() as client:
            return [
                record async for record in client.items("/api/v1/submissions", "cursor", **query)
            ]

    records = run(fetch())
    if as_json:
        say_json(records)
    elif not records:
        say("No submission matches." if text or status or developer else "No submissions yet.")
    else:
        fields = ("submission_id", "status", "developer_uid", "model_size", "model_repo")
        rows = [[*(r[field] for field in fields), local_time(r["timestamp"])] for r in records]
        say_table([("ID", "STATUS", "DEVELOPER", "SIZE", "MODEL", "SUBMITTED"), *rows])


def show(submission_id: SubmissionId, as_json: AsJson = False) -> None:
    """Show one submission. Its JSON can be submitted again as it is."""
    from service.cli.client import Client, submission_path

    async def fetch() -> tuple[Json, Json]:
        async with Client.open() as client:
            record = await client.get(submission_path(submission_id))
            last = {"type": "status.changed", "tail": "true", "limit": 1}
            page = await client.get("/api/v1/events", submission_id=record["submission_id"], **last)
            return record, page["items"][0]["data"]

    record, change = run(fetch())
    if as_json:
        say_json(record)
        return
    status, state, error = record["status"], record["state"], record["error"]
    stored = [artifact for artifact in (record["artifacts"] or {}).values() if artifact]
    rows = [
        ("id", record["submission_id"]),
        ("name", record["model_name"]),
        ("status", status if status == state else f"{status} ({state})"),
        ("because", status != "failed" and f"{change['reason']} (by {change['actor']})"),
        ("error", error and f"in {error['stage']}: {describe_error(error)}"),
        ("developer", record["developer_uid"]),
        ("submitted", local_time(record["timestamp"])),
        ("model", f"{record['model_repo']} at {record['revision']}"),
        ("architecture", record["model_architecture"]),
        ("size", record["model_size"]),
        ("quantization", record["quantization"]),
        ("reward model", record["reward_repo"]),
        *(("artifact", f"s3://{artifact['bucket']}/{artifact['prefix']}") for artifact in stored),
        ("service", record["service_url"]),
        ("stress check", record["stress_report"] and describe_stress(record["stress_report"])),
        *describe_scoring(record),
        ("rating", describe_rating(record)),
        ("not ranked", record["num_battles"] and record["ineligible_reason"]),
        ("pinned", record["pinned"] and "yes"),
        *(("warning", warning) for warning in record["warnings"]),
        ("teardown at", record["teardown_at"] and local_time(record["teardown_at"])),
        ("actions", ", ".join(record["allowed_actions"])),
    ]
    say_table(row for row in rows if row[1])


def logs(submission_id: SubmissionId, follow: Follow = False, as_json: AsJson = False) -> None:
    """Print what has happened to a submission. With -f, go on until it is torn down."""

    def line(event: Json) -> str | None:
        if short_type(event) in ("state.changed", "stage.requested", "stage.progress"):
            return None
        return f"{local_time(event['time'])}  {describe_event(event)}"

    run(_print_events({"submission_id": submission_id}, None, follow, None if as_json else line))


@events_app.callback(invoke_without_command=True)
def events(
    context: typer.Context,
    follow: Follow = False,
    after: Annotated[
        int | None, typer.Option(min=0, help="Everything past this position, not the last 50.")
    ] = None,
    submission: Annotated[str | None, typer.Option(help="Only this submission's.")] = None,
    request: Annotated[str | None, typer.Option(help="Only this request id's.")] = None,
    types: Annotated[
        str | None, typer.Option("--type", help="Only these types, such as status.changed.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print the event log."""

    def line(event: Json) -> str:
        return (
            f"{int(event['sequence']):>6}  {local_time(event['time'], '%H:%M:%S')}  "
            f"{short_type(event):<19}  {event.get('subject', '-')}  {describe_event(event)}"
        )

    if context.invoked_subcommand is None:
        query = {"submission_id": submission, "request_id": request, "type": types, "after": after}
        run(_print_events(query, 50 if after is None else None, follow, None if as_json else line))


@events_app.command()
def replay(
    after: Annotated[int, typer.Option(min=0, help="The last position not to publish again.")],
) -> None:
    """Publish the log to Kafka again."""
    from service.cli.client import Client

    async def command() -> Json:
        async with Client.open() as client:
            return await client.call("POST", "/api/v1/events/replay", {"after": after})

    say(f"Publishing {run(command())['events']} events again.")


async def _print_events(
    query: Json, last: int | None, follow: bool, line: Callable[[Json], str | None] | None
) -> None:
    from service.cli.client import Client, submission_path

    def print_event(event: Json) -> bool:
        """Says whether more may come."""
        if line is None:
            say_json(event, one_line=True)
        elif text := line(event):
            say(text.replace("\n", "\n    "))
        query["after"] = int(event["sequence"])
        gone = short_type(event) == "status.changed" and event["data"]["to"] == "torndown"
        return not (gone and query["submission_id"])

    async with Client.open() as client:
        if query["submission_id"] is not None:  # to tell a wrong id from an empty log
            await client.get(submission_path(query["submission_id"]))
        window = {"tail": "true", "limit": last} if last else {"limit": 1000}
        async for event in client.items("/api/v1/events", "after", **query, **window):
            follow = print_event(event) and follow
        if follow:
            async for event in client.follow(**query):
                if not print_event(event):
                    return
