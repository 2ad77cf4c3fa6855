"""What a decoder computes between its matrices, in plain numpy, for the tuned families."""

import math

import numpy as np
from numpy.typing import NDArray

from stages.models.rope import Rope, ropes_of
from stages.models.shape import ModelShape

Floats = NDArray[np.float32]


def norm(shape: ModelShape, rows: Floats, gain: Floats) -> Floats:
    size = np.sqrt((rows**2).mean(-1, keepdims=True) + shape.epsilon)
    normal: Floats = rows / size * gain
    return normal


def attend(
    shape: ModelShape, projected: Floats, head_gains: Floats | None, window: int | None
) -> Floats:
    """`projected` has the queries, keys and values of each token of one sequence."""
    count, size = len(projected), shape.head_size
    heads = projected.reshape(count, -1, size)
    rotated, values = heads[:, : -shape.kv_heads], heads[:, -shape.kv_heads :]
    if head_gains is not None:
        rotated = norm(shape, rotated, head_gains)
    by_head = _rotate(rotated, ropes_of(shape)[window]).transpose(1, 0, 2)
    queries = by_head[: shape.heads].reshape(shape.kv_heads, -1, count, size)
    scores = queries @ by_head[shape.heads :, None].swapaxes(2, 3)
    scores = capped(scores * shape.score_scale, shape.score_cap)
    behind = np.arange(count)[:, None] - np.arange(count)
    np.copyto(scores, -np.inf, where=(behind < 0) | (behind >= (window or count)))
    shares = np.exp(scores - scores.max(-1, keepdims=True))
    shares /= shares.sum(-1, keepdims=True)
    mixed: Floats = shares @ values.transpose(1, 0, 2)[:, None]
    return mixed.transpose(2, 0, 1, 3).reshape(count, -1)


def activate(shape: ModelShape, gated: Floats) -> Floats:
    """`gated` has each token's gate, and then what that gates."""
    gate, up = np.hsplit(gated, 2)
    inner = gate / 2
    if shape.family.gemma:
        inner = math.sqrt(2 / math.pi) * gate * (1 + 0.044715 * gate**2)
    activated: Floats = gate * (1 + np.tanh(inner)) / 2 * up
    return activated


def capped(scores: Floats, cap: float | None) -> Floats:
    return np.tanh(scores / cap) * cap if cap else scores


def _rotate(heads: Floats, rope: Rope) -> Floats:
    half = len(rope.frequencies)
    angles = np.arange(len(heads))[:, None, None] * rope.frequencies
    cos, sin = ((part(angles) * rope.amplitude).astype(np.float32) for part in (np.cos, np.sin))
    first, second, rest = np.split(heads, [half, 2 * half], axis=-1)
    return np.concatenate([first * cos - second * sin, first * sin + second * cos, rest], axis=-1)
