"""Cleaning up after this process even if it is killed."""

import contextlib
import subprocess
from collections.abc import Iterator
from pathlib import Path


@contextlib.contextmanager
def if_killed(*command: str | Path) -> Iterator[None]:
    """Has the command run if this process dies inside the block.

    A shell waits on a pipe, which the kernel closes however its writer ends.
    """
    with subprocess.Popen(
        ["/bin/sh", "-c", 'read -r _; "$@"', "modelyard-tether", *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as shell:
        try:
            yield
        finally:
            shell.kill()
