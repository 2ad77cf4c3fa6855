"""`modelyard resubmit`, `sweep` and `diff`."""

import uuid
from typing import TYPE_CHECKING, Annotated

import typer

from service.cli.arguments import Changes, NoWait, Reason, SubmissionId, segment
from service.cli.running import fetch, with_client
from service.cli.terminal import FAILED, AsJson, say, say_json, say_table
from service.formats.wording import LIGHT_CHECK_NOTE, describe_error
from service.submissions.commands.acting import see_through

if TYPE_CHECKING:
    from service.cli.client import Client, Reply

Grid = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME=V,V",
        help="Values to try, such as generation_params.temperature=0.7,1.0. May be repeated.",
    ),
]


def resubmit(
    submission_id: SubmissionId,
    changes: Changes = None,
    reason: Reason = None,
    no_wait: NoWait = False,
    as_json: AsJson = False,
) -> None:
    """Submit the same thing again under a new id, or a variant of it."""

    from service.submissions.commands.submission_file import typed_patch

    async def command(client: "Client") -> None:
        body = {"reason": reason, **({"set": typed_patch(changes)} if changes else {})}
        request_id = str(uuid.uuid4())
        reply = await client.about(submission_id, "POST", "resubmit", body, request_id)
        await see_through(client, reply, "resubmit", request_id, no_wait, as_json)

    with_client(command)


def sweep(
    base: Annotated[
        str, typer.Argument(metavar="ID", help="The submission to vary, or a sweep to watch again.")
    ],
    grid: Grid = None,
    changes: Changes = None,
    reason: Reason = None,
    no_wait: NoWait = False,
    as_json: AsJson = False,
) -> None:
    """Submit a variant for each combination of values. Exits 0 when all of them are deployed."""
    from service.formats.assignments import read_grid
    from service.submissions.commands.submission_file import located, typed_patch
    from service.submissions.commands.sweep_table import sweep_rows, sweep_summary, watch_sweep
    from service.submissions.replies import Sweep

    if not grid and (changes or "_" in base or not base.strip().startswith("sweep-")):
        raise typer.BadParameter(
            "Give the values to try, as in --grid generation_params.temperature=0.7,1.0."
        )

    async def start(client: "Client", lines: list[str]) -> "Reply[Sweep]":
        values = {name: [located(name, v) for v in vs] for name, vs in read_grid(lines).items()}
        body = {"grid": values, "set": typed_patch(changes or []), "reason": reason}
        body["base"] = (await client.record(base)).submission_id
        once = str(uuid.uuid4())
        return await client.call("POST", "/api/v1/sweeps", Sweep, body, request_id=once)

    async def command(client: "Client") -> tuple[Sweep, object]:
        path = f"/api/v1/sweeps/{segment(base.strip())}"
        reply = await (start(client, grid) if grid else client.get(path, Sweep))
        if grid and not no_wait:
            say(f"{reply.value.id} accepted. Ctrl-C stops watching, not the work.", err=as_json)
        reply = reply if no_wait else await watch_sweep(client, reply, stderr=as_json)
        return reply.value, reply.json

    found, sent = with_client(command)
    if as_json:
        say_json(sent)
    else:
        say_table(sweep_rows(found))
        if found.full_checks:
            say(LIGHT_CHECK_NOTE)
        for record in found.items:
            if record.status == "failed" and record.error:
                name, error = record.submission_id, record.error
                say(f"{name} failed in {error.stage}: {describe_error(error)}", err=True)
        say(sweep_summary(found))
    if not no_wait and any(record.status != "deployed" for record in found.items):
        raise typer.Exit(FAILED)


def diff(
    first: Annotated[str, typer.Argument(metavar="A", help="A submission id.")],
    second: Annotated[
        str | None, typer.Argument(metavar="B", help="Another. Without it, A meets its parent.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print the fields in which two submissions differ."""
    from service.formats.assignments import value_text
    from statemachine.differences import Difference

    record = fetch(lambda client: client.about(first))
    old = record.parent_id if second is None else record.submission_id
    new = record.submission_id if second is None else second.strip()

    async def command(client: "Client") -> "Reply[list[Difference]]":
        async with client.naming(new, "diff") as path:
            return await client.collect(path, Difference, against=old)

    if found := fetch(command, as_json):
        rows = [(d.field, value_text(d.field, d.from_), value_text(d.field, d.to)) for d in found]
        say_table([("FIELD", old, new), *rows])
    else:
        say(f"{old} and {new} do not differ.")


def compare(
    first: Annotated[str, typer.Argument(metavar="A", help="A submission id.")],
    second: Annotated[
        str | None, typer.Argument(metavar="B", help="Another. Without it, A meets its parent.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Say which of two submissions is better, and on what evidence."""
    from service.submissions.replies import Lead

    async def command(client: "Client") -> "Reply[Lead]":
        async with client.naming((second or first).strip(), "comparison") as path:
            return await client.get(path, Lead, against=first.strip() if second else None)

    lead = fetch(command, as_json)
    say(lead.summary)
    for each in lead.evidence:
        say(f"  On {each.source}: {each.finding}")
