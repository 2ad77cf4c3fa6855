"""A submission or another request in JSON or YAML, as people type and paste it."""

import itertools
import json
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

import yaml

from service.formats.joined_items import NAME_LISTS, ONE_OR_SEVERAL, joins_lines, joins_words
from service.formats.strict_json import check_value
from statemachine.inputs.explanations import QUOTE_IN_YAML
from statemachine.inputs.limits import MAX_MESSAGE_BYTES, MAX_NESTING
from statemachine.inputs.pasted import python_dict_at
from statemachine.inputs.spec import SubmissionRequest
from statemachine.inputs.validation import InvalidInput

TOO_BIG = "is over the limit of 1 MiB"

_MAX_PYTHON_TOKENS = 50_000
FENCE = re.compile(r"(?s)[ \t]*```\w*[ \t]*(\n.*\n)[ \t]*+```\s*\Z")
_INDENT_AND_KEY = re.compile(
    r"""(?m)^[ \t\xa0]*+(?:-[ \xa0]+)?(?:["']?\w++["']?[ \t]*:[ \t\xa0]*)?"""
)
_HASHES = re.compile(r"[ \t]*##")
_PYTHON_DICT = re.compile(r"\{\s*'[^'\n]*'\s*:")
_FIRST_FIELD = re.compile(
    r"""(?m)^[ \t]*+(?:\{|\[(?![^\]\n]*\][ \t]*\w)|-\s|```"""
    r"""|["'][ \w]+["']\s*:|[a-z_][a-z0-9_]*[ \t]*:(?:\s|$))|\Z"""
)
_TEXT_LINE = re.compile(r"(?m)^(?![^\S\n]*+(?:#|%|/[/*]|---\s*$|$)).+")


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
    text = _INDENT_AND_KEY.sub(lambda found: found[0].replace("\xa0", " "), text)  # from web pages
    data = _load(_from_first_field(text, name, subject), name, subject)
    if subject.list_field and isinstance(data, list):
        data = {subject.list_field: data}
    if not isinstance(data, dict):
        fix = ", not a list" if isinstance(data, list) else ""
        raise unreadable(f"{name} must hold one {subject.noun}, such as `{subject.example}`{fix}.")
    if data.get(subject.list_field, ...) in (None, ""):
        raise unreadable(
            f"{name} has nothing under {subject.list_field}, as in `{subject.example}`."
        )
    check_value(data)  # as the API will, so that `check` and `submit` agree
    return data


def _from_first_field(text: str, name: str, subject: Subject) -> str:
    """Without a Markdown fence, or the heading of a copied record. Lines keep their numbers."""
    start = next(_FIRST_FIELD.finditer(text)).start()
    is_record = subject is SUBMISSION and re.search(r"""\bsubmission_id["']?\s*:""", text)
    for title in _TEXT_LINE.finditer(text, 0, start):
        first_word = re.findall(r"\w+|$", title[0].lower())[0]
        if not is_record or first_word in SubmissionRequest.model_fields:
            line = text.count("\n", 0, title.start()) + 1
            item = " Each item of a list starts with `- `." if subject.list_field else ""
            raise unreadable(
                f"{name}, line {line}, is not a field. If it is a title, remove it or start it "
                f"with #. A field is written in lower case, as in `{subject.example}`.{item}"
            )
    fenced = FENCE.match(text, start)
    return "\n" * text.count("\n", 0, start) + (fenced[1] if fenced else text[start:])


def _load(text: str, name: str, subject: Subject) -> object:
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
    return data


def _advice(text: str, error: yaml.MarkedYAMLError, subject: Subject) -> str:
    if "document" in str(error.problem):
        return f"A file holds one {subject.noun}."
    if "\\t" in str(error.problem):
        return "Indent with spaces."
    if re.search(r"(?m)^\s*/[/*]", text):
        return "Remove the comments, which JSON does not have."
    if "expected ',' or" in str(error.problem) and "scalar" in str(error.problem):
        return "Put a comma between two items."
    if re.search(r"[\[,][ \t]*#", text) and "flow" in str(error.context):
        return QUOTE_IN_YAML
    if text.lstrip().startswith("{"):
        return "Check the commas, quotes and brackets."
    if (mark := error.problem_mark) and _lacks_quotes(text, mark.index, error):
        return QUOTE_IN_YAML
    return "Check the indentation, and put text with punctuation in double quotes."


def _lacks_quotes(text: str, at: int, error: yaml.MarkedYAMLError) -> bool:
    """A line's first colon is a field's, and the fault is then its indentation."""
    before = text[text.rfind("\n", 0, at) + 1 : at]
    if text.startswith(":", at):
        return ": " in before or "flow" in str(error.context)
    return "<block end>" in str(error.problem) and before.rstrip().endswith(("}", "]"))


def _json_or_yaml(text: str) -> object:
    try:
        # First, because YAML reads JSON's tabs and surrogate pairs wrongly.
        return json.loads(text, object_pairs_hook=_mapping)
    except json.JSONDecodeError:
        return yaml.load(text, _Loader)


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

    def fetch_flow_mapping_start(self) -> None:
        """Reads a pasted dict as Python does. YAML would take its '\\n' for two characters."""
        text, start = self.buffer, self.pointer
        found = _PYTHON_DICT.match(text, start) and python_dict_at(text, start, _MAX_PYTHON_TOKENS)
        if found:
            (value, end), mark = found, self.get_mark()
            self.forward(end - start)
            self.allow_simple_key = False
            self.tokens.append(yaml.ScalarToken(value, False, mark, self.get_mark()))
        else:
            super().fetch_flow_mapping_start()

    def as_written(self, node: Any) -> object:
        text = self.construct_scalar(node)
        return {"true": True, "false": False}.get(text.lower(), text)

    def without_joins(self, node: Any) -> object:
        for item in filter(_is_scalar, node.value):
            if joins_lines(item, in_brackets=node.flow_style):
                raise _joined(item)
        return self.construct_sequence(node, deep=True)

    def without_repeats(self, node: Any) -> object:
        for key, value in node.value:
            if value.value == "" and _HASHES.match(self.buffer, value.start_mark.index):
                line, fix = value.start_mark.line + 1, QUOTE_IN_YAML.removesuffix(".")
                raise ValueError(f"has a value on line {line} that is read as a comment. {fix}")
            if _is_scalar(key) and key.value in NAME_LISTS:
                in_brackets = isinstance(value, yaml.SequenceNode) and value.flow_style
                only = value.value[0] if in_brackets and len(value.value) == 1 else value
                if _is_scalar(only) and joins_words(only):
                    raise _joined(only)
        own = self.construct_pairs(node, deep=True)
        merged = self.construct_mapping(node)
        _mapping(own)
        return _mapping(merged.items())


def _is_scalar(node: yaml.Node) -> bool:
    """A pasted dict is a scalar node too, but holds no text."""
    return isinstance(node.value, str)


def _joined(item: Any) -> ValueError:
    line, fix = item.start_mark.line + 1, ONE_OR_SEVERAL.removesuffix(".")
    return ValueError(f"has a list on line {line} whose items run together. {fix}")


_Loader.add_constructor("tag:yaml.org,2002:seq", _Loader.without_joins)
_Loader.add_constructor("tag:yaml.org,2002:map", _Loader.without_repeats)
for _tag in ("bool", "int", "float", "timestamp", "binary", "merge"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", _Loader.as_written)
