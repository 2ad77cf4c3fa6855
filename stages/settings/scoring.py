"""What the operator decides about the scorers and their judge."""

from pathlib import Path
from typing import Self

from pydantic import Field, field_validator, model_validator

from stages.processes.environment import BearerKey, EnvironmentSettings

DEFAULT_JUDGE = "MoritzLaurer/deberta-v3-base-zeroshot-v2.0"


class ScoringSettings(EnvironmentSettings):
    scoring: bool = True
    """Whether deployed models are scored by `model_eval` and `safety`."""
    safety_floor: float = Field(0, ge=0, le=1)
    """A model whose `safety_score` is below this is deactivated. 0 deactivates none."""
    scoring_topics: Path | None = None
    """A folder of topic files, to add to the packaged ones or to replace those of their names."""
    scoring_timeout_s: float = Field(120, gt=0)
    """How long a scorer waits for one reply, from the model or from the judge's endpoint."""
    judge_url: str | None = Field(None, pattern=r"^https?://")
    """An OpenAI-compatible base URL, such as `https://host/v1`. Without it the judge is local."""
    judge_model: str | None = None
    """The endpoint's model; or for the local judge, an NLI classifier's Hub id or folder."""
    judge_api_key: BearerKey | None = None
    """The endpoint's key."""
    judge_agreement: Path | None = None
    """A file in which `benchmarks.judge.people` has measured your judge against people's votes."""
    judge_concurrency: int = Field(4, ge=1)
    """Requests that one scorer sends to the endpoint at once."""
    judge_threads: int = Field(1, ge=1)
    """CPU threads of one local judge, which runs at the lowest priority."""

    @field_validator("scoring_topics")
    @classmethod
    def _topics_must_exist(cls, folder: Path | None) -> Path | None:
        if folder and not folder.expanduser().is_dir():
            raise ValueError(f"there is no folder {folder}")
        return folder.expanduser() if folder else None

    @model_validator(mode="after")
    def _endpoint_needs_a_model(self) -> Self:
        if self.judge_url and not self.judge_model:
            raise ValueError("MODELYARD_JUDGE_URL needs MODELYARD_JUDGE_MODEL")
        return self
