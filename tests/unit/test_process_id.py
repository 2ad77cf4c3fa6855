"""A process keeps its id when the clock is corrected."""

import os
import re
from pathlib import Path

import psutil
import pytest

from stages.processes.process_id import ProcessId


@pytest.mark.skipif(not psutil.LINUX, reason="It corrects the clock in a copy of /proc.")
@pytest.mark.parametrize("on_linux", [True, False])
def test_a_correction_of_the_clock_makes_no_process_look_dead(on_linux, monkeypatch, tmp_path):
    pid, stat = os.getpid(), Path("/proc/stat").read_text()
    (tmp_path / str(pid)).symlink_to(f"/proc/{pid}")
    (tmp_path / "stat").write_text(re.sub(r"btime (\d+)", lambda m: f"btime {int(m[1]) + 1}", stat))
    monkeypatch.setattr(psutil, "LINUX", on_linux)
    process, before = ProcessId.of(pid), psutil.Process().create_time()

    monkeypatch.setattr(psutil, "PROCFS_PATH", str(tmp_path))

    assert psutil.Process().create_time() != before
    assert process.find()
