"""All of a model's weights as the kernels read them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from stages.models.shape import ModelShape
from stages.predictor.engines.arrays import Array
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.embedding import Embedding
from stages.predictor.engines.compiled.packing import Packed, Precision, pack, pad
from stages.predictor.engines.weights import Block, Layer, Projection, Weights


@dataclass(frozen=True)
class PackedModel:
    shape: ModelShape
    precision: Precision
    head: Packed
    embedding: Embedding
    final_gain: Array
    layers: Sequence[Layer[Packed]]

    @classmethod
    def of(cls, parts: Sequence[Any]) -> "PackedModel":
        """From what `packed_parts` gave, wherever that is now."""
        (shape, precision, head, embedding, final_gain), *layers = parts
        return cls(shape, precision, head, embedding, final_gain, layers)


def packed_parts(weights: Weights, precision: Precision, cpu: Cpu) -> Iterator[Any]:
    """Everything but the layers, and then one layer at a time."""

    def packed(projection: Projection) -> Packed:
        return pack(projection.matrix, projection.bias, precision, cpu)

    def ends() -> tuple[Packed, Embedding]:
        embedding, head = weights.embedding_and_head()
        output = packed(Projection(head.rounded() if precision.int8 else head))
        return output, Embedding.of(embedding, output if head is embedding else None)

    def block(given: Block[Projection]) -> Block[Packed]:
        after = None if given.gain_after is None else pad(given.gain_after)
        return Block(pad(given.gain), packed(given.inward), packed(given.outward), after)

    yield weights.shape, precision, *ends(), pad(weights.final_gain())
    for layer in weights.layers():
        yield Layer(block(layer.attention), layer.head_gains, layer.window, block(layer.mlp))
