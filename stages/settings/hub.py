"""Where models may come from, and how large they may be."""

import os
from pathlib import Path

from pydantic import Field, field_validator

from stages.processes.environment import EnvironmentSettings


class HubSettings(EnvironmentSettings):
    hub_endpoint: str | None = None
    """The URL of the Hub or a mirror. Without it, `HF_ENDPOINT` or the public Hub."""
    local_model_roots: tuple[Path, ...] = ()
    """Folders under which a submission may name a local model, separated by `:`."""
    max_model_gb: float = Field(150, gt=0)
    """The largest model accepted, in GB of weights as published."""

    @field_validator("local_model_roots", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        if isinstance(value, str):
            return [Path(part).expanduser() for part in value.split(os.pathsep) if part]
        return value
