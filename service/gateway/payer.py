"""Whose tokens a job spends."""

from typing import Self

from service.security.access import Key
from statemachine.value import Stored


class Payer(Stored):
    """The key for which a job asks models. A gate's evaluation has none."""

    id: str = ""
    tokens_per_day: int | None = None

    @classmethod
    def of(cls, key: Key) -> Self:
        return cls(id=key.id, tokens_per_day=key.tokens_per_day)
