"""Keeps an engine from using more threads than there are free cores.

A decode step has hundreds of parallel regions, and each waits for its slowest thread. When another
program holds one of two cores, two threads take seven times as long as one.
"""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path
from time import monotonic

from stages.backoff import Backoff

_LOOK_EVERY_S = 0.1
_TOLERATED = 0.45
"""How many threads may be waiting for a core, on average."""
_BACKOFF = Backoff(0.2, max_s=3)
"""Before threads are added back."""


def default_threads() -> int:
    """As torch has it: one for each physical core that this process may use."""
    import psutil  # A GPU's engine does without it.

    if (stated := os.environ.get("OMP_NUM_THREADS", "")).isdecimal() and int(stated):
        return int(stated)
    cores = psutil.cpu_count(logical=False) or os.cpu_count() or 1
    return min(cores, len(os.sched_getaffinity(0))) if hasattr(os, "sched_getaffinity") else cores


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

    def __init__(self, most: int, apply: Callable[[int], None] = lambda threads: None) -> None:
        """`apply` is told of each change."""
        self.most = self._threads = most
        self._apply = apply
        self._looked_at, self._waited_s = monotonic(), waited_for_a_core_s()
        self._retry_at, self._retries = 0.0, 0

    def __call__(self) -> int:
        """How many threads the next step may use."""
        now, threads = monotonic(), self._threads
        if self.most == 1 or now - self._looked_at < _LOOK_EVERY_S:
            return threads
        waited_s = waited_for_a_core_s()
        waiting = (waited_s - self._waited_s) / (now - self._looked_at)
        self._looked_at, self._waited_s = now, waited_s
        if waiting > _TOLERATED and threads > 1:
            self._threads = max(1, threads - max(1, round(waiting)))
            self._retry_at = now + _BACKOFF.delay_s(self._retries)
            self._retries += 1
        elif waiting <= _TOLERATED and now >= self._retry_at:
            if threads < self.most:
                self._threads = min(self.most, 2 * threads)
            else:
                self._retries = 0
        if self._threads != threads:
            self._apply(self._threads)
        return self._threads
