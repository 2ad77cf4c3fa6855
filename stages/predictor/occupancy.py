"""How long the engine has worked for others, so that no stress check blames its model for that."""

import contextlib
import threading
import time
from collections import Counter
from collections.abc import Iterator

OTHERS_HEADER = "Modelyard-Others-S"
_CHECKS_KEPT = 64


class Occupancy:
    """A check is named by its variant. A user's request belongs to none."""

    def __init__(self) -> None:
        self._running = Counter[str | None]()
        self._busy_s, self._counted_to = 0.0, time.monotonic()
        self._alone_s: dict[str, float] = {}
        """The time in which only one check's requests ran. The latest check comes last."""
        self._lock = threading.RLock()

    @contextlib.contextmanager
    def working_for(self, check: str | None) -> Iterator[None]:
        self._change(check, 1)
        try:
            yield
        finally:
            self._change(check, -1)

    def others_s(self, check: str) -> float:
        """A running total, of which only differences mean anything."""
        with self._lock:
            self._change(check, 0)
            return self._busy_s - self._alone_s.get(check, 0)

    def _change(self, check: str | None, requests: int) -> None:
        with self._lock:
            now = time.monotonic()
            elapsed_s, self._counted_to = now - self._counted_to, now
            self._busy_s += elapsed_s if self._running else 0
            if len(self._running) == 1 and (only := next(iter(self._running))) is not None:
                self._alone_s[only] = self._alone_s.pop(only, 0) + elapsed_s
                if len(self._alone_s) > _CHECKS_KEPT:
                    del self._alone_s[next(iter(self._alone_s))]
            self._running += Counter({check: requests})
