"""Throw-away servers for a benchmark, all on loopback."""

import asyncio
import contextlib
import secrets
import sys
import tempfile
import time
from pathlib import Path

import aiohttp
from rich.console import Console

from benchmarks.peers import BUILD
from service.local.binaries import Binaries
from service.local.postgres import PostgresServer
from service.local.s3 import S3Server
from service.local.server import free_ports
from service.settings import Settings


@contextlib.contextmanager
def scratch():
    """Under build/, because the system's temporary folder may be in memory."""
    BUILD.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=BUILD, prefix="scratch-") as name:
        yield Path(name)


def binaries():
    return Binaries(Settings().cache, Console(stderr=True))


@contextlib.asynccontextmanager
async def started(server):
    try:
        await server.start()
        yield server
    finally:
        await server.stop()


@contextlib.asynccontextmanager
async def _running(kind, programs, *keys):
    with scratch() as folder:
        server = kind(folder, programs, *free_ports([None]), *keys)
        async with started(server):
            yield server


@contextlib.asynccontextmanager
async def postgres():
    """Gives its URL."""
    async with _running(
        PostgresServer, await binaries().postgresql(), secrets.token_hex(16)
    ) as server:
        yield server.url


@contextlib.asynccontextmanager
async def s3():
    """Gives the settings that reach it."""
    async with _running(S3Server, await binaries().garage()) as server:
        yield server.settings | {"s3_model_bucket": "models", "s3_reward_bucket": "rewards"}


@contextlib.asynccontextmanager
async def api(database_url, secret_key=None):
    """Gives an operator's session with an API that retires nothing.

    It is a process of its own, so that a blocked event loop shows as a slow answer.
    """
    key, [port] = secrets.token_hex(16), free_ports([None])
    with scratch() as home:
        settings = Settings(
            database_url=database_url,
            home=home,
            port=port,
            host="127.0.0.1",
            kafka_bootstrap=None,
            operator_key=key,
            secret_key=secret_key,
            requests_per_minute=10**6,
            auto_deactivation="dry_run",
            retire_margin=1000,
            log_level="error",
        )
        process = await asyncio.create_subprocess_exec(
            sys.executable,
            "-m",
            "service",
            "run",
            "api",
            env=settings.child_environment(Settings),
            stdout=sys.stderr,
        )
        try:
            async with aiohttp.ClientSession(
                f"http://127.0.0.1:{port}",
                headers={"Authorization": f"Bearer {key}"},
                cookie_jar=aiohttp.CookieJar(unsafe=True),
                raise_for_status=True,
            ) as session:
                async with asyncio.timeout(60):
                    while not await _listening(session):
                        await asyncio.sleep(0.005)
                yield session
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.terminate()
            await process.wait()


async def _listening(session):
    with contextlib.suppress(aiohttp.ClientError):
        return await timed_get(session, "/healthz")


async def timed_get(session, path):
    started = time.perf_counter()
    async with session.get(path, allow_redirects=False) as response:
        await response.read()
    assert response.status == 200, f"{path} answered {response.status}"
    return time.perf_counter() - started
