"""The results of the stages that a blend runs once for each of its members."""

from collections.abc import Sequence
from typing import Self

from pydantic import Field

from statemachine.value import Stored


class PerMember(Stored):
    members: tuple[Self, ...] = Field((), exclude_if=lambda members: not members)
    """For a blend, each member's own result. The other fields then sum those up."""

    @classmethod
    def of_blend(cls, members: Sequence[Self]) -> Self:
        return cls._summary(members).model_copy(update={"members": tuple(members)})

    @classmethod
    def _summary(cls, members: Sequence[Self]) -> Self:
        return members[0]
