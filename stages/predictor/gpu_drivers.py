"""Whether torch might find a GPU. Asking it would cost seconds and 500 MB."""

import os
from importlib import metadata

from stages.settings.predictor import PredictorSettings

_NVIDIA = ("/dev/nvidiactl", "/usr/lib/wsl/lib/libcuda.so.1")
_AMD = ("/dev/kfd", "/dev/dxg")
"""A laptop with integrated graphics has one of these too, but no build of torch that uses it."""


def may_use_gpu(settings: PredictorSettings) -> bool:
    if settings.predictor_device != "auto":
        return settings.predictor_device == "cuda"
    if os.environ.get("CUDA_VISIBLE_DEVICES") == "":
        return False
    return any(map(os.path.exists, _NVIDIA)) or (
        any(map(os.path.exists, _AMD)) and "rocm" in metadata.version("torch")
    )
