"""The factors by which rotary embedding turns a head at each position."""

import numpy as np
from numpy.typing import NDArray

from stages.predictor.engines.tuned.rope import Rope

_POSITIONS = 1024
"""The table grows by this many. A position is always computed in the same place of the same run."""


class Turns:
    def __init__(self, rope: Rope, head_size: int, rows: int) -> None:
        self._frequencies, self._amplitude = rope.frequencies.numpy(), rope.amplitude
        self.turned = 2 * len(self._frequencies)
        self.rows = np.zeros((rows, 2, head_size), np.float32)
        """For each row of a step, the factors of a head's numbers and then of their partners."""
        self._table = self.rows[:0]

    def load(self, positions: NDArray[np.int64]) -> None:
        while positions.max() >= len(self._table):
            self._table = np.concatenate([self._table, self._run(len(self._table))])
        self.rows[: len(positions)] = self._table[positions]

    def _run(self, first: int) -> NDArray[np.float32]:
        angles = np.arange(first, first + _POSITIONS, dtype=np.float32)[:, None] * self._frequencies
        cos, sin = np.cos(angles) * self._amplitude, np.sin(angles) * self._amplitude
        run = np.zeros((_POSITIONS, *self.rows.shape[1:]), np.float32)
        run[:, 0] = 1
        run[:, 0, : self.turned], run[:, 1, : self.turned] = np.c_[cos, cos], np.c_[-sin, sin]
        return run
