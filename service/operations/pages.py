"""What the lists have in common."""

from typing import Annotated, Generic, TypeVar

from pydantic import BaseModel, BeforeValidator, Field

from statemachine.value import Value

M = TypeVar("M", bound=BaseModel)


def _split(value: object) -> object:
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value


CommaSeparated = BeforeValidator(_split)
Position = Annotated[int, Field(ge=0, lt=2**63)]


class Page(Value, Generic[M]):
    items: list[M]
    next: str | None
    """The cursor of the next page, or null on the last."""
