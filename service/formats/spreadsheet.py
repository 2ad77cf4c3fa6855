"""CSV that is safe to open in a spreadsheet, and to print."""

import csv
import io
from collections.abc import Iterable

from service.formats.control_characters import with_json_escapes

_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def csv_lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula. A negative number is no text."""
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    text = with_json_escapes(value)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
