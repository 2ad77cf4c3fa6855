"""What the operator decides about the leaderboard and about auto deactivation."""

from typing import Literal

from pydantic import Field

from stages.environment import EnvironmentSettings


class ArenaSettings(EnvironmentSettings):
    arena_min_battles: int = Field(50, ge=1)
    """Battles that a model needs to be ranked, to be retired, or to count towards the bar."""
    arena_anchor: str | None = None
    """The id of the submission that is rated 1000. By default the oldest established one."""
    internal_developers: str = ""
    """Accounts that are rated but not ranked: names, or patterns like `lab-*`, with commas."""
    test_developers: str = "test,test-*,test_*,*-test,*_test"
    """The same for test accounts."""
    auto_deactivation: Literal["on", "dry_run", "off"] = "on"
    """`on`, `off`, or `dry_run` to log what would be retired and leave it deployed."""
    retire_margin: float = Field(50, ge=0, le=10_000)
    """The bar is this many points under the mean of the group's other deployed models."""
    retire_below_rating: float | None = Field(None, ge=-10_000, le=10_000)
    """A fixed bar, in place of that one."""
    retire_keep_top: int = Field(2, ge=0)
    """The best deployed models of each group, which are never retired."""
    retire_risk: float = Field(0.01, gt=0, lt=0.5)
    """The greatest chance that a deployment at the bar is ever retired."""
