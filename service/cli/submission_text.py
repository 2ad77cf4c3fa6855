"""The text of a submission file: JSON or YAML, as people type and paste it."""

import ast
import json
import re
import textwrap
from typing import Any

import yaml

from service.formats.strict_json import check_value
from statemachine.inputs.limits import MAX_MESSAGE_BYTES, MAX_NESTING
from statemachine.inputs.validation import InvalidInput

_PYTHON_DICT = re.compile(r"\{\s*'[^'\n]*'\s*:")


def unreadable(message: str) -> InvalidInput:
    return InvalidInput.of("", "unreadable_file", message)


def parse_text(text: str, name: str) -> dict[str, object]:
    """The fields, not yet validated. Raises InvalidInput, which calls the file `name`."""
    text = _unwrap(re.sub(r"\r+\n?", "\n", text).rstrip("\x1a"))
    try:
        data = _json_or_yaml(text)
        _check_size(data)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        # Never the line itself, which may hold a token.
        where = f", line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        raise unreadable(f"{name}{where}: {error.problem}. {_advice(text, error)}") from None
    except yaml.YAMLError:
        raise unreadable(f"{name} holds a control character. Remove it.") from None
    except RecursionError:
        raise unreadable(f"{name} is nested more than {MAX_NESTING} deep.") from None
    except (ValueError, TypeError) as error:
        raise unreadable(f"{name} {error}.") from None
    if isinstance(data, list) and len(data) == 1:
        data = data[0]
    if not isinstance(data, dict):
        raise unreadable(f"{name} must hold one submission, such as `model_repo: acme/chat-7b`.")
    check_value(data)  # as the API will, so that `check` and `submit` agree
    return data


def _unwrap(text: str) -> str:
    """Undoes what copying from a web page or a chat adds. Every line keeps its number."""
    text = re.sub(r"(?s)\A(\s*)```\w*[ \t]*(\n.*\n)\s*```\s*\Z", r"\1\2", text)
    # No-break spaces, only where they can't be part of a value.
    layout = r"""(?m)^[ \xa0]*(?:["']?\w+["']?:[ \xa0]*)?"""
    return textwrap.dedent(re.sub(layout, lambda found: found[0].replace("\xa0", " "), text))


def _advice(text: str, error: yaml.MarkedYAMLError) -> str:
    if "document" in str(error.problem):
        return "A file holds one submission."
    if "\\t" in str(error.problem):
        return "Indent with spaces."
    if re.search(r"(?m)^\s*/[/*]", text):
        return "Remove the comments, which JSON does not have."
    if text.lstrip().startswith("{"):
        return "Check the commas, quotes and brackets."
    return 'Check the indentation, and put templates in double quotes: "{bot_name}: {message}\\n".'


def _json_or_yaml(text: str) -> object:
    try:
        # First, because YAML reads JSON's tabs and surrogate pairs wrongly.
        return json.loads(text, object_pairs_hook=_mapping)
    except json.JSONDecodeError:
        return yaml.load(_python_dicts_as_json(text), _Loader)


def _python_dicts_as_json(text: str) -> str:
    """Rewrites pasted Python dicts, in which YAML would take '\\n' for a backslash and an n."""
    position = 0
    while match := _PYTHON_DICT.search(text, position):
        start, position = match.span()
        before = text[text.rfind("\n", 0, start) + 1 : start]
        if not re.fullmatch(r"""\s*(["']?\w+["']?\s*:\s*)?""", before):
            continue
        for end in re.finditer(r"\}(?=[ \t,]*(#.*)?$)", text[start:], re.MULTILINE):
            pasted = text[start : start + end.end()]
            try:
                written = json.dumps(ast.literal_eval(pasted), ensure_ascii=False)
            except (ValueError, SyntaxError, TypeError, MemoryError):
                continue
            # Keep the line count, for the line numbers in errors.
            written = written[:-1] + ("\n" + " " * (len(before) + 1)) * pasted.count("\n") + "}"
            text = text[:start] + written + text[start + len(pasted) :]
            position = start + len(written)
            break
    return text


def _mapping(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    mapping: dict[Any, Any] = {}
    for key, value in pairs:
        key = key.strip() if isinstance(key, str) else key
        if key in mapping and mapping[key] != value:
            raise ValueError(f"gives {str(key)[:50]} twice. Keep one")
        mapping[key] = value
    return mapping


class _Loader(yaml.SafeLoader):
    """Leaves words and numbers as text where YAML would change them: `no`, `0123456`, `1.10`."""

    def _as_written(self, node: yaml.ScalarNode) -> object:
        return node.value

    def _boolean(self, node: yaml.ScalarNode) -> object:
        return {"true": True, "false": False}.get(node.value.lower(), node.value)

    def _number(self, node: yaml.ScalarNode) -> object:
        for kind in (int, float):
            try:
                if str(number := kind(node.value)) == node.value:
                    return number
            except ValueError:
                continue
        return node.value

    def _map(self, node: yaml.MappingNode) -> object:
        own = [pair for pair in node.value if pair[0].tag != "tag:yaml.org,2002:merge"]
        merged = self.construct_mapping(node, deep=True)
        _mapping([(self.construct_object(k), self.construct_object(v)) for k, v in own])
        return _mapping(list(merged.items()))


for _tag, _constructor in {
    "timestamp": _Loader._as_written,
    "binary": _Loader._as_written,
    "bool": _Loader._boolean,
    "int": _Loader._number,
    "float": _Loader._number,
    "map": _Loader._map,
}.items():
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", _constructor)  # type: ignore[arg-type]


def _check_size(data: object) -> None:
    """YAML's aliases let a small file stand for a huge value."""
    pending, budget = [(data, 0)], MAX_MESSAGE_BYTES
    while pending:
        value, depth = pending.pop()
        budget -= len(value) if isinstance(value, str) else 1
        if depth > MAX_NESTING:
            raise RecursionError
        if budget < 0:
            raise ValueError("is over the limit of 1 MiB for a submission")
        if isinstance(value, dict | list):
            items = value.values() if isinstance(value, dict) else value
            pending += [(item, depth + 1) for item in items]
        elif not isinstance(value, str | int | float | None):
            raise ValueError("holds a tagged YAML value. Use text, numbers, lists and mappings")
