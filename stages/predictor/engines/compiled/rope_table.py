"""The factors by which rotary embedding rotates a head, for the positions in recent use."""

import functools
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from stages.models.rope import Rope

_POSITIONS, _BLOCKS_KEPT = 64, 128


class RopeTable:
    def __init__(self, rope: Rope, head_size: int, rows: int) -> None:
        self._frequencies, self._amplitude = rope.frequencies, rope.amplitude
        self.rotated = 2 * len(self._frequencies)
        self.rows = np.zeros((rows, 2, head_size), np.float32)
        """For each row of a step, the factors of a head's numbers and then of their partners."""
        self._block = functools.lru_cache(_BLOCKS_KEPT)(self._compute_block)

    def load(self, positions: Iterable[int]) -> None:
        for row, position in enumerate(positions):
            self.rows[row] = self._block(position // _POSITIONS)[position % _POSITIONS]

    def _compute_block(self, index: int) -> NDArray[np.float32]:
        positions = np.arange(index * _POSITIONS, (index + 1) * _POSITIONS, dtype=np.float32)
        angles = positions[:, None] * self._frequencies
        cos, sin = np.cos(angles) * self._amplitude, np.sin(angles) * self._amplitude
        block = np.zeros((_POSITIONS, *self.rows.shape[1:]), np.float32)
        block[:, 0] = 1
        block[:, :, : self.rotated] = np.stack([np.c_[cos, cos], np.c_[-sin, sin]], axis=1)
        return block
