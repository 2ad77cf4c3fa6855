"""A JSON object or a Python dict that was pasted as text."""

import ast
import contextlib
import json
import re

from statemachine.inputs.validation import mistake

# Python's parser takes a kilobyte for each token. The largest settings have under 200 of them.
_MAX_TOKENS = 1000
_TOKEN = re.compile(
    r"""
    \#[^\r\n]*+
    | (?P<prefix>[a-zA-Z]{0,2}) (?P<quote>'{3}|"{3}|'|")
      (?: [^'"\\]++ | \\. | (?!(?P=quote))['"] )*+ (?P=quote)?
    | \w++
    | \S
    """,
    re.VERBOSE | re.DOTALL,
)


def read_pasted_dict(value: object) -> object:
    """Turns text that holds a JSON object or a Python dict into the dict. Nothing is evaluated."""
    if not (isinstance(value, str) and value.lstrip().startswith("{")):
        return value
    text = value.strip()
    with contextlib.suppress(ValueError, RecursionError):
        return json.loads(text)
    with contextlib.suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        if _is_worth_parsing(text):
            return ast.literal_eval(text)
    raise mistake("unreadable_dict", "This is neither a JSON object nor a Python dict of settings.")


def _is_worth_parsing(text: str) -> bool:
    """An f-string or a t-string is never a literal, and may hold any number of tokens."""
    return not any(
        count >= _MAX_TOKENS or {"f", "t"} & set((token["prefix"] or "").lower())
        for count, token in enumerate(_TOKEN.finditer(text))
    )
