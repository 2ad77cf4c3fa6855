"""`NAME=VALUE` as people type it, in a shell or a form, and values as they would type them.

A value is text, which validation reads as a number or a switch where one is due, so that the
revision `0123456` and the tag `1.10` stay as they are. Only `null`, and JSON that starts with a
bracket, a brace or a quote, are read here. Names in brackets need no quotes.
"""

import contextlib
import json
import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from service.formats.joined_items import ONE_OR_SEVERAL
from service.formats.strict_json import check_text, check_value
from statemachine.inputs.formatter import preset_name
from statemachine.inputs.limits import MAX_CHANGES, MAX_SWEEP
from statemachine.inputs.patches import FORMATTERS
from statemachine.inputs.validation import InvalidInput

T = TypeVar("T")

_MAX_CHARS = 2**16
_SEVERAL = re.compile(r"""["']\s+["']""")
_WORDS = re.compile(r"""[^,"'\s]+\s[^,]*""")
# A text field can't hold a line break, and would hide a tab.
_ESCAPES = {"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_MEANINGS = {escape: character for character, escape in _ESCAPES.items()}


def escaped(text: str) -> str:
    return text.translate(str.maketrans(_ESCAPES))


def unescaped(text: str) -> str:
    return re.sub(r"\\[\\nrt]", lambda found: _MEANINGS[found[0]], text)


def read_patch(lines: Sequence[str]) -> dict[str, Any]:
    """Raises InvalidInput."""
    return _read(lines, "set", "generation_params.temperature=0.7", _one_value)


def read_grid(lines: Sequence[str]) -> dict[str, list[Any]]:
    """Commas part the values, except within JSON. Raises InvalidInput."""
    return _read(lines, "grid", "generation_params.temperature=0.7,1.0", _values)


def _read(
    lines: Sequence[str], field: str, example: str, read: Callable[[str, str], T]
) -> dict[str, T]:
    if len(lines) > MAX_CHANGES or sum(map(len, lines)) > _MAX_CHARS:
        message = f"It is limited to {MAX_CHANGES} fields and {_MAX_CHARS:,} characters."
        raise InvalidInput.of(field, "too_long", message)
    found: dict[str, T] = {}
    for number, line in enumerate(lines, start=1):
        name, equals, text = check_text(line, (field,)).partition("=")
        if not (equals and (name := name.strip())):
            # Never the text itself, which may be a token.
            message = f"Entry {number} is not of the form NAME=VALUE, as in {example}."
            raise InvalidInput.of(field, "not_an_assignment", message)
        if name in found:
            raise InvalidInput.of(field, "given_twice", f"{name[:100]} is given twice. Keep one.")
        found[name] = read(name, text)
    check_value(found, (field,))
    return found


def _one_value(name: str, text: str) -> object:
    if text.strip() == "null":
        return None
    if text.lstrip().startswith(("[", "{", '"')):
        with contextlib.suppress(ValueError, RecursionError):
            return json.loads(text)
    if name in ("tags", "blend") and (listed := re.fullmatch(r"\s*\[(.*)\]\s*", text)):
        items = [item.strip() for item in listed[1].split(",")]
        if any(_SEVERAL.search(item) for item in items) or _WORDS.fullmatch(listed[1].strip()):
            raise InvalidInput.of(name, "items_run_together", ONE_OR_SEVERAL)
        return [item.strip(" '\"") for item in items]
    return unescaped(text) if name.endswith("_template") else text.strip()


def _values(name: str, text: str) -> list[object]:
    values: list[object] = []
    while text := text.lstrip(", \t"):
        if len(values) == MAX_SWEEP:
            message = f"{name[:100]} has over {MAX_SWEEP} values, the limit of a sweep. Try fewer."
            raise InvalidInput.of("grid", "too_many_combinations", message)
        end = 0
        if text.startswith(("[", "{", '"')):
            with contextlib.suppress(ValueError, RecursionError):
                end = json.JSONDecoder().raw_decode(text)[1]
        rest_of_value, _, following = text[end:].partition(",")
        values.append(_one_value(name, text[:end] + rest_of_value))
        text = following
    return values


def value_text(field: str, value: object) -> str:
    """On one line, with a formatter as the name of its preset if it is one."""
    if field in FORMATTERS and value is None:
        return "chat_template"
    if field in FORMATTERS and isinstance(value, dict) and (name := preset_name(value)):
        return name
    is_plain = isinstance(value, str) and value.isprintable() and not field.endswith("_template")
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)


def short_name(field: str) -> str:
    return field.removeprefix("generation_params.")
