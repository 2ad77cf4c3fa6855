"""Writes releases/<version>/. `python -m tests.compatibility` runs this on the tests' fixtures."""

import json
import re
import socket
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.compatibility import history
from tests.compatibility.answers import read_everything
from tests.compatibility.interface import read_interface
from tests.compatibility.releases import RELEASES, Release, migration_digests, reason_not_to_record
from tests.compatibility.team_history import SLEEPER
from tests.hosted_server import ScriptedServer
from tests.integration.scoring.judge_server import JudgeServer
from tests.integration.test_sleep import all_asleep
from tests.yard import eventually, run_program

# psql's own commands, which asyncpg can't run, and the comment above each object.
_NOT_SQL = re.compile(r"^(\\(un)?restrict .*|--\n(-- .*\n)+--|-- Dumped .*)\n", re.MULTILINE)
_PASSING = {"job_checkpoints", "outbox"}
"""The tables that may be empty, since they hold only what is under way."""


@pytest.fixture(scope="session", autouse=True)
def refuse_before_any_server_starts():
    if reason := reason_not_to_record(version("modelyard")):
        pytest.fail(reason, pytrace=False)


@pytest.fixture
async def judge():
    async with JudgeServer.running_on_loopback() as server:
        yield server


@pytest.fixture
async def hosted():
    async with ScriptedServer.running() as server:
        yield server


@pytest.mark.empty_database
async def record_release(
    judge, hosted, start_kafka_yard, database_url, binaries, tmp_path_factory, monkeypatch
):
    local = [socket.gethostname(), Path.cwd(), Path.home(), tmp_path_factory.getbasetemp()]
    monkeypatch.setattr(socket, "gethostname", lambda: "fixture")
    options = {"kafka_topic_prefix": "modelyard", "sweep_interval_s": 0.2, "lease_s": 10}
    options |= judge.settings
    yard = await start_kafka_yard(stages=history.STAGES, **history.SETTINGS | options)
    await history.play(yard, judge, hosted, monkeypatch)
    interface = await read_interface(yard)
    await all_asleep(yard, SLEEPER)
    pg_dump = await binaries.postgresql() / "pg_dump"

    async def still_picture():
        before = await read_everything(yard)
        flags = ("--no-owner", "--no-privileges", "--column-inserts", "--rows-per-insert=1000")
        dumped = await run_program(pg_dump, *flags, database_url)
        assert dumped.status == 0, dumped.err
        return before == await read_everything(yard) and (before, dumped.out)

    answers, dump = await eventually(still_picture)

    assert [source for source, items in answers.items() if not items] == [], "Add to history.py."
    tables = set(re.findall(r"^CREATE TABLE public\.(\w+)", dump, re.MULTILINE))
    filled = set(re.findall(r"^INSERT INTO public\.(\w+)", dump, re.MULTILINE))
    assert tables - filled <= _PASSING, "Add to history.py."
    lines = (json.dumps([source, item]) for source, items in answers.items() for item in items)
    release = Release(RELEASES / version("modelyard"))
    files = {
        release.interface: interface.as_yaml(),
        release.database: re.sub(r"\n{3,}", "\n\n", _NOT_SQL.sub("", dump)).strip() + "\n",
        release.answers: "".join(f"{line}\n" for line in lines),
        release.migrations: json.dumps(migration_digests(), indent=2) + "\n",
    }
    for file, text in files.items():
        for name in map(str, local):
            assert not re.search(rf"(?<![\w/]){re.escape(name)}\b", text), f"{file} names {name}"
    release.folder.mkdir()  # This fails if it exists, so no record is ever overwritten.
    for file, text in files.items():
        # On another day a predictor's port is someone else's. Nothing listens on port 0.
        file.write_text(re.sub(r"127\.0\.0\.1:\d+", "127.0.0.1:0", text))
