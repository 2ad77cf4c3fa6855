"""A submission or another request in JSON or YAML, as people type and paste it."""

import ast
import contextlib
import itertools
import json
import re
import textwrap
from collections.abc import Iterable
from typing import Any, NamedTuple

import yaml

from service.formats.strict_json import check_value
from statemachine.inputs.limits import MAX_MESSAGE_BYTES, MAX_NESTING
from statemachine.inputs.spec import SubmissionRequest
from statemachine.inputs.validation import InvalidInput

TOO_BIG = "is over the limit of 1 MiB"

_FENCE = re.compile(r"(?s)\A(\s*)```\w*[ \t]*(\n.*\n)\s*```\s*\Z")
_INDENT_AND_KEY = re.compile(
    r"""(?m)^[ \t\xa0]*(?:-[ \xa0]+)?(?:["']?\w+["']?[ \t]*:[ \t\xa0]*)?"""
)
_BEFORE_PYTHON_DICT = re.compile(_INDENT_AND_KEY.pattern + r"(?=\{\s*'[^'\n]*'\s*:)")
_FIRST_FIELD = re.compile(
    r"""(?m)^[ \t\xa0]*(?:\{|\[(?![^\]\n]*\][ \t]*\w)|-\s|```"""
    r"""|["']\w+["']\s*:|[a-z_][a-z0-9_]*[ \t]*:(?:\s|$))"""
)
_TEXT_LINE = re.compile(r"(?m)^(?![^\S\n]*(?:#|%|/[/*]|---\s*$|$)).+")


class Subject(NamedTuple):
    """What a file is to hold."""

    noun: str
    example: str
    list_field: str | None = None
    """The field that a list alone stands for."""


SUBMISSION = Subject("submission", "model_repo: acme/chat")
ENDPOINT = Subject("endpoint", "routes: [acme-chat_v1]")
GATES = Subject("list of gates", "items: [{name: review, type: approval}]", list_field="items")
TOURNAMENT = Subject("tournament", "conversations: [Hello there]", list_field="conversations")


def unreadable(message: str) -> InvalidInput:
    return InvalidInput.of("", "unreadable_file", message)


def parse_text(text: str, name: str, subject: Subject = SUBMISSION) -> dict[str, object]:
    """The fields, not yet validated. Raises InvalidInput, which calls the file `name`."""
    text = re.sub(r"\r+\n?", "\n", text)
    first_field = _FIRST_FIELD.search(text)
    above = text[: first_field.start()] if first_field else ""
    if not (titles := list(_TEXT_LINE.finditer(above))):
        return _parse(text, name, subject)
    try:
        below = _parse("\n" * above.count("\n") + text[len(above) :], name, subject)
    except InvalidInput:
        return _parse(text, name, subject)
    # A copied record comes with its page's heading. Elsewhere the line may be a mistyped field.
    if "submission_id" in below and not any(_names_a_field(title[0]) for title in titles):
        return below
    if re.match(r"\s*[\w-]+\s*:\s", titles[0][0] + "\n"):  # Validation will suggest a name.
        with contextlib.suppress(InvalidInput):
            return _parse(text, name, subject)
    line = text.count("\n", 0, titles[0].start()) + 1
    raise unreadable(
        f"{name}, line {line}, is not a field. If it is a title, remove it or start it with #. "
        f"A field is written in lower case, as in `{subject.example}`."
    )


def _names_a_field(line: str) -> bool:
    return any(
        word in SubmissionRequest.model_fields for word in re.findall(r"\w+", line.lower())[:1]
    )


def _parse(text: str, name: str, subject: Subject) -> dict[str, object]:
    # A copy from a web page brings a fence and no-break spaces. Every line keeps its number.
    text = _FENCE.sub(r"\1\2", text)
    text = textwrap.dedent(_INDENT_AND_KEY.sub(lambda found: found[0].replace("\xa0", " "), text))
    try:
        data = _json_or_yaml(text)
        # Piece by piece, because YAML's aliases let a small file stand for a huge value.
        pieces = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).iterencode(data)
        if any(size > MAX_MESSAGE_BYTES for size in itertools.accumulate(map(len, pieces))):
            raise ValueError(TOO_BIG)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        # Never the line itself, which may hold a token.
        where = f", line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        raise unreadable(
            f"{name}{where}: {error.problem}. {_advice(text, error, subject)}"
        ) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise unreadable(f"{name}, line {line}, holds a control character. Remove it.") from None
    except RecursionError:
        raise unreadable(f"{name} is nested more than {MAX_NESTING} deep.") from None
    except TypeError:
        raise unreadable(f"{name} holds a tagged YAML value. Remove the tag.") from None
    except ValueError as error:
        raise unreadable(f"{name} {error}.") from None
    if subject.list_field and isinstance(data, list):
        data = {subject.list_field: data}
    if not isinstance(data, dict):
        fix = ", not a list" if isinstance(data, list) else ""
        raise unreadable(f"{name} must hold one {subject.noun}, such as `{subject.example}`{fix}.")
    check_value(data)  # as the API will, so that `check` and `submit` agree
    return data


def _advice(text: str, error: yaml.MarkedYAMLError, subject: Subject) -> str:
    if "document" in str(error.problem):
        return f"A file holds one {subject.noun}."
    if "\\t" in str(error.problem):
        return "Indent with spaces."
    if re.search(r"(?m)^\s*/[/*]", text):
        return "Remove the comments, which JSON does not have."
    if text.lstrip().startswith("{"):
        return "Check the commas, quotes and brackets."
    if subject is not SUBMISSION:
        return "Check the indentation, and put text with punctuation in double quotes."
    return 'Check the indentation, and put templates in double quotes: "{bot_name}: {message}\\n".'


def _json_or_yaml(text: str) -> object:
    try:
        # First, because YAML reads JSON's tabs and surrogate pairs wrongly.
        return json.loads(text, object_pairs_hook=_mapping)
    except json.JSONDecodeError:
        return yaml.load(_python_dicts_as_json(text), _Loader)


def _python_dicts_as_json(text: str) -> str:
    """Rewrites pasted Python dicts, in which YAML would take '\\n' for a backslash and an n."""
    start = 0
    while found := _BEFORE_PYTHON_DICT.search(text, start):
        start = found.end()
        for end in re.finditer(r"(?m)\}(?=[ \t,]*(#.*)?$)", text[start:]):
            pasted = text[start : start + end.end()]
            with contextlib.suppress(ValueError, SyntaxError, TypeError, MemoryError):
                written = json.dumps(ast.literal_eval(pasted), ensure_ascii=False)
                same_lines = written + "\n" * pasted.count("\n")
                text = text[:start] + same_lines + text[start + len(pasted) :]
                break
        start += 1
    return text


def _mapping(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    mapping: dict[Any, Any] = {}
    for key, value in pairs:
        key = key.strip() if isinstance(key, str) else key
        if key in mapping and mapping[key] != value:
            raise ValueError(f"gives {str(key)[:50]} twice. Keep one")
        mapping[key] = value
    return mapping


class _Loader(yaml.SafeLoader):
    """Leaves words and numbers to validation. YAML would change `no`, `0123456` and `1.10`."""

    def as_written(self, node: Any) -> object:
        text = self.construct_scalar(node)
        return {"true": True, "false": False}.get(text.lower(), text)

    def without_repeats(self, node: Any) -> object:
        own = self.construct_pairs(node, deep=True)
        merged = self.construct_mapping(node)
        _mapping(own)
        return _mapping(merged.items())


_Loader.add_constructor("tag:yaml.org,2002:map", _Loader.without_repeats)
for _tag in ("bool", "int", "float", "timestamp", "binary", "merge"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", _Loader.as_written)
