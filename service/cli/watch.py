"""Shows a submission's stages live, until what was asked for has happened."""

import contextlib

from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from service.cli.client import Client, Json, submission_path
from service.cli.terminal import console, printable
from service.cli.wording import describe_event, describe_progress, short_type

_ENDINGS = {"stage.succeeded": "green", "stage.failed": "red", "stage.cancelled": "yellow"}
_LAST_STAGE = {"deactivate": "delete_service", "evaluate": "stress_check"}
_GOAL = {"deactivate": "inactive", "teardown": "torndown"}


class _StageRows:
    """A line for each stage that has ended, and a progress bar for the one that runs."""

    def __init__(self, *, stderr: bool) -> None:
        self.bars = Progress(
            SpinnerColumn(),
            TextColumn("{task.description:<16}"),
            BarColumn(bar_width=24),
            TimeElapsedColumn(),
            TextColumn("{task.fields[detail]}", markup=False),
            console=(screen := console(stderr=stderr)),
            transient=True,
            disable=not screen.is_terminal,
        )
        self._row = self.bars.add_task("", visible=False, detail="")
        self._last_retry: object = None

    def show(self, event: Json) -> None:
        kind, data, bars = short_type(event), event["data"], self.bars
        if kind in ("stage.requested", "stage.started"):
            bars.remove_task(self._row)
            detail = "waiting for a worker" if kind == "stage.requested" else ""
            self._row = bars.add_task(data["stage"], total=None, detail=detail)
        elif kind == "stage.progress":
            detail = printable(describe_progress(data))
            bars.update(self._row, completed=data["done"], total=data["total"], detail=detail)
        elif kind == "stage.retrying":
            bars.update(self._row, detail="waiting to try again")
            if data["error"] != self._last_retry:
                bars.console.print(printable(f"  {describe_event(event)}"), style="yellow")
            self._last_retry = data["error"]
        elif kind in _ENDINGS:
            bars.update(self._row, visible=False)
            line = f"  {data['stage']:<16} {data['duration_s']:6.2f} s  {kind.partition('.')[2]}"
            bars.console.print(line, style=_ENDINGS[kind])


async def watch(
    client: Client,
    submission_id: str,
    action: str = "submit",
    request_id: str | None = None,
    *,
    stderr: bool = False,
) -> tuple[Json, bool]:
    """The record once the action has played out, and whether it reached its goal.

    With a `request_id`, what happened before that request is passed over.
    """
    rows, begun, goal = _StageRows(stderr=stderr), request_id is None, _GOAL.get(action, "deployed")
    reached = False
    async with contextlib.aclosing(client.follow(submission_id=submission_id)) as events:
        with rows.bars:
            async for event in events:
                kind, data = short_type(event), event["data"]
                begun = begun or data.get("request_id") == request_id
                if not begun:
                    continue
                rows.show(event)
                if action in _LAST_STAGE:
                    if kind in _ENDINGS and data["stage"] == _LAST_STAGE[action]:
                        reached = kind == "stage.succeeded"
                        break
                    if kind == "status.changed" and data["to"] != goal:
                        break
                elif kind == "status.changed" and data["to"] not in ("pending", "tearing_down"):
                    reached = data["to"] == goal
                    break
    return await client.get(submission_path(submission_id)), reached
