"""The forward pass in plain numpy, which the self-test holds the kernels against."""

import math
from collections.abc import Sequence

import numpy as np

from stages.predictor.engines.arrays import FLOAT32, Array
from stages.predictor.engines.rope import Rope, ropes_of
from stages.predictor.engines.weights import Block, Layer, Projection, Weights


class Reference:
    def __init__(self, weights: Weights) -> None:
        self._weights, self._shape = weights, weights.shape

    def logits(self, tokens: Sequence[int]) -> Array:
        shape, (embedding, head) = self._shape, self._weights.embedding_and_head()
        state = embedding.floats(FLOAT32)[list(tokens)] * shape.embedding_scale
        for layer in self._weights.layers():
            projected = _project(layer.attention.inward, self._norm(state, layer.attention.gain))
            state = state + self._change(layer.attention, self._attend(layer, projected))
            gate, up = np.hsplit(_project(layer.mlp.inward, self._norm(state, layer.mlp.gain)), 2)
            state = state + self._change(layer.mlp, self._activate(gate) * up)
        logits = _project(Projection(head), self._norm(state, self._weights.final_gain()))
        return _capped(logits, shape.logit_cap)

    def _attend(self, layer: Layer[Projection], projected: Array) -> Array:
        shape, count = self._shape, len(projected)
        heads = projected.reshape(count, -1, shape.head_size)
        rotated, values = heads[:, : -shape.kv_heads], heads[:, -shape.kv_heads :]
        if layer.head_gains is not None:
            rotated = self._norm(rotated, layer.head_gains)
        rotated = _rotate(rotated, ropes_of(shape)[layer.window])
        queries = rotated[:, : shape.heads].reshape(count, shape.kv_heads, -1, shape.head_size)
        scores = np.einsum("qhgd,khd->hgqk", queries, rotated[:, shape.heads :])
        scores = _capped(scores * shape.score_scale, shape.score_cap)
        behind = np.arange(count)[:, None] - np.arange(count)
        scores[..., (behind < 0) | (behind >= (layer.window or count))] = -np.inf
        shares = np.exp(scores - scores.max(-1, keepdims=True))
        shares /= shares.sum(-1, keepdims=True)
        mixed: Array = np.einsum("hgqk,khd->qhgd", shares, values)
        return mixed.reshape(count, -1)

    def _activate(self, gate: Array) -> Array:
        inner = gate / 2
        if self._shape.family.gemma:
            inner = math.sqrt(2 / math.pi) * (gate + 0.044715 * gate**3)
        activated: Array = gate * (1 + np.tanh(inner)) / 2
        return activated

    def _change(self, block: Block[Projection], work: Array) -> Array:
        change = _project(block.outward, work)
        return change if block.gain_after is None else self._norm(change, block.gain_after)

    def _norm(self, rows: Array, gain: Array) -> Array:
        size = np.sqrt((rows**2).mean(-1, keepdims=True) + self._shape.epsilon)
        normal: Array = rows / size * gain
        return normal


def _project(projection: Projection, rows: Array) -> Array:
    bias = 0 if projection.bias is None else projection.bias
    result: Array = rows @ projection.matrix.floats(FLOAT32).T + bias
    return result


def _rotate(heads: Array, rope: Rope) -> Array:
    half = len(rope.frequencies)
    angles = np.arange(len(heads))[:, None, None] * rope.frequencies
    pairs = (heads[..., :half] + 1j * heads[..., half : 2 * half]) * np.exp(1j * angles)
    pairs *= rope.amplitude
    return np.concatenate([pairs.real, pairs.imag, heads[..., 2 * half :]], axis=-1)


def _capped(scores: Array, cap: float | None) -> Array:
    return np.tanh(scores / cap) * cap if cap else scores
