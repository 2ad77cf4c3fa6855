"""Starts and ends the process in which `renderer` runs a chat template."""

import contextlib
import os
import re
import subprocess
import sys
import weakref
from pathlib import Path

CPU_SECONDS = 2
_HARMLESS = re.compile(r"HOME|LANG|TZ|(PYTHON|LC_|LD_|DYLD_)\w+")
"""The variables that the renderer inherits. Any other may hold a secret."""


class RendererProcess:
    """For one thread at a time."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def running(self) -> subprocess.Popen[bytes]:
        """Starts one if there is none, and does not wait for it to be ready."""
        if self._process is None or self._process.poll() is not None:
            self._process = subprocess.Popen(
                [sys.executable, "-P", Path(__file__).with_name("renderer.py"), str(CPU_SECONDS)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={k: v for k, v in os.environ.items() if _HARMLESS.fullmatch(k)},
            )
            weakref.finalize(self, _end, self._process)
        return self._process

    def close(self) -> None:
        if self._process:
            _end(self._process)


def _end(process: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(BrokenPipeError), process:
        process.kill()
