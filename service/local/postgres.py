"""A local PostgreSQL server."""

import asyncio
import os
import pwd
import shutil
import signal
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import asyncpg
import psutil

from service.errors import SetupError
from service.local.server import LOOPBACK, Server
from stages.processes.threads import in_thread


def database_url(port: int, password: str) -> str:
    return f"postgresql://modelyard:{password}@{LOOPBACK}:{port}/postgres"


class PostgresServer(Server):
    name = "PostgreSQL"
    stop_signal = signal.SIGINT  # "fast": it does not wait for clients to leave

    def __init__(self, folder: Path, programs: Path, port: int, password: str) -> None:
        super().__init__(folder)
        self.url = database_url(port, password)
        self._programs, self._port, self._password = programs, port, password
        self._cluster = folder / "cluster"
        self._user = pwd.getpwnam("nobody") if os.geteuid() == 0 else None  # it refuses root
        self._descriptor: int | None = None

    async def prepare(self) -> Sequence[str | Path]:
        self._cluster.mkdir(mode=0o700, exist_ok=True)
        cluster = self._open_to_nobody() if self._user else self._cluster
        if not (self._cluster / "data").exists():
            await self._initialise(cluster)
        await self._clear_stale_lock()
        options = {
            "listen_addresses": LOOPBACK,
            "port": self._port,
            "unix_socket_directories": "",
            "max_connections": 200,
            "jit": "off",
        }
        flags = (f"--{name}={value}" for name, value in options.items())
        return [self._programs / "postgres", "-D", cluster / "data", *flags]

    def spawn_options(self) -> dict[str, Any]:
        options: dict[str, Any] = {"cwd": "/", "env": {"PATH": os.defpath, "LC_ALL": "C"}}
        if self._user:
            options |= {"user": self._user.pw_uid, "group": self._user.pw_gid, "extra_groups": []}
            options["pass_fds"] = [self._descriptor]
        return options

    async def is_ready(self) -> bool:
        try:
            connection = await asyncpg.connect(self.url, timeout=5, ssl=False)
        except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError):
            return False
        await connection.close()
        return True

    async def stop(self) -> None:
        await super().stop()
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None

    async def dump(self, file: Path) -> None:
        """One snapshot of the database, taken while it is in use."""
        await self._run_client("pg_dump", "--format=custom", f"--file={file.absolute()}")

    async def load(self, file: Path) -> None:
        await self._run_client("pg_restore", "--single-transaction", str(file.absolute()))

    async def _run_client(self, program: str, *arguments: str) -> None:
        process = await asyncio.create_subprocess_exec(
            self._programs / program,
            f"--dbname={database_url(self._port, '')}",
            *arguments,
            env={"PGPASSWORD": self._password},  # which other users can't see, unlike arguments
            stdin=asyncio.subprocess.DEVNULL,
            stderr=asyncio.subprocess.PIPE,
        )
        try:
            _, errors = await process.communicate()
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        if process.returncode:
            raise SetupError(f"{program} failed: {errors.decode(errors='replace').strip()}")

    def _open_to_nobody(self) -> Path:
        """A path to the data that works even under a folder that only root may enter."""
        assert self._user
        for folder in (self._programs, *self._programs.parents):
            if not folder.stat().st_mode & 0o001:
                raise SetupError(
                    f"PostgreSQL refuses to run as root, and the user nobody can't enter {folder}. "
                    "Set MODELYARD_CACHE to a folder that everyone may read."
                )
        os.chown(self._cluster, self._user.pw_uid, self._user.pw_gid)
        self._descriptor = os.open(self._cluster, os.O_RDONLY | os.O_DIRECTORY)
        return Path(f"/proc/self/fd/{self._descriptor}")

    async def _initialise(self, cluster: Path) -> None:
        # Under another name until it is whole, in case this process is killed half-way.
        shutil.rmtree(self._cluster / "new", ignore_errors=True)
        password = self._cluster / "password"
        password.write_text(self._password)
        password.chmod(0o644)  # its folder is the server's alone
        await self.run_tool(
            [
                self._programs / "initdb",
                f"--pgdata={cluster / 'new'}",
                f"--pwfile={cluster / 'password'}",
                "--username=modelyard",
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C",
                "--locale-provider=builtin",
                "--builtin-locale=C.UTF-8",
            ]
        )
        password.unlink()
        (self._cluster / "new").rename(self._cluster / "data")

    async def _clear_stale_lock(self) -> None:
        """A killed server leaves a lock that names its pid, which may be another process's now."""
        data = (self._cluster / "data").resolve()
        if not (data / "postmaster.pid").exists():
            return
        backends = [p for p in psutil.process_iter(["name", "cwd"]) if p.info["name"] == "postgres"]
        lingering = [p for p in backends if p.info["cwd"] == str(data)]
        await in_thread(psutil.wait_procs, lingering, timeout=2)
        if all(not p.is_running() or p.status() == psutil.STATUS_ZOMBIE for p in lingering):
            (data / "postmaster.pid").unlink(missing_ok=True)
