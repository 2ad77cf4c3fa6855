"""Rounds weights to 4 bits so that a layer's outputs change little, rather than its weights.

This is GPTQ (Frantar et al., 2022) in the form of QuIP's LDLQ (Chee et al., 2023), which needs no
inverse: columns are rounded in turn, and each makes up for the errors of those before it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from stages.quantize.rounding import Floats, NotFinite, Rounded, narrowed, storable

Codes = NDArray[np.int8]

SPAN = 1024
"""The most columns that make up for each other. Time and memory grow with it."""
_LOWEST, _HIGHEST = np.float32(-8), np.float32(7)
_PEAKS = np.array([-8, -6.6, -7, -7.35, -7.7, -8.3, -8.7, -9.2, 7], np.float32)
"""What a group's largest weight may become. A scale may be negative, so either sign can use -8."""
_DAMPING = 0.5
"""Correlations that were measured on so few tokens are trusted only in part."""
STRIDE = 256
"""Columns that take on all earlier errors in one product. It is made of whole groups."""


@dataclass(frozen=True)
class Feedback:
    """What the inputs of some neighbouring columns say about how to round them."""

    order: NDArray[np.intp]
    """Large inputs go first, while most columns can still make up. A group stays together."""
    shares: Floats
    """In that order: how much of each earlier column's error a column takes on."""
    costs: Floats
    """In that order: the weight of the error that is left in each."""

    @classmethod
    def of(cls, inputs: Floats, size: int) -> Self:
        """`inputs` has a row of tokens for each column. `size` is that of a group."""
        products = inputs @ inputs.T
        products /= max(products.diagonal().max(), np.float32(1e-30))
        energy = products.diagonal().copy()
        products[np.diag_indices(len(inputs))] += (
            _DAMPING * energy + np.median(energy) / 100 + 1e-12
        )
        group_peaks = energy.reshape(-1, size).max(1).repeat(size)
        backwards = np.lexsort((energy, np.arange(len(energy)) // size, group_peaks))
        lower = np.linalg.cholesky(products[backwards].take(backwards, axis=1))
        upper = lower[::-1, ::-1]
        shares = np.ascontiguousarray((upper / upper.diagonal()).T, np.float32)
        return cls(backwards[::-1], shares, upper.diagonal() ** 2)


def round_to_int4(
    rows: Floats, dtype: str, size: int, feedbacks: Sequence[Feedback] = ()
) -> Rounded:
    """`feedbacks` cover the columns from left to right. With none, each takes its nearest value."""
    count, width = rows.shape
    packed = np.empty((count, width // 2), np.uint8)
    scales = np.empty((count, width // size), np.float32)
    first, error, norm = 0, 0.0, 0.0
    without: Sequence[Feedback | None] = [None] * -(-width // SPAN)
    for feedback in feedbacks or without:
        stop = first + (len(feedback.order) if feedback else SPAN)
        columns = _transposed(rows[:, first:stop])
        norm += _squares(columns)
        if feedback:
            columns = columns[feedback.order]
            codes, own_scales = _compensated(columns, feedback, dtype, size)
        else:
            codes, own_scales = _uncompensated(columns, dtype, size)
        error += _squares(columns)
        # Offset by 8, two to a byte with the first in the low half: little-endian int32s.
        unsigned = (codes + 8).view(np.uint8)
        packed[:, first // 2 : stop // 2] = (unsigned[::2] | unsigned[1::2] << 4).T
        scales[:, first // size : stop // size] = own_scales.T
        first = stop
    return Rounded(packed.reshape(-1).data, bytes(narrowed(scales, dtype)), error, norm)


def _squares(columns: Floats) -> float:
    with np.errstate(over="ignore"):
        total = float(np.vecdot(columns, columns).sum(dtype=np.float64))
    return total if total < np.inf else float(np.square(columns, dtype=np.float64).sum())


def _transposed(rows: Floats) -> Floats:
    """In bands, since numpy's own copy of so wide a matrix misses the cache at every number."""
    columns = np.empty(rows.shape[::-1], np.float32)
    for first in range(0, len(rows), 16):
        columns[:, first : first + 16] = rows[first : first + 16].T
    return columns


def _nearest(values: Floats) -> Floats:
    return np.rint(values, out=values).clip(_LOWEST, _HIGHEST, out=values)


def _scale(group: Floats, costs: Floats, dtype: str) -> Floats:
    """For each row, the candidate with the least squared error, as it will be stored."""
    high, low = group.max(0), group.min(0)
    peak = np.where(high > -low, high, low)
    if not np.isfinite(peak).all():  # A float64 beyond any type that a model is served in.
        raise NotFinite
    unit, costs = group / np.where(peak, peak, 1), costs / costs.max()
    codes, products = np.empty_like(unit), np.empty_like(unit)
    best, scale = np.zeros((2, len(peak)), np.float32)
    for candidate in _PEAKS:
        _nearest(np.multiply(unit, candidate, out=codes))
        along = costs @ np.multiply(unit, codes, out=products)
        fitted = along / (costs @ np.square(codes, out=codes) + np.float32(1e-30))
        np.copyto(scale, fitted, where=(gain := along * fitted) > best)
        np.maximum(best, gain, out=best)
    scale *= peak
    signed: Floats = np.copysign(storable(np.abs(scale), dtype), scale)
    return signed


def _uncompensated(columns: Floats, dtype: str, size: int) -> tuple[Codes, Floats]:
    """Gives the codes and the scales, and leaves the errors in `columns`."""
    codes, scales = np.empty(columns.shape, np.int8), []
    for first in range(0, len(columns), size):
        group = columns[first : first + size]
        scales.append(_scale(group, np.ones(size, np.float32), dtype))
        codes[first : first + size] = nearest = _nearest(group / scales[-1])
        group -= nearest * scales[-1]
    return codes, np.stack(scales)


def _compensated(
    columns: Floats, feedback: Feedback, dtype: str, size: int
) -> tuple[Codes, Floats]:
    """The same for columns in the feedback's order. Codes and scales come in the original one."""
    order, shares = feedback.order, feedback.shares
    codes, scales = np.empty(columns.shape, np.int8), np.empty_like(columns[::size])
    for outer in range(0, len(order), STRIDE):
        stride = slice(outer, outer + STRIDE)
        targets = shares[stride, :outer] @ columns[:outer]
        targets += columns[stride]
        for inner in range(outer, outer + len(targets), size):
            group, values = slice(inner, inner + size), targets[inner - outer :][:size]
            values += shares[group, outer:inner] @ columns[outer:inner]
            scales[order[inner] // size] = scale = _scale(values, feedback.costs[group], dtype)
            for at, value in enumerate(values, inner):
                value += shares[at, inner:at] @ columns[inner:at]
                value /= scale
                columns[at] -= _nearest(value) * scale
            codes[order[group]] = values
    return codes, scales
