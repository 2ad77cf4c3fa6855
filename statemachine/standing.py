"""What the arena knows of a submission. It comes from the battles, and is not stored."""

from statemachine.value import Value


class Standing(Value):
    celo_rating: float | None = None
    celo_interval: tuple[float, float] | None = None
    num_battles: int | None = None
    num_wins: int | None = None
    num_ties: int | None = None
    win_ratio: float | None = None
    """A tie counts as half a win."""
    ranking_group: str | None = None
    """The id of the group's anchor. Ratings compare only within a group."""
    ineligible_reason: str | None = None
    is_internal_developer: bool = False
