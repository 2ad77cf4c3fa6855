"""How keys and values lie in pages.

A page holds `PAGE` tokens. For each layer and key head it has a slot. That holds the keys, laid out
so that a vector spans tokens, and then the values, so that a vector spans a head. Attention's two
products are therefore the same step as a matrix's. Keys or values in int8 have a scale for each
token, and those come first. A row finds its pages in a table of addresses, so rows can share pages.
"""

from dataclasses import dataclass

import numpy as np

from stages.predictor.engines.compiled.formats import Format
from stages.predictor.engines.compiled.language import Floats, Words

PAGE = 64
ROW = np.dtype([("token", np.int64), ("position", np.int64), ("pages", np.int64)])
"""`pages` is the address of the row's table."""


@dataclass(frozen=True)
class Heads:
    queries: int
    keys: int
    size: int
    key_form: Format
    value_form: Format

    @property
    def group(self) -> int:
        """The query heads for each key head."""
        return self.queries // self.keys

    @property
    def scale_words(self) -> int:
        return PAGE * (self.key_form.integer_sums + self.value_form.integer_sums)

    @property
    def slot_words(self) -> int:
        return self.scale_words + self.words(self.key_form) + self.words(self.value_form)

    @property
    def unmasked(self) -> slice:
        """A slot's words that could pass an unused token's NaN on: the values, or their scales."""
        if self.value_form.integer_sums:
            return slice(self.scale_words - PAGE, self.scale_words)
        return slice(self.slot_words - self.words(self.value_form), self.slot_words)

    def words(self, form: Format) -> int:
        """Of a slot's keys, or its values."""
        return PAGE * self.size // form.per_word


class Slot:
    def __init__(self, start: Words, heads: Heads) -> None:
        self.start, self.keys = start, start + heads.scale_words
        self.values = self.keys + heads.words(heads.key_form)
        self.key_scales, self.value_scales = Floats.at(start), Floats.at(self.keys + -PAGE)
