"""Hands a checkpoint's arrays to torch, for the engines that compute with it."""

from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor

from stages.predictor.engines.arrays import BFLOAT16, Array
from stages.predictor.engines.checkpoint import Checkpoint, Matrix
from stages.predictor.engines.threads import ThreadGovernor

CPU = torch.device("cpu")
_ROWS_AT_ONCE = 4096
"""A whole table of a large vocabulary would take gigabytes in float32."""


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
    scale, out = as_tensor(matrix.scale, device), torch.empty_like(values, dtype=dtype)
    for rows in range(0, len(values), _ROWS_AT_ONCE):
        some = slice(rows, rows + _ROWS_AT_ONCE)
        groups = values[some].float().unflatten(1, (scale.shape[1], -1))
        out[some] = groups.mul_(scale[some, :, None]).flatten(1)
    return out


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
