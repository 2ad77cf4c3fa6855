"""`modelyard up`, as a process that is interrupted and killed."""

import asyncio
import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
import psutil
import pytest
from aiokafka.conn import create_conn
from aiokafka.errors import KafkaConnectionError, KafkaError
from aiokafka.protocol.admin import DescribeConfigsRequest
from rich.console import Console

from service.local.binaries import Binaries
from service.local.home import Home
from service.local.kafka import KafkaServer
from service.settings import Settings
from tests.ports import free_ports
from tests.yard import eventually, run_cli, run_program

CONTRACT = ["URL", "API_KEY", "DATABASE_URL", "KAFKA_BOOTSTRAP"]
CONTRACT += ["S3_ENDPOINT", "S3_ACCESS_KEY", "S3_SECRET_KEY", "METRICS_KEY"]
CONTRACT += ["KAFKA_SECURITY_PROTOCOL", "KAFKA_SASL_MECHANISM", "KAFKA_USERNAME", "KAFKA_PASSWORD"]
SECRETS = ["API_KEY", "KAFKA_PASSWORD", "S3_ACCESS_KEY", "S3_SECRET_KEY", "METRICS_KEY"]
EXAMPLES = Path(__file__).parents[2] / "examples"


class Up:
    def __init__(self, folder, **environment):
        self.home, self.output, self.process = folder / "home", folder / "up.log", None
        self.environment = {"MODELYARD_HOME": str(self.home), "MODELYARD_SCORING": "false"}
        self.environment |= {name: str(value) for name, value in environment.items()}
        self.seen = set()

    async def start(self, *arguments, **environment):
        with self.output.open("w") as output:
            self.process = subprocess.Popen(  # noqa: ASYNC220
                [sys.executable, "-m", "service", "up", *map(str, arguments)],
                env=os.environ | self.environment | environment,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        await eventually(lambda: self.process.poll() is not None or self.said("is ready"))
        assert self.said("is ready"), self.output.read_text()
        return json.loads((await self.cli("env", "--json")).out)

    def said(self, words):
        return words in self.output.read_text()

    async def cli(self, *arguments, **options):
        return await run_cli(*arguments, environment=self.environment, **options)

    def family(self):
        children = psutil.Process(self.process.pid).children(recursive=True)
        self.seen |= set(children)
        return children

    async def end(self, how):
        """As a terminal does, to the whole foreground group."""
        self.family()
        os.killpg(self.process.pid, how)
        return await asyncio.to_thread(self.process.wait)

    def survivors(self):
        alive = []
        for process in self.seen:
            with contextlib.suppress(psutil.NoSuchProcess):
                alive += [process] * (process.is_running() and process.status() != "zombie")
        return alive


@pytest.fixture
async def make_up(tmp_path):
    made = []
    yield lambda **environment: made.append(Up(tmp_path, **environment)) or made[-1]
    for up in made:
        if up.process and up.process.poll() is None:
            await up.end(signal.SIGTERM)
        for process in up.survivors():
            process.kill()


async def chats(up, submission_id):
    return (await up.cli("chat", submission_id, "Hello")).status == 0


def check_secrets_are_private(up, variables):
    secrets = [variables[f"MODELYARD_{name}"] for name in SECRETS]
    secrets.append(urlsplit(variables["MODELYARD_DATABASE_URL"]).password)
    public = [up.output.read_text(), *(" ".join(process.cmdline()) for process in up.family())]
    for folder, folders, files in os.walk(up.home):
        folders[:] = [name for name in folders if Path(folder, name).stat().st_mode & 0o077]
        assert [name for name in files if Path(folder, name).stat().st_mode & 0o077] == []

    assert min(map(len, secrets)) >= 20
    assert [text for text in public if any(secret in text for secret in secrets)] == []


async def check_kafka_asks_for_its_password(ports):
    for listener in ("kafka", "controller"):
        async with contextlib.AsyncExitStack() as stack:
            connection = await create_conn("127.0.0.1", ports[listener])
            stack.callback(connection.close)
            with pytest.raises(KafkaConnectionError):
                await connection.send(DescribeConfigsRequest([]))
        with pytest.raises(KafkaError):
            await create_conn(
                "127.0.0.1",
                ports[listener],
                security_protocol="SASL_PLAINTEXT",
                sasl_mechanism="PLAIN",
                sasl_plain_username="modelyard",
                sasl_plain_password="modelyard",
            )


async def check_metrics_name_models_only_with_the_key(variables, submission_id):
    with_key = {"Authorization": f"Bearer {variables['MODELYARD_METRICS_KEY']}"}
    async with aiohttp.ClientSession(variables["MODELYARD_URL"], raise_for_status=True) as session:

        async def is_named(headers):
            return submission_id in await (await session.get("/metrics", headers=headers)).text()

        await eventually(lambda: is_named(with_key))
        assert not await is_named({})


@pytest.mark.timeout(600)
async def test_the_stack_survives_ctrl_c_and_sigkill_with_its_models(
    kafka_programs, make_up, tiny_model
):
    up = make_up(MODELYARD_LOCAL_MODEL_ROOTS=tiny_model.parent)
    [port] = free_ports(1)
    up.home.mkdir(mode=0o755)
    variables = await up.start("--port", port)
    assert sorted(variables) == sorted(f"MODELYARD_{name}" for name in CONTRACT)
    assert variables["MODELYARD_URL"] == f"http://127.0.0.1:{port}"
    assert "already runs" in (await up.cli("up")).err

    submitted = await up.cli("submit", tiny_model)
    assert submitted.status == 0, submitted.err
    assert "local-tiny_v1 is deployed" in submitted.out
    listening = {
        connection.laddr.ip
        for process in [psutil.Process(up.process.pid), *up.family()]
        for connection in process.net_connections()
        if connection.status == "LISTEN"
    }
    assert listening - {"::1"} == {"127.0.0.1"}
    check_secrets_are_private(up, variables)
    await check_kafka_asks_for_its_password(Home(up.home).read().ports)
    await check_metrics_name_models_only_with_the_key(variables, "local-tiny_v1")
    for client in ("aiokafka", "confluent_kafka"):
        example = EXAMPLES / f"submit_with_{client}.py"
        ran = await run_program(sys.executable, example, "not a repo", environment=variables)
        assert (ran.status, ran.out.startswith("rejected:")) == (2, True), ran.err

    [printed] = re.findall(r"Dashboard: (\S+)", up.output.read_text())
    for link in (printed, (await up.cli("dashboard")).out.strip()):
        jar = aiohttp.CookieJar(unsafe=True)
        async with aiohttp.ClientSession(cookie_jar=jar) as browser, browser.get(link) as page:
            assert (page.status, page.url.path) == (200, "/")

    assert await up.end(signal.SIGINT) == 0
    assert up.survivors() == []
    assert "No stack is running" in (await up.cli("list")).err

    # From a shell that has run `eval "$(modelyard env)"`.
    assert await up.start(**variables) == variables
    await eventually(lambda: chats(up, "local-tiny_v1"))
    await check_metrics_name_models_only_with_the_key(variables, "local-tiny_v1")

    await up.end(signal.SIGKILL)
    assert (await up.cli("env")).status == 1
    picked = (await up.start("--port", 0))["MODELYARD_URL"]
    assert urlsplit(picked).port not in (0, 8400)
    await eventually(lambda: chats(up, "local-tiny_v1"))

    [garage] = [process for process in up.family() if process.name() == "garage"]
    garage.kill()
    assert (await up.cli("teardown", "local-tiny_v1")).status == 0
    assert await up.end(signal.SIGTERM) == 0
    assert up.survivors() == []


@pytest.mark.empty_database
async def test_named_servers_are_used_and_without_kafka_the_sweep_carries_the_work(
    make_up, database_url, storage_settings, empty_hub, tmp_path
):
    broken = tmp_path / "bin"
    broken.mkdir()
    scripts = {"java": "echo 'version \"21\"'", "mvn": "echo '[ERROR] no route'; exit 1"}
    for name, script in scripts.items():
        (broken / name).write_text(f"#!/bin/sh\n{script}\n")
        (broken / name).chmod(0o755)
    named = Settings(**storage_settings, database_url=database_url, hub_endpoint=empty_hub)
    up = make_up(**named.as_variables(Settings) | {"MODELYARD_CACHE": tmp_path / "cache"})

    variables = await up.start(PATH=f"{broken}:{os.environ['PATH']}")

    assert up.said("Kafka 4.4.0 could not be fetched: Maven failed. [ERROR] no route")
    assert up.said("Running without Kafka, on the reconciler alone")
    assert variables["MODELYARD_DATABASE_URL"] == database_url
    assert [name for name in variables if "KAFKA" in name] == []
    assert up.family() == []
    assert "repo_not_found" in (await up.cli("submit", "acme/chat")).err
    assert (await up.cli("teardown", "acme-chat_v1")).status == 0


async def test_kafka_runs_on_a_fetched_java_when_none_is_on_the_path(
    kafka_programs, tmp_path, monkeypatch
):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    cache = Settings().cache

    programs = await Binaries(cache, Console()).kafka()

    assert programs.java.is_relative_to(cache)
    server = KafkaServer(tmp_path, programs, *free_ports(2), "a-password")
    try:
        await server.start()
        assert await server.is_ready()
    finally:
        await server.stop()


@pytest.mark.timeout(900)
async def test_the_demo_takes_a_real_model_from_the_hub_to_a_reply_and_back(kafka_programs):
    ran = await run_cli("demo")

    assert ran.status == 0, ran.out + ran.err
    assert re.search(r"stress_check +\d+\.\d+ s  succeeded", ran.out)
    assert re.search(r"p99\n( +\d+\.\d\d){12}\n", ran.out)
    fruits = re.search(r"(?s)List five fruits\.\nAssistant: (.*?)\n(\(streamed.*?\))", ran.out)
    assert len(fruits[1].splitlines()) >= 5
    assert re.fullmatch(r"\(streamed in \d\d+ pieces from \S+; finish_reason: stop\)", fruits[2])
    assert re.findall(r"from \S+(_v\d);", ran.out) == ["_v1", "_v2", "_v1"]
    assert "both buckets are empty, and the predictor is gone" in ran.out
    assert "carried: pending -> deployed -> tearing_down -> torndown" in ran.out
