"""The kernels that store keys and values in pages, and attend to them.

A page holds `PAGE` tokens. For each layer and key head it has the keys, laid out so that a vector
spans tokens, and then the values, so that a vector spans a head. Both products are therefore the
same step as a matrix's. A row finds its pages in a table of addresses, so rows can share pages.
"""

import math
from dataclasses import dataclass

import numpy as np

from stages.predictor.engines.compiled.compiler import Task
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.formats import Format, Sums
from stages.predictor.engines.compiled.language import (
    F32,
    I32,
    I64,
    Bytes,
    Floats,
    Index,
    Longs,
    Record,
    Shorts,
    Value,
    Words,
    constant,
    loop,
    select,
)
from stages.predictor.engines.compiled.maths import (
    bfloat16,
    capped,
    exp,
    fma,
    fold,
    lane_numbers,
    larger,
    smaller,
    total,
)
from stages.predictor.engines.compiled.products import rows_of
from stages.predictor.engines.compiled.rows import inverse_size

PAGE = 64
ROW = np.dtype([("token", np.int64), ("position", np.int64), ("pages", np.int64)])
"""`pages` is the address of the row's table."""


@dataclass(frozen=True)
class Heads:
    queries: int
    keys: int
    size: int
    form: Format
    """Of the pages."""

    @property
    def words(self) -> int:
        """Of one head's keys in a page, or its values."""
        return PAGE * self.size // self.form.per_word


def turn_and_store(
    task: Task,
    rows: Bytes,
    projected: Floats,
    width: Value,
    turns: Floats,
    gains: Floats,
    layer: Value,
    *,
    cpu: Cpu,
    heads: Heads,
    turned: int,
    score_scale: float,
    epsilon: float | None,
) -> None:
    """Queries are changed in place. With an `epsilon`, each head is normalised first.

    A row's `turns` are the factors of a head's numbers, and then those of their partners.
    """
    size, form, half = heads.size, heads.form, turned // 2
    partners = [*range(half, turned), *range(half), *range(turned, size)]

    def prepared(source: Floats, head: Value, factors: Floats) -> Value:
        numbers = source + head * size
        vector = numbers.vector(0, size)
        if epsilon is not None:
            count, lanes = constant(size, I64), cpu.lanes
            vector *= inverse_size(
                lambda at: numbers.vector(at, lanes), size, count, lanes, epsilon
            )
            vector *= gains.vector(head * size, size)
        crossed = vector.pick(partners) * factors.vector(size, size)
        return fma(vector, factors.vector(0, size), crossed)

    staged, numbers = Words.local(size), Shorts if form.bits == 16 else Words
    for row in rows_of(task):
        source, factors = projected + row * width, turns + row * (2 * size)
        for head in loop(0, heads.queries):
            _store_input(
                source + head * size, 0, prepared(source, head, factors) * score_scale, form
            )
        record = Record(rows, ROW, row)
        page = Words.at(Longs.at(record["pages"])[record["position"] // PAGE])
        token = record["position"] % PAGE
        for head in loop(0, heads.keys):
            keys = page + (layer * heads.keys + head) * (2 * heads.words)
            staged[0] = _stored(prepared(source, head + heads.queries, factors), form)
            for word in loop(0, size // form.per_word):
                keys[word * PAGE + token] = staged[word]
            staged[0] = _stored(
                source.vector((head + heads.queries + heads.keys) * size, size), form
            )
            values = numbers.at(keys + heads.words + token // form.per_word * size)
            for index in loop(0, size):
                values[index * form.per_word + token % form.per_word] = numbers.at(staged)[index]


def _stored(vector: Value, form: Format) -> Value:
    return bfloat16(vector) if form.bits == 16 else vector


def _store_input(target: Floats, index: Index, vector: Value, form: Format) -> None:
    if form.narrow:
        Shorts.at(target)[index] = bfloat16(vector)
    else:
        target[index] = vector


def attend(
    task: Task,
    rows: Bytes,
    projected: Floats,
    width: Value,
    results: Floats,
    result_width: Value,
    layer: Value,
    window: Value,
    *,
    cpu: Cpu,
    heads: Heads,
    cap: float | None,
) -> None:
    """One row's queries of one key head. The softmax is kept up to date page by page."""
    lanes, size, form, group = cpu.lanes, heads.size, heads.form, heads.queries // heads.keys
    key_head, row = task.part // task.rows, task.part % task.rows
    record, queries = Record(rows, ROW, row), projected + row * width + key_head * (group * size)
    table, newest = Longs.at(record["pages"]), record["position"]
    oldest = larger(newest - window + 1, 0)

    scores, weights = Floats.local(group * PAGE), Floats.local(group * PAGE)
    mixed, sums, peaks = (
        Floats.local(group * size),
        Floats.local(group * lanes),
        Floats.local(group),
    )
    fades = Floats.local(group)
    for head in loop(0, group):
        peaks[head], sums[head * lanes] = constant(-math.inf), constant(0.0, F32, lanes)
        mixed[head * size] = constant(0.0, F32, size)

    def keys_of(page: Value) -> Words:
        return Words.at(table[page]) + (layer * heads.keys + key_head) * (2 * heads.words)

    for page in loop(oldest // PAGE, newest // PAGE + 1):
        keys, following = keys_of(page), keys_of(smaller(page + 1, newest // PAGE))
        _product(scores, None, queries, keys, following, group, size, PAGE, form, cpu)
        first, last = ((end - page * PAGE).to(I32) for end in (oldest, newest))
        for head in loop(0, group):
            vectors, peak = [], peaks[head].spread(lanes)
            for start in range(0, PAGE, lanes):
                tokens = lane_numbers(lanes) + start
                vector = capped(scores.vector(head * PAGE + start, lanes), cap)
                vectors.append(select((tokens >= first) & (tokens <= last), vector, -math.inf))
                peak = larger(vectors[-1], peak)
            peak = fold(peak, larger)
            fades[head] = fade = exp(peaks[head] - peak)
            running = sums.vector(head * lanes, lanes) * fade
            for index, vector in enumerate(vectors):
                weight = exp(vector - peak)
                _store_input(weights + head * PAGE, index * lanes, weight, form)
                running += weight
            peaks[head], sums[head * lanes] = peak, running
        values, following = keys + heads.words, following + heads.words
        _product(mixed, fades, weights, values, following, group, PAGE, size, form, cpu)

    for head in loop(0, group):
        inverse = 1.0 / total(sums.vector(head * lanes, lanes))
        place = row * result_width + (key_head * group + head) * size
        results[place] = mixed.vector(head * size, size) * inverse


def _product(
    results: Floats,
    fades: Floats | None,
    given: Floats,
    stored: Words,
    following: Words,
    rows: int,
    width: int,
    columns: int,
    form: Format,
    cpu: Cpu,
) -> None:
    """With `fades`, each row's earlier results are scaled and added. `following` is read next."""
    lanes = cpu.lanes
    count = max(n for n in range(1, 9) if rows % n == 0 and n <= cpu.sums // 2)
    vectors = max(n for n in range(1, cpu.sums // count + 1) if columns // lanes % n == 0)
    for first in loop(0, rows, count):
        inputs = [Words.at(given + (first + row) * width) for row in range(count)]
        for column in loop(0, columns, vectors * lanes):
            sums: Sums = form.zeros(count, vectors, lanes)
            for step in loop(0, width // form.per_word):
                places = [step * columns + column + vector * lanes for vector in range(vectors)]
                for place in places[:: 16 // lanes]:
                    following.prefetch(place)
                form.accumulate(sums, [stored.vector(at, lanes) for at in places], inputs, step)
            for row, row_sums in enumerate(sums):
                for vector, running in enumerate(row_sums):
                    target = results + (first + row) * columns + column + vector * lanes
                    earlier = (target.vector(0, lanes), fades[first + row]) if fades else None
                    target[0] = fma(*earlier, running.value) if earlier else running.value
