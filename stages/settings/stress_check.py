"""The load and the thresholds of the stress check."""

import math

from pydantic import Field

from stages.processes.environment import EnvironmentSettings


class StressSettings(EnvironmentSettings):
    stress_requests: int = Field(6, ge=1)
    """Requests in a round of the stress check."""
    stress_concurrency: int = Field(2, ge=1)
    """Requests that the stress check keeps in flight."""
    stress_rounds: int = Field(3, ge=1)
    """Rounds that a model gets to pass one."""
    stress_max_latency_s: float | None = Field(None, gt=0)
    """The slowest 90th percentile that passes. By default a sound model passes at any speed."""
    stress_max_error_rate: float = Field(0, ge=0, lt=1)
    """The largest share of failed requests that passes."""
    stress_max_empty_rate: float = Field(0.99, ge=0, le=1)
    """The largest share of empty replies that passes."""
    stress_timeout_s: float | None = Field(None, gt=0)
    """When one request of the stress check, the warm-up included, counts as failed. By default
    after 90 s, or later for a model that was measured to be slow."""

    @property
    def request_timeout_s(self) -> float:
        return self.stress_timeout_s or 90

    @property
    def latency_limit_s(self) -> float:
        return self.stress_max_latency_s or math.inf
