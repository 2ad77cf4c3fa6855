"""The forward pass in plain numpy, which the self-test holds the kernels against."""

from collections.abc import Sequence

from stages.models.forward import activate, attend, capped, norm
from stages.predictor.engines.arrays import FLOAT32, Array
from stages.predictor.engines.weights import Block, Projection, Weights


class Reference:
    def __init__(self, weights: Weights) -> None:
        self._weights, self._shape = weights, weights.shape

    def logits(self, tokens: Sequence[int]) -> Array:
        shape, (embedding, head) = self._shape, self._weights.embedding_and_head()
        state: Array = embedding.floats(FLOAT32)[list(tokens)] * shape.embedding_scale
        for layer in self._weights.layers():
            projected = _project(layer.attention.inward, norm(shape, state, layer.attention.gain))
            attended = attend(shape, projected, layer.head_gains, layer.window)
            state = state + self._change(layer.attention, attended)
            gated = _project(layer.mlp.inward, norm(shape, state, layer.mlp.gain))
            state = state + self._change(layer.mlp, activate(shape, gated))
        logits = _project(Projection(head), norm(shape, state, self._weights.final_gain()))
        return capped(logits, shape.logit_cap)

    def _change(self, block: Block[Projection], work: Array) -> Array:
        change = _project(block.outward, work)
        return change if block.gain_after is None else norm(self._shape, change, block.gain_after)


def _project(projection: Projection, rows: Array) -> Array:
    bias = 0 if projection.bias is None else projection.bias
    result: Array = rows @ projection.matrix.floats(FLOAT32).T + bias
    return result
