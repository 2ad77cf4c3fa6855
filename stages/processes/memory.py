"""How much memory this process and its children may take."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import psutil

_LIMITS = {"": ("", "memory.max"), "memory": ("memory", "memory.limit_in_bytes")}
"""By controller, the mount and the file: for version 2 of cgroups, and for version 1."""


def memory_limit(root: Path = Path("/")) -> int:
    """The machine's memory or, in a container or a systemd unit, its limit if that is lower."""
    return min([psutil.virtual_memory().total, *_cgroup_limits(root)])


def _cgroup_limits(root: Path) -> Iterator[int]:
    """Of its cgroup and of all above it. A container may see its own at the mount's top."""
    try:
        memberships = (root / "proc/self/cgroup").read_text().splitlines()
    except OSError:
        return
    for _, controllers, path in (line.split(":", 2) for line in memberships):
        for mount, file in (_LIMITS[each] for each in controllers.split(",") if each in _LIMITS):
            own = Path(path.lstrip("/"))
            for group in (own, *own.parents):
                with contextlib.suppress(OSError, ValueError):  # "max" stands for no limit.
                    yield int((root / "sys/fs/cgroup" / mount / group / file).read_text())
