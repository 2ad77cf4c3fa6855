"""What one predictor serves."""

from statemachine.inputs.formatter import Formatter
from statemachine.inputs.generation import GenerationParams
from statemachine.results.quantize import Artifact
from statemachine.value import Value

CONFIG_VARIABLE = "MODELYARD_PREDICTOR_CONFIG"


class PredictorConfig(Value):
    submission_id: str
    model: Artifact
    reward: Artifact | None = None
    formatter: Formatter | None = None
    reward_formatter: Formatter | None = None
    generation_params: GenerationParams = GenerationParams()
