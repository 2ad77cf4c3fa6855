"""Hands a checkpoint's arrays to torch, for the engines that compute with it."""

from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor

from stages.predictor.engines.arrays import BFLOAT16, Array
from stages.predictor.engines.checkpoint import Checkpoint, Matrix
from stages.predictor.engines.threads import ThreadGovernor

CPU = torch.device("cpu")


def as_tensor(array: Array, device: torch.device = CPU) -> Tensor:
    """On the CPU it shares the array's memory."""
    if array.dtype == BFLOAT16:
        return torch.from_numpy(array.view(np.int16)).view(torch.bfloat16).to(device)
    return torch.from_numpy(array).to(device)


def floats(matrix: Matrix, dtype: torch.dtype, device: torch.device = CPU) -> Tensor:
    """As `Matrix.floats`. Only the integers travel to a GPU."""
    values = as_tensor(matrix.values, device)
    if matrix.scale is None:
        return values.to(dtype)
    groups: Tensor = values.float().unflatten(1, (matrix.scale.shape[1], -1))
    return groups.mul_(as_tensor(matrix.scale, device)[..., None]).flatten(1).to(dtype)


def state_dict(checkpoint: Checkpoint, dtype: torch.dtype) -> Iterator[tuple[str, Tensor]]:
    """Every tensor of the unquantized model."""
    for name, stored in checkpoint.contents():
        if isinstance(stored, Matrix):
            yield name, floats(stored, dtype)
        else:
            tensor = as_tensor(stored)
            yield name, tensor.to(dtype) if tensor.is_floating_point() else tensor


def torch_governor() -> ThreadGovernor:
    return ThreadGovernor(torch.get_num_threads(), torch.set_num_threads)
