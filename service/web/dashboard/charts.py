"""Scales for the SVG charts. Places are percentages, so a chart fits any width and its text
keeps its size."""

import math
from dataclasses import dataclass

_TIME_STEPS_S = (15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21600, 43200, 86400)


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    step: float

    @property
    def ticks(self) -> list[float]:
        first, last = math.ceil(self.low / self.step), math.floor(self.high / self.step + 1e-9)
        return [n * self.step for n in range(first, last + 1)]

    def share(self, value: float) -> float:
        return min(max(100 * (value - self.low) / (self.high - self.low), 0), 100)

    def at(self, value: float) -> str:
        return f"{self.share(value):.2f}%"

    def down_to(self, value: float) -> str:
        """On a vertical axis, which SVG measures from the top."""
        return f"{100 - self.share(value):.2f}%"

    def length(self, start: float, end: float, least: float = 0) -> str:
        return f"{max(self.share(end) - self.share(start), least):.2f}%"


def _round_step(rough: float) -> float:
    power = 10.0 ** math.floor(math.log10(rough))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)


def scale(low: float, high: float, least_step: float = 0.001) -> Scale:
    """Covers the range, and ends on round numbers."""
    step = _round_step(max((high - low) / 4, least_step))
    start = math.floor(low / step) * step
    return Scale(start, max(math.ceil(high / step) * step, start + step), step)


def time_scale(seconds: float) -> Scale:
    seconds = max(seconds, 0.01)
    rough = seconds / 5
    step = next((s for s in _TIME_STEPS_S if s >= rough), 86400 * math.ceil(rough / 86400))
    return Scale(0, seconds, _round_step(rough) if rough <= 10 else step)
