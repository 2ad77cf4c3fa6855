"""This machine's GPUs, and which of them torch can use. Asking torch would take seconds."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from importlib.metadata import distribution

VISIBLE = "CUDA_VISIBLE_DEVICES"
_FIELDS = ("uuid", "name", "memory.total", "compute_cap", "driver_version")
_QUERY = ("nvidia-smi", f"--query-gpu={','.join(_FIELDS)}", "--format=csv,noheader,nounits")
_LEAST_DRIVER = {12: 525, 13: 580}
"""By CUDA's major version."""
_BFLOAT16 = 8.0


@dataclass(frozen=True)
class Gpu:
    bytes: int
    has_bfloat16: bool


@dataclass(frozen=True)
class Gpus:
    usable: dict[str, Gpu] = field(default_factory=dict)
    """By UUID."""
    unusable: list[str] = field(default_factory=list)
    """A sentence for each card that predictors must not see."""


def torch_cuda() -> tuple[int, int] | None:
    """The version of CUDA that torch was built for."""
    text = distribution("torch").locate_file("torch/version.py").read_text()
    found = re.search(r"(?m)^cuda\b.*= '(\d+)\.(\d+)", text)
    return (int(found[1]), int(found[2])) if found else None


def find_gpus() -> Gpus:
    if not (shutil.which(_QUERY[0]) and (cuda := torch_cuda())):
        return Gpus()
    if (lines := _output_of(*_QUERY)) is None:  # Drivers before 510 don't know `compute_cap`.
        return Gpus(unusable=["nvidia-smi fails, so the driver is too old or is not loaded."])
    rows = [row for line in lines if len(row := line.split(", ")) == len(_FIELDS)]
    visible, found = _visible({row[0]: row[1] for row in rows}), Gpus()
    least_driver = _LEAST_DRIVER.get(cuda[0], max(_LEAST_DRIVER.values()))
    least_capability = 7.5 if cuda >= (12, 8) else 5.0
    for uuid, name, mebibytes, capability, driver in (row for row in rows if row[0] in visible):
        if _number(driver) < least_driver:
            found.unusable.append(
                f"The {name} has driver {driver}, and this torch needs {least_driver} or later."
            )
        elif _number(capability) < least_capability:
            found.unusable.append(
                f"The {name} has compute capability {capability}, "
                f"and this torch needs {least_capability} or more."
            )
        elif mebibytes.isdecimal():
            found.usable[uuid] = Gpu(int(mebibytes) * 2**20, _number(capability) >= _BFLOAT16)
    return found


def _visible(models: dict[str, str]) -> list[str]:
    """Of these UUIDs in nvidia-smi's order, which is that of the PCI bus."""
    uuids, found = list(models), list[str]()
    if (given := os.environ.get(VISIBLE)) is None:
        return uuids
    names = [name.strip() for name in given.split(",")]
    in_order = os.environ.get("CUDA_DEVICE_ORDER") == "PCI_BUS_ID" or len({*models.values()}) < 2
    if any(map(str.isdecimal, names)) and not in_order:  # CUDA puts the fastest first.
        return _output_of(sys.executable, "-P", "-m", "stages.runtimes.local.cuda_order") or []
    for name in names:
        meant = uuids[int(name) :][:1] if name.isdecimal() else []
        meant += [uuid for uuid in uuids if name and uuid.startswith(name)]
        if len(meant) != 1:
            break  # CUDA ignores all that follows an entry which names no one card.
        found += meant
    return found


def _output_of(*command: str) -> list[str] | None:
    try:
        ran = subprocess.run(command, capture_output=True, text=True, check=True, timeout=20)
    except (OSError, subprocess.SubprocessError):
        return None
    return ran.stdout.splitlines()


def _number(text: str) -> float:
    found = re.match(r"\d+(\.\d+)?", text)
    return float(found[0]) if found else 0
