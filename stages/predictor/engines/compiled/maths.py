"""Functions of vectors, for kernels. A NaN that goes in always comes out, except from `larger`."""

import functools
import math
from collections.abc import Callable

from stages.predictor.engines.compiled.language import (
    F32,
    I16,
    I32,
    Operand,
    Value,
    constant,
    intrinsic,
    select,
)

_ROUNDER = 1.5 * 2**23
"""A float this large has no fraction, so adding it leaves a rounded number in the low bits."""
_LN2_HIGH = 0.693359375


def fma(left: Operand, right: Operand, addend: Operand) -> Value:
    return intrinsic("fmuladd", left, right, addend)


def larger(left: Value, right: Operand) -> Value:
    return select(left > right, left, right)


def smaller(left: Value, right: Operand) -> Value:
    return select(left < right, left, right)


def fold(vector: Value, combine: Callable[[Value, Value], Value], lanes: int = 1) -> Value:
    """Combines the lanes until that many are left, in an order that never changes."""
    whole = vector.lanes & -vector.lanes
    starts = range(0, vector.lanes, whole)  # There is one, if the lanes are a power of two.
    vector = functools.reduce(combine, (vector.pick(range(at, at + whole)) for at in starts))
    while vector.lanes > lanes:
        half = vector.lanes // 2
        vector = combine(vector.pick(range(half)), vector.pick(range(half, 2 * half)))
    return vector if lanes > 1 else vector[0]


def total(vector: Value) -> Value:
    return fold(vector, Value.__add__)


def lane_numbers(lanes: int) -> Value:
    return constant(range(lanes), I32)


def rounded(value: Value) -> Value:
    """The nearest int32, for a value under 2**22."""
    return (value + _ROUNDER).view(I32) - constant(_ROUNDER).view(I32)


def integers_and_scale(vector: Value, most: int) -> tuple[Value, Value]:
    """Their product is near the vector, and the largest integer is `most` or its negative."""
    # Compared as integers, a NaN is the largest, and so reaches the result by the scale.
    largest = fold(vector.view(I32) & 0x7FFFFFFF, larger)
    scale = larger(largest, 0x0DA00000).view(F32) * (1 / most)  # at least about 1e-30
    return rounded(vector * (1.0 / scale)), scale


def hadamard(vector: Value, block: int) -> Value:
    """Turns each block of a power of two lanes, so that every number goes into all of its block's.

    The dot product of two such vectors is `block` times what it was.
    """
    lanes = range(vector.lanes)
    for bit in (1 << power for power in range(block.bit_length() - 1)):
        signs = constant([-1.0 if lane & bit else 1.0 for lane in lanes])
        vector = fma(vector, signs, vector.pick([lane ^ bit for lane in lanes]))
    return vector


def bfloat16(value: Value) -> Value:
    """The bits of the nearest one."""
    bits = value.view(I32)
    nearest = bits + 0x7FFF + ((bits >> 16) & 1)
    return (select(value.equals(value), nearest, 0x7FC00000) >> 16).to(I16)


def exp(value: Value) -> Value:
    """Exactly 0 below the range of float32, and finite above it."""
    value = select(value > 88.0, 88.0, value)
    shifted = fma(value, 1 / math.log(2), _ROUNDER)
    power = shifted - _ROUNDER
    rest = fma(power, _LN2_HIGH - math.log(2), fma(power, -_LN2_HIGH, value))
    series = constant(1 / math.factorial(6))
    for degree in reversed(range(6)):
        series = fma(series, rest, 1 / math.factorial(degree))
    two_to_the_power = ((shifted.view(I32) + 127) << 23).view(F32)
    return select(value < -87.0, 0.0, series * two_to_the_power)


def rough_exp(value: Value) -> Value:
    """For a value of at most 0. It is off by up to 0.01%, where bfloat16 rounds by up to 0.4%."""
    twos = value * (1 / math.log(2))
    twos = select(twos < -127.0, -127.0, twos)
    shifted = twos + (_ROUNDER + 127)
    rest = twos - (shifted - (_ROUNDER + 127))
    series = fma(fma(fma(rest, 0.05500893, 0.24221096), rest, 0.69328293), rest, 1.0)
    return series * (shifted.view(I32) << 23).view(F32)


def capped(value: Value, cap: float | None) -> Value:
    """`cap * tanh(value / cap)`."""
    return cap - 2 * cap / (exp(value * (2 / cap)) + 1.0) if cap else value


def silu(value: Value) -> Value:
    return value / (exp(0.0 - value) + 1.0)


def gelu(value: Value) -> Value:
    """In its approximation by tanh."""
    inner = value * fma(value * value, 0.044715, 1.0)
    return value / (exp(inner * (-2 * math.sqrt(2 / math.pi))) + 1.0)
