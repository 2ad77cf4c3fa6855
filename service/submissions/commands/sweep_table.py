"""A sweep as one table, which is kept current until none of its submissions is pending."""

import asyncio
from collections import Counter

from rich.console import Console
from rich.live import Live
from rich.text import Text

from service.cli.client import Client, Reply
from service.cli.terminal import console, table_lines
from service.errors import Outage
from service.formats.assignments import short_name, value_text
from service.formats.wording import describe_median
from service.submissions.replies import Sweep
from statemachine.record import Record

_EVERY_S = 0.5
_RECONNECT_FOR_S = 60
_WIDEST_VALUE = 40


def sweep_rows(sweep: Sweep) -> list[list[str | None]]:
    fields = list(next(iter(sweep.settings.values())))
    rows: list[list[str | None]] = [
        ["ID", *(short_name(field).upper() for field in fields), "STATUS", "P50", "NOTE"]
    ]
    for record in sweep.items:
        own = sweep.settings[record.submission_id]
        values = [value_text(field, own[field]) for field in fields]
        cut = [v if len(v) <= _WIDEST_VALUE else f"{v[: _WIDEST_VALUE - 3]}..." for v in values]
        median = describe_median(record, sweep.full_checks, "{:.2f} s".format)
        rows.append([record.submission_id, *cut, record.state, median, _note(record)])
    return rows


def _note(record: Record) -> str:
    if record.waiting:
        return f"waiting on {record.waiting.on}"
    if record.status == "failed" and record.error:
        return record.error.code
    light = bool(record.stress_report and record.stress_report.light_after)
    return ", ".join(filter(None, ("writes noise" * record.writes_noise, "light check" * light)))


def sweep_summary(sweep: Sweep) -> str:
    counts = Counter(record.status for record in sweep.items)
    statuses = ", ".join(f"{count} {status}" for status, count in sorted(counts.items()))
    return f"{sweep.id} of {sweep.base}: {statuses}."


async def watch_sweep(client: Client, reply: Reply[Sweep], *, stderr: bool) -> Reply[Sweep]:
    """A file or a pipe can't be redrawn, so it gets a line for each change that is seen."""
    screen, said = console(stderr=stderr), dict[str, str]()
    with Live(console=screen, transient=True, auto_refresh=False) as live:
        while _pending(sweep := reply.value):
            if screen.is_interactive:
                live.update(_picture(sweep, screen), refresh=True)
            else:
                _say_changes(sweep, said, screen)
            await asyncio.sleep(_EVERY_S)
            reply = await _read_again(client, sweep.id)
    return reply


def _pending(sweep: Sweep) -> bool:
    return any(record.status == "pending" for record in sweep.items)


def _picture(sweep: Sweep, screen: Console) -> Text:
    head, *lines = table_lines(sweep_rows(sweep))
    if len(lines) > (room := max(screen.height - 3, 1)):  # Those that are done make way.
        rows = zip(sweep.items, lines, strict=True)
        lines = [line for record, line in rows if record.status == "pending"][:room]
    picture = "\n".join([head, *lines, sweep_summary(sweep)])
    return Text(picture, no_wrap=True, overflow="ellipsis")


def _say_changes(sweep: Sweep, said: dict[str, str], screen: Console) -> None:
    for record in sweep.items:
        name, news = record.submission_id, f"{record.state}  {_note(record)}".strip()
        if said.get(name) != news:
            said[name] = news
            screen.print(f"  {name}  {news}")


async def _read_again(client: Client, sweep_id: str) -> Reply[Sweep]:
    loop = asyncio.get_running_loop()
    give_up_at = loop.time() + _RECONNECT_FOR_S
    while True:
        try:
            return await client.get(f"/api/v1/sweeps/{sweep_id}", Sweep)
        except Outage:
            if loop.time() > give_up_at:
                raise
            await asyncio.sleep(1)
