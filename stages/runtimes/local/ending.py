"""How a local predictor ended, kept in its launch's folder so that any worker can tell.

The kernel gives an exit status only to a process's parent, which therefore writes it down.
"""

import contextlib
import re
import signal
from pathlib import Path

from stages.processes.last_words import last_words
from stages.processes.process_id import ProcessId, last_lines
from stages.runtimes.local.log_file import LOG_NAME, ROTATED_NAME

_STATUS, _OOM_KILLS = "exit-status", "oom-kills"
_VMSTAT = Path("/proc/vmstat")
_NO_MEMORY = re.compile(r"MemoryError|bad_alloc|out of memory|allocate memory", re.IGNORECASE)


def start_records(folder: Path) -> None:
    (folder / _STATUS).write_text("")
    (folder / _OOM_KILLS).write_text(str(_oom_kills()))


def record_life(folder: Path) -> None:
    """Whatever the kernel has killed for memory so far, it was not this predictor."""
    if (kills := _oom_kills()) != _read(folder / _OOM_KILLS):
        _overwrite(folder / _OOM_KILLS, kills)


def record_exit(folder: Path, status: int) -> None:
    _overwrite(folder / _STATUS, status)


def describe_ending(folder: Path) -> str:
    process = ProcessId.read(folder)
    status = process.uncollected_status() if process else None
    status = _read(folder / _STATUS) if status is None else status
    line = last_words(last_lines(folder / LOG_NAME) or last_lines(folder / ROTATED_NAME))
    if status is None:
        how = "with a status that is unknown, since the worker that started it is gone"
    elif status < 0:
        how = f"on {_signal_name(-status)}"
    else:
        how = f"with exit status {status}"
    kills = _read(folder / _OOM_KILLS)
    if _NO_MEMORY.search(line):
        how += ", out of memory"
    elif status in (None, -signal.SIGKILL) and kills is not None and _oom_kills() > kills:
        how += ", probably out of memory (the kernel has just killed a process for that)"
    said = f'its last log line was "{line}"' if line else "it had logged nothing"
    return f"The predictor process ended {how}, and {said}."


def _signal_name(number: int) -> str:
    try:
        return signal.Signals(number).name
    except ValueError:
        return f"signal {number}"


def _oom_kills() -> int:
    """How many processes Linux has killed for memory since it booted, in any container."""
    with contextlib.suppress(OSError):
        if found := re.search(r"^oom_kill (\d+)", _VMSTAT.read_text(), re.MULTILINE):
            return int(found[1])
    return 0


def _read(path: Path) -> int | None:
    try:
        return int(path.read_text())
    except (OSError, ValueError):
        return None


def _overwrite(path: Path, number: int) -> None:
    """Never creates the file, which would get in the way of a worker that removes the folder."""
    with contextlib.suppress(OSError), path.open("r+") as file:
        file.write(str(number))
        file.truncate()
