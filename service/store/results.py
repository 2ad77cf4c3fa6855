"""Battle results as arrays, so that a million of them can be counted at once."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]


@dataclass(frozen=True)
class Results:
    """Models are named by their submissions' numbers, so a lower one is older."""

    a: Integers
    b: Integers
    points: Floats
    """What `a` won: 1, 0.5 or 0."""
    time: Floats
    """When it was recorded, in seconds since the epoch."""

    @classmethod
    def of(
        cls,
        a: ArrayLike = (),
        b: ArrayLike = (),
        points: ArrayLike = (),
        time: ArrayLike | None = None,
    ) -> Self:
        won = np.asarray(points, np.float64)
        when = np.zeros_like(won) if time is None else np.asarray(time, np.float64)
        return cls(np.asarray(a, np.int64), np.asarray(b, np.int64), won, when)

    def followed_by(self, *later: "Results") -> "Results":
        parts = (self, *later)
        return Results(
            np.concatenate([part.a for part in parts]),
            np.concatenate([part.b for part in parts]),
            np.concatenate([part.points for part in parts]),
            np.concatenate([part.time for part in parts]),
        )

    def models(self) -> list[int]:
        found: list[int] = np.flatnonzero(np.bincount(np.concatenate([self.a, self.b]))).tolist()
        return found

    def __len__(self) -> int:
        return len(self.a)
