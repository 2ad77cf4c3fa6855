"""Submission files, as people save them."""

import ast
import codecs
import json
import re
import sys
import textwrap
from pathlib import Path
from typing import Any

import yaml

from statemachine.limits import MAX_MESSAGE_BYTES, MAX_NESTING
from statemachine.validation import InvalidInput

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PYTHON_DICT = re.compile(r"\{\s*'[^'\n]*'\s*:")


def load_submission(repo: str | None, file: Path | None) -> dict[str, object]:
    """What the user gave, not yet validated. With both, `repo` replaces the file's model.

    The file `-` is standard input. Raises InvalidInput.
    """
    if repo is None and file is None:
        raise InvalidInput.of("", "missing", "Name a model, or a submission file with -f FILE.")
    data: dict[str, object] = {}
    if file is not None:
        name = "Standard input" if str(file) == "-" else str(file)
        data = _parse(_decode(_read(file, name), name), name)
        for field in ("model_repo", "reward_repo"):
            value = data.get(field)
            # Only an explicit path: a folder that happens to be named like a Hub id is not one.
            if isinstance(value, str) and value.strip().startswith(("./", "../", "~/")):
                data[field] = str((file.parent / Path(value.strip()).expanduser()).resolve())
    if repo is not None:
        data["model_repo"] = _locate(repo)
    return data


def _locate(repo: str) -> str:
    text = repo.strip()
    try:
        path = Path(text).expanduser()
        if path.is_file() and path.suffix.lower() in (".yaml", ".yml", ".json"):
            raise InvalidInput.of(
                "model_repo", "invalid_repo", f"{text} is a file. To read it, use -f {text}."
            )
        if text and (path.is_dir() or text.startswith(("./", "../", "~/"))):
            return text if text.startswith("/") else str(path.resolve())
    except (OSError, RuntimeError, ValueError):
        pass  # Not a path, so validation will judge it as a Hub id.
    return repo


def _unreadable(message: str) -> InvalidInput:
    return InvalidInput.of("", "unreadable_file", message)


def _read(file: Path, name: str) -> bytes:
    try:
        if str(file) == "-":
            raw = sys.stdin.buffer.read(MAX_MESSAGE_BYTES + 1)
        else:
            with file.open("rb") as stream:
                raw = stream.read(MAX_MESSAGE_BYTES + 1)
    except OSError as error:
        raise _unreadable(f"{name} can't be read: {error.strerror}.") from None
    if len(raw) > MAX_MESSAGE_BYTES:
        raise _unreadable(f"{name} is over the limit of 1 MiB for a submission.")
    return raw


def _decode(raw: bytes, name: str) -> str:
    encoding = next((e for mark, e in _BYTE_ORDER_MARKS if raw.startswith(mark)), "utf-8-sig")
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        # Guessing a code page would silently change the accents in a template.
        line = raw.count(b"\n", 0, error.start) + 1
        raise _unreadable(f"{name}, line {line}, is not UTF-8. Save it as UTF-8.") from None
    if "\0" in text:
        raise _unreadable(f"{name} is not UTF-8 text. Save it as UTF-8.")
    return _unwrap(re.sub(r"\r+\n?", "\n", text).rstrip("\x1a"))


def _unwrap(text: str) -> str:
    """Undoes what copying from a web page or a chat adds. Every line keeps its number."""
    text = re.sub(r"(?s)\A(\s*)```\w*[ \t]*(\n.*\n)\s*```\s*\Z", r"\1\2", text)
    # No-break spaces, only where they can't be part of a value.
    layout = r"""(?m)^[ \xa0]*(?:["']?\w+["']?:[ \xa0]*)?"""
    return textwrap.dedent(re.sub(layout, lambda found: found[0].replace("\xa0", " "), text))


def _parse(text: str, name: str) -> dict[str, object]:
    try:
        data = _json_or_yaml(text)
        _check_size(data)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        # Never the line itself, which may hold a token.
        where = f", line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        raise _unreadable(f"{name}{where}: {error.problem}. {_advice(text, error)}") from None
    except yaml.YAMLError:
        raise _unreadable(f"{name} holds a control character. Remove it.") from None
    except RecursionError:
        raise _unreadable(f"{name} is nested more than {MAX_NESTING} deep.") from None
    except (ValueError, TypeError) as error:
        raise _unreadable(f"{name} {error}.") from None
    if isinstance(data, list) and len(data) == 1:
        data = data[0]
    if not isinstance(data, dict):
        raise _unreadable(f"{name} must hold one submission, such as `model_repo: acme/chat-7b`.")
    return data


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
