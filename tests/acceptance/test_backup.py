"""`modelyard backup` and `restore`, on a stack that `modelyard up` runs."""

import json
import os
import secrets
import signal
import sys
import zipfile

import psutil
import pytest

from stages.processes.environment import variable_of
from tests.acceptance.test_up import make_up  # noqa: F401
from tests.integration.test_local_s3 import is_alive
from tests.yard import eventually, run_cli


async def kill_midway(up, *arguments, once):
    """Returns when all that the command had started has ended too."""
    command = [sys.executable, "-m", "service", *map(str, arguments)]
    process = psutil.Popen(command, env=os.environ | up.environment)
    await eventually(lambda: once() or process.poll() is not None)
    family = process.children(recursive=True)
    process.kill()
    assert process.wait() == -signal.SIGKILL
    await eventually(lambda: not any(map(is_alive, family)))


def as_0_2_0_wrote_it(file):
    """A copy without the credentials that are generated since."""
    copy = file.with_name("earlier.zip")
    with zipfile.ZipFile(file) as source, zipfile.ZipFile(copy, "w") as target:
        stack = json.loads(source.read("stack.json"))
        del stack["kafka_password"], stack["metrics_key"], stack["s3_access_key"]
        stack["own"]["s3_access_key"] = "modelyard"
        for name in source.namelist():
            target.writestr(name, json.dumps(stack) if name == "stack.json" else source.read(name))
    return copy


async def test_a_backup_of_a_running_stack_serves_again_in_another_home(
    make_up,  # noqa: F811
    kafka_server,
    tiny_model,
    tmp_path,
):
    up = make_up(
        **{variable_of(name): value for name, value in kafka_server.settings.items()},
        MODELYARD_KAFKA_TOPIC_PREFIX=f"test-{secrets.token_hex(4)}",
        MODELYARD_LOCAL_MODEL_ROOTS=tiny_model.parent,
    )
    file, key = tmp_path / "yard.zip", (await up.start())["MODELYARD_API_KEY"]
    submitted = await up.cli("submit", tiny_model)
    assert submitted.status == 0, submitted.err

    [garage] = [process for process in up.family() if process.name() == "garage"]
    garage.suspend()
    await kill_midway(up, "backup", file, once=lambda: list(tmp_path.glob(".*/partial")))
    garage.resume()
    assert [*tmp_path.glob(".*"), *tmp_path.glob("*.zip")] == []
    (tmp_path / ".modelyard-backup-left-by-a-power-cut").mkdir()

    saved = await up.cli("backup", file)

    assert saved.status == 0, saved.err
    assert list(tmp_path.glob(".*")) == []
    assert file.stat().st_mode & 0o077 == 0
    await up.end(signal.SIGINT)
    refused = await up.cli("restore", file)
    assert (refused.status, "is not empty" in refused.err) == (1, True)
    up.environment["MODELYARD_HOME"] = str(tmp_path / "another")
    file = as_0_2_0_wrote_it(file)

    await kill_midway(up, "restore", file, once=(tmp_path / "another/garage/garage.toml").exists)
    restored = await up.cli("restore", file)

    assert restored.status == 0, restored.err
    up.environment["MODELYARD_HOME"] = str(tmp_path / "a-third")
    await kill_midway(up, "restore", file, once=(tmp_path / "a-third/postgres").exists)
    assert (await up.start())["MODELYARD_API_KEY"] == key
    assert up.said("was cut off")
    [record] = json.loads((await up.cli("list", "--json")).out)
    while (reply := await up.cli("chat", record["submission_id"], "Hello")).status:
        shown = json.loads((await up.cli("show", record["submission_id"], "--json")).out)
        assert shown["status"] == "deployed", reply.err


async def test_a_backup_needs_a_running_stack(tmp_path):
    ran = await run_cli("backup", tmp_path / "x", environment={"MODELYARD_HOME": str(tmp_path)})

    assert (ran.status, "No stack is running" in ran.err) == (1, True)
    assert list(tmp_path.iterdir()) == []


async def test_a_backup_replaces_no_other_kind_of_file(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("notes")

    ran = await run_cli("backup", notes, environment={"MODELYARD_HOME": str(tmp_path / "home")})

    assert (ran.status, "is not a backup" in ran.err, notes.read_text()) == (1, True, "notes")


@pytest.mark.parametrize(
    ("entries", "complaint"),
    [
        ({"notes.txt": ""}, "is not a backup"),
        ({"stack.json": '{"api_key": "k"}', "database.dump": "junk"}, "pg_restore failed"),
    ],
)
async def test_a_bad_file_leaves_the_home_empty(tmp_path, entries, complaint):
    file, home = tmp_path / "yard.zip", tmp_path / "home"
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in entries.items():
            archive.writestr(name, content)

    ran = await run_cli("restore", file, environment={"MODELYARD_HOME": str(home)})

    assert (ran.status, complaint in ran.err) == (1, True), ran.err
    assert {path.name for path in home.glob("*")} <= {"up.lock"}
