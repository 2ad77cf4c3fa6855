"""The tuned engine on torch: for a GPU, and for a CPU that the compiled kernels do not suit."""

import torch

from stages.predictor.engines.batching import waves
from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.hardware import pick_dtype
from stages.predictor.engines.protocol import Job
from stages.predictor.engines.threads import ThreadGovernor
from stages.predictor.engines.tuned.batch import MAX_ROWS, Batch
from stages.predictor.engines.tuned.graph import pick_recorder
from stages.predictor.engines.tuned.network import Network
from stages.predictor.engines.tuned.request import Request
from stages.predictor.engines.tuned.steps import Steps
from stages.predictor.engines.tuned.weights import Weights


class TunedEngine:
    @torch.inference_mode()
    def __init__(
        self,
        checkpoint: Checkpoint,
        device: torch.device,
        *,
        concurrency: int = 8,
        batch_bytes: int = 2**28,
        prefix_bytes: int = 2**27,
    ) -> None:
        dtype = pick_dtype(checkpoint, device)
        self.network = Network(Weights(checkpoint), dtype, device, ThreadGovernor())
        self.concurrency = concurrency
        self.notes: list[str] = []
        steps = Steps(self.network, pick_recorder(device), self.notes)
        self.batch = Batch(self.network, steps, batch_bytes, prefix_bytes)
        self.description = f"tuned, torch, {str(dtype).removeprefix('torch.')} on {device}"

    def generate(self, job: Job) -> int:
        parts, device = waves(job, self.network.shape.vocabulary, MAX_ROWS), self.network.device
        return self.batch.run(Request(job, some, uniforms.to(device)) for some, uniforms in parts)
