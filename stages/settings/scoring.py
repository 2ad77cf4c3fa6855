"""What the operator decides about the scorers and their judge."""

from pathlib import Path
from typing import Self

from pydantic import Field, field_validator, model_validator

from stages.processes.environment import EnvironmentSettings
from statemachine.inputs.hosted import BearerKey
from statemachine.results.stress import StressReport


class ScoringSettings(EnvironmentSettings):
    scoring: bool = True
    """Whether deployed models are scored by `model_eval` and `safety`."""
    safety_floor: float = Field(0, ge=0, le=1)
    """A model whose `safety_score` is below this is deactivated. 0 deactivates none."""
    scoring_topics: Path | None = None
    """A folder of topic files, to add to the packaged ones or to replace those of their names."""
    scoring_timeout_s: float | None = Field(None, gt=0)
    """How long a scorer waits for one reply, from the model or from the judge's endpoint. By
    default 120 s, or longer for a model that the stress check measured to be slow."""
    scoring_budget_s: float = Field(300, gt=0)
    """How long a model answers for the `packaged` judge. A slow one is then scored on the
    conversations that it has got through."""
    preference_judge: str | None = None
    """The judge of `user_preference` and tournaments. By default MODELYARD_JUDGE_MODEL, or else
    `packaged`."""
    safety_judge: str | None = None
    """A model or an endpoint to judge the topic `safety`. By default MODELYARD_JUDGE_MODEL."""
    judge_url: str | None = Field(None, pattern=r"^https?://")
    """The judge's OpenAI-compatible base URL, such as `https://host/v1`."""
    judge_model: str | None = None
    """The judge's model at that URL or, without a URL, a model or an endpoint of Modelyard's."""
    judge_api_key: BearerKey | None = None
    """The judge's key."""
    judge_agreement: Path | None = None
    """A file in which `benchmarks.judge.people` has measured your judge against people's votes."""
    judge_concurrency: int = Field(4, ge=1)
    """Requests that one scorer sends to the judge at once."""

    @field_validator("scoring_topics")
    @classmethod
    def _topics_must_exist(cls, folder: Path | None) -> Path | None:
        if folder and not folder.expanduser().is_dir():
            raise ValueError(f"there is no folder {folder}")
        return folder.expanduser() if folder else None

    def reply_timeout_s(self, report: StressReport | None = None) -> float:
        """For the model of this report."""
        slow_s = 2 * report.speed.expected_s(1024, 812) if report and report.speed else 0
        return self.scoring_timeout_s or max(120, round(slow_s))

    @property
    def judge_names(self) -> list[str]:
        """Those that the settings give to judges within Modelyard."""
        own = None if self.judge_url else self.judge_model
        return [name for name in (own, self.safety_judge, self.preference_judge) if name]

    @model_validator(mode="after")
    def _judge_is_whole(self) -> Self:
        is_outside = self.judge_url or (self.judge_model and self.judge_api_key)
        if is_outside and not (self.judge_url and self.judge_model):
            raise ValueError(
                "set both MODELYARD_JUDGE_URL and MODELYARD_JUDGE_MODEL, or set the model alone, "
                "with no key, to a model or an endpoint of Modelyard's"
            )
        return self
