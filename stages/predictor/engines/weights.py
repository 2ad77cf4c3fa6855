"""Reads a model's weights by what they do, whatever its family calls them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from stages.models.shape import ModelShape
from stages.predictor.engines.arrays import Array
from stages.predictor.engines.checkpoint import Checkpoint, Matrix
from stages.predictor.engines.protocol import Unloadable

Linear = TypeVar("Linear")
"""A `Projection`, or what an engine has made of one."""


@dataclass(frozen=True)
class Projection:
    matrix: Matrix
    bias: Array | None = None


@dataclass(frozen=True)
class Block(Generic[Linear]):
    """Attention, or the MLP: a norm, a projection, the block's own work, and a projection back."""

    gain: Array
    inward: Linear
    """Queries, keys and values, or the gate and then what it gates."""
    outward: Linear
    gain_after: Array | None


@dataclass(frozen=True)
class Layer(Generic[Linear]):
    attention: Block[Linear]
    head_gains: Array | None
    """A row for each query head, and then for each key head."""
    window: int | None
    mlp: Block[Linear]


class Weights:
    """Nothing is kept here, so that a network can repack one layer at a time."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint, self.shape = checkpoint, ModelShape(checkpoint.config)

    def embedding_and_head(self) -> tuple[Matrix, Matrix]:
        size = self.shape.vocabulary, self.shape.hidden
        embedding = self._matrix(f"{self._root()}embed_tokens", *size)
        tied = self.shape.tied and not self._has("lm_head.weight")
        return embedding, embedding if tied else self._matrix("lm_head", *size)

    def layers(self) -> Iterator[Layer[Projection]]:
        for index, window in enumerate(self.shape.windows):
            yield self._layer(f"{self._root()}layers.{index}", window)

    def final_gain(self) -> Array:
        return self._gain(f"{self._root()}norm", self.shape.hidden)

    def sample(self) -> Matrix:
        """One matrix, to show how they are stored."""
        module = f"{self._root()}layers.0.self_attn.o_proj"
        return self._matrix(module, self.shape.hidden, self.shape.heads * self.shape.head_size)

    def uneven_keys(self) -> bool:
        """Whether keys have a bias or gains, which make a few of their numbers dwarf the rest."""
        attention = f"{self._root()}layers.0.self_attn"
        biased = any(self._has(f"{attention}.{part}_proj.bias") for part in ("k", "qkv"))
        return biased or self.shape.family.head_norms

    def _root(self) -> str:
        """A model saved without its head has no "model." in its names."""
        return "" if self._has("embed_tokens.weight") else "model."

    def _layer(self, name: str, window: int | None) -> Layer[Projection]:
        shape = self.shape
        size, hidden, inner = shape.head_size, shape.hidden, shape.intermediate
        wide, narrow = shape.heads * size, shape.kv_heads * size
        attention, mlp = f"{name}.self_attn", f"{name}.mlp"

        def gain(part: str) -> Array:
            return self._gain(f"{name}.{part}_layernorm", hidden)

        head_gains = None
        if shape.family.head_norms:
            queries, keys = (self._gain(f"{attention}.{part}_norm", size) for part in "qk")
            head_gains = np.stack([queries] * shape.heads + [keys] * shape.kv_heads)
        return Layer(
            attention=Block(
                gain=gain("input"),
                inward=self._fused(attention, "qkv", {"q": wide, "k": narrow, "v": narrow}, hidden),
                outward=self._fused(attention, "o", {"o": hidden}, wide),
                gain_after=gain("post_attention") if shape.family.gemma else None,
            ),
            head_gains=head_gains,
            window=window,
            mlp=Block(
                gain=gain("pre_feedforward" if shape.family.gemma else "post_attention"),
                inward=self._fused(mlp, "gate_up", {"gate": inner, "up": inner}, hidden),
                outward=self._fused(mlp, "down", {"down": hidden}, inner),
                gain_after=gain("post_feedforward") if shape.family.gemma else None,
            ),
        )

    def _fused(self, parent: str, whole: str, parts: dict[str, int], columns: int) -> Projection:
        if self._has(f"{parent}.{whole}_proj.weight"):  # Phi-3 stores the parts as one.
            parts = {whole: sum(parts.values())}
        modules = {f"{parent}.{part}_proj": rows for part, rows in parts.items()}
        matrix = Matrix.stack([self._matrix(name, rows, columns) for name, rows in modules.items()])
        if not any(self._has(f"{name}.bias") for name in modules):
            return Projection(matrix)
        biases = [self._vector(f"{name}.bias", rows) for name, rows in modules.items()]
        return Projection(matrix, np.concatenate(biases))

    def _gain(self, module: str, length: int) -> Array:
        gain = self._vector(f"{module}.weight", length)
        return gain + 1 if self.shape.family.gemma else gain

    def _has(self, name: str) -> bool:
        return name in self._checkpoint

    def _matrix(self, module: str, rows: int, columns: int) -> Matrix:
        matrix = self._checkpoint.matrix(module)
        _expect(f"{module}.weight", matrix.values, rows, columns)
        return matrix

    def _vector(self, name: str, length: int) -> Array:
        vector = self._checkpoint.tensor(name)
        _expect(name, vector, length)
        return vector.astype(np.float32)


def _expect(name: str, tensor: Array, *size: int) -> None:
    if tensor.shape != size:
        raise Unloadable(
            f"{name} has the shape {list(tensor.shape)}, but config.json implies {list(size)}. "
            "Upload the config that belongs to these weights."
        )
