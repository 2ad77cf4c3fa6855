"""The kernel that makes a row's queries ready for attention, and stores its keys and values."""

from stages.predictor.engines.compiled.compiler import Task
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.formats import Format
from stages.predictor.engines.compiled.language import (
    I8,
    I64,
    Bytes,
    Floats,
    Longs,
    Pointer,
    Record,
    Shorts,
    Value,
    Words,
    constant,
    loop,
)
from stages.predictor.engines.compiled.layout import PAGE, ROW, Heads, Slot
from stages.predictor.engines.compiled.maths import bfloat16, fma, hadamard, integers_and_scale
from stages.predictor.engines.compiled.rows import inverse_size

_NUMBERS: dict[int, type[Pointer]] = {8: Bytes, 16: Shorts, 32: Words}


def rotate_and_store(
    task: Task,
    rows: Bytes,
    projected: Floats,
    width: Value,
    rope: Floats,
    gains: Floats,
    layer: Value,
    *,
    cpu: Cpu,
    heads: Heads,
    rotated: int,
    score_scale: float,
    epsilon: float | None,
) -> None:
    """Queries are changed in place. With an `epsilon`, each head is normalised first.

    Parts are shares of the heads, since neighbouring rows write to the same cache lines.
    A row's `rope` are the factors of a head's numbers, and then those of their partners.
    """
    size, half, key_form, value_form = heads.size, rotated // 2, heads.key_form, heads.value_form
    partners = [*range(half, rotated), *range(half), *range(rotated, size)]
    # A few of a key's numbers are much larger than the rest, and would leave them little of int8's
    # range. Mixing queries and keys alike evens them out, and multiplies each score by `mixed`.
    mixed = size & -size if key_form.integer_sums else 1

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
        return hadamard(fma(vector, factors.vector(0, size), crossed), mixed)

    staged, numbers = Words.local(size), _NUMBERS[value_form.bits]
    for row in task.rows():
        source, factors = projected + row * width, rope + row * (2 * size)
        for head in task.share(heads.queries):
            query = Words.at(source + head * size)
            vector = prepared(source, head, factors) * (score_scale / mixed)
            key_form.store_inputs(vector, query, query + size // key_form.per_word)
        record = Record(rows, ROW, row)
        page = Words.at(Longs.at(record["pages"])[record["position"] // PAGE])
        token = record["position"] % PAGE
        for head in task.share(heads.keys):
            slot = Slot(page + (layer * heads.keys + head) * heads.slot_words, heads)
            key = prepared(source, head + heads.queries, factors)
            staged[0] = _stored(key, key_form, slot.key_scales + token)
            for word in loop(0, size // key_form.per_word):
                slot.keys[word * PAGE + token] = staged[word]
            value = source.vector((head + heads.queries + heads.keys) * size, size)
            staged[0] = _stored(value, value_form, slot.value_scales + token)
            per_word = value_form.per_word
            values = numbers.at(slot.values + token // per_word * size) + token % per_word
            for first in loop(0, size, cpu.lanes):
                for index in (first + lane for lane in range(cpu.lanes)):
                    values[index * per_word] = numbers.at(staged)[index]


def _stored(vector: Value, form: Format, scale: Floats) -> Value:
    if not form.integer_sums:
        return bfloat16(vector) if form.bits == 16 else vector
    integers, scale[0] = integers_and_scale(vector, 127)
    return (integers + form.offset).to(I8)
