"""Times a whole command, and finds the memory that it and its children needed."""

import contextlib
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

MODELYARD = (sys.executable, "-m", "service")


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_mb: int
    """The sum of each process's own peak, which is no less than the peak of their sum."""


def say(line: str) -> None:
    """Progress goes to stderr, since a benchmark's stdout is its JSON."""
    print(line, file=sys.stderr, flush=True)


def measure(command: Sequence[str | Path], environment: Mapping[str, str] | None = None) -> Run:
    peaks: dict[int, int] = {}
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = psutil.Popen(command, stdout=output, stderr=output, env=environment)
        while True:
            with contextlib.suppress(psutil.Error, OSError):
                for member in (process, *process.children(recursive=True)):
                    peaks[member.pid] = max(peaks.get(member.pid, 0), peak_bytes(member))
            with contextlib.suppress(psutil.TimeoutExpired, subprocess.TimeoutExpired):
                status = process.wait(0.1)
                break
        seconds = time.perf_counter() - start
        if status:
            output.seek(0)
            sys.exit(f"{command[0]} exited with {status}:\n{output.read()[-3000:]}")
    return Run(round(seconds, 2), round(sum(peaks.values()) / 1e6))


def peak_bytes(process: psutil.Process) -> int:
    if not psutil.LINUX:
        return process.memory_info().rss
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    return int(found[1]) * 1024 if found else 0


def typical(runs: Sequence[Run]) -> Run:
    """The median time and the highest memory."""
    return Run(statistics.median(run.seconds for run in runs), max(run.peak_mb for run in runs))
