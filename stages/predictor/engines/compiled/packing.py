"""Lays a matrix out as the `multiply` kernel reads it: once, from its start to its end."""

from dataclasses import dataclass

import numpy as np

from stages.predictor.engines.arrays import BFLOAT16, FLOAT32, Array, DType
from stages.predictor.engines.checkpoint import Matrix
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.formats import Format
from stages.predictor.engines.compiled.products import BLOCK, PANEL

_ROWS_AT_ONCE = 4 * BLOCK


def padded(length: int) -> int:
    """Rows are filled up with zeros, so that no kernel needs a loop for their ends."""
    return -(-length // BLOCK) * BLOCK


def pad(vector: Array) -> Array:
    return np.pad(vector.astype(np.float32), (0, padded(len(vector)) - len(vector)))


@dataclass(frozen=True)
class Precision:
    dtype: DType
    """Of the weights that are floats."""
    int8: bool
    """Whether the output layer may be rounded to int8, and keys and values to int8 or bfloat16."""
    input_bits: int
    """Of the inputs that integer weights are multiplied by, as in `Format`."""
    uneven_keys: bool
    """As in `Weights`. Such keys are never rounded to int8."""

    def key_and_value_formats(self, cpu: Cpu) -> tuple[Format, Format]:
        halved = self.int8 or self.dtype == BFLOAT16
        floats = Format(16, cpu.bfloat16_input_bits) if halved else Format(32)
        if not self.int8 or self.input_bits != 8:
            return floats, floats
        return floats if self.uneven_keys else Format(8, 8), Format(8, 8, unsigned_inputs=True)


@dataclass(frozen=True)
class Packed:
    words: Array
    scales: Array
    bias: Array
    form: Format
    block: int
    grouped: bool

    @property
    def panels(self) -> int:
        return len(self.words)


def pack(matrix: Matrix, bias: Array | None, precision: Precision, cpu: Cpu) -> Packed:
    rows, width = matrix.values.shape
    groups = 1 if matrix.scale is None else matrix.scale.shape[1]
    block = BLOCK if groups == 1 or width // groups % BLOCK == 0 else BLOCK // 2
    if groups > 1 and width // groups % block:  # No block has one scale.
        return pack(Matrix(matrix.floats(precision.dtype)), bias, precision, cpu)

    if matrix.scale is not None:
        form = Format(4 if matrix.bits <= 4 else 8, precision.input_bits)
    elif precision.dtype == BFLOAT16:
        form = Format(16, cpu.bfloat16_input_bits)
    else:
        form = Format(16 if matrix.values.dtype == BFLOAT16 else 32)

    columns = PANEL * cpu.lanes
    words = np.empty((padded(rows) // columns, padded(width) // form.per_word, columns), np.int32)
    for first in range(0, rows, _ROWS_AT_ONCE):
        panels = _in_panels(_words(matrix.values[first : first + _ROWS_AT_ONCE], form), columns)
        words[first // columns :][: len(panels)] = panels

    scales = np.ones((rows, 1), np.float32) if matrix.scale is None else matrix.scale
    if groups > 1:
        scales = scales.repeat(width // groups // block, axis=1)
        scales = np.pad(scales, ((0, 0), (0, (padded(width) - width) // block)))
    scales = np.pad(scales, ((0, padded(rows) - rows), (0, 0)))
    scales = np.ascontiguousarray(_in_panels(scales, columns))
    bias = pad(np.zeros(rows) if bias is None else bias)
    return Packed(words, scales, bias, form, block, grouped=groups > 1)


def _in_panels(rows: Array, columns: int) -> Array:
    return rows.reshape(-1, columns, rows.shape[1]).transpose(0, 2, 1)


def _words(values: Array, form: Format) -> Array:
    rows, width = values.shape
    dtype: DType = BFLOAT16 if form.bits == 16 else FLOAT32 if form.bits == 32 else values.dtype
    filled = np.zeros((padded(rows), padded(width)), dtype)
    filled[:rows, :width] = values
    if form.bits >= 16:
        return filled.view(np.int32)
    octets = filled.view(np.uint8)
    octets += form.offset
    if form.bits == 4:
        fours = (octets & 15).view(np.int32)
        return fours[:, ::2] | fours[:, 1::2] << 4
    return octets.view(np.int32)
