"""A submission as the text of a form's fields, and back. A field is named by its dotted path."""

import re
from collections.abc import Mapping
from typing import Any

from statemachine.inputs.formatter import PRESETS, Formatter
from statemachine.inputs.generation import GenerationParams
from statemachine.inputs.spec import Spec

CUSTOM = "custom"
TEMPLATES = [name for name in Formatter.model_fields if name.endswith("_template")]
_SWITCHES = [name for name in Formatter.model_fields if name not in TEMPLATES]
_FORMATTERS = ("formatter", "reward_formatter")
_PLAIN = [name for name in Spec.model_fields if name not in (*_FORMATTERS, "generation_params")]
_NUMBERS = [name for name in GenerationParams.model_fields if name != "stopping_words"]
_STOPS = "generation_params.stopping_words"

# A text field can't hold a line break, and would hide a tab.
_ESCAPES = {"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_MEANINGS = {escape: character for character, escape in _ESCAPES.items()}


def escaped(text: str) -> str:
    return text.translate(str.maketrans(_ESCAPES))


def _unescaped(text: str) -> str:
    return re.sub(r"\\[\\nrt]", lambda found: _MEANINGS[found[0]], text)


def preset_of(formatter: Formatter | None) -> str:
    if formatter is None:
        return ""
    return next((name for name, known in PRESETS.items() if dict(known) == dict(formatter)), CUSTOM)


def fields_of(spec: Spec) -> dict[str, str]:
    params = spec.generation_params
    fields = {name: str(getattr(spec, name) or "") for name in _PLAIN}
    fields |= {"tags": ", ".join(spec.tags), "dedicated": "true" if spec.dedicated else ""}
    fields |= {f"generation_params.{name}": str(getattr(params, name)) for name in _NUMBERS}
    fields[_STOPS] = "\n".join(map(escaped, params.stopping_words))
    for name in _FORMATTERS:
        fields[name] = preset_of(getattr(spec, name))
        shown = getattr(spec, name) or PRESETS["persona"]
        fields |= {f"{name}.{part}": escaped(getattr(shown, part)) for part in TEMPLATES}
        fields |= {f"{name}.{part}": "true" if getattr(shown, part) else "" for part in _SWITCHES}
    return fields


def submission_in(fields: Mapping[str, str]) -> dict[str, Any]:
    """What the API would be sent. A blank field takes its default."""
    data: dict[str, Any] = {name: fields[name] for name in _PLAIN}
    numbers = {name: fields[f"generation_params.{name}"].strip() for name in _NUMBERS}
    stops = [_unescaped(line) for line in fields[_STOPS].split("\n") if line]
    data["generation_params"] = {k: v for k, v in numbers.items() if v} | {"stopping_words": stops}
    for name in _FORMATTERS:
        data[name] = fields[name]
        if fields[name] == CUSTOM:
            data[name] = {part: _unescaped(fields[f"{name}.{part}"]) for part in TEMPLATES}
            data[name] |= {part: bool(fields[f"{name}.{part}"]) for part in _SWITCHES}
    return data
