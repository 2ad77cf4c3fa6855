"""`modelyard usage`."""

from typing import Annotated

import typer

from service.cli.events import read_time
from service.cli.running import with_client
from service.cli.terminal import AsJson, say, say_json, say_table
from service.formats.wording import Json

_COUNTS = ("requests", "errors", "passed_over", "prompt_tokens", "completion_tokens")


def usage(
    by: Annotated[str, typer.Option(help="submission, endpoint or key.")] = "submission",
    since: Annotated[
        str, typer.Option(parser=read_time, metavar="TIME", help="A time, or an age such as 2h.")
    ] = "24h",
    endpoint: Annotated[str | None, typer.Option(help="Only what came through this one.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show who used how much."""
    query = {"by": by, "since": since, "endpoint": endpoint, "limit": 1000}
    found = with_client(lambda client: client.collect("/api/v1/usage", **query))
    if as_json:
        say_json(found)
    elif not found:
        say("Nothing was used in that time.")
    else:
        head = (by.upper(), "REQUESTS", "ERRORS", "PASSED OVER", "TOKENS IN", "TOKENS OUT")
        say_table([(*head, "P50, S", "P95, S", "HELD, S"), *map(_row, found)])


def _row(item: Json) -> tuple[object, ...]:
    held = item["service_seconds"]
    return (
        f"{item['name']} ({item['id']})" if item["name"] else item["id"],
        *(f"{item[count]:,}" for count in _COUNTS),
        item["latency_p50_s"],
        item["latency_p95_s"],
        None if held is None else f"{held:,.0f}",
    )
