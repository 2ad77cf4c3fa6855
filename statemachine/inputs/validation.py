"""Checks what a user sent against a model, and reports every mistake with its field."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ModelWrapValidatorHandler,
    StringConstraints,
    ValidateAs,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from statemachine.inputs.explanations import explain, nearest
from statemachine.value import Value

M = TypeVar("M", bound=BaseModel)


class FieldError(Value):
    field: str
    """A dotted path such as `generation_params.top_p`; empty for the input as a whole."""
    code: str
    message: str

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field else self.message


class InvalidInput(Exception):
    def __init__(self, errors: Sequence[FieldError]) -> None:
        super().__init__("; ".join(map(str, errors)))
        self.errors = tuple(errors)

    @classmethod
    def of(cls, field: str, code: str, message: str) -> Self:
        return cls([FieldError(field=field, code=code, message=message)])


def mistake(code: str, message: str) -> PydanticCustomError:
    """An error for a validator to raise. Braces in the message stay as they are."""
    return PydanticCustomError(code, "{message}", {"message": message})


def suggestion(word: str, known: Sequence[str]) -> str:
    """A sentence that offers the nearest known word, or else all of them."""
    close = nearest(word, known)
    return f"Did you mean {close}?" if close else f"Use one of: {', '.join(known)}."


class UserInput(Value):
    """A value that people type: an unknown field is a mistake, reported beside the others."""

    model_config = ConfigDict(extra="forbid")

    hints: ClassVar[Mapping[str, str]] = {}
    """For likely mistakes where the nearest spelling would mislead."""

    @model_validator(mode="wrap")
    @classmethod
    def _suggest_fields(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        try:
            return handler(data)
        except ValidationError as error:
            details = [cls._reword(detail) for detail in error.errors()]
            raise ValidationError.from_exception_data(cls.__name__, details) from None

    @classmethod
    def _reword(cls, detail: ErrorDetails) -> InitErrorDetails:
        code, message = detail["type"], explain(detail)
        if code in ("extra_forbidden", "invalid_key"):
            name = str(detail["loc"][-1])
            hint = cls.hints.get(name) or suggestion(name, list(cls.model_fields))
            code, message = "unknown_field", f"Unknown field. {hint}"
        return {"type": mistake(code, message), "loc": detail["loc"], "input": None}


def without_blanks(model: type[BaseModel], data: dict[Any, Any]) -> dict[Any, Any]:
    """A field left blank takes its default. An unknown one stays, to be reported."""
    return {
        key: value
        for key, value in data.items()
        if key not in model.model_fields
        or not (value is None or (isinstance(value, str) and not value.strip()))
    }


def checked_as(rules: type[UserInput], stored: type[Value]) -> ValidateAs:
    """For a field that is checked as input, and then kept as the plain value."""
    return ValidateAs(rules, lambda checked: stored(**vars(checked)))


def validate(model: type[M], data: object) -> M:
    """Raises InvalidInput. The errors never repeat a value, which may be a secret."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        details = error.errors()[:100]
    # pydantic counts only the good items of a list, and so finds one with a bad item too short.
    parents = {detail["loc"][:n] for detail in details for n in range(len(detail["loc"]))}
    errors = (
        FieldError(field=_path(data, detail["loc"]), code=detail["type"], message=explain(detail))
        for detail in details
        if not (detail["type"] == "too_short" and detail["loc"] in parents)
    )
    raise InvalidInput(list(dict.fromkeys(errors)))


def _path(data: object, location: tuple[int | str, ...]) -> str:
    """The field as the user wrote it: text that was split at its commas has no item numbers."""
    parts = []
    for part in location:
        if not (isinstance(part, int) and isinstance(data, str)):
            parts.append(str(part))
        if isinstance(data, list) and isinstance(part, int):
            data = next(iter(data[part:]), None)
        else:
            data = data.get(part) if isinstance(data, dict) else None
    return ".".join(parts)[:200]


def _number_as_text(value: object) -> object:
    return str(value) if isinstance(value, int | float) and not isinstance(value, bool) else value


Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=200),
    BeforeValidator(_number_as_text),
]
"""A short identifier or label."""
