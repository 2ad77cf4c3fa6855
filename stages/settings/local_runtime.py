"""Settings of the local runtime."""

from pathlib import Path

from pydantic import Field, field_validator

from stages.processes.environment import EnvironmentSettings


class HomeSettings(EnvironmentSettings):
    home: Path = Path("~/.modelyard")
    """Where the local stack keeps its data, and the local runtime its services."""

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().absolute()


class RuntimeSettings(HomeSettings):
    memory_budget_gb: float | None = Field(None, gt=0)
    """Memory for all local predictors together. By default 70% of the machine's or container's."""
    gpu_memory_share: float = Field(0.9, gt=0, le=1)
    """The share of each GPU's memory that local predictors may take together."""
