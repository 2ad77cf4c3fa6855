"""`modelyard usage`."""

from typing import TYPE_CHECKING, Annotated

import typer

from service.cli.running import fetch
from service.cli.terminal import AsJson, say, say_table
from service.log.commands.events import read_time

if TYPE_CHECKING:
    from service.gateway.replies import UsageTotals


def usage(
    by: Annotated[str, typer.Option(help="submission, endpoint or key.")] = "submission",
    since: Annotated[
        str, typer.Option(parser=read_time, metavar="TIME", help="A time, or an age such as 2h.")
    ] = "24h",
    endpoint: Annotated[str | None, typer.Option(help="Only what came through this one.")] = None,
    sort: Annotated[
        str, typer.Option(help="The count to sort by, such as total_tokens or errors.")
    ] = "requests",
    as_json: AsJson = False,
) -> None:
    """Show who used how much."""
    from service.gateway.replies import UsageTotals

    query = {"by": by, "since": since, "endpoint": endpoint, "sort": sort, "limit": 1000}
    if not (found := fetch(lambda c: c.collect("/api/v1/usage", UsageTotals, **query), as_json)):
        say("Nothing was used in that time.")
    else:
        head = (by.upper(), "REQUESTS", "ERRORS", "PASSED OVER", "TOKENS IN", "TOKENS OUT")
        say_table([(*head, "TOKENS", "P50, S", "P95, S", "HELD, S"), *map(_row, found)])


def _row(use: "UsageTotals") -> list[object]:
    counts = use.requests, use.errors, use.passed_over, use.prompt_tokens, use.completion_tokens
    counted = (f"{count:,}" for count in (*counts, use.total_tokens))
    held = None if use.service_seconds is None else f"{use.service_seconds:,.0f}"
    name = f"{use.name} ({use.id})" if use.name else use.id
    return [name, *counted, use.latency_p50_s, use.latency_p95_s, held]
