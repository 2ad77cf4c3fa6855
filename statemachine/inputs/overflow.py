"""Counts the mistakes that come after the first hundred, rather than keeping them.

A megabyte of JSON can hold 700,000 mistakes. pydantic finds one in a fraction of a microsecond,
but it keeps them all, and describing one takes a hundred times as long as finding it.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import (
    GetCoreSchemaHandler,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
)
from pydantic_core import CoreSchema, InitErrorDetails, PydanticKnownError, core_schema

from statemachine.inputs.explanations import explain, mistake
from statemachine.inputs.limits import MAX_ERRORS

_BATCH = 100


@dataclass
class Overflow:
    """The context of one validation."""

    count: int = 0
    """Mistakes that were found and not kept."""

    def drop_unknown_fields(self, data: dict[Any, Any], known: Collection[str]) -> dict[Any, Any]:
        """Enough unknown fields stay to fill the report, so the data is still refused."""
        unknown = [name for name in data if name not in known]
        self.count += max(len(unknown) - MAX_ERRORS, 0)
        return {name: data[name] for name in (*known, *unknown[:MAX_ERRORS]) if name in data}


class InBatches:
    """Marks a field, so that a long list in it is checked a batch at a time."""

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        schema: CoreSchema = _batched(handler(source))
        return schema


def _batched(schema: Any) -> Any:
    if schema["type"] in ("nullable", "function-before", "function-after", "function-wrap"):
        return schema | {"schema": _batched(schema["schema"])}
    if schema["type"] != "list" and schema.get("variadic_item_index") != 0:
        return schema
    return core_schema.with_info_wrap_validator_function(
        partial(_check_list, schema.get("min_length", 0), schema.get("max_length")),
        {name: value for name, value in schema.items() if name != "min_length"},  # of a batch
        json_schema_input_schema=schema,
    )


def _check_list(
    shortest: int,
    longest: int | None,
    items: object,
    check: ValidatorFunctionWrapHandler,
    info: ValidationInfo,
) -> Any:
    # pydantic holds only the good items of a list to its limits, and goes on through the bad ones.
    if isinstance(items, list | tuple):
        facts = {"field_type": "List", "actual_length": len(items)}
        if len(items) < shortest:
            raise PydanticKnownError("too_short", facts | {"min_length": shortest})
        if longest is not None and len(items) > longest:
            raise PydanticKnownError("too_long", facts | {"max_length": longest})
        if len(items) > _BATCH and info.context:
            return _check_batches(items, check, info.context)
    return check(items)


def _check_batches(
    items: Sequence[object], check: ValidatorFunctionWrapHandler, overflow: Overflow
) -> Any:
    checked: list[object] = []
    kept: list[InitErrorDetails] = []
    for start in range(0, len(items), _BATCH):
        try:
            checked += (batch := check(items[start : start + _BATCH]))
        except ValidationError as error:
            room = MAX_ERRORS - len(kept)
            overflow.count += max(error.error_count() - room, 0)
            for detail in error.errors(include_url=False)[:room] if room else ():
                index, *inside = detail["loc"]
                reworded = mistake(detail["type"], explain(detail))
                kept.append({"type": reworded, "loc": (start + int(index), *inside), "input": None})
    if kept:
        raise ValidationError.from_exception_data("list", kept)
    return type(batch)(checked)
