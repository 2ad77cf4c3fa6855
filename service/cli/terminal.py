"""Printing, and ending a command with the right message and exit status."""

import json
import re
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

if TYPE_CHECKING:
    from rich.console import Console

    from service.cli.client import Client

T = TypeVar("T")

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


def run(command: Coroutine[Any, Any, T]) -> T:
    """Runs a command, and turns the errors that users can mend into a message."""
    import asyncio

    from service.errors import Outage, Refusal, SetupError
    from service.security.redaction import redact
    from stages.errors import StageError
    from statemachine.inputs.validation import InvalidInput

    try:
        return asyncio.run(command)
    except InvalidInput as invalid:
        status, lines = BAD_INPUT, list(map(str, invalid.errors))
    except (Outage, Refusal, SetupError, StageError) as error:
        status, lines = FAILED, [str(error)]
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    for line in lines:
        say(f"Error: {redact(line)}", err=True)
    raise typer.Exit(status)


def with_client(command: Callable[["Client"], Awaitable[T]]) -> T:
    """`run`, for a command that calls the API."""
    from service.cli.client import Client

    async def connected() -> T:
        async with Client.open() as client:
            return await command(client)

    return run(connected())
