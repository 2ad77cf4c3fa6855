"""What vLLM would refuse, found before hours go into quantizing the model."""

from collections.abc import Callable

from stages.predictor.engines.vllm import MAX_TEMPERATURE
from stages.runtimes.kubernetes.gpus import split_for
from stages.settings import StageSettings
from statemachine.results.preflight import PreflightResult
from statemachine.submission import Submission


def check_gpus(
    submission: Submission,
    result: PreflightResult,
    settings: StageSettings,
    log: Callable[[str], None],
) -> PreflightResult:
    """Raises StageError, or gives the result with any warning added."""
    if settings.runtime == "kserve":
        split = split_for(submission.model_copy(update={"preflight": result}), settings)
        if not split:
            return result
        log(f"It will run on {split.gpus} of the {settings.kube_gpu_memory_gb:g} GB GPUs.")
    elif not settings.predictor_vllm_url:
        return result
    if (temperature := submission.spec.generation_params.temperature) <= MAX_TEMPERATURE:
        return result
    warning = (
        f"temperature is {temperature:g}, and vLLM takes none above {MAX_TEMPERATURE:g}. "
        f"Replies are sampled at {MAX_TEMPERATURE:g}."
    )
    log(f"Warning: {warning}")
    return result.model_copy(update={"warnings": (*result.warnings, warning)})
