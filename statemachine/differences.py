"""How two submissions differ, field by field."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import Field

from statemachine.inputs.formatter import preset_name
from statemachine.inputs.patches import FORMATTERS
from statemachine.inputs.spec import Spec
from statemachine.record import Record
from statemachine.submission import Submission
from statemachine.value import Value

_PINNED = ("revision", "base_repo", "base_revision", "reward_revision", "draft_revision")
_VARIABLES = "chat_template_kwargs"
"""They are compared one by one, also where a submission has none."""
_OF_THE_WEIGHTS = {
    "model_repo",
    "revision",
    "subfolder",
    "base_repo",
    "base_revision",
    "quantization",
}


class Difference(Value):
    field: str
    """A dotted path, such as `generation_params.temperature`."""
    from_: Any = Field(alias="from")
    to: Any


def differences(old: Submission, new: Submission) -> list[Difference]:
    """In what they were asked to be. Revisions count as the commits that preflight found."""
    before, after = (submission.spec.model_dump(mode="json") for submission in (old, new))
    for fields in (before, after):
        fields[_VARIABLES] = fields[_VARIABLES] or {}
    was, now = Record.of(old), Record.of(new)
    for name in _PINNED:
        # One that is not checked yet asks for the same if it names the other's branch or commit.
        named = [{before[name], getattr(was, name)}, {after[name], getattr(now, name)}]
        same = not (old.preflight and new.preflight) and named[0] & named[1]
        before[name], after[name] = (0, 0) if same else (getattr(was, name), getattr(now, name))
    for name, given in vars(old.spec.generation_params).items():
        # A default counts as its value, unless it is not yet known for one of the two.
        if (old.preflight and new.preflight) or given != getattr(new.spec.generation_params, name):
            for fields, record in ((before, was), (after, now)):
                shown = record.generation_params.model_dump(mode="json")
                fields["generation_params"][name] = shown.get(name)
    found = list(between(before, after))
    hashes = was.weights_hash, now.weights_hash
    # A folder has no revision to show that its files changed.
    if all(hashes) and len({*hashes}) == 2 and _OF_THE_WEIGHTS.isdisjoint(d.field for d in found):
        found += between({"weights_hash": hashes[0]}, {"weights_hash": hashes[1]})
    return found


def between(old: Mapping[str, Any], new: Mapping[str, Any], path: str = "") -> Iterator[Difference]:
    for name in {**old, **new}:
        before, after = old.get(name), new.get(name)
        if isinstance(before, dict) and isinstance(after, dict):
            yield from between(before, after, f"{path}{name}.")
        elif before != after:
            yield Difference.model_validate({"field": path + name, "from": before, "to": after})


def varied_settings(specs: Sequence[Spec]) -> list[dict[str, Any]]:
    """For each spec, its values of the fields in which they are not all alike.

    A formatter is given by its preset's name. Only one that is no preset is given part by part.
    """
    rows = [spec.model_dump(mode="json") for spec in specs]
    for row in rows:
        row[_VARIABLES] = row[_VARIABLES] or {}
    for field in FORMATTERS:
        names = [row[field] and preset_name(row[field]) for row in rows]
        if not all(row[field] for row in rows) or all(names):
            for row, name in zip(rows, names, strict=True):
                row[field] = name or row[field]
    varied: list[dict[str, Any]] = [{} for _ in rows]
    for field in rows[0]:
        values = [row.get(field) for row in rows]
        columns = {field: values}
        if all(isinstance(value, dict) for value in values):
            parts = dict.fromkeys(part for row in rows for part in row[field])
            columns = {f"{field}.{p}": [row[field].get(p) for row in rows] for p in parts}
        for name, column in columns.items():
            if any(value != column[0] for value in column):
                for own, value in zip(varied, column, strict=True):
                    own[name] = value
    return varied
