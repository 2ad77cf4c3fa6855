"""What the operator decides about every predictor."""

from typing import Literal

from pydantic import Field

from stages.processes.environment import EnvironmentSettings
from statemachine.inputs.hosted import BearerKey


class PredictorSettings(EnvironmentSettings):
    predictor_queue: int = Field(16, ge=0)
    """Requests that may wait in one predictor. More are refused with 429."""
    predictor_device: Literal["auto", "cpu", "cuda"] = "auto"
    """Where models run: `cpu`, `cuda`, or `auto` for a GPU if there is one."""
    predictor_threads: int | None = Field(None, ge=1)
    """CPU threads of one predictor. By default one for each core."""
    predictor_tuned: bool = True
    """Whether the families that it knows get the tuned engine, rather than transformers."""
    predictor_compiled: bool = True
    """Whether the tuned engine compiles its own kernels on a CPU. Off, it uses torch's."""
    predictor_int8: bool = True
    """Whether a CPU multiplies quantized weights by integers. Off is more exact, and slower."""
    predictor_speculate: bool = True
    """Whether the tuned engine guesses tokens ahead, from n-grams and from a `draft_repo`."""
    predictor_batch: int = Field(8, ge=1, le=64)
    """Requests that the tuned engine computes together."""
    predictor_batch_mb: int = Field(256, ge=0)
    """Memory for those requests' keys and values. It grows to hold one full context."""
    predictor_gpu_batch_mb: int = Field(2048, ge=0)
    """The same on a GPU."""
    predictor_prefix_cache_mb: int = Field(128, ge=0)
    """Memory in which a predictor keeps recent prompts for their next turn."""
    predictor_vllm_url: str | None = Field(None, pattern=r"^https?://")
    """A vLLM server to generate with. It must serve the model under the submission's id."""
    predictor_vllm_api_key: BearerKey | None = None
    """That server's `--api-key`."""
    predictor_vllm_concurrency: int = Field(16, ge=1)
    """Requests that a predictor sends to that server at once."""
    predictor_vllm_wait_s: float = Field(600, ge=0)
    """How long a starting predictor waits for that server. On Kubernetes it is at least 1800."""

    def batch_bytes(self, *, on_gpu: bool) -> int:
        return (self.predictor_gpu_batch_mb if on_gpu else self.predictor_batch_mb) * 2**20
