"""The kernels that multiply rows by a packed matrix, and round the rows for that."""

import itertools
from dataclasses import dataclass
from typing import NamedTuple

from stages.predictor.engines.compiled.compiler import Task
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.formats import NOTES, Format, Sums
from stages.predictor.engines.compiled.language import (
    F32,
    I32,
    LINE_WORDS,
    Floats,
    Value,
    Variable,
    Words,
    constant,
    loop,
    select,
    when,
)
from stages.predictor.engines.compiled.maths import fma, smaller

BLOCK = 64
"""Inputs that share a scale in int8. With one scale for a whole row, an outlier ruins the rest."""
PANEL = 2
"""Vectors of outputs whose weights lie together."""
TILE = 8
"""The most rows that are multiplied at once."""
_AHEAD_WORDS = 2048
_BIAS = 1.5 * 2**23
"""With an integer under 2**22 added to its bits, this float is larger by that integer."""


class _Ahead(NamedTuple):
    """The weights that a tile asks the CPU to fetch."""

    start: Words
    pace: Value
    """In words a step."""


@dataclass(frozen=True)
class _Inputs:
    """The rows to multiply.

    Once they are rounded, a tile's rows lie together for each block, with their notes after them.
    A tile then reads one stretch of memory from its start to its end.

    If they are `biased`, a block's sums start from the bits of `_BIAS`, and so are floats with no
    conversion. A last note has what that has added to the row's results so far. The scales of
    blocks alternate in sign, which keeps it too small to cost precision.
    """

    start: Words
    width: Value
    form: Format
    block: int
    grouped: bool

    @property
    def biased(self) -> bool:
        return self.form.input_bits == 8 and not self.grouped

    def of(self, first: Value, count: int, index: Value) -> tuple[list[Words], list[Words]]:
        """That block of some rows of one tile: the numbers of each, and the notes of each."""
        if not self.form.narrow:
            start = self.start + first * self.width + index * self.block
            return [start + self.width * row for row in range(count)], [start] * count
        words = self.block * self.form.input_bits // 32
        noted = NOTES + self.biased
        blocks_before = first // TILE * (self.width // self.block) + index
        start = self.start + blocks_before * (TILE * (words + noted))
        numbers, notes = start + first % TILE * words, start + TILE * words + first % TILE * noted
        rows = range(count)
        return [numbers + row * words for row in rows], [notes + row * noted for row in rows]


def narrow(
    task: Task,
    given: Floats,
    result: Words,
    width: Value,
    *,
    cpu: Cpu,
    form: Format,
    block: int,
    grouped: bool,
) -> None:
    inputs = _Inputs(result, width, form, block, grouped)
    for row in task.rows():
        sign, excess = Variable(constant(1.0)), Variable(constant(0.0))
        for index in loop(0, width // block):
            [numbers], [notes] = inputs.of(row, 1, index)
            vector = given.vector(row * width + index * block, block)
            form.store_inputs(vector * sign.value, numbers, notes)
            if inputs.biased:
                notes[0] = scale = Floats.at(notes)[0] * sign.value
                notes[1] += constant(_BIAS).view(I32)
                notes[NOTES] = excess.value = fma(scale, _BIAS, excess.value)
                sign.value *= -1.0


def multiply(
    task: Task,
    given: Words,
    result: Floats,
    weights: Words,
    scales: Floats,
    bias: Floats,
    width: Value,
    result_width: Value,
    panels: Value,
    *,
    cpu: Cpu,
    form: Format,
    block: int,
    grouped: bool,
) -> None:
    """It may also fill the rest of the last `TILE` of rows. Scales are for each output or, if
    `grouped`, for each of its blocks.
    """
    lanes, columns, most = cpu.lanes, PANEL * cpu.lanes, cpu.sums // PANEL
    tiles, steps = (task.stop - task.first + (most - 1)) // most, width // form.per_word
    # A panel that several tiles read gives time to fetch the next, so each fetches a share of it.
    # Otherwise the first tile would wait for memory, which would then be idle for the others.
    pace = (tiles + (columns - 1)) // tiles
    inputs = _Inputs(given, width, form, block, grouped)

    def tile(panel: Value, first: Value, count: int) -> None:
        stored = weights + panel * steps * columns
        share = steps * ((first - task.first) // most * pace + columns)
        ahead = _Ahead(stored + select(tiles > 1, share, _AHEAD_WORDS), pace)
        own_scales = scales + panel * columns * (width // block if grouped else 1)
        targets = [result + (first + row) * result_width + panel * columns for row in range(count)]
        for target, line in itertools.product(targets, range(0, columns, LINE_WORDS)):
            target.prefetch(line)
        sums = form.zeros(count, PANEL, lanes)
        for index in loop(0, width // block):
            block_scales = _vectors(own_scales + index * columns, lanes) if grouped else None
            numbers, notes = inputs.of(first, count, index)
            _add_block(sums, stored, ahead, numbers, notes, index, block_scales, inputs)
        biases = _vectors(bias + panel * columns, lanes)
        factors = [1.0] * PANEL if grouped else _vectors(own_scales, lanes)
        _, last_notes = inputs.of(first, count, width // block - 1)
        for target, row_sums, row_notes in zip(targets, sums, last_notes, strict=True):
            excess = Floats.at(row_notes)[NOTES] if inputs.biased else 0.0
            for vector, running in enumerate(row_sums):
                product = running.value - excess
                target[vector * lanes] = fma(product, factors[vector], biases[vector])

    for panel in task.share(panels):
        for first in loop(task.first, task.stop, most):
            left = task.stop - first
            for fewer, count in ((0, 1), (1, most // 2), (most // 2, most)):
                with when((left > fewer) & (smaller(left, most) <= count)):
                    tile(panel, first, count)


def _vectors(source: Floats, lanes: int) -> list[Value]:
    return [source.vector(vector * lanes, lanes) for vector in range(PANEL)]


def _add_block(
    sums: Sums,
    stored: Words,
    ahead: _Ahead,
    numbers: list[Words],
    notes: list[Words],
    index: Value,
    scales: list[Value] | None,
    inputs: _Inputs,
) -> None:
    form = inputs.form
    lanes, steps = sums[0][0].value.lanes, inputs.block // form.per_word
    columns = PANEL * lanes
    partial = form.first_sums(notes, PANEL, lanes) if scales or form.integer_sums else sums
    weights, fetched = stored + index * (steps * columns), ahead.start + index * steps * ahead.pace
    for step in loop(0, steps):
        for line in range(0, columns, LINE_WORDS):
            fetched.prefetch(step * ahead.pace + line)
        words = [weights.vector(step * columns + at, lanes) for at in range(0, columns, lanes)]
        form.accumulate(partial, words, numbers, step)
    if partial is sums:
        return
    for row, row_sums, row_partial in zip(notes, sums, partial, strict=True):
        for vector, (running, part) in enumerate(zip(row_sums, row_partial, strict=True)):
            value, scale = part.value, scales[vector] if scales else constant(1.0)
            if form.integer_sums:
                value = value.view(F32) if inputs.biased else value.to(F32)
                scale *= Floats.at(row)[0]
            running.value = fma(value, scale, running.value)
