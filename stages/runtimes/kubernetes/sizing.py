"""CPUs, memory and disk for a model and its context."""

import math
from dataclasses import dataclass

from stages.predictor.config import PredictorConfig
from stages.predictor.footprint import memory_bytes
from stages.settings import StageSettings
from statemachine.submission import Submission

VLLM_URL = "http://127.0.0.1:8000"

_GIB = 2**30
_HEADROOM = 1.25


@dataclass(frozen=True)
class Size:
    cpus: int
    memory: float
    disk: float
    gpus: int = 0

    @property
    def resources(self) -> dict[str, str]:
        return {
            "cpu": str(self.cpus),
            "memory": f"{math.ceil(self.memory / 2**20)}Mi",
            "ephemeral-storage": f"{math.ceil(self.disk / 2**20)}Mi",
        } | ({"nvidia.com/gpu": str(self.gpus)} if self.gpus else {})


def predictor_size(submission: Submission, settings: StageSettings, *, generates: bool) -> Size:
    """Beside vLLM it holds only the reward model."""
    assert submission.preflight
    assert submission.artifacts
    checked, stored = submission.preflight, submission.artifacts
    held = [(submission.checked_model, stored.model)] * generates
    held += [(checked.draft, stored.draft)] * generates if checked.draft and stored.draft else []
    held += [(checked.reward, stored.reward)] if checked.reward and stored.reward else []
    as_run = settings.model_copy(update={"predictor_vllm_url": None if generates else VLLM_URL})
    parameters = sum(model.num_parameters for model, _ in held)
    return Size(
        cpus=settings.predictor_threads or min(max(2, math.ceil(parameters / 5e8)), 16),
        # The node may lack bfloat16, whatever the worker's has.
        memory=_HEADROOM * memory_bytes(submission, as_run, bfloat16=False),
        disk=_GIB + sum(artifact.size_bytes for _, artifact in held),
    )


def vllm_size(config: PredictorConfig, gpus: int) -> Size:
    weights = sum(artifact.size_bytes for artifact in (config.model, config.draft) if artifact)
    # Each GPU has a process, with its own CUDA libraries; the disk also takes compiled kernels.
    return Size(2 + 2 * gpus, (8 + 8 * gpus) * _GIB, weights + 8 * _GIB, gpus)
