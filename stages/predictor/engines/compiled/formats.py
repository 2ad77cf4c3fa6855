"""How numbers are stored for a product, and the innermost step of multiplying them.

A 32-bit word holds a few consecutive numbers of one dot product, and a vector holds the words of
neighbouring dot products. A step multiplies such vectors by the matching inputs of a few rows.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from llvmlite import ir

from stages.predictor.engines.compiled.language import (
    BUILDER,
    F32,
    I8,
    I16,
    I32,
    Floats,
    Index,
    Value,
    Variable,
    Words,
    call,
    constant,
)
from stages.predictor.engines.compiled.maths import fma, integers_and_scale, total

NOTES = 2
"""Words beside a block of integer inputs: its scale, and what undoes the other side's offset."""
Sums = Sequence[Sequence[Variable]]
"""For each row, a vector for each vector of words."""


class _Bfloat16(ir.Type):  # type: ignore[misc]
    """llvmlite has no name for it."""

    def _to_string(self) -> str:
        return "bfloat"


_BF16 = _Bfloat16()
_PAIRED_PRODUCTS = {4: "sse2.pmadd.wd", 8: "avx2.pmadd.wd", 16: "avx512.pmaddw.d.512"}


@dataclass(frozen=True)
class Format:
    bits: int
    """float32, bfloat16, int8 or int4."""
    input_bits: int = 32
    """Under 32, the inputs are rounded to the weights' kind, for the CPU's own dot product."""
    unsigned_inputs: bool = False
    """Inputs in int8 that are never negative get a bit more, and the stored side no offset."""

    def __str__(self) -> str:
        stored = {32: "float32", 16: "bfloat16"}.get(self.bits, f"int{self.bits}")
        inputs = f"int{self.input_bits}" if self.integer_sums else "float32"
        return stored if self.input_bits == self.bits else f"{stored} by {inputs}"

    @property
    def narrow(self) -> bool:
        return self.input_bits < 32

    @property
    def per_word(self) -> int:
        return 32 // self.bits

    @property
    def integer_sums(self) -> bool:
        return self.narrow and self.bits <= 8

    @property
    def widened(self) -> bool:
        """Whether integer weights are multiplied as int16."""
        return self.integer_sums and self.input_bits == 16

    @property
    def offset(self) -> int:
        """What was added to each stored integer, since the CPU wants one side unsigned."""
        return 1 << (self.bits - 1) if self.integer_sums and not self.unsigned_inputs else 0

    def zeros(self, rows: int, vectors: int, lanes: int) -> Sums:
        return [[Variable(constant(0.0, F32, lanes)) for _ in range(vectors)] for _ in range(rows)]

    def accumulate(
        self, sums: Sums, words: Sequence[Value], inputs: Sequence[Words], step: Index
    ) -> None:
        parts = self.input_bits // self.bits
        for part in range(parts):
            stored = [self._part(vector, part) for vector in words]
            for row, row_sums in zip(inputs, sums, strict=True):
                given = (row if self.narrow else Floats.at(row))[step * parts + part]
                given = given.spread(words[0].lanes)
                for vector, running in zip(stored, row_sums, strict=True):
                    running.value = self._multiply_add(vector, given, running.value)

    def store_inputs(self, vector: Value, target: Words, notes: Words) -> None:
        if not self.narrow:
            target[0] = vector
        elif not self.integer_sums:
            kind = ir.VectorType(_BF16, vector.lanes)
            target[0] = Value(BUILDER.get().fptrunc(vector.raw, kind))
        else:
            most = 2 ** (self.input_bits - (not self.unsigned_inputs)) - 1
            integers, notes[0] = integers_and_scale(vector, most)
            target[0] = self._in_order(integers)
            notes[1] = total(integers) * -self.offset

    def first_sums(self, notes: Sequence[Words], vectors: int, lanes: int) -> Sums:
        """Where the sums start, for the inputs that have these notes."""
        if not self.integer_sums:
            return self.zeros(len(notes), vectors, lanes)
        return [[Variable(row[1].spread(lanes)) for _ in range(vectors)] for row in notes]

    def _in_order(self, integers: Value) -> Value:
        if self.input_bits == 8:
            return integers.to(I8)
        fours = range(0, integers.lanes, 4)
        return integers.to(I16).pick([first + lane for first in fours for lane in (0, 2, 1, 3)])

    def _part(self, words: Value, part: int) -> Value:
        """In int4, the low halves of the four bytes come first, and then the high halves.

        As int16, the even bytes come before the odd ones, as `_in_order` puts the inputs.
        """
        if self.bits == self.input_bits < 32:
            return words
        if self.input_bits == 8:
            return (words >> 4 * part) & 0x0F0F0F0F
        if self.widened:
            shifted = words.view(I16, 2 * words.lanes) >> part % 2 * 8 + part // 2 * 4
            return (shifted & (1 << self.bits) - 1).view(I32, words.lanes)
        if self.bits == 32:
            return words.view(F32)
        if self.bits == 16:
            return (words & -0x10000 if part else words << 16).view(F32)
        lowest_bit = part % 4 * 8 + part // 4 * 4
        return ((words << 32 - self.bits - lowest_bit) >> 32 - self.bits).to(F32)

    def _multiply_add(self, stored: Value, given: Value, running: Value) -> Value:
        if not self.narrow:
            return fma(stored, given, running)
        if self.widened:
            operands = (each.view(I16, 2 * stored.lanes).raw for each in (stored, given))
            name = _PAIRED_PRODUCTS[stored.lanes]
            return running + call(f"llvm.x86.{name}", running.raw.type, *operands)
        name, element, lanes = f"avx512.vpdpbusd.{32 * stored.lanes}", I32, stored.lanes
        if self.bits == 16:
            name, element, lanes = "avx512bf16.dpbf16ps.512", _BF16, 2 * lanes
        sides = (given, stored) if self.unsigned_inputs else (stored, given)
        operands = (each.view(element, lanes).raw for each in sides)
        return call(f"llvm.x86.{name}", running.raw.type, running.raw, *operands)
