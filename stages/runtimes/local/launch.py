"""One start of a local predictor, as the files in its folder record it."""

import asyncio
import contextlib
import fcntl
import os
import shutil
import signal
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import psutil

from stages.predictor.drain import SLEEP_SIGNAL
from stages.processes.process_id import ProcessId
from stages.runtimes.local.budget import Claim
from stages.runtimes.local.ending import describe_ending
from stages.runtimes.protocol import answers, idle_s_at
from statemachine.failure import Failure, Fault

POLL_S = 0.005
_DRAIN_S = 1800
"""A predictor that was told to sleep this long ago, and still runs, is frozen."""


@dataclass(frozen=True)
class Launch:
    folder: Path

    @property
    def generation(self) -> int:
        return int(self.folder.name.partition("-")[0])

    @property
    def alive(self) -> bool:
        return self._process() is not None

    @property
    def asleep(self) -> bool:
        """Its process may still be finishing its last requests."""
        return (self.folder / "asleep").exists()

    @property
    def port(self) -> int:
        return int((self.folder / "port").read_text())

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def claim(self) -> Claim:
        memory = int((self.folder / "memory").read_text())
        if not (self.folder / "gpu").exists():
            return Claim(memory)
        gpu, size = (self.folder / "gpu").read_text().split()
        return Claim(memory, int(size), gpu)

    async def becomes_ready(self) -> bool:
        """False if it ends first. The predictor holds its answer back until it has loaded."""
        while self.alive:
            with contextlib.suppress(FileNotFoundError):  # until the launcher has bound its port
                if await answers(f"{self.url}/readyz?wait", timeout_s=1):
                    return True
            await asyncio.sleep(2 * POLL_S)
        return False

    async def idle_s(self) -> float | None:
        with contextlib.suppress(FileNotFoundError):
            return await idle_s_at(self.url) if self.alive and not self.asleep else None
        return None

    def fall_asleep(self) -> None:
        with contextlib.suppress(FileNotFoundError):
            (self.folder / "asleep").touch()
            self.ask_to_end()

    def ask_to_end(self) -> None:
        """It can be repeated, for a worker that died after it had marked the launch as asleep."""
        with self.locked() as is_ours, contextlib.suppress(FileNotFoundError, psutil.Error):
            asleep_s = time.time() - (self.folder / "asleep").stat().st_mtime
            if is_ours and (process := self._process()):
                process.send_signal(signal.SIGKILL if asleep_s > _DRAIN_S else SLEEP_SIGNAL)

    @contextlib.contextmanager
    def locked(self) -> Iterator[bool]:
        """Says whether it got the lock, under which a sleeping launch gets its next process."""
        with contextlib.ExitStack() as stack:
            try:
                stack.callback(os.close, descriptor := os.open(self.folder, os.O_RDONLY))
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (FileNotFoundError, BlockingIOError):
                descriptor = -1
            yield descriptor >= 0

    def failure(self) -> Failure:
        with contextlib.suppress(OSError, ValueError):
            return Failure.model_validate_json((self.folder / "failure.json").read_bytes())
        message = describe_ending(self.folder)
        return Failure(code="predictor_exited", message=message, fault=Fault.PLATFORM)

    def stop(self) -> None:
        if process := ProcessId.read(self.folder):
            process.stop()

    def remove(self) -> None:
        # Again if need be: a launcher may record itself between the first look and the removal.
        while self.folder.exists():
            self.stop()
            with contextlib.suppress(FileNotFoundError):
                shutil.rmtree(self.folder)

    def _process(self) -> psutil.Process | None:
        process = ProcessId.read(self.folder)
        return process.find() if process else None
