"""The five templates that turn a conversation into a prompt."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator, ValidationInfo, field_validator

from statemachine.inputs.limits import MAX_TEMPLATE_BYTES
from statemachine.inputs.pasted import read_pasted_dict
from statemachine.inputs.validation import UserInput, checked_as, mistake, suggestion
from statemachine.value import Stored

# `{{` and `}}` are single braces, as in str.format. Any other brace that holds no name is text.
# No space is given back, or a run of spaces would be tried in every division between the two sides.
_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{( *+\w*+ *+)\}")
_NAMES = ("bot_name", "user_name")
_CONTENT = {
    "memory_template": "memory",
    "prompt_template": "prompt",
    "bot_template": "message",
    "user_template": "message",
}


def split_template(template: str) -> list[tuple[str, str | None]]:
    """The template as pairs of literal text and the placeholder after it (None at the end)."""
    parts: list[tuple[str, str | None]] = []
    literal, end = "", 0
    for match in _PLACEHOLDER.finditer(template):
        literal += template[end : match.start()]
        end = match.end()
        if match[1] is None:
            literal += match[0][0]
        else:
            parts.append((literal, match[1].strip()))
            literal = ""
    return [*parts, (literal + template[end:], None)]


class Formatter(Stored):
    memory_template: str
    prompt_template: str
    bot_template: str
    user_template: str
    response_template: str
    truncate_by_message: bool = False
    """Drop whole messages, rather than tokens, to fit `max_input_tokens`."""
    skip_empty: bool = False
    """Leave out the memory's and the prompt's template when there is no text to put in it."""


class FormatterInput(UserInput, Formatter):
    model_config = UserInput.model_config

    @field_validator(*_CONTENT, "response_template")
    @classmethod
    def _check_template(cls, template: str, info: ValidationInfo) -> str:
        if re.search("[\0\ud800-\udfff]", template):
            raise mistake("invalid_character", "The template holds a NUL or half of an emoji.")
        if len(template.encode()) > MAX_TEMPLATE_BYTES:
            raise mistake("template_too_long", "A template is limited to 16 KiB. Shorten it.")
        content = _CONTENT.get(info.field_name or "")
        allowed = [*_NAMES, content] if content else list(_NAMES)
        used = [name for _, name in split_template(template) if name is not None]
        for name in used:
            if name not in allowed:
                hint = suggestion(f"{{{name}}}", [f"{{{known}}}" for known in allowed])
                raise mistake(
                    "template_unknown_placeholder",
                    f"Unknown placeholder {{{name[:50]}}}. {hint} For a literal brace, double it.",
                )
        if content and content not in used and (template or content == "message"):
            way_out = "" if content == "message" else f", or make it empty to drop the {content}"
            raise mistake(
                "template_missing_placeholder",
                f"The template lacks {{{content}}}. Add it{way_out}.",
            )
        return template


def _turns(header: str, end: str) -> Formatter:
    system, user, assistant = (header.format(role) for role in ("system", "user", "assistant"))
    return Formatter(
        memory_template=system + "{memory}" + end,
        prompt_template=user + "{prompt}" + end,
        bot_template=assistant + "{bot_name}: {message}" + end,
        user_template=user + "{user_name}: {message}" + end,
        response_template=assistant + "{bot_name}:",
        truncate_by_message=True,
        skip_empty=True,
    )


PRESETS: Mapping[str, Formatter] = {
    "persona": Formatter(
        memory_template="{bot_name}'s Persona: {memory}\n####\n",
        prompt_template="{prompt}\n<START>\n",
        bot_template="{bot_name}: {message}\n",
        user_template="{user_name}: {message}\n",
        response_template="{bot_name}:",
    ),
    "chatml": _turns("<|im_start|>{}\n", end="<|im_end|>\n"),
    "llama3": _turns("<|start_header_id|>{}<|end_header_id|>\n\n", end="<|eot_id|>"),
    "vicuna": Formatter(
        memory_template="{memory}\n\n",
        prompt_template="{prompt}\n\n",
        bot_template="ASSISTANT: {message}</s>\n",
        user_template="USER: {message}\n",
        response_template="ASSISTANT:",
        truncate_by_message=True,
        skip_empty=True,
    ),
}


def preset_name(templates: Mapping[str, object]) -> str | None:
    return next((name for name, known in PRESETS.items() if dict(known) == templates), None)


def read_formatter(value: object) -> object:
    """The fields that a preset's name or a pasted dict stands for."""
    value = value.model_dump() if isinstance(value, Formatter) else read_pasted_dict(value)
    if not isinstance(value, str):
        return value
    name = re.sub(r"[\s_-]|style", "", value.lower())
    if name in ("", "chattemplate"):
        return None
    if name not in PRESETS:
        hint = suggestion(name, [*PRESETS, "chat_template"])
        raise mistake("unknown_preset", f"No formatter preset has this name. {hint}")
    return PRESETS[name].model_dump()


FormatterChoice = Annotated[
    Annotated[Formatter, checked_as(FormatterInput, Formatter)] | None,
    BeforeValidator(read_formatter, json_schema_input_type=FormatterInput | str | None),
]
"""Templates or a preset's name. None is the model's chat template, or `persona` without one."""
