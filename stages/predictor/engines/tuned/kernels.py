"""Matrix products, and the self-test that picks among them.

The fast ones are private torch operators, which a release may change or a CPU may get wrong:
without VNNI, int8 sums saturate. So each is held against a plain product before it gets a weight.
Timing only rules out what is absurdly slow: if noise could sway the choice, a seed would not repeat
its reply after a restart.
"""

import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field

import torch
from torch import Tensor
from torch.nn import functional

from stages.predictor.engines.checkpoint import Matrix

Linear = Callable[[Tensor], Tensor]
"""Takes rows in any float type, and gives float32 or the network's own type."""
Kernel = Callable[[Matrix, Tensor | None, torch.dtype], Linear]

INT8_FROM = 2**20
"""In a smaller matrix, rounding the activations takes longer than the int8 product saves."""


def plain(matrix: Matrix, bias: Tensor | None, dtype: torch.dtype) -> Linear:
    weight = matrix.floats(dtype)
    bias = None if bias is None else bias.to(dtype)
    return lambda rows: functional.linear(rows.to(dtype), weight, bias)


def prepacked(matrix: Matrix, bias: Tensor | None, dtype: torch.dtype) -> Linear:
    """oneDNN, with the weight laid out once instead of in every call."""
    weight = torch.ops.mkldnn._reorder_linear_weight(matrix.floats(dtype), 8)
    bias = None if bias is None else bias.to(dtype)
    product: Callable[..., Tensor] = torch.ops.mkldnn._linear_pointwise.default
    return lambda rows: product(rows.to(dtype), weight, bias, "none", [], "")


def _by_row(product: Linear, bias: Tensor | None) -> Linear:
    """Scales each row to ±127 for an int8 product. One scale for all rows would ruin the model."""
    step, tiny = torch.tensor(1 / 127), torch.tensor(1e-30)
    bias = None if bias is None else bias.float()

    def linear(rows: Tensor) -> Tensor:
        rows = rows.float()
        scale = torch.addcmul(tiny, rows.abs().amax(-1, keepdim=True), step)
        result = product(rows / scale).mul_(scale)
        return result if bias is None else result.add_(bias)

    return linear


def fbgemm_int8(matrix: Matrix, bias: Tensor | None, dtype: torch.dtype) -> Linear:
    assert matrix.scale is not None
    zeros = torch.zeros(len(matrix.scale), dtype=torch.long)
    with warnings.catch_warnings(action="ignore"):  # quantized tensors are deprecated
        weight = torch._make_per_channel_quantized_tensor(
            matrix.values, matrix.scale.double(), zeros, 0
        )
    packed = torch.ops.quantized.linear_prepack(weight, None)
    product = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32.default
    return _by_row(lambda rows: product(rows, 1.0, 128, packed), bias)


def onednn_int8(matrix: Matrix, bias: Tensor | None, dtype: torch.dtype) -> Linear:
    scale, zeros = matrix.scale, torch.zeros(len(matrix.values), dtype=torch.long)
    packed = torch.ops.onednn.qlinear_prepack(matrix.values, [8, matrix.values.shape[1]])
    product = torch.ops.onednn.qlinear_pointwise.default
    output: tuple[object, ...] = (None, 1.0, 0, torch.float32, "none", [], "")

    def unsigned(rows: Tensor) -> Tensor:  # Signed rows get oneDNN's reference implementation.
        shifted = rows.add_(128.5).to(torch.uint8)
        result: Tensor = product(shifted, 1.0, 128, packed, scale, zeros, *output)
        return result

    return _by_row(unsigned, bias)


def self_test(kernel: Kernel, dtype: torch.dtype) -> str | None:
    """What is wrong with the kernel on this machine, if anything."""
    generator = torch.Generator().manual_seed(0)
    values = torch.randint(-127, 128, (80, 96), generator=generator, dtype=torch.int8)
    values[0] = 127
    matrix = Matrix(values, torch.rand(80, generator=generator) + 0.5)
    bias = torch.randn(80, generator=generator)
    rows = torch.randn(5, 96, generator=generator) * torch.logspace(-1, 3, 5)[:, None]
    rows[1] = 1  # the largest sum that there can be
    expected = functional.linear(rows, matrix.floats(torch.float32), bias)
    try:
        linear = kernel(matrix, bias, dtype)
        found = torch.cat([linear(rows[:1]), linear(rows[1:])])
        error = float(((found - expected).norm(dim=1) / expected.norm(dim=1)).max())
    except Exception as failure:
        return str(failure).strip().partition("\n")[0][:200] or type(failure).__name__
    if not error < 0.02:
        return f"its result is off by {error:.0%}"
    slowdown = _cpu_time(kernel, dtype) / _cpu_time(plain, torch.float32)
    return f"it is {slowdown:.0f} times slower than plain torch" if slowdown > 20 else None


def _cpu_time(kernel: Kernel, dtype: torch.dtype) -> float:
    """On one thread, so that a busy machine does not change it."""
    matrix = Matrix(torch.ones(256, 256, dtype=torch.int8), torch.ones(256))
    linear, rows, times = kernel(matrix, None, dtype), torch.ones(16, 256), []
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        for _ in range(4):
            started = time.thread_time()
            linear(rows)
            times.append(time.thread_time() - started)
    finally:
        torch.set_num_threads(threads)
    return max(min(times), 2e-5)


@dataclass
class Kernels:
    dtype: torch.dtype
    device: torch.device
    floats: Kernel = plain
    int8: Kernel | None = None
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        names = [kernel.__name__ for kernel in (self.int8, self.floats) if kernel]
        return f"{' + '.join(names)} {str(self.dtype).removeprefix('torch.')} on {self.device}"

    @classmethod
    def choose(cls, dtype: torch.dtype, device: torch.device, *, int8: bool) -> "Kernels":
        kernels = cls(dtype, device)
        if device.type == "cpu":
            kernels.floats = kernels._first_sound(prepacked) or plain
            kernels.int8 = kernels._first_sound(fbgemm_int8, onednn_int8) if int8 else None
        return kernels

    def takes_int8(self, matrix: Matrix) -> bool:
        return self.int8 is not None and matrix.values.numel() >= INT8_FROM

    def linear(self, matrix: Matrix, bias: Tensor | None = None) -> Linear:
        if self.int8 and matrix.scale is not None and self.takes_int8(matrix):
            return self.int8(matrix, bias, self.dtype)
        scale = None if matrix.scale is None else matrix.scale.to(self.device)
        bias = None if bias is None else bias.to(self.device)
        return self.floats(Matrix(matrix.values.to(self.device), scale), bias, self.dtype)

    def _first_sound(self, *candidates: Kernel) -> Kernel | None:
        for kernel in candidates:
            if (problem := self_test(kernel, self.dtype)) is None:
                return kernel
            self.notes.append(f"The {kernel.__name__} kernel failed its self-test: {problem}.")
        return None
