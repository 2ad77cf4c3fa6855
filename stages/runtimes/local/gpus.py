"""This machine's GPUs, and which of them a predictor gets."""

import os
import subprocess
from collections.abc import Iterable, Mapping
from importlib.metadata import version

VISIBLE = "CUDA_VISIBLE_DEVICES"
_QUERY = ("nvidia-smi", "--query-gpu=index,uuid,memory.total", "--format=csv,noheader,nounits")


def find_gpus() -> dict[str, int]:
    """The bytes of each that torch can use, by its UUID. Asking torch would take seconds."""
    if version("torch").endswith("+cpu"):
        return {}
    try:
        listing = subprocess.run(_QUERY, capture_output=True, text=True, check=True, timeout=20)
    except (OSError, subprocess.SubprocessError):
        return {}
    rows = [line.split(", ") for line in listing.stdout.splitlines() if line.count(", ") == 2]
    if (visible := os.environ.get(VISIBLE)) is not None:
        names = [name.strip() for name in visible.split(",") if name.strip()]
        rows = [row for row in rows if row[0] in names or row[1].startswith(tuple(names))]
    return {uuid: int(mebibytes) * 2**20 for _, uuid, mebibytes in rows if mebibytes.isdecimal()}


def roomiest(free: Mapping[str, float], needed: int, ahead: Iterable[int]) -> str | None:
    """The GPU with the most room, once those ahead have theirs. None if that is too little."""
    left = dict(free)
    for size in sorted(ahead, reverse=True):
        left[max(left, key=left.__getitem__)] -= size
    best = max(left, key=left.__getitem__)
    return best if left[best] >= needed else None
