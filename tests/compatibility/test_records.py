"""Each release has a record, and nothing changes it."""

import hashlib
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.version import Version

from tests.compatibility import releases
from tests.compatibility.releases import RELEASED, RELEASES, Release, reason_not_to_record
from tests.yard import run_program

RECORDER = Path(__file__).with_name("record_release.py")
WAYS_TO_RECORD = {
    "command": ["tests.compatibility"],
    "recorder": ["pytest", RECORDER, "-o", "python_functions=record_release"],
}


def test_this_version_is_recorded():
    """A development version has no record. It leads to a release that is still to come."""
    this = Version(version("modelyard"))

    if this.is_devrelease:
        assert not (RELEASES / str(this)).exists(), "Delete it: only releases are recorded."
        assert this > max(map(Version, RELEASED)), "Raise the version, and install again."
    else:
        release = Release(RELEASES / str(this))
        assert release.interface.exists(), "Run `python -m tests.compatibility`."


def test_every_other_record_is_listed_as_released():
    """A commit can't name itself, so a release is listed by the commit that raises the version."""
    recorded = {folder.name for folder in RELEASES.glob("*/")}

    assert recorded - {version("modelyard")} <= RELEASED.keys(), "Add it to released.toml."


@pytest.mark.parametrize("released", RELEASED)
def test_a_released_record_never_changes(released):
    files = (RELEASES / released).iterdir()

    digests = {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}

    assert digests == RELEASED[released]["digests"], "Restore the record from git."


def test_only_a_new_release_may_be_recorded(tmp_path, monkeypatch):
    monkeypatch.setattr(releases, "RELEASES", tmp_path)
    (tmp_path / "98.0.0").mkdir()

    assert "is released" in reason_not_to_record("0.1.0")
    assert "has a record" in reason_not_to_record("98.0.0")
    assert "development version" in reason_not_to_record("99.0.0.dev0")
    assert reason_not_to_record("99.0.0") is None


@pytest.mark.parametrize("way", WAYS_TO_RECORD)
async def test_recording_a_released_version_is_refused(way, tmp_path):
    installed = tmp_path / "modelyard-0.1.0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: modelyard\nVersion: 0.1.0\n")

    ran = await run_program(
        sys.executable,
        "-m",
        *WAYS_TO_RECORD[way],
        environment={"PYTHONPATH": str(tmp_path)},
        cwd=RELEASES.parents[2],
    )

    assert ran.status == 1
    assert "0.1.0 is released, so its record stays" in ran.out + ran.err
