"""The kernels that multiply rows by a packed matrix, and round the rows for that."""

from collections.abc import Iterator
from typing import NamedTuple

from stages.predictor.engines.compiled.compiler import Task
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.formats import Format, Sums
from stages.predictor.engines.compiled.language import (
    F32,
    I32,
    Bytes,
    Floats,
    Shorts,
    Value,
    Variable,
    Words,
    constant,
    loop,
    select,
    when,
)
from stages.predictor.engines.compiled.maths import (
    bfloat16,
    fma,
    fold,
    larger,
    rounded,
    smaller,
    total,
)

BLOCK = 64
"""Inputs that share a scale in int8. With one scale for a whole row, an outlier ruins the rest."""
PANEL = 2
"""Vectors of outputs whose weights lie together."""
ROWS_PER_PART = 8
_AHEAD_WORDS = 1024
_LINE_WORDS = 16
_UNROLLED_STEPS = 4


class _Ahead(NamedTuple):
    """The weights that a tile asks the CPU to fetch."""

    start: Words
    pace: Value
    """In words a step."""


def rows_of(task: Task) -> Iterator[Value]:
    first = task.part * ROWS_PER_PART
    return loop(first, smaller(first + ROWS_PER_PART, task.rows))


def narrow(
    task: Task, given: Floats, result: Words, width: Value, *, cpu: Cpu, form: Format, block: int
) -> None:
    """After a row of integers come its blocks' scales, and what undoes the weights' offset."""
    lanes = cpu.lanes
    for row in rows_of(task):
        source, target = given + row * width, result + row * width
        for start in loop(0, width, block):
            vectors = [source.vector(start + lane, lanes) for lane in range(0, block, lanes)]
            if form.bits == 16:
                for index, vector in enumerate(vectors):
                    Shorts.at(target)[start + index * lanes] = bfloat16(vector)
                continue
            # Compared as integers, a NaN is the largest, and so reaches the result by the scale.
            largest = constant(0x0DA00000, I32, lanes)  # about 1e-30
            for vector in vectors:
                largest = larger(largest, vector.view(I32) & 0x7FFFFFFF)
            scale = fold(largest, larger).view(F32) / float(2 ** (form.input_bits - 1) - 1)
            inverse, sums = 1.0 / scale, constant(0, I32, lanes)
            for index, vector in enumerate(vectors):
                integers = rounded(vector * inverse)
                place = (start + index * lanes) * (form.input_bits // 8)
                Bytes.at(target)[place] = form.in_order(integers)
                sums += integers
            notes = target + width // (32 // form.input_bits) + start // block * 2
            notes[0], notes[1] = scale, total(sums) * -form.offset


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
    parts: Value,
    *,
    cpu: Cpu,
    form: Format,
    block: int,
    grouped: bool,
) -> None:
    """It may also fill the rows just after the last. Scales are for each output or, if `grouped`,
    for each of its blocks.
    """
    lanes, columns, most = cpu.lanes, PANEL * cpu.lanes, cpu.sums // PANEL
    tiles, steps = (task.rows + (most - 1)) // most, width // form.per_word
    # A panel that several tiles read gives time to fetch the next, so each fetches a share of it.
    # Otherwise the first tile would wait for memory, which would then be idle for the others.
    pace = (tiles + (columns - 1)) // tiles

    def tile(panel: Value, first: Value, count: int) -> None:
        inputs = [given + (first + row) * width for row in range(count)]
        stored = weights + panel * steps * columns
        share = steps * (first // most * pace + columns)
        ahead = _Ahead(stored + select(tiles > 1, share, _AHEAD_WORDS), pace)
        own_scales = scales + panel * columns * (width // block if grouped else 1)
        sums = form.zeros(count, PANEL, lanes)
        for index in loop(0, width // block):
            block_scales = _vectors(own_scales + index * columns, lanes) if grouped else None
            _add_block(sums, stored, ahead, inputs, width, index, block_scales, form, block)
        biases = _vectors(bias + panel * columns, lanes)
        factors = [1.0] * PANEL if grouped else _vectors(own_scales, lanes)
        for row, row_sums in enumerate(sums):
            target = result + (first + row) * result_width + panel * columns
            for vector, running in enumerate(row_sums):
                target[vector * lanes] = fma(running.value, factors[vector], biases[vector])

    for panel in loop(task.part * panels // parts, (task.part + 1) * panels // parts):
        for first in loop(0, task.rows, most):
            left = task.rows - first
            for fewer, count in ((0, 1), (1, most // 2), (most // 2, most)):
                with when((left > fewer) & (smaller(left, most) <= count)):
                    tile(panel, first, count)


def _vectors(source: Floats, lanes: int) -> list[Value]:
    return [source.vector(vector * lanes, lanes) for vector in range(PANEL)]


def _add_block(
    sums: Sums,
    stored: Words,
    ahead: _Ahead,
    inputs: list[Words],
    width: Value,
    index: Value,
    scales: list[Value] | None,
    form: Format,
    block: int,
) -> None:
    lanes, steps = sums[0][0].value.lanes, block // form.per_word
    notes = [row + width // (32 // form.input_bits) + index * 2 for row in inputs]
    partial = form.zeros(len(inputs), PANEL, lanes) if scales else sums
    if form.integer_sums:
        partial = [[Variable(row[1].spread(lanes)) for _ in range(PANEL)] for row in notes]
    unrolled = _UNROLLED_STEPS if form.narrow else 1
    for first in loop(index * steps, (index + 1) * steps, unrolled):
        for step in (first + offset for offset in range(unrolled)):
            here = stored + step * (PANEL * lanes)
            if len(inputs) > 1:  # With one row, the CPU's own prefetching does better.
                for line in range(0, PANEL * lanes, _LINE_WORDS):
                    ahead.start.prefetch(step * ahead.pace + line)
            words = [here.vector(vector * lanes, lanes) for vector in range(PANEL)]
            form.accumulate(partial, words, inputs, step)
    if partial is sums:
        return
    for row, row_sums, row_partial in zip(notes, sums, partial, strict=True):
        for vector, (running, part) in enumerate(zip(row_sums, row_partial, strict=True)):
            value, scale = part.value, scales[vector] if scales else constant(1.0)
            if form.integer_sums:
                value, scale = value.to(F32), scale * Floats.at(row)[0]
            running.value = fma(value, scale, running.value)
