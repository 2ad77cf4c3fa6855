"""Installs what Modelyard is compared with, each peer in an environment of its own."""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

BUILD = Path(__file__).parents[1] / "build"


def peer_python(name: str, *requirements: str, overrides: Sequence[str] = ()) -> Path:
    """The Python of build/<name>, made anew if it lacks these requirements.

    `overrides` replace what the requirements themselves pin.
    """
    venv, uv = BUILD / name, Path(sys.executable).with_name("uv")
    python, stamp = venv / "bin" / "python", venv / "installed.json"
    wanted = json.dumps({"requirements": requirements, "overrides": list(overrides)})
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python
    print(f"Installing {' '.join(requirements)} in {venv}", file=sys.stderr)
    subprocess.run([uv, "venv", "--quiet", "--clear", "--python", sys.executable, venv], check=True)
    install = [uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", python]
    if overrides:
        (venv / "overrides.txt").write_text("\n".join(overrides))
        install += ["--override", venv / "overrides.txt"]
    # Away from pyproject.toml, whose settings are not the peer's.
    subprocess.run([*install, *requirements], check=True, cwd=venv)
    stamp.write_text(wanted)
    return python
