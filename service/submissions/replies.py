"""What the API answers about sweeps, bulk actions and gates."""

from typing import Any, Literal

from pydantic import Field

from statemachine.record import Record
from statemachine.results.stress import StressReport
from statemachine.value import Value


class Sweep(Value):
    id: str
    base: str
    items: list[Record]
    """In the order of the grid, whose last field changes fastest."""
    settings: dict[str, dict[str, Any]]
    """By submission id, its values of the dotted fields that vary within the sweep."""
    full_checks: dict[str, StressReport] = Field(default_factory=dict)
    """By submission id, the sibling's full check that stands in for its light one."""


class BulkOutcome(Value):
    submission_id: str
    outcome: Literal["accepted", "would_be_accepted", "skipped", "refused"]
    """`skipped`: a filter matched it, and it is gone or already as the action would leave it."""
    new_submission_id: str | None = None
    """What `resubmit` made."""
    status: int | None = None
    """For a refusal: the HTTP status that the action alone would have got."""
    code: str | None = None
    message: str | None = None


class GateList(Value):
    items: list[dict[str, Any]]
    """Never with a secret. A developer's have an `owner`. Only that owner and operators see more
    of a webhook's URL than its host."""
    next: None = None
    revision: int
    owner: str | None = None
    """Whose gates a PUT to the same address replaces. Null for the operators'."""

    @property
    def own(self) -> list[dict[str, Any]]:
        """That owner's gates, as they would type them."""
        own = (item for item in self.items if item.get("owner") == self.owner)
        return [{name: value for name, value in item.items() if name != "owner"} for item in own]


class Evidence(Value):
    """What one source says of two submissions."""

    kind: Literal["votes", "feedback", "dataset", "judge", "replies"]
    source: str
    leader: str | None
    """Null if it is too close to call, at 95% confidence."""
    finding: str


class Lead(Value):
    """Which of two submissions is better."""

    models: tuple[str, str]
    leader: str | None
    """The one that leads on some evidence, if the other leads on none."""
    summary: str
    """One sentence."""
    evidence: tuple[Evidence, ...]
