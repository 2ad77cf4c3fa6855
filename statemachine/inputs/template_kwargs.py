"""Variables that a submission or a request hands to the model's chat template."""

import json
import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, JsonValue

from statemachine.inputs.pasted import read_pasted_dict
from statemachine.inputs.validation import mistake

MAX_VARIABLES = 32
MAX_VARIABLES_BYTES = 16 * 1024

TemplateKwargs = dict[str, Any]

_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,63}")
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_SWITCHES = {"true": True, "false": False}
_RESERVED = {
    "messages": "The conversation fills it.",
    "add_generation_prompt": "Modelyard sets it.",
    "continue_final_message": "It is a field of a chat request.",
    "chat_template": "To replace the model's template, submit a `formatter`.",
}


def _bounded(given: object) -> object:
    """Runs before the values are checked one by one, which a megabyte of them would make slow."""
    variables = read_pasted_dict(given)
    if variables is not None and not isinstance(variables, dict):
        raise mistake("dict_type", 'Give names with values, such as {"enable_thinking": false}.')
    if not variables:
        return None
    if len(variables) > MAX_VARIABLES:
        raise mistake("too_long", f"It is limited to {MAX_VARIABLES} variables. Remove some.")
    for name in variables:
        if not (isinstance(name, str) and _NAME.fullmatch(name)):
            message = "A variable's name has up to 64 letters, digits and underscores. Rename it."
            raise mistake("invalid_name", message)
        if name in _RESERVED:
            raise mistake("reserved_name", f"{name} can't be set here. {_RESERVED[name]}")
    try:
        written = json.dumps(variables, ensure_ascii=False, allow_nan=False).encode()
    except (TypeError, ValueError, RecursionError):
        raise mistake("not_json", "A value is not one that JSON can hold. Remove it.") from None
    if len(written) > MAX_VARIABLES_BYTES:
        raise mistake("too_big", "The variables are limited to 16 KiB together. Shorten them.")
    if b"\\u0000" in written.replace(b"\\\\", b""):
        raise mistake("nul_character", "Text may not contain the NUL character. Remove it.")
    return variables


def _as_meant(variables: TemplateKwargs | None) -> TemplateKwargs | None:
    """Flags, forms and files give every value as text, and to a template "false" is true."""
    given = (variables or {}).items()
    return {name: _typed(value) for name, value in given if value is not None} or None


def _typed(value: JsonValue) -> JsonValue:
    if not isinstance(value, str):
        return value
    return int(value) if _INTEGER.fullmatch(value) else _SWITCHES.get(value.lower(), value)


TemplateKwargsInput = Annotated[
    dict[str, JsonValue] | None, BeforeValidator(_bounded), AfterValidator(_as_meant)
]

TEMPLATE_HINTS = dict.fromkeys(
    ("enable_thinking", "reasoning_effort"), "It goes under chat_template_kwargs."
)
"""For the commonest variables, when they are given as fields."""
