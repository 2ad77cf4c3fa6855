"""Values as JSON that PostgreSQL accepts: no NUL, no lone surrogate, no NaN."""

import contextlib
import json
import math
from collections.abc import Callable
from typing import Any

from pydantic import BaseModel
from pydantic_core import PydanticSerializationError

from service.security.redaction import may_hold_secret, redact
from statemachine.text import storable


def plain_json(value: Any) -> str:
    return json.dumps(_map_text(value, storable))


def model_json(model: BaseModel, *, redacted: bool = False) -> str:
    # Walking a value in Python costs twenty times its serialisation, and is seldom needed.
    with contextlib.suppress(PydanticSerializationError):
        text = model.model_dump_json()
        if "\\u0000" not in text and not (redacted and may_hold_secret(text)):
            return text
    value = model.model_dump(mode="json")
    return plain_json(_map_text(value, redact) if redacted else value)


def _map_text(value: Any, change: Callable[[str], str]) -> Any:
    """A JSON value with each string changed, and with null for what JSON has no number for."""
    match value:
        case str():
            return change(value)
        case dict():
            return {change(key): _map_text(item, change) for key, item in value.items()}
        case list() | tuple():
            return [_map_text(item, change) for item in value]
        case float() if not math.isfinite(value):
            return None
    return value
