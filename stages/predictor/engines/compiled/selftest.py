"""Holds the kernels against numpy, on a small random model with the same heads as the real one."""

import itertools

import numpy as np

from stages.models.shape import ModelShape
from stages.predictor.engines.arrays import Array, DType
from stages.predictor.engines.backend import Backend, Chunk
from stages.predictor.engines.checkpoint import Matrix
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.layout import PAGE
from stages.predictor.engines.compiled.network import Network
from stages.predictor.engines.compiled.packed_model import PackedModel, packed_parts
from stages.predictor.engines.compiled.packing import Precision
from stages.predictor.engines.compiled.reference import Reference
from stages.predictor.engines.compiled.residence import in_memory
from stages.predictor.engines.limits import LARGEST_HEAD, CacheLimits, kernels_suit
from stages.predictor.engines.threads import ThreadGovernor
from stages.predictor.engines.weights import Weights

_TOKENS, _OUTPUTS = PAGE + 9, 3
_TOLERANCE = 0.1
_LARGEST_GROUP = 128
"""Attention keeps a group of heads on the stack."""


class KernelsUnsound(Exception):
    """The compiled kernels can't serve this model on this machine."""


class _RandomWeights(Weights):
    """Its matrices are stored as `like` is, and its head as `head_like`."""

    def __init__(self, shape: ModelShape, like: Matrix, head_like: DType) -> None:
        groups = 1 if like.scale is None else like.scale.shape[1]
        self._like, self._head_like = like, head_like
        self._group = like.values.shape[1] // groups if groups > 1 else None
        width = self._group or 128
        small = {"hidden_size": width, "intermediate_size": width, "vocab_size": 100}
        small |= {"num_hidden_layers": 1, "head_dim": shape.head_size, "tie_word_embeddings": True}
        self.shape = ModelShape(shape.config | small | {"layer_types": shape.layer_types[:1]})

    def _has(self, name: str) -> bool:
        return False

    def _matrix(self, module: str, rows: int, columns: int) -> Matrix:
        values = _noise(module, rows, columns) * columns**-0.5
        if "embed" in module or self._like.scale is None:
            return Matrix(values.astype(self._head_like))
        largest = 2 ** (self._like.bits - 1) - 1
        grouped = values.reshape(rows, -1, self._group or columns)
        scale = np.abs(grouped).max(-1) / largest
        integers = (grouped / scale[..., None]).round().reshape(rows, columns).astype(np.int8)
        return Matrix(integers, scale, self._like.bits)

    def _vector(self, name: str, length: int) -> Array:
        return _noise(name, length) * 0.2 + (0 if self.shape.family.gemma else 1)


def _noise(name: str, *size: int) -> Array:
    return np.random.default_rng(sum(name.encode())).standard_normal(size, np.float32)


def logits_of(backend: Backend, tokens: list[int], outputs: int) -> Array:
    """Of the last `outputs` tokens, which go through the backend one at a time, as a reply does."""
    cache, silent, found = backend.cache, len(tokens) - outputs, []
    starts = [*range(0, silent, PAGE), *range(silent, len(tokens) + 1)]
    pages: list[int] = []
    for start, stop in itertools.pairwise(starts):
        cache.reserve(pages, start, stop)
        cache.clear(pages, start, stop)
        logits = backend.forward([Chunk(tokens[start:stop], start, pages, stop > silent)])
        found += [row.blocks.flatten()[: backend.shape.vocabulary] for row in logits]
    cache.release(pages)
    return np.stack(found)


def self_test(weights: Weights, precision: Precision, cpu: Cpu) -> None:
    """Raises KernelsUnsound. It also compiles most of the kernels that the real model needs."""
    shape, like = weights.shape, weights.sample()
    if not kernels_suit(shape.head_size, cpu.lanes):
        raise KernelsUnsound(
            f"a head must have a multiple of {cpu.lanes} numbers, up to {LARGEST_HEAD}"
        )
    if shape.heads % shape.kv_heads or shape.heads // shape.kv_heads > _LARGEST_GROUP:
        raise KernelsUnsound(
            f"key heads must have equal groups of up to {_LARGEST_GROUP} query heads"
        )
    dtype = like.values.dtype if like.scale is None else precision.dtype
    small = _RandomWeights(shape, like, dtype)
    tokens, limits = list(range(_TOKENS)), CacheLimits(_TOKENS, 1, 1, 1, prefix_bytes=0)
    expected = Reference(small).logits(tokens)[-_OUTPUTS:]
    model = PackedModel.of(in_memory(packed_parts(small, precision, cpu)))
    try:
        found = logits_of(Network(model, cpu, limits, ThreadGovernor(1)), tokens, _OUTPUTS)
    except (OSError, RuntimeError) as failure:
        raise KernelsUnsound(str(failure).strip().partition("\n")[0][:200]) from failure
    error = float(np.linalg.norm(found - expected) / np.linalg.norm(expected))
    if not error < _TOLERANCE:
        raise KernelsUnsound(f"their result is off by {error:.0%}")
