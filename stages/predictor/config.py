"""What one predictor serves."""

from operator import not_
from typing import Self

from pydantic import Field

from stages.predictor.variants import Variant
from statemachine.inputs.formatter import Formatter
from statemachine.inputs.generation import GenerationParams
from statemachine.inputs.template_kwargs import TemplateKwargs
from statemachine.results.judges import JudgeWeights
from statemachine.results.quantize import Artifact
from statemachine.submission import Submission
from statemachine.value import Value

CONFIG_VARIABLE = "MODELYARD_PREDICTOR_CONFIG"


class PredictorConfig(Value):
    submission_id: str
    model: Artifact
    reward: Artifact | None = None
    draft: Artifact | None = Field(None, exclude_if=not_)
    formatter: Formatter | None = None
    reward_formatter: Formatter | None = None
    generation_params: GenerationParams = GenerationParams()
    chat_template_kwargs: TemplateKwargs | None = None
    reward_judge: JudgeWeights | None = Field(None, exclude_if=not_)

    @property
    def variant(self) -> Variant:
        return Variant(**{name: getattr(self, name) for name in Variant.model_fields})

    @classmethod
    def of(cls, submission: Submission) -> Self:
        assert submission.artifacts
        return cls(
            submission_id=submission.submission_id,
            model=submission.artifacts.model,
            reward=submission.artifacts.reward,
            draft=submission.artifacts.draft,
            **vars(Variant.of(submission)),
        )
