"""Cases as a YAML list, under `cases`, or one in each document.

Values are built from the parser's events, since `yaml.load` holds a whole document in memory. It
would also change an expected `no`, `007` or `1.10`, which are kept as text here.
"""

import contextlib
import json
import re
from collections import deque
from collections.abc import Iterator
from typing import Any, TextIO

import yaml

from service.evaluations.case_files.rows import CASE_TOO_BIG, RepeatedKey, Row, mapping, unreadable
from service.evaluations.case_input import field_named
from service.formats.joined_items import ONE_OR_SEVERAL, joins_lines
from statemachine.inputs.limits import MAX_MESSAGE_BYTES, MAX_NESTING

_HOLD_JSON = ("json_schema", "tools", "tool_call", "tool_calls")
"""Under these, numbers and booleans are what they seem."""
_NULLS = ("null", "Null", "NULL", "~")
_MAX_ANCHORED = 8 * MAX_MESSAGE_BYTES
_NODE_BYTES = 8
_NOT_PRINTABLE = yaml.reader.Reader.NON_PRINTABLE
_HASH = re.compile(r" #[^\s#]")
"""As in `order #4`, where YAML sees a comment and drops the rest of the text."""


class _Reader:
    def __init__(self, file: TextIO) -> None:
        self._file, self._read_for_case = file, 0
        self._parser: Any = yaml.CSafeLoader(self)
        self._anchors: dict[str, tuple[object, int]] = {}
        self._size = self._anchored = 0
        self._hashes, self._read, self._tail = deque[int](), 0, ""
        self.place = "line 1"

    def read(self, size: int = -1) -> str:
        """For the parser, which would take in a text of any length."""
        self._read_for_case += len(text := self._file.read(size))
        if self._read_for_case > 2 * MAX_MESSAGE_BYTES:
            raise unreadable(self.place, CASE_TOO_BIG)
        start, recent = self._read - len(self._tail), self._tail + text
        self._hashes.extend(start + found.start() for found in _HASH.finditer(recent))
        self._read, self._tail = self._read + len(text), recent[-2:]
        return text

    def _require_whole(self, scalar: Any) -> None:
        end = scalar.end_mark
        while self._hashes and self._hashes[0] <= end.index:
            if self._hashes.popleft() == end.index and not scalar.style:
                message = "Text with a # goes in quotes. For a comment, put a space after the #."
                raise unreadable(f"line {end.line + 1}", message)

    def _require_apart(self, *, in_brackets: bool) -> None:
        item: Any = self._parser.peek_event()
        if self._parser.check_event(yaml.ScalarEvent) and joins_lines(
            item, in_brackets=in_brackets
        ):
            line = f"line {item.start_mark.line + 1}"
            raise unreadable(line, f"The items of a list run together. {ONE_OR_SEVERAL}")

    def rows(self) -> Iterator[Row]:
        self._parser.get_event()
        while self._take(yaml.DocumentStartEvent):
            self._begin_case()
            if self._parser.check_event(yaml.SequenceStartEvent):
                yield from self._items()
            elif not self._take(yaml.MappingStartEvent):
                if self._value(0, typed=False):
                    raise unreadable(self.place, "Start each case with `- `.")
            elif getattr(self._parser.peek_event(), "value", None) == "cases":
                self._parser.get_event()
                yield from self._items()
                if not self._take(yaml.MappingEndEvent):
                    self._begin_case()
                    raise unreadable(self.place, "The file may have only `cases`. Indent this.")
            else:
                yield Row(self.place, self._mapping(0, typed=False))
            self._take(yaml.DocumentEndEvent)

    def _take(self, kind: type[yaml.Event]) -> bool:
        return bool(self._parser.check_event(kind) and self._parser.get_event())

    def _begin_case(self) -> None:
        self.place = f"line {self._parser.peek_event().start_mark.line + 1}"
        self._size = self._read_for_case = 0

    def _items(self) -> Iterator[Row]:
        start = self._parser.peek_event()
        if not self._take(yaml.SequenceStartEvent):
            raise unreadable(self.place, "Give `cases` as a list, and start each with `- `.")
        while not self._take(yaml.SequenceEndEvent):
            self._begin_case()
            self._require_apart(in_brackets=start.flow_style)
            if (value := self._value(0, typed=False)) not in (None, ""):
                yield Row(self.place, value)

    def _value(self, depth: int, *, typed: bool) -> object:
        if depth > MAX_NESTING:
            raise unreadable(self.place, f"Nesting is limited to {MAX_NESTING} levels.")
        event, before = self._parser.get_event(), self._size
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise unreadable(self.place, "Text that starts with * goes in quotes.")
            value, size = self._anchors[event.anchor]
            self._grow(size)
            return value
        if event.tag and not event.tag.endswith(":str"):
            raise unreadable(self.place, "Text that starts with ! goes in quotes.")
        self._grow(_NODE_BYTES + len(getattr(event, "value", "")))
        if isinstance(event, yaml.ScalarEvent):
            self._require_whole(event)
            value = event.value if event.style or event.tag else _plain(event.value, typed=typed)
        elif isinstance(event, yaml.MappingStartEvent):
            value = self._mapping(depth, typed=typed)
        else:
            value = items = []
            while not self._take(yaml.SequenceEndEvent):
                self._require_apart(in_brackets=event.flow_style)
                items.append(self._value(depth + 1, typed=typed))
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - before
            self._anchored += self._size - before
            if self._anchored > _MAX_ANCHORED:
                raise unreadable(self.place, "Anchors may hold 8 MiB in all. Use fewer.")
        return value

    def _mapping(self, depth: int, *, typed: bool) -> dict[str, object]:
        pairs, merged = [], dict[str, object]()
        while not self._take(yaml.MappingEndEvent):
            if not self._parser.check_event(yaml.ScalarEvent):
                raise unreadable(self.place, "Text that starts with { or ? goes in quotes.")
            self._grow(len(key := self._parser.get_event().value))
            value = self._value(depth + 1, typed=typed or field_named(key) in _HOLD_JSON)
            bases: list[Any] = value if isinstance(value, list) else [value]
            if key == "<<" and all(isinstance(base, dict) for base in bases):
                for base in bases:
                    merged = base | merged
            else:
                pairs.append((key, value))
        return merged | mapping(pairs)

    def _grow(self, size: int) -> None:
        """An alias counts as what it stands for, so that a small file can't become a huge case."""
        self._size += size
        if self._size > 2 * MAX_MESSAGE_BYTES:
            raise unreadable(self.place, CASE_TOO_BIG)


def _plain(text: str, *, typed: bool) -> object:
    if text in _NULLS:
        return None
    if typed:
        with contextlib.suppress(ValueError):
            return json.loads(text.lower() if text in ("True", "False", "TRUE", "FALSE") else text)
    return text


def yaml_rows(file: TextIO) -> Iterator[Row]:
    reader = _Reader(file)
    try:
        yield from reader.rows()
    except RepeatedKey as error:
        raise unreadable(reader.place, str(error)) from None
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        raise unreadable(
            f"line {mark.line + 1}" if mark else reader.place,
            f"This is not YAML: {error.problem}. Indent with spaces, start a title with #, and "
            "put text with punctuation in single quotes.",
        ) from None
    except yaml.reader.ReaderError:
        file.seek(0)
        chunks = iter(lambda: file.readline(MAX_MESSAGE_BYTES), "")
        bad = (n for n, line in enumerate(chunks, 1) if _NOT_PRINTABLE.search(line))
        raise unreadable(f"line {next(bad, 1)}", "It has a control character. Remove it.") from None
