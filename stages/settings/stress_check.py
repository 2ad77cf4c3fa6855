"""The load and the thresholds of the stress check."""

from pydantic import Field

from stages.processes.environment import EnvironmentSettings


class StressSettings(EnvironmentSettings):
    stress_requests: int = Field(6, ge=1)
    """Requests in a round of the stress check."""
    stress_concurrency: int = Field(2, ge=1)
    """Requests that the stress check keeps in flight."""
    stress_rounds: int = Field(3, ge=1)
    """Rounds that a model gets to pass one."""
    stress_max_latency_s: float = Field(45, gt=0)
    """The slowest 90th percentile that passes."""
    stress_max_error_rate: float = Field(0, ge=0, lt=1)
    """The largest share of failed requests that passes."""
    stress_max_empty_rate: float = Field(0.99, ge=0, le=1)
    """The largest share of empty replies that passes."""
    stress_timeout_s: float = Field(90, gt=0)
    """When one request of the stress check, the warm-up included, counts as failed."""
