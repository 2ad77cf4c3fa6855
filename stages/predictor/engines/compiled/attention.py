"""The kernel that attends to the keys and values in a row's pages."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from stages.predictor.engines.compiled.compiler import Task
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.formats import Format
from stages.predictor.engines.compiled.language import (
    F32,
    I32,
    I64,
    LINE_WORDS,
    Bytes,
    Floats,
    Index,
    Longs,
    Record,
    Value,
    Variable,
    Words,
    as_long_as,
    constant,
    loop,
    select,
)
from stages.predictor.engines.compiled.layout import PAGE, ROW, Heads, Slot
from stages.predictor.engines.compiled.maths import (
    capped,
    exp,
    fold,
    lane_numbers,
    larger,
    rough_exp,
    smaller,
    total,
)

_SPAN_SCORES = 4096
"""As many scores as fit in the first-level cache beside the keys."""
_QUERIES = 8
"""Rows of one sequence share each read of its keys and values, until they have so many queries."""
_TILE = 4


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
    """A part is a key head. The softmax is brought up to date after each span of pages.

    Rows go together if they see the same pages, so each gets the bits that it would get alone.
    """
    offset = (layer * heads.keys + task.part) * heads.slot_words
    first_query = task.part * (heads.group * heads.size)
    attention, row = _Attention(cpu, heads, cap), Variable(task.first)

    def seen_by(row: Value) -> tuple[Longs, Value, Value]:
        record = Record(rows, ROW, smaller(row, task.stop - 1))
        newest = record["position"]
        return Longs.at(record["pages"]), larger(newest - window + 1, 0), newest

    with as_long_as(lambda: row.value < task.stop):
        table, oldest, newest = seen_by(row.value)
        start, end = oldest // PAGE, newest // PAGE + 1
        first_row, stop = row.value, smaller(row.value + attention.most_rows, task.stop)

        def joins() -> Value:
            # Only one sequence writes to a page, so the last page stands for them all.
            own, oldest, newest = seen_by(row.value)
            same_end = own[newest // PAGE].equals(table[end - 1])
            return (row.value < stop) & (oldest // PAGE).equals(start) & same_end

        attention.clear()
        with as_long_as(joins):
            attention.add(projected + row.value * width + first_query, *seen_by(row.value)[1:])
            row.value += 1
        for first in loop(start, end, attention.most_pages):
            count = smaller(end - first, attention.most_pages)
            span = _Span(heads, table, offset, end, first, count)
            attention.score(span)
            attention.weigh(span)
            attention.mix(span)
        attention.write(results + first_row * result_width + first_query, result_width)


@dataclass(frozen=True)
class _Span:
    """`count` of a sequence's pages, from the `first` on."""

    heads: Heads
    table: Longs
    offset: Value
    """Of the key head's slot in each page."""
    end: Value
    """Of the pages that the rows see."""
    first: Value
    count: Value

    def slot(self, index: Index) -> Slot:
        """Past the last page, it is that page's."""
        page = self.table[smaller(self.first + index, self.end - 1)]
        return Slot(Words.at(page) + self.offset, self.heads)

    def within(self, index: Value, position: Value) -> Value:
        """The position, counted from the start of that page."""
        return position - (self.first + index) * PAGE

    def unless_last(self, index: Value, then: Words, otherwise: Words) -> Words:
        return Words.at(select(index + 1 < self.count, then.address, otherwise.address))


class _Attention:
    """The running attention of some rows' queries that share a key head, on the kernel's stack."""

    def __init__(self, cpu: Cpu, heads: Heads, cap: float | None) -> None:
        self._cpu, self._heads, self._cap = cpu, heads, cap
        self.most_rows = max(1, _QUERIES // heads.group)
        self._most = most = self.most_rows * heads.group
        self.most_pages = max(1, _SPAN_SCORES // (most * PAGE))
        self._count, self._last = Variable(constant(0, I64)), Variable(constant(0, I64))
        self._queries, self._oldest, self._newest = (Longs.local(most) for _ in range(3))
        self._scores = Floats.local(self.most_pages * most * PAGE)
        self._mixed = Floats.local(most * heads.size)
        self._sums, self._peaks = Floats.local(most * cpu.lanes), Floats.local(most)

    def clear(self) -> None:
        self._count.value = self._last.value = constant(0, I64)

    def add(self, queries: Floats, oldest: Value, newest: Value) -> None:
        """A row's, which see the tokens from `oldest` to `newest`."""
        lanes, size = self._cpu.lanes, self._heads.size
        self._last.value = larger(newest, self._last.value)
        for head in loop(0, self._heads.group):
            query = self._count.value
            self._queries[query] = (queries + head * size).address
            self._oldest[query], self._newest[query] = oldest, newest
            self._peaks[query] = constant(-math.inf)
            self._sums[query * lanes] = constant(0.0, F32, lanes)
            self._mixed[query * size] = constant(0.0, F32, size)
            self._count.value += 1

    def score(self, span: _Span) -> None:
        """Multiplies the queries by the keys."""
        heads, lanes, form = self._heads, self._cpu.lanes, self._heads.key_form
        steps = heads.size // form.per_word
        for index in loop(0, span.count):
            slot, following = span.slot(index), span.slot(index + 1)
            for word in range(0, heads.scale_words, LINE_WORDS):
                following.start.prefetch(word)
            read_next = span.unless_last(index, following.keys, span.slot(0).values)
            for tile in self._tiles(PAGE):
                inputs = [Words.at(self._queries[query]) for query in tile.queries]
                products = tile.multiply(form, inputs, heads.size, slot.keys, read_next, steps)
                for query, vectors in zip(tile.queries, products, strict=True):
                    for column, score in zip(tile.columns, vectors, strict=True):
                        if form.integer_sums:
                            score *= slot.key_scales.vector(column, lanes)
                        self._of_page(index, query)[column] = capped(score, self._cap)
        # Only the first and the last page can hold tokens that a query does not see.
        for index in loop(0, span.count, larger(span.count - 1, 1)):
            for query in loop(0, self._count.value):
                ends = self._oldest[query], self._newest[query]
                oldest, newest = (span.within(index, end).to(I32) for end in ends)
                place, tokens = self._of_page(index, query), lane_numbers(PAGE)
                visible = (tokens >= oldest) & (tokens <= newest)
                place[0] = select(visible, place.vector(0, PAGE), -math.inf)

    def weigh(self, span: _Span) -> None:
        """Puts weights in the scores' place. The largest so far is 1, so earlier ones may fade."""
        lanes, size, form = self._cpu.lanes, self._heads.size, self._heads.value_form
        for query in loop(0, self._count.value):
            high = Variable(self._peaks[query].spread(lanes))
            for index in loop(0, span.count):
                scores = self._of_page(index, query).vector(0, PAGE)
                high.value = larger(fold(scores, larger, lanes), high.value)
            peak = fold(high.value, larger)
            fade, self._peaks[query] = exp(self._peaks[query] - peak), peak
            self._mixed[query * size] = self._mixed.vector(query * size, size) * fade
            self._sums[query * lanes] = self._sums.vector(query * lanes, lanes) * fade
        for query in loop(0, self._count.value):
            running, peak = Variable(self._sums.vector(query * lanes, lanes)), self._peaks[query]
            for index in loop(0, span.count):
                place = self._of_page(index, query)
                weights = (exp if form.bits == 32 else rough_exp)(place.vector(0, PAGE) - peak)
                running.value += fold(weights, Value.__add__, lanes)
                if form.integer_sums:
                    weights *= span.slot(index).value_scales.vector(0, PAGE)
                form.store_inputs(weights, Words.at(place), Words.at(place) + PAGE // form.per_word)
            self._sums[query * lanes] = running.value

    def mix(self, span: _Span) -> None:
        """Adds the values by their weights."""
        heads, lanes, form = self._heads, self._cpu.lanes, self._heads.value_form
        for index in loop(0, span.count):
            values, following = span.slot(index).values, span.slot(index + 1)
            read_next = span.unless_last(index, following.values, following.keys)
            steps = smaller(span.within(index, self._last.value), PAGE - 1) // form.per_word + 1
            for tile in self._tiles(heads.size):
                inputs = [Words.at(self._of_page(index, query)) for query in tile.queries]
                products = tile.multiply(form, inputs, PAGE, values, read_next, steps)
                for query, vectors in zip(tile.queries, products, strict=True):
                    mixed = self._mixed + query * heads.size
                    for column, vector in zip(tile.columns, vectors, strict=True):
                        mixed[column] = mixed.vector(column, lanes) + vector

    def write(self, results: Floats, width: Value) -> None:
        lanes, size, group = self._cpu.lanes, self._heads.size, self._heads.group
        for query in loop(0, self._count.value):
            inverse = 1.0 / total(self._sums.vector(query * lanes, lanes))
            place = query // group * width + query % group * size
            results[place] = self._mixed.vector(query * size, size) * inverse

    def _of_page(self, index: Value, query: Value) -> Floats:
        return self._scores + (index * self._most + query) * PAGE

    def _tiles(self, width: int) -> Iterator["_Tile"]:
        """Loops over as many queries and columns at a time as the registers hold sums for.

        Several rows' queries fill a tile if one row's do not, and the rest go a row at a time.
        """
        group, lanes, most = self._heads.group, self._cpu.lanes, self._cpu.sums
        fewest, start = max(n for n in range(1, most // 2 + 1) if group % n == 0), constant(0, I64)
        for count in (_TILE, fewest) if _TILE % group == 0 and fewest < _TILE else (fewest,):
            vectors = max(n for n in range(1, most // count + 1) if width // lanes % n == 0)
            stop = self._count.value // count * count
            for query in loop(start, stop, count):
                for column in loop(0, width, vectors * lanes):
                    columns = [column + vector * lanes for vector in range(vectors)]
                    yield _Tile([query + index for index in range(count)], columns, width, lanes)
            start = stop


@dataclass(frozen=True)
class _Tile:
    """Some queries, and where some vectors start among the `width` columns of a product."""

    queries: list[Value]
    columns: list[Value]
    width: int
    lanes: int

    def multiply(
        self,
        form: Format,
        inputs: list[Words],
        length: int,
        stored: Words,
        read_next: Words,
        steps: Index,
    ) -> list[list[Value]]:
        """Each input has `length` numbers, and then its notes."""
        notes = [row + length // form.per_word for row in inputs]
        sums = form.first_sums(notes, len(self.columns), self.lanes)
        for step in loop(0, steps):
            places = [step * self.width + column for column in self.columns]
            for place in places[:: LINE_WORDS // self.lanes]:
                read_next.prefetch(place)
            form.accumulate(sums, [stored.vector(at, self.lanes) for at in places], inputs, step)
        if not form.integer_sums:
            return [[each.value for each in row] for row in sums]
        return [
            [each.value.to(F32) * Floats.at(row_notes)[0] for each in row]
            for row, row_notes in zip(sums, notes, strict=True)
        ]
