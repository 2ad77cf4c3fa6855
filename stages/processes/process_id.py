"""Processes that outlive the one that started them."""

import contextlib
import os
import signal
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import psutil


def replace_file(path: Path, text: str, *, durable: bool = False) -> None:
    """Writes a file that only its owner can read, and that no reader sees half-written."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.touch(0o600)
    with draft.open("w") as file:
        file.write(text)
        if durable:
            file.flush()
            os.fsync(file.fileno())
    draft.replace(path)


def last_lines(log: Path) -> str:
    try:
        with log.open("rb") as file:
            file.seek(max(0, log.stat().st_size - 4096))
            return "\n".join(file.read().decode(errors="replace").strip().splitlines()[-10:])
    except FileNotFoundError:
        return ""


@dataclass(frozen=True)
class ProcessId:
    """Names one process for good: a pid alone may come to mean another."""

    pid: int
    started: float

    @classmethod
    def of(cls, pid: int) -> Self:
        return cls(pid=pid, started=_start_time(psutil.Process(pid)))

    @classmethod
    def read(cls, folder: Path) -> Self | None:
        try:
            pid, started = (folder / "pid").read_text().split()
        except (FileNotFoundError, ValueError):  # a power cut can leave it empty
            return None
        return cls(int(pid), float(started))

    def write(self, folder: Path) -> None:
        replace_file(folder / "pid", f"{self.pid} {self.started}\n")

    def find(self) -> psutil.Process | None:
        with contextlib.suppress(psutil.Error):
            process = psutil.Process(self.pid)
            # The first thread turns zombie while the others still hold the ports and locks.
            ended = process.status() == psutil.STATUS_ZOMBIE and process.num_threads() <= 1
            if _start_time(process) == self.started and not ended:
                return process
        return None

    def uncollected_status(self) -> int | None:
        """As `Popen.returncode`. Linux shows it to others until the parent has collected it."""
        with contextlib.suppress(OSError):
            fields = _stat(self.pid)
            if fields[0] == "Z" and float(fields[19]) == self.started:
                return os.waitstatus_to_exitcode(int(fields[49]))
        return None

    def stop(self, how: signal.Signals = signal.SIGTERM, grace_s: float = 5) -> None:
        """Signals the process, kills it if it lingers, and blocks until it is gone."""
        deadline = time.monotonic() + grace_s
        self._signal(how)
        while self.find():
            if time.monotonic() > deadline:
                self._signal(signal.SIGKILL)
            time.sleep(0.01)

    def _signal(self, how: signal.Signals) -> None:
        if process := self.find():
            with contextlib.suppress(psutil.NoSuchProcess):
                process.send_signal(how)


def _stat(pid: int) -> list[str]:
    """The fields that follow the process's name."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def _start_time(process: psutil.Process) -> float:
    if psutil.LINUX:
        # Ticks since boot. psutil's own figure moves when the clock is set.
        try:
            return float(_stat(process.pid)[19])
        except OSError:
            raise psutil.NoSuchProcess(process.pid) from None
    # What the kernel noted at the start. `create_time` adds each later correction of the clock.
    return float(process._proc.create_time(monotonic=True))  # type: ignore[attr-defined]
