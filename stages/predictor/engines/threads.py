"""Keeps torch from using more threads than there are free cores.

A decode step has hundreds of parallel regions, and each waits for its slowest thread. When another
program holds one of two cores, two threads take seven times as long as one.
"""

import contextlib
from pathlib import Path
from time import monotonic

import torch

_LOOK_EVERY_S = 0.1
_TOLERATED = 0.45
"""How many threads may be waiting for a core, on average."""
_FIRST_RETRY_S, _LAST_RETRY_S = 0.2, 3.0


def waited_for_a_core_s() -> float:
    """Summed over this process's threads. Always 0 where the kernel does not say."""
    total = 0
    with contextlib.suppress(OSError):
        for thread in Path("/proc/self/task").iterdir():
            with contextlib.suppress(OSError):
                total += int((thread / "schedstat").read_bytes().split()[1])
    return total / 1e9


class ThreadGovernor:
    """Call it between two steps, on the thread that computes."""

    def __init__(self) -> None:
        self._most = torch.get_num_threads()
        self._looked_at, self._waited_s = monotonic(), waited_for_a_core_s()
        self._retry_at, self._retry_s = 0.0, _FIRST_RETRY_S

    def __call__(self) -> None:
        now = monotonic()
        if self._most == 1 or now - self._looked_at < _LOOK_EVERY_S:
            return
        waited_s, threads = waited_for_a_core_s(), torch.get_num_threads()
        waiting = (waited_s - self._waited_s) / (now - self._looked_at)
        self._looked_at, self._waited_s = now, waited_s
        if waiting > _TOLERATED and threads > 1:
            torch.set_num_threads(max(1, threads - max(1, round(waiting))))
            self._retry_at = now + self._retry_s
            self._retry_s = min(2 * self._retry_s, _LAST_RETRY_S)
        elif waiting <= _TOLERATED and now >= self._retry_at:
            if threads < self._most:
                torch.set_num_threads(min(self._most, 2 * threads))
            else:
                self._retry_s = _FIRST_RETRY_S
