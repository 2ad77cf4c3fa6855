"""The load and the thresholds of the stress check."""

from pydantic import Field

from stages.environment import EnvironmentSettings


class StressSettings(EnvironmentSettings):
    stress_requests: int = Field(5, ge=1)
    """Requests in a round of the stress check."""
    stress_rounds: int = Field(3, ge=1)
    """Rounds that a model gets to pass one."""
    stress_max_latency_s: float = Field(20, gt=0)
    """The slowest 90th percentile that passes."""
