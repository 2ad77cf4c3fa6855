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
    try:
        value, end = python_dict_at(text, 0, _MAX_TOKENS) or (None, 0)
    except ValueError as error:
        raise mistake("unreadable_dict", f"It {error}.") from None
    if all(token[0].startswith("#") for token in _TOKEN.finditer(text, end)):
        return value
    raise mistake("unreadable_dict", "This is neither a JSON object nor a Python dict of settings.")


def python_dict_at(text: str, start: int, max_tokens: int) -> tuple[object, int] | None:
    """The literal whose opening brace is at `start`, and where it ends. Raises ValueError."""
    depth, brackets, after_text = 0, [""], False
    for count, token in enumerate(_TOKEN.finditer(text, start)):
        if count == max_tokens:
            raise ValueError(f"holds a Python dict of over {max_tokens:,} tokens. Write it as JSON")
        if {"f", "t"} & set((token["prefix"] or "").lower()):
            break  # An f-string or a t-string is no literal, and may hold any number of tokens.
        if token["quote"] and after_text and brackets[-1] == "[":
            raise ValueError("has a list in which Python would join two texts. Add the comma")
        if not token[0].startswith("#"):
            after_text = bool(token["quote"])
        if token[0] in "{[(":
            brackets.append(token[0])
        elif token[0] in "}])" and len(brackets) > 1:
            brackets.pop()
        depth += (token[0] == "{") - (token[0] == "}")
        if depth == 0:
            with contextlib.suppress(
                ValueError, SyntaxError, TypeError, RecursionError, MemoryError
            ):
                return ast.literal_eval(text[start : token.end()]), token.end()
            break
    return None
