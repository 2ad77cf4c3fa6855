"""A model as one program of kernels, from its tokens' embeddings to their logits."""

import functools
import math
from array import array
from collections.abc import Collection, Iterator, Sequence
from typing import Any

import numpy as np

from stages.models.rope import ropes_of
from stages.predictor.engines.arrays import Array, aligned_zeros
from stages.predictor.engines.backend import MAX_CANDIDATES, Chunk
from stages.predictor.engines.cache import PagedCache
from stages.predictor.engines.compiled.attention import attend
from stages.predictor.engines.compiled.compiler import Kernel, compiled
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.formats import Format
from stages.predictor.engines.compiled.layout import PAGE, ROW, Heads
from stages.predictor.engines.compiled.logits import SumWeights, finish_logits
from stages.predictor.engines.compiled.packed_model import PackedModel
from stages.predictor.engines.compiled.packing import Packed, padded
from stages.predictor.engines.compiled.products import TILE, multiply, narrow
from stages.predictor.engines.compiled.program import ALL_ROWS, Argument, Count, Operation, Program
from stages.predictor.engines.compiled.rope_table import RopeTable
from stages.predictor.engines.compiled.rows import activate, add_and_normalise
from stages.predictor.engines.compiled.storing import rotate_and_store
from stages.predictor.engines.limits import CacheLimits
from stages.predictor.engines.sampler import BLOCK, Logits
from stages.predictor.engines.threads import ThreadGovernor
from stages.predictor.engines.weights import Layer

PREFILL_TOKENS = 128
"""The most tokens of prompts in one step, which is how long a prompt can hold the replies up."""
_MAX_ROWS = PREFILL_TOKENS + MAX_CANDIDATES


class Network:
    """The scheduler's backend. Its buffers hold one step, so one thread may use it at a time."""

    batch_invariant = True
    block = PAGE

    def __init__(
        self, model: PackedModel, cpu: Cpu, limits: CacheLimits, governor: ThreadGovernor
    ) -> None:
        self.shape = shape = model.shape
        self._embedding, self._cpu, self._governor = model.embedding, cpu, governor
        forms = model.precision.key_and_value_formats(cpu)
        self._heads = Heads(shape.heads, shape.kv_heads, shape.head_size, *forms)
        slots, words = shape.layers * shape.kv_heads, self._heads.slot_words
        self.cache = PagedCache(PAGE, 4 * slots * words // PAGE, limits)
        pages = self.cache.data.view(np.int32).reshape(-1, slots, words)
        self.cache.cleared = pages[..., self._heads.unmasked]
        self._first_page = self.cache.data.ctypes.data
        self.formats: dict[Format, None] = {}

        def rows_of(width: int, rows: int = _MAX_ROWS) -> Array:
            return aligned_zeros(rows + TILE, padded(width))

        self._rows = np.zeros(_MAX_ROWS, ROW)
        self._ropes = {
            w: RopeTable(r, shape.head_size, _MAX_ROWS) for w, r in ropes_of(shape).items()
        }
        self._state, self._change, self._normal = (rows_of(shape.hidden) for _ in range(3))
        self._projected = rows_of((shape.heads + 2 * shape.kv_heads) * shape.head_size)
        self._attended = rows_of(shape.heads * shape.head_size)
        self._gated, self._inner = (
            rows_of(2 * padded(shape.intermediate)),
            rows_of(shape.intermediate),
        )
        # A buffer for each layout, so that in a chain no row lies where another thread has one.
        self._narrowed = functools.cache(lambda width, **layout: rows_of(width))
        self._logits = rows_of(shape.vocabulary, MAX_CANDIDATES)
        blocks = self._logits.reshape(len(self._logits), -1, BLOCK)
        self._maxima = np.zeros(blocks.shape[:2], np.float32)
        self._blocks_and_maxima = list(zip(blocks, self._maxima, strict=True))
        self._sum_weights = SumWeights(blocks.shape[1], cpu)
        self._inputs = self._state, self._change
        self._peaks_and_sums = np.zeros((MAX_CANDIDATES, 2), np.float32)
        self._program = Program(list(self._operations(model)), cpu, governor.most)

    def decode_rows(self, candidates: Collection[int]) -> int:
        return sum(candidates)

    def prefill_tokens(self, decoding: int) -> int:
        """Two threads then get equal shares of whole tiles."""
        return PREFILL_TOKENS - decoding % (2 * TILE)

    def forward(self, chunks: Sequence[Chunk]) -> list[Logits]:
        first, size = self._first_page, self.cache.page_bytes
        tables = array("q", [first + size * page for chunk in chunks for page in chunk.pages])
        table, giving, silent = tables.buffer_info()[0], [], []  # Rows that give logits go first.
        for chunk in chunks:
            silent += [(token, at, table) for at, token in enumerate(chunk.tokens, chunk.start)]
            if chunk.outputs:
                giving += silent[-chunk.outputs :]
                del silent[-chunk.outputs :]
            table += tables.itemsize * len(chunk.pages)
        shape, rows = self.shape, giving + silent
        self._rows[: len(rows)] = rows
        for rope in self._ropes.values():
            rope.load(position for _, position, _ in rows)
        state, change = (buffer[: len(rows)] for buffer in self._inputs)
        state[:], change[:] = 0, 0
        change[:, : shape.hidden] = self._embedding.rows(self._rows["token"][: len(rows)])
        if shape.embedding_scale != 1:
            change *= shape.embedding_scale
        self._program.run((len(rows), len(giving)), self._governor())
        logsumexps = [
            peak + math.log(total) if total > 0 else math.nan
            for peak, total in self._peaks_and_sums[: len(giving)].tolist()
        ]
        return [
            Logits(*row, logsumexp, self._sum_weights)
            for row, logsumexp in zip(self._blocks_and_maxima, logsumexps, strict=False)
        ]

    def _operations(self, model: PackedModel) -> Iterator[Operation]:
        shape = self.shape
        gain_after = None
        for index, layer in enumerate(model.layers):
            yield self._normalise(gain_after, layer.attention.gain, Count.ROWS)
            yield from self._multiply(
                layer.attention.inward, self._normal, self._projected, Count.ROWS
            )
            yield self._store(layer, index)
            # Past the last keys and values, only the rows that give logits matter.
            count = Count.OUTPUTS if index == shape.layers - 1 else Count.ROWS
            yield self._attend(layer, index, count)
            yield from self._multiply(layer.attention.outward, self._attended, self._change, count)
            yield self._normalise(layer.attention.gain_after, layer.mlp.gain, count)
            yield from self._multiply(layer.mlp.inward, self._normal, self._gated, count)
            sizes = shape.intermediate, self._gated.shape[1], self._inner.shape[1]
            yield self._by_row(
                activate, [self._gated, self._inner, *sizes], count, gemma=shape.family.gemma
            )
            yield from self._multiply(layer.mlp.outward, self._inner, self._change, count)
            gain_after = layer.mlp.gain_after
        yield self._normalise(gain_after, model.final_gain, Count.OUTPUTS)
        yield from self._multiply(model.head, self._normal, self._logits, Count.OUTPUTS)
        code = compiled(finish_logits, self._cpu, cap=shape.logit_cap)
        buffers = self._logits, self._maxima, self._peaks_and_sums
        arguments = *buffers, shape.vocabulary, self._logits.shape[1]
        yield Operation(code, arguments, Count.OUTPUTS, 1)

    def _by_row(
        self, kernel: Kernel, arguments: Sequence[Argument], count: Count, **constants: Any
    ) -> Operation:
        return Operation(compiled(kernel, self._cpu, **constants), arguments, count, TILE)

    def _normalise(self, gain_after: Array | None, gain: Array, count: Count) -> Operation:
        buffers = self._state, self._change, self._normal
        gains = 0 if gain_after is None else gain_after, gain
        return self._by_row(
            add_and_normalise,
            [*buffers, *gains, self.shape.hidden, self._state.shape[1]],
            count,
            epsilon=self.shape.epsilon,
            normalise_change=gain_after is not None,
        )

    def _multiply(
        self, packed: Packed, given: Array, result: Array, count: Count
    ) -> Iterator[Operation]:
        form, block, width = packed.form, packed.block, given.shape[1]
        self.formats[form] = None
        layout = {"form": form, "block": block, "grouped": packed.grouped}
        if form.narrow:
            narrowed = self._narrowed(width, **layout)
            yield self._by_row(narrow, [given, narrowed, width], count, **layout)
            given = narrowed
        code = compiled(multiply, self._cpu, **layout)
        sizes = width, result.shape[1], packed.panels
        arguments = given, result, packed.words, packed.scales, packed.bias, *sizes
        yield Operation(code, arguments, count, pieces=packed.panels)

    def _store(self, layer: Layer[Packed], index: int) -> Operation:
        shape, rope = self.shape, self._ropes[layer.window]
        gains = 0 if layer.head_gains is None else layer.head_gains
        code = compiled(
            rotate_and_store,
            self._cpu,
            heads=self._heads,
            rotated=rope.rotated,
            score_scale=shape.score_scale,
            epsilon=shape.epsilon if shape.family.head_norms else None,
        )
        arguments = self._rows, self._projected, self._projected.shape[1], rope.rows, gains, index
        return Operation(code, arguments, Count.ROWS, pieces=shape.kv_heads)

    def _attend(self, layer: Layer[Packed], index: int, count: Count) -> Operation:
        code = compiled(attend, self._cpu, heads=self._heads, cap=self.shape.score_cap)
        given, result = ((each, each.shape[1]) for each in (self._projected, self._attended))
        arguments = self._rows, *given, *result, index, layer.window or ALL_ROWS
        return Operation(code, arguments, count, pieces=self.shape.kv_heads, attends=True)
