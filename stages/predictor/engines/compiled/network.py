"""A model as one program of kernels, from its tokens' embeddings to the tokens that it draws."""

import functools
import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from stages.predictor.engines.compiled.attention import attend
from stages.predictor.engines.compiled.compiler import Kernel, compiled
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.embedding import Embedding
from stages.predictor.engines.compiled.formats import Format
from stages.predictor.engines.compiled.layout import ROW, Heads
from stages.predictor.engines.compiled.memory import Arena, PagePool
from stages.predictor.engines.compiled.packing import Packed, Precision, pack, pad, padded
from stages.predictor.engines.compiled.products import TILE, multiply, narrow
from stages.predictor.engines.compiled.program import ALL_ROWS, Argument, Count, Operation, Program
from stages.predictor.engines.compiled.rows import activate, add_and_normalise
from stages.predictor.engines.compiled.sampling import DRAW, DRAWN, sample
from stages.predictor.engines.compiled.storing import turn_and_store
from stages.predictor.engines.compiled.turns import Turns
from stages.predictor.engines.tuned.weights import Layer, Projection, Weights

MAX_DRAWS = 64
MAX_ROWS = 128 + MAX_DRAWS

Row = tuple[int, int, int]
"""As `ROW`."""
Draw = tuple[float, ...]
"""As `DRAW`."""


class Network:
    """Its buffers hold one step, so one thread may use it at a time."""

    def __init__(self, weights: Weights, precision: Precision, cpu: Cpu, threads: int) -> None:
        self.shape = shape = weights.shape
        self._precision, self._cpu, self._threads = precision, cpu, threads
        forms = precision.key_and_value_formats(cpu)
        self._heads = Heads(shape.heads, shape.kv_heads, shape.head_size, *forms)
        self._arena = Arena()
        self.pool = PagePool(4 * len(shape.windows) * shape.kv_heads * self._heads.slot_words)
        self.formats: dict[Format, None] = {}

        def rows_of(width: int, rows: int = MAX_ROWS) -> Tensor:
            return torch.zeros(rows + TILE, padded(width))

        self._rows = np.zeros(MAX_ROWS, ROW)
        self._draws, self._drawn = np.zeros(MAX_DRAWS, DRAW), np.zeros(MAX_DRAWS, DRAWN)
        self._turns = {w: Turns(rope, shape.head_size, MAX_ROWS) for w, rope in shape.ropes.items()}
        self._state, self._change, self._normal = (rows_of(shape.hidden) for _ in range(3))
        self._projected = rows_of((shape.heads + 2 * shape.kv_heads) * shape.head_size)
        self._attended = rows_of(shape.heads * shape.head_size)
        self._gated, self._inner = (
            rows_of(2 * padded(shape.intermediate)),
            rows_of(shape.intermediate),
        )
        # A buffer for each layout, so that in a chain no row lies where another thread has one.
        self._narrowed = functools.cache(lambda width, form, block: rows_of(width))
        self._logits = rows_of(shape.vocabulary, MAX_DRAWS)
        self._program = Program(list(self._operations(weights)), cpu, threads)

    def step(
        self, rows: Sequence[Row], outputs: int, draws: Sequence[Draw], threads: int
    ) -> list[tuple[int, float]]:
        """Stores the rows in their pages, and draws from the logits of the first `outputs`.

        Each draw gives a token, and the log-probability that the model gave it.
        """
        count = len(rows)
        self._rows[:count], self._draws[: len(draws)] = rows, draws
        for turns in self._turns.values():
            turns.load(self._rows["position"][:count])
        state, change = self._state.numpy()[:count], self._change.numpy()[:count]
        state[:], change[:] = 0, 0
        change[:, : self.shape.hidden] = self._embedding.rows(self._rows["token"][:count])
        change *= self.shape.embedding_scale
        self._program.run((count, outputs, len(draws)), threads)
        return [
            (token, below_best - math.log(total) if total > 0 else math.nan)
            for token, below_best, total in self._drawn[: len(draws)].tolist()
        ]

    def logits(self, outputs: int) -> Tensor:
        """Of the last step."""
        logits, cap = self._logits[:outputs, : self.shape.vocabulary], self.shape.logit_cap
        return (logits / cap).tanh() * cap if cap else logits.clone()

    def _operations(self, weights: Weights) -> Iterator[Operation]:
        shape = self.shape
        self._embedding, head = self._embedding_and_head(weights)
        gain_after = None
        for index, layer in enumerate(weights.layers()):
            yield self._normalise(gain_after, layer.attention.gain, Count.ROWS)
            yield from self._project(
                layer.attention.inward, self._normal, self._projected, Count.ROWS
            )
            yield self._store(layer, index)
            # Past the last keys and values, only the rows that give logits matter.
            count = Count.OUTPUTS if index == len(shape.windows) - 1 else Count.ROWS
            yield self._attend(layer, index, count)
            yield from self._project(layer.attention.outward, self._attended, self._change, count)
            yield self._normalise(layer.attention.gain_after, layer.mlp.gain, count)
            yield from self._project(layer.mlp.inward, self._normal, self._gated, count)
            sizes = shape.intermediate, self._gated.shape[1], self._inner.shape[1]
            yield self._by_row(
                activate, [self._gated, self._inner, *sizes], count, gemma=shape.gemma
            )
            yield from self._project(layer.mlp.outward, self._inner, self._change, count)
            gain_after = layer.mlp.gain_after
        yield self._normalise(gain_after, weights.final_gain(), Count.OUTPUTS)
        yield from self._multiply(head, self._normal, self._logits, Count.OUTPUTS)
        width = self._logits.shape[1]
        scratch = torch.zeros(self._threads, width)
        arguments = (self._draws, self._drawn, self._logits, scratch, shape.vocabulary, width)
        yield Operation(compiled(sample, self._cpu, cap=shape.logit_cap), arguments, Count.DRAWS, 1)

    def _embedding_and_head(self, weights: Weights) -> tuple[Embedding, Packed]:
        embedding, head = weights.embedding_and_head()
        packed = self._pack(Projection(head.rounded() if self._precision.int8 else head))
        return Embedding.of(embedding, packed if head is embedding else None), packed

    def _by_row(
        self, kernel: Kernel, arguments: Sequence[Argument], count: Count, **constants: Any
    ) -> Operation:
        return Operation(compiled(kernel, self._cpu, **constants), arguments, count, TILE)

    def _normalise(self, gain_after: Tensor | None, gain: Tensor, count: Count) -> Operation:
        buffers = self._state, self._change, self._normal
        gains = 0 if gain_after is None else pad(gain_after), pad(gain)
        return self._by_row(
            add_and_normalise,
            [*buffers, *gains, self.shape.hidden, self._state.shape[1]],
            count,
            epsilon=self.shape.epsilon,
            normalise_change=gain_after is not None,
        )

    def _pack(self, projection: Projection) -> Packed:
        return pack(projection.matrix, projection.bias, self._precision, self._cpu, self._arena)

    def _project(
        self, projection: Projection, given: Tensor, result: Tensor, count: Count
    ) -> Iterator[Operation]:
        return self._multiply(self._pack(projection), given, result, count)

    def _multiply(
        self, packed: Packed, given: Tensor, result: Tensor, count: Count
    ) -> Iterator[Operation]:
        form, block, width = packed.form, packed.block, given.shape[1]
        self.formats[form] = None
        if form.narrow:
            narrowed = self._narrowed(width, form, block)
            yield self._by_row(narrow, [given, narrowed, width], count, form=form, block=block)
            given = narrowed
        parts = min(packed.panels, self._threads)
        code = compiled(multiply, self._cpu, form=form, block=block, grouped=packed.grouped)
        sizes = width, result.shape[1], packed.panels
        arguments = given, result, packed.words, packed.scales, packed.bias, *sizes
        yield Operation(code, arguments, count, ALL_ROWS, parts)

    def _store(self, layer: Layer, index: int) -> Operation:
        shape, turns = self.shape, self._turns[layer.window]
        gains = 0 if layer.head_gains is None else layer.head_gains
        return self._by_row(
            turn_and_store,
            [self._rows, self._projected, self._projected.shape[1], turns.rows, gains, index],
            Count.ROWS,
            heads=self._heads,
            turned=turns.turned,
            score_scale=shape.score_scale,
            epsilon=shape.epsilon if shape.head_norms else None,
        )

    def _attend(self, layer: Layer, index: int, count: Count) -> Operation:
        code = compiled(attend, self._cpu, heads=self._heads, cap=self.shape.score_cap)
        given, result = ((each, each.shape[1]) for each in (self._projected, self._attended))
        arguments = self._rows, *given, *result, index, layer.window or ALL_ROWS
        return Operation(code, arguments, count, 1, self.shape.kv_heads, attends=True)
