"""The result of a stage that needs no type of its own."""

from typing import Any

from pydantic import Field

from statemachine.value import Stored


class Findings(Stored):
    summary: str
    """One line, for people."""
    details: dict[str, Any] = Field(default_factory=dict)
