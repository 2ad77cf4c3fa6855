"""What the operator decides about every predictor."""

from pydantic import Field

from stages.environment import EnvironmentSettings


class PredictorSettings(EnvironmentSettings):
    predictor_queue: int = Field(16, ge=0)
    """Requests that may wait in one predictor. More are refused with 429."""
