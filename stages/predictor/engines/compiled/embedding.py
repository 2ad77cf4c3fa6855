"""Looks up tokens' embeddings, in a table of their own or in the output layer tied to them."""

from dataclasses import dataclass

import numpy as np

from stages.predictor.engines.arrays import BFLOAT16, FLOAT32, Array
from stages.predictor.engines.checkpoint import Matrix
from stages.predictor.engines.compiled.packing import Packed

_STORED_AS = {(16, BFLOAT16), (32, FLOAT32.name)}


@dataclass(frozen=True)
class Embedding:
    panels: Array
    """As `Packed.words`: each token's row is one column of a panel."""
    dtype: str
    width: int
    scales: Array | None = None
    """For integers: each token has one for each of its equal groups."""

    @classmethod
    def of(cls, matrix: Matrix, tied_head: Packed | None) -> "Embedding":
        """A head that was packed without rounding has the same numbers, so no copy is kept."""
        dtype, width = matrix.values.dtype.name, matrix.values.shape[1]
        if tied_head and (tied_head.form.bits, dtype) in _STORED_AS:
            return cls(tied_head.words, dtype, width)
        table = matrix.values
        # As plain integers, since a bfloat16 array can't be handed over as a buffer.
        return cls(table.view(f"u{table.itemsize}")[..., None], dtype, width, matrix.scale)

    def rows(self, tokens: Array) -> Array:
        places = (divmod(token, self.panels.shape[2]) for token in tokens.tolist())
        rows = np.array([self.panels[panel, :, column] for panel, column in places])
        if self.dtype == BFLOAT16:  # It is the upper half of a float32.
            return (rows.view(np.uint16)[:, : self.width].astype(np.uint32) << 16).view(np.float32)
        scales = None if self.scales is None else self.scales[tokens]
        return Matrix(rows.view(self.dtype)[:, : self.width], scales).floats(FLOAT32)
