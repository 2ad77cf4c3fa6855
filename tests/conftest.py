"""Real servers, started once for the whole run, and a fresh corner of them for each test."""

import asyncio
import contextlib
import functools
import gc
import os
import secrets
import time
from types import SimpleNamespace

import pytest
import structlog
from aiohttp import web
from aiohttp.test_utils import RawTestServer, TestServer
from hypothesis import settings as hypothesis_settings
from rich.console import Console
from structlog.dev import ConsoleRenderer, plain_traceback

from service.local.binaries import Binaries, FetchError
from service.local.kafka import KafkaServer
from service.local.postgres import PostgresServer
from service.local.s3 import S3Server
from service.loop import Loop
from service.settings import Settings
from stages.processes.kept_children import KeptChildren
from stages.runtimes.local.jobs import ProcessRunner
from stages.runtimes.local.runtime import LocalRuntime
from stages.storage.s3 import Storage
from tests.databases import Databases
from tests.integration.gateway.fleet import Fleet
from tests.pooler import Pooler, find_pgbouncer
from tests.ports import free_ports
from tests.tiny_models import write_model
from tests.yard import Yard

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

NO_KAFKA = "these tests need Kafka, which could not be fetched"
POOLED = bool(os.environ.get("MODELYARD_TEST_PGBOUNCER"))


def pytest_configure():
    # A developer's own stack must never be a test's target.
    for name in [name for name in os.environ if name.startswith("MODELYARD_")]:
        if name != "MODELYARD_CACHE" and not name.startswith("MODELYARD_TEST_"):
            del os.environ[name]
    os.environ |= {"AWS_EC2_METADATA_DISABLED": "true", "HF_HUB_DISABLE_TELEMETRY": "1"}
    gc.set_threshold(20_000)  # As any test that runs a role would, for all that follow it.
    # By default structlog draws each traceback with rich, which is slow.
    *processors, _ = structlog.get_config()["processors"]
    plain = ConsoleRenderer(colors=False, exception_formatter=plain_traceback)
    structlog.configure([*processors, plain])


def pytest_collection_finish():
    gc.freeze()  # The imported modules stay, and each full collection would walk them all.


def pytest_unconfigure():
    gc.unfreeze()  # Or triton's bindings report their frozen objects as leaks at exit.


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if left_out := sorted(report.nodeid for report in skipped if NO_KAFKA in str(report.longrepr)):
        terminalreporter.section(f"left out: {NO_KAFKA}")
        terminalreporter.line("\n".join(left_out))


@contextlib.contextmanager
def running(server):
    try:
        asyncio.run(server.start())
        yield server
    finally:
        asyncio.run(server.stop())


@pytest.fixture(scope="session")
def binaries():
    return Binaries(Settings().cache, Console(stderr=True, soft_wrap=True))


@pytest.fixture(scope="session")
def kafka_programs(binaries):
    try:
        return asyncio.run(binaries.kafka())
    except FetchError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(f"{NO_KAFKA}. {error}")


@pytest.fixture(scope="session")
def postgres_server(binaries, tmp_path_factory):
    programs, [port] = asyncio.run(binaries.postgresql()), free_ports(1)
    folder = tmp_path_factory.mktemp("postgres")
    with running(PostgresServer(folder, programs, port, secrets.token_hex())) as server:
        yield server


@pytest.fixture(scope="session")
def s3_server(binaries, tmp_path_factory):
    program, [port] = asyncio.run(binaries.garage()), free_ports(1)
    folder = tmp_path_factory.mktemp("s3")
    with running(S3Server(folder, program, port)) as server:
        yield server


@pytest.fixture(scope="session")
def kafka_server(kafka_programs, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kafka")
    server = KafkaServer(folder, kafka_programs, *free_ports(2), secrets.token_hex())
    # It is idle for most of the run, and is never restarted, which is what quick beats are for.
    server.properties |= {
        "broker.heartbeat.interval.ms": 5000,
        "broker.session.timeout.ms": 60_000,
        "metadata.max.idle.interval.ms": 0,
    }
    with running(server):
        yield server


@pytest.fixture(scope="session")
def pooler(postgres_server, tmp_path_factory):
    if not (program := find_pgbouncer()):
        (pytest.fail if os.environ.get("CI") or POOLED else pytest.skip)("Install pgbouncer.")
    folder, [port] = tmp_path_factory.mktemp("pgbouncer"), free_ports(1)
    with running(Pooler(folder, program, port, postgres_server.url)) as server:
        yield server


@pytest.fixture
def database_url(request, direct_database_url):
    """A new database. With MODELYARD_TEST_PGBOUNCER set, every test reaches it through one."""
    if POOLED:
        return request.getfixturevalue("pooler").url_of(direct_database_url)
    return direct_database_url


@pytest.fixture(scope="session")
def databases(postgres_server):
    return asyncio.run(Databases.on(postgres_server.url))


@pytest.fixture
async def direct_database_url(request, databases):
    """It is migrated, unless the test is marked `empty_database`."""
    empty = request.node.get_closest_marker("empty_database")
    async with databases.new(migrated=not empty) as url:
        yield url


@pytest.fixture
def storage_settings(s3_server, tmp_path, tmp_path_factory):
    """Settings for fresh buckets and a fresh home, with tests' folders open to submissions."""
    suffix = secrets.token_hex(6)
    return {
        "home": tmp_path / "home",
        "local_model_roots": (tmp_path_factory.getbasetemp(),),
        **s3_server.settings,
        "s3_model_bucket": f"models-{suffix}",
        "s3_reward_bucket": f"rewards-{suffix}",
    }


@pytest.fixture
def storage(storage_settings):
    storage = Storage(Settings(**storage_settings))
    storage.ensure_buckets()
    return storage


class Recorder(list):
    """A callback that is also the list of what it was given."""

    __call__ = list.append


@pytest.fixture
def stage_context(storage, storage_settings):
    """Makes a stage's context, with all that it may ask for. Other keywords are settings."""

    async def no_siblings(commit):
        return []

    def make(**overrides):
        own = {
            n: overrides.pop(n)
            for n in list(overrides)
            if n not in Settings.model_fields or n == "runtime"
        }
        settings = Settings(**storage_settings | overrides)
        defaults = {
            "settings": settings,
            "storage": Storage(settings)
            if any(n.startswith("s3_") for n in overrides)
            else storage,
            "children": KeptChildren(max_idle=0),
            "runtime": LocalRuntime(settings),
            "jobs": ProcessRunner(settings),
            "task": 1,
            "attempt": 1,
            "hf_token": None,
            "hosted_key": None,
            "log": Recorder(),
            "progress": Recorder(),
            "live_artifacts": no_siblings,
        }
        return SimpleNamespace(**defaults | own)

    return make


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    return write_model(tmp_path_factory.mktemp("models") / "tiny")


@pytest.fixture(scope="session")
def tiny_reward_model(tmp_path_factory):
    return write_model(tmp_path_factory.mktemp("models") / "reward", reward=True, seed=1)


@pytest.fixture
async def no_leaked_tasks():
    """Ends after every fixture that asks for it."""
    yield
    if leaked := asyncio.all_tasks() - {asyncio.current_task()}:
        _, leaked = await asyncio.wait(leaked, timeout=5)
    assert not leaked


@pytest.fixture
def stop_timers(monkeypatch):
    """The background loops with these names will run at their start, and then only when woken."""
    stopped, made, make = set(), set(), Loop.__init__

    def untimed(loop, name, run_once, interval_s):
        made.add(name)
        make(loop, name, run_once, (lambda: None) if name in stopped else interval_s)

    monkeypatch.setattr(Loop, "__init__", untimed)
    yield lambda *names: stopped.update(names)
    assert stopped <= made


@pytest.fixture
async def one_day():
    """For tests of daily limits. In the last minute before midnight UTC, it waits for it."""
    if (left_s := -time.time() % (24 * 3600)) < 60:
        await asyncio.sleep(left_s + 1)


@pytest.fixture
async def start_yard(no_leaked_tasks, database_url, storage_settings):
    """Starts a Modelyard in this process, with no Kafka. See `Yard.running` for the keywords."""
    async with contextlib.AsyncExitStack() as stack:

        async def start(**options):
            base = storage_settings | {"database_url": database_url, "sweep_interval_s": 0.2}
            base["metrics_key"] = secrets.token_hex()
            return await stack.enter_async_context(Yard.running(**base | options))

        yield start


@pytest.fixture
def start_kafka_yard(kafka_server, start_yard):
    """The same on Kafka, with topics of its own and the reconciler off, so Kafka has to work."""
    return functools.partial(
        start_yard,
        **kafka_server.settings,
        kafka_topic_prefix=f"test-{secrets.token_hex(4)}",
        sweep_interval_s=0,
    )


@pytest.fixture
async def empty_hub():
    """The URL of a Hub that has no repos."""

    async def not_found(request):
        return web.Response(status=404, headers={"X-Error-Code": "RepoNotFound"})

    async with RawTestServer(not_found) as server:
        yield str(server.make_url("")).rstrip("/")


@pytest.fixture
async def fleet(no_leaked_tasks):
    """Ask for it before `start_yard`, so that it outlasts the yard."""
    fleet = Fleet()
    async with TestServer(fleet.app, host="127.0.0.1", handler_cancellation=True) as server:
        fleet.url = str(server.make_url("")).rstrip("/")
        yield fleet
