"""Which device and which number format a model runs in."""

import torch

from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.protocol import EngineUnavailable


def pick_device(name: str = "auto") -> torch.device:
    if name == "cpu" or (name == "auto" and not torch.cuda.is_available()):
        return torch.device("cpu")
    if not torch.cuda.is_available():
        raise EngineUnavailable("MODELYARD_PREDICTOR_DEVICE is cuda, but torch finds no GPU.")
    return torch.device("cuda")


def pick_dtype(checkpoint: Checkpoint, device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware has it: emulated, it is several times slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = (
            torch.backends.mkldnn.is_available()
            and torch.cpu._is_avx512_bf16_supported()
            and torch.ops.mkldnn._is_mkldnn_bf16_supported()
        )
    return torch.bfloat16 if native and not checkpoint.full_precision else torch.float32
