"""Spells out the characters with which text could drive a terminal, or reorder what is around it.

Tabs and line breaks stay, and so do the joiners that emoji and Persian need.
"""

import re
import unicodedata
from collections.abc import Callable

_CONTROLS = (
    "\x00-\x08\x0b-\x1f\x7f-\x9f"  # ESC, the carriage return, and their kin
    "\u2028\u2029"  # line breaks that only some programs honour
    "\u202a-\u202e\u2066-\u206f"  # overrides, embeddings and isolates of direction
    "\ufff9-\ufffb"  # annotations, which hide the text between them
    "\ud800-\udfff"
)
_DIRECTION_MARKS = "\u061c\u200e\u200f"
_ANY_CONTROL = re.compile(f"[{_CONTROLS}]")
_CONTROL_OR_MARK = re.compile(f"[{_CONTROLS}{_DIRECTION_MARKS}]")


def printable(text: object) -> str:
    """As Python spells them, such as `\\x1b`."""
    return _spelled_out(str(text), lambda found: ascii(found[0])[1:-1])


def with_json_escapes(text: str) -> str:
    """Such as `\\u001b`, so that text which is JSON still parses to the same value."""
    return _spelled_out(text, lambda found: f"\\u{ord(found[0]):04x}")


def _spelled_out(text: str, spell: Callable[[re.Match[str]], str]) -> str:
    if not _CONTROL_OR_MARK.search(text):
        return text
    # A mark acts as an invisible letter. Right-to-left text needs it to place its punctuation.
    letters = set(text).difference(_DIRECTION_MARKS)
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters)
    unwanted = _ANY_CONTROL if right_to_left else _CONTROL_OR_MARK
    return unwanted.sub(spell, text.replace("\r\n", "\n"))
