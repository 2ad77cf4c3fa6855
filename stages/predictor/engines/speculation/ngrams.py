"""Guesses that a text goes on as it did when it last ended in the same tokens."""

import sys
from collections.abc import Iterable

_LENGTHS = (1, 2, 3, 4, 6, 10)


def as_text(tokens: Iterable[int]) -> str:
    """A character for each token, since strings are searched quickly and need no index."""
    return "".join([chr(min(token, sys.maxunicode)) for token in tokens])


def look_up(text: str) -> tuple[int, int] | None:
    """The token that last followed the longest repeated ending, and that ending's length."""
    found, end = None, len(text) - 1
    for length in _LENGTHS:
        if (start := text.rfind(text[-length:], 0, end)) < 0:
            break
        end = start + length
        found = ord(text[end]), length
    return found
