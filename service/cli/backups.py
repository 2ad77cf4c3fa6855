"""`modelyard backup` and `restore`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from service.cli.running import run_until_signalled
from service.cli.terminal import INTERRUPTED, console, say

if TYPE_CHECKING:
    from service.local.archive import Contents


def _in_words(contents: "Contents") -> str:
    if contents.objects is None:
        return "the database (the S3 server is not the stack's own, so its objects are left out)"
    return f"the database and {contents.objects} S3 objects"


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", dir_okay=False, help="Where to save it.")],
) -> None:
    """Save the running local stack's data and passwords in one file."""
    from service.local import backup
    from service.settings import Settings

    async def command() -> None:
        contents = await backup.back_up(Settings.load(), file, console(stderr=True))
        say(f"Saved {_in_words(contents)} in {file}. It holds the stack's keys: keep it private.")

    if run_until_signalled(command()):
        raise typer.Exit(INTERRUPTED)


def restore(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", exists=True, dir_okay=False, help="What `modelyard backup` saved."
        ),
    ],
) -> None:
    """Put a backup into an empty MODELYARD_HOME."""
    from service.local import restore
    from service.settings import Settings

    async def command() -> None:
        settings = Settings.load()
        contents = await restore.restore(settings, file, console(stderr=True))
        say(f"Restored {_in_words(contents)} into {settings.home}. Start it with `modelyard up`.")

    if run_until_signalled(command()):
        raise typer.Exit(INTERRUPTED)
