"""The base of every record, event and result."""

from pydantic import BaseModel, ConfigDict


class Value(BaseModel):
    """An immutable value. Unknown fields are ignored, so that an older process reads newer data.

    One that is stored has no ranges and no validators, and any field added to it has a default:
    a later release must read every row that this one wrote. Rules belong in a `UserInput`.
    """

    model_config = ConfigDict(
        frozen=True,
        allow_inf_nan=False,
        protected_namespaces=(),
        validate_by_name=True,
        serialize_by_alias=True,
        use_attribute_docstrings=True,
        hide_input_in_errors=True,
        defer_build=True,
    )


class Stored(Value):
    """A submission, or a part of one. It keeps the fields that it does not know.

    During an upgrade an older process reads and writes again what a newer one wrote.
    """

    model_config = ConfigDict(extra="allow")
