"""Progress reports at a bounded rate."""

import time
from collections.abc import Callable

from statemachine.results.progress import Progress

INTERVAL_S = 0.25


class ProgressMeter:
    """Reports the start, the end, and in between at most once an interval."""

    def __init__(
        self, report: Callable[[Progress], None], step: str, size: int, tensors: int | None = None
    ) -> None:
        self._report, self._step, self._size, self._tensors = report, step, size, tensors
        self._done = self._tensors_done = 0
        self._send()

    def advance(self, size: int, tensors: int = 0) -> None:
        self._done += size
        self._tensors_done += tensors
        finished = self._done == self._size and self._tensors in (None, self._tensors_done)
        if finished or time.monotonic() >= self._next:
            self._send()

    def _send(self) -> None:
        self._next = time.monotonic() + INTERVAL_S
        self._report(
            Progress(
                step=self._step,
                done=self._done,
                total=self._size,
                unit="bytes",
                tensors_done=None if self._tensors is None else self._tensors_done,
                tensors_total=self._tensors,
            )
        )
