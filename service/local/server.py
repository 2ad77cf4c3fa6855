"""One supervised server process."""

import asyncio
import contextlib
import random
import signal
import socket
import subprocess
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import Any

import structlog

from service.errors import SetupError
from stages.processes.process_id import ProcessId, last_lines
from stages.processes.tether import if_killed
from stages.processes.threads import in_thread

log = structlog.get_logger()

LOOPBACK = "127.0.0.1"
_START_TIMEOUT_S = 120
_MAX_LOG_BYTES = 10 * 2**20


def is_free(port: int) -> bool:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((LOOPBACK, port))
        except OSError:
            return False
    return True


def free_ports(preferred: Sequence[int | None]) -> list[int]:
    """Distinct free ports: each preferred one that is free, and others in place of the rest."""
    ports: list[int] = []
    for port in preferred:
        while not port or port in ports or not is_free(port):
            # Below the ephemeral range, so that no client's connection takes it during a restart.
            port = random.SystemRandom().randrange(20_000, 32_000)
        ports.append(port)
    return ports


async def stop_recorded(folder: Path, how: signal.Signals) -> None:
    """Stops the server that runs from a folder, whichever process started it."""
    if process := ProcessId.read(folder):
        await in_thread(process.stop, how, grace_s=15)
        (folder / "pid").unlink()


def _tethered(
    process: "subprocess.Popen[bytes]", how: signal.Signals
) -> contextlib.AbstractContextManager[None]:
    return if_killed("kill", "-s", how.name.removeprefix("SIG"), str(process.pid))


class Server(ABC):
    name: str
    stop_signal = signal.SIGTERM

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.process: subprocess.Popen[bytes] | None = None
        self._tethers: contextlib.ExitStack | None = None

    @abstractmethod
    async def prepare(self) -> Sequence[str | Path]:
        """Sets up the data and configuration, and gives the command that runs the server."""

    @abstractmethod
    async def is_ready(self) -> bool: ...

    def spawn_options(self) -> dict[str, Any]:
        return {"cwd": self.folder}

    async def start(self) -> None:
        await self.stop()
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if self._log.exists() and self._log.stat().st_size > _MAX_LOG_BYTES:
            self._log.replace(self._log.with_suffix(".log.1"))
        self.process = self._spawn(await self.prepare())
        if self._tethers:
            self._tethers.enter_context(_tethered(self.process, self.stop_signal))
        try:
            ProcessId.of(self.process.pid).write(self.folder)
        except OSError as error:
            self.process.kill()  # Nobody could stop it later.
            raise self._failure(f"did not start: {error}") from None
        deadline = asyncio.get_running_loop().time() + _START_TIMEOUT_S
        while not await self.is_ready():
            if self.process.poll() is not None or asyncio.get_running_loop().time() > deadline:
                raise self._failure("did not start")
            await asyncio.sleep(0.05)

    async def stop(self) -> None:
        await stop_recorded(self.folder, self.stop_signal)
        if self.process:
            self.process.wait()
            self.process = None

    @contextlib.asynccontextmanager
    async def briefly(self) -> AsyncIterator[None]:
        """Runs it for one job. It also stops if this process is killed."""
        with contextlib.ExitStack() as self._tethers:
            try:
                await self.start()
                yield
            finally:
                await self.stop()
                self._tethers = None

    async def restart_if_dead(self) -> None:
        if self.process is None or self.process.poll() is not None:
            log.warning("server died; restarting it", server=self.name, log=str(self._log))
            await self.start()

    async def run_tool(self, command: Sequence[str | Path]) -> None:
        process = self._spawn(command)
        with _tethered(process, signal.SIGTERM):
            if await in_thread(process.wait):
                raise self._failure("could not set up its data")

    @property
    def _log(self) -> Path:
        return self.folder / "server.log"

    def _spawn(self, command: Sequence[str | Path]) -> "subprocess.Popen[bytes]":
        with self._log.open("ab") as output:
            # In a session of its own, Ctrl-C doesn't reach it: the roles have to stop first.
            return subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                **self.spawn_options(),
            )

    def _failure(self, what: str) -> SetupError:
        return SetupError(f"{self.name} {what}. The end of {self._log}:\n{last_lines(self._log)}")
