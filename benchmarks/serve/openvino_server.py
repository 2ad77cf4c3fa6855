"""Installs OpenVINO GenAI, exports models for it, and runs it as a server on loopback."""

import contextlib
import json
import os
import socket
import subprocess
import tempfile
from pathlib import Path

from benchmarks.checkpoints import published
from benchmarks.peers import BUILD, peer_python
from benchmarks.runs import measure, say

PACKAGES = ("openvino-genai==2026.4.1.0", "optimum-intel[openvino]==2.2.0", "aiohttp")
OVERRIDES = ["torch==2.13.0"] + [
    f'{name}; sys_platform == "never"' for name in ("openvino-telemetry", "torchvision")
]
_OFFLINE = {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "DO_NOT_TRACK": "1"}


def install():
    """Without the package that would send its telemetry."""
    return peer_python("openvino", *PACKAGES, overrides=OVERRIDES)


def exported(repo):
    """The model with its weights in symmetric int8, as in `w8a8`. It is kept under build/."""
    folder = BUILD / "openvino-models" / f"{Path(repo).name}-sym"
    if not folder.exists():
        say(f"Exporting {repo} to {folder}")
        draft = folder.with_name("unfinished")
        command = [install().with_name("optimum-cli"), "export", "openvino", "-m", published(repo)]
        command += ["--weight-format", "int8", "--task", "text-generation-with-past"]
        measure([*command, "--sym", draft], os.environ | _OFFLINE)
        draft.rename(folder)
    return folder


@contextlib.contextmanager
def openvino_server(folder, set_up):
    """Gives its URL, once it has loaded the model. `openvino_peer` says what a set-up holds."""
    script = Path(__file__).with_name("openvino_peer.py")
    inherited = {key: value for key, value in os.environ.items() if key != "GOMP_SPINCOUNT"}
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        tempfile.TemporaryFile() as log,
        subprocess.Popen(
            [install(), "-P", script, str(listener.fileno()), folder, json.dumps(set_up)],
            env=inherited | _OFFLINE,
            pass_fds=[listener.fileno()],
            stdout=subprocess.PIPE,
            stderr=log,
        ) as process,
    ):
        try:
            if not process.stdout.readline():
                log.seek(0)
                raise RuntimeError(f"OpenVINO did not start:\n{log.read()[-3000:].decode()}")
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            process.kill()
