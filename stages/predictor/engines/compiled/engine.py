"""The tuned engine on its own kernels, for a CPU."""

from collections.abc import Iterator
from typing import Any

from stages.predictor.engines.arrays import BFLOAT16, FLOAT32, DType
from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.network import Network
from stages.predictor.engines.compiled.packed_model import PackedModel, packed_parts
from stages.predictor.engines.compiled.packing import Precision
from stages.predictor.engines.compiled.residence import in_memory
from stages.predictor.engines.compiled.selftest import self_test
from stages.predictor.engines.limits import DEFAULT_LIMITS, CacheLimits
from stages.predictor.engines.scheduler import Scheduler
from stages.predictor.engines.threads import ThreadGovernor, default_threads
from stages.predictor.engines.weights import Weights


class CompiledEngine(Scheduler):
    def __init__(
        self,
        model: Checkpoint | PackedModel,
        limits: CacheLimits = DEFAULT_LIMITS,
        *,
        int8: bool = True,
        threads: int | None = None,
    ) -> None:
        """A checkpoint is packed in memory, which may raise KernelsUnsound."""
        if isinstance(model, Checkpoint):
            model = PackedModel.of(in_memory(tested_parts(model, int8=int8)))
        cpu = Cpu.host()
        network = Network(model, cpu, limits, ThreadGovernor(threads or default_threads()))
        super().__init__(network, limits.requests)
        self.notes: list[str] = []
        formats = " + ".join(sorted(map(str, network.formats)))
        self.description = f"tuned, compiled for {cpu.name}, {formats} on cpu"


def tested_parts(checkpoint: Checkpoint, *, int8: bool) -> Iterator[Any]:
    """As `packed_parts`, once the kernels have passed their self-test. Raises KernelsUnsound."""
    weights, cpu = Weights(checkpoint), Cpu.host()
    # The kernels widen bfloat16 as they read it, so exact results cost no memory for weights.
    dtype = FLOAT32 if checkpoint.plain_bfloat16 else pick_dtype(checkpoint, cpu)
    # int16 with a scale for each block is finer than the bfloat16 that `w4a16` promises.
    allowed_bits = 32 if not int8 else 8 if checkpoint.int8 else 16
    bits = max(allowed_bits, cpu.integer_input_bits)
    precision = Precision(dtype, checkpoint.int8 and bits < 32, bits, weights.uneven_keys())
    self_test(weights, precision, cpu)
    return packed_parts(weights, precision, cpu)


def pick_dtype(checkpoint: Checkpoint, cpu: Cpu) -> DType:
    return BFLOAT16 if cpu.has("avx512bf16") and not checkpoint.full_precision else FLOAT32
