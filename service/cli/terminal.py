"""What a command prints, and the exit statuses."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from rich.console import Console

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: object) -> str:
    """Spells out control characters: users' and models' text must not drive the terminal."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], str(text))


def say(text: str, err: bool = False) -> None:
    typer.echo(printable(text), err=err)


def say_json(value: object, *, one_line: bool = False) -> None:
    typer.echo(json.dumps(value, indent=None if one_line else 2))


def say_table(rows: Iterable[Sequence[object]]) -> None:
    """Aligned columns that are never cut, so that an id can be copied whole."""
    cells = [["-" if c is None else printable(c).replace("\n", " ") for c in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        typer.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, soft_wrap=True)
