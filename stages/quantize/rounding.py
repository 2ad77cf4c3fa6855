"""Rounds rows of weights to 8 bits. numpy has no bfloat16 or FP8, so floats go as bits."""

from dataclasses import dataclass
from enum import Enum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stages.models.hub.tensors import ITEM_SIZES

Bits = NDArray[np.unsignedinteger[Any]]
Floats = NDArray[np.float32]

_TILE = 2**17
"""Elements worked on at a time, so that every pass after the first finds them in the cache."""
_INFINITY = {
    "F8_E4M3": 0x7F,
    "F8_E5M2": 0x7C,
    "BF16": 0x7F80,
    "F16": 0x7C00,
    "F32": 0x7F80_0000,
    "F64": 0x7FF << 52,
}
"""Without its sign, the bits of a float order as its magnitude does, and NaN lies above these."""
_SMALLEST_SCALE = {"F16": 2.0**-24}


class Code(Enum):
    """What a weight becomes: its bits, the type that holds it, and what a row's largest becomes."""

    INT8 = 8, "I8", 127.0
    INT4 = 4, "I32", 8.0
    FP8 = 8, "F8_E4M3", 448.0

    def __init__(self, bits: int, dtype: str, reach: float) -> None:
        self.bits, self.dtype, self.reach = bits, dtype, reach


class NotFinite(Exception):
    pass


@dataclass(frozen=True)
class Rounded:
    weights: memoryview
    scales: bytes
    squared_error: float
    squared_norm: float


def as_bits(raw: bytes | memoryview, dtype: str) -> Bits:
    return np.frombuffer(raw, f"<u{ITEM_SIZES[dtype]}")


def _magnitudes(bits: Bits) -> Bits:
    magnitudes: Bits = bits & bits.dtype.type(np.iinfo(bits.dtype).max >> 1)
    return magnitudes


def check_finite(bits: Bits, dtype: str) -> None:
    if dtype not in _INFINITY:
        return
    for start in range(0, bits.size, _TILE):
        if _magnitudes(bits[start : start + _TILE]).max() >= _INFINITY[dtype]:
            raise NotFinite


def _widen(bits: Bits, dtype: str, out: Floats) -> Floats:
    if dtype == "BF16":
        np.left_shift(bits, 16, out=out.view(np.uint32), dtype=np.uint32)
    elif dtype == "F16":
        # Four times as fast as numpy's own cast: move the fields, then correct the exponent's bias.
        np.left_shift(bits.view(np.int16), 13, out=out.view(np.int32), dtype=np.int32)
        np.bitwise_and(out.view(np.uint32), 0x8FFF_FFFF, out=out.view(np.uint32))
        out *= np.float32(2.0**112)
    else:
        np.copyto(out, bits.view(f"<f{bits.itemsize}"), casting="same_kind")
    return out


def widened(raw: bytes | memoryview, dtype: str) -> Floats:
    bits = as_bits(raw, dtype)
    check_finite(bits, dtype)  # First, since widening turns a float16 NaN into a number.
    with np.errstate(over="ignore"):
        return _widen(bits, dtype, np.empty(bits.size, np.float32))


def narrowed(values: Floats, dtype: str) -> memoryview:
    """Rounded to the nearest of the type, and to the even one in a tie, as torch rounds."""
    bits = values.reshape(-1).view(np.uint32)
    check_finite(bits, "F32")
    if dtype == "BF16":
        high = (bits >> 16) & 1
        high += bits
        high += 0x7FFF
        high >>= 16
        return high.astype("<u2").view(np.uint8).data
    with np.errstate(over="ignore"):  # An infinity is found where any tensor's would be.
        return values.reshape(-1).astype(f"<f{ITEM_SIZES[dtype]}", copy=False).view(np.uint8).data


def storable(scales: Floats, dtype: str) -> Floats:
    """Positive scales, as they will be read back once they are stored in the weights' own type.

    They are rounded up, so that no weight lands past the end of the code's range.
    """
    scales = np.maximum(scales, np.float32(_SMALLEST_SCALE.get(dtype, 1e-30)))
    if dtype == "F16":
        halves = scales.astype("<f2")
        halves.view(np.uint16)[halves < scales] += 1
        return halves.astype(np.float32)
    # To bfloat16 even for wider types, so that loading the model in bfloat16 changes no scale.
    return ((scales.view(np.uint32) + 0xFFFF) >> 16 << 16).view(np.float32)


def _to_int8(values: Floats, nearest: Floats, out: NDArray[np.uint8]) -> None:
    np.rint(values, out=nearest)
    np.copyto(out.view(np.int8), nearest, casting="unsafe")


def _to_fp8(values: Floats, nearest: Floats, out: NDArray[np.uint8]) -> None:
    """E4M3 has eight steps in each power of two, and those of 2**-6 go on down to zero.

    Beside a number 2**20 times as large, a float32 has just these steps left. So adding one
    rounds a value, to the even step in a tie, and leaves its count of steps in the lowest bits.
    """
    large = np.maximum(values.view(np.uint32) & 0x7F80_0000, (127 - 6) << 23)
    large += 20 << 23
    np.abs(values, out=nearest)
    nearest += large.view(np.float32)
    # The exponent's own offset, (127 - 6 + 20) * 8, comes off in a byte's arithmetic.
    np.add(nearest.view(np.uint32), large >> 20, out=out, casting="unsafe")
    out -= (127 - 6 + 20) * 8 % 256
    out |= np.signbit(values).view(np.uint8) << 7
    nearest -= large.view(np.float32)
    np.copysign(nearest, values, out=nearest)


_ENCODERS = {Code.INT8: _to_int8, Code.FP8: _to_fp8}
"""Each writes the stored bytes to `out`, and the numbers that they stand for to `nearest`."""


def round_rows(bits: Bits, dtype: str, width: int, code: Code) -> Rounded:
    """Symmetric round-to-nearest with a scale for each row of `width` weights."""
    groups = bits.reshape(-1, width)
    step = max(1, _TILE // width)
    output = np.empty((len(groups), width), np.uint8)
    scaled, rounded = np.empty((2, min(step, len(groups)), width), np.float32)
    starts = np.arange(0, scaled.size, width)
    stored, error, norm = [], 0.0, 0.0
    for first in range(0, len(groups), step):
        tile, out = groups[first : first + step], output[first : first + step]
        values, nearest = scaled[: len(tile)], rounded[: len(tile)]
        peaks = np.maximum.reduceat(_magnitudes(tile).ravel(), starts[: len(tile)])
        if peaks.max() >= _INFINITY[dtype]:
            raise NotFinite
        widest = _widen(peaks, dtype, np.empty(len(tile), np.float32))
        if np.isinf(widest).any():  # A float64 beyond any type that a model is served in.
            raise NotFinite
        scales = storable(widest / np.float32(code.reach), dtype)
        stored.append(narrowed(scales, dtype))

        _widen(tile, dtype, values)
        values *= (1 / scales)[:, None]
        _ENCODERS[code](values, nearest, out)
        weights = np.square(scales, dtype=np.float64)
        norm += float(np.vecdot(values, values) @ weights)
        values -= nearest
        error += float(np.vecdot(values, values) @ weights)
    return Rounded(output.reshape(-1).data, b"".join(stored), error, norm)
