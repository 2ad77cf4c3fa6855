"""The tuned engine on torch: for a GPU, and for a CPU that the compiled kernels do not suit."""

import torch

from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.hardware import pick_dtype
from stages.predictor.engines.limits import DEFAULT_LIMITS, CacheLimits
from stages.predictor.engines.scheduler import Scheduler
from stages.predictor.engines.tensors import torch_governor
from stages.predictor.engines.tuned.backend import TorchBackend
from stages.predictor.engines.tuned.graph import pick_recorder
from stages.predictor.engines.tuned.network import Network
from stages.predictor.engines.weights import Weights


class TunedEngine(Scheduler):
    def __init__(
        self, checkpoint: Checkpoint, device: torch.device, limits: CacheLimits = DEFAULT_LIMITS
    ) -> None:
        dtype = pick_dtype(checkpoint, device)
        network = Network(Weights(checkpoint), dtype, device, torch_governor())
        backend = TorchBackend(network, limits, pick_recorder(device))
        super().__init__(backend, limits.requests)
        self.notes = backend.notes
        self.description = f"tuned, torch, {str(dtype).removeprefix('torch.')} on {device}"
