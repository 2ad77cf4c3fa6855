"""CPUs, memory, disk and GPUs for a model and its context."""

import math
from dataclasses import dataclass

from stages.errors import StageError
from stages.predictor.footprint import cache_numbers, memory_bytes
from stages.settings import StageSettings
from statemachine.submission import Submission

VLLM_URL = "http://127.0.0.1:8000"

_GIB = 2**30
_HEADROOM = 1.25
GPU_SHARE = 0.9
"""Of a GPU's memory, what vLLM may take."""
_CHATS_AT_ONCE = 8
_MAX_GPUS = 8


@dataclass(frozen=True)
class Size:
    cpus: int
    memory: float
    disk: float
    gpus: int = 0


def gpus_for(submission: Submission, settings: StageSettings) -> int:
    """A power of two, since attention heads have to divide evenly among them."""
    assert submission.preflight
    assert submission.artifacts
    model, each_gb = submission.preflight.model, settings.kube_gpu_memory_gb
    if each_gb is None or model.num_parameters < settings.kube_gpu_min_parameters:
        return 0
    params = submission.preflight.fit(submission.spec.generation_params)
    tokens = params.max_input_tokens + params.best_of * params.max_output_tokens
    # On a GPU, weights stored as float32 are loaded as 16 bits.
    weights = min(submission.artifacts.model.size_bytes, 2 * model.num_parameters)
    needed = weights + 2 * cache_numbers(model) * tokens * _CHATS_AT_ONCE + 2 * _GIB
    gpus: int = 2 ** max(0, math.ceil(math.log2(needed / (GPU_SHARE * each_gb * 1e9))))
    if gpus > _MAX_GPUS:
        raise StageError.submission(
            "too_large_for_gpus",
            f"{model.repo} needs {needed / 1e9:.0f} GB of GPU memory, and a pod gets at most "
            f"{_MAX_GPUS} of {each_gb:g} GB. Use the w4a16 profile, or lower max_input_tokens.",
        )
    return gpus


def predictor_size(submission: Submission, settings: StageSettings, *, generates: bool) -> Size:
    """Beside vLLM it holds only the reward model."""
    assert submission.preflight
    assert submission.artifacts
    checked, stored = submission.preflight, submission.artifacts
    held = [(checked.model, stored.model)] * generates
    held += [(checked.reward, stored.reward)] if checked.reward and stored.reward else []
    as_run = settings.model_copy(update={"predictor_vllm_url": None if generates else VLLM_URL})
    parameters = sum(model.num_parameters for model, _ in held)
    return Size(
        cpus=settings.predictor_threads or min(max(2, math.ceil(parameters / 5e8)), 16),
        # The node may lack bfloat16, whatever the worker's has.
        memory=_HEADROOM * memory_bytes(submission, as_run, bfloat16=False),
        disk=_GIB + sum(artifact.size_bytes for _, artifact in held),
    )


def vllm_size(submission: Submission, gpus: int) -> Size:
    assert submission.artifacts
    stored = submission.artifacts.model.size_bytes
    # Each GPU has a process, with its own CUDA libraries; the disk also takes compiled kernels.
    return Size(2 + 2 * gpus, (8 + 8 * gpus) * _GIB, stored + 8 * _GIB, gpus)
