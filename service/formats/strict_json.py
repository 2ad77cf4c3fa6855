"""Reads JSON from outside, refusing what could not be stored or would cost too much to handle."""

import codecs
import json
import math
import re
from typing import Any, NoReturn

from statemachine.inputs.limits import MAX_MESSAGE_BYTES, MAX_NESTING
from statemachine.inputs.validation import InvalidInput

TOO_BIG = f"A request or message is limited to 1 MiB ({MAX_MESSAGE_BYTES:,} bytes)."
_TOO_DEEP = f"Nesting is limited to {MAX_NESTING} levels."
_SURROGATE = re.compile("[\ud800-\udfff]")


def _refuse(code: str, message: str, path: tuple[object, ...] = ()) -> NoReturn:
    raise InvalidInput.of(".".join(map(str, path))[:200], code, message) from None


def read_json(raw: bytes) -> Any:
    """Raises InvalidInput."""
    if len(raw) > MAX_MESSAGE_BYTES:
        _refuse("too_big", f"{TOO_BIG} This one has {len(raw):,}.")
    try:
        text = raw.removeprefix(codecs.BOM_UTF8).decode()
    except UnicodeDecodeError as error:
        _refuse("not_utf8", f"Byte {error.start} is not UTF-8. Send JSON encoded as UTF-8.")
    if not text.strip():
        _refuse("empty", "The body is empty. Send a JSON object.")
    try:
        value = json.loads(text)
    except RecursionError:
        _refuse("too_deep", _TOO_DEEP)
    except ValueError as error:
        _refuse("not_json", f"This is not JSON: {error}.")
    check_value(value)
    return value


def check_text(text: str, path: tuple[object, ...] = ()) -> str:
    if "\0" in text:
        _refuse("nul_character", "Text may not contain the NUL character. Remove it.", path)
    if _SURROGATE.search(text):
        _refuse("not_utf8", "Text holds half of an emoji (a lone surrogate). Remove it.", path)
    return text


def check_value(value: object, path: tuple[object, ...] = ()) -> None:
    if isinstance(value, str):
        check_text(value, path)
    elif isinstance(value, float) and not math.isfinite(value):
        _refuse("not_finite", "NaN and Infinity are not JSON numbers. Send a finite one.", path)
    elif isinstance(value, dict | list):
        _check_items(value, path)


def _check_items(items: dict[Any, Any] | list[Any], path: tuple[object, ...]) -> None:
    """A megabyte holds half a million items, so one that is plainly fine costs no call."""
    if len(path) >= MAX_NESTING:
        _refuse("too_deep", _TOO_DEEP)
    at_the_limit = len(path) + 1 == MAX_NESTING
    for key, item in items.items() if isinstance(items, dict) else enumerate(items):
        if type(key) is not int and not (type(key) is str and key.isprintable()):
            check_value(key, path)
        kind = type(item)
        if kind is dict or kind is list:
            if item or at_the_limit:
                _check_items(item, (*path, key))
        elif kind is not int and not (kind is str and item.isprintable()):
            check_value(item, (*path, key))
