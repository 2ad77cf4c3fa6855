"""The tuned engine on its own kernels, for a CPU."""

import torch

from stages.predictor.engines.batching import waves
from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.compiled.batch import Batch
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.network import MAX_DRAWS, Network
from stages.predictor.engines.compiled.packing import Precision
from stages.predictor.engines.compiled.request import Request
from stages.predictor.engines.compiled.selftest import self_test
from stages.predictor.engines.hardware import pick_dtype
from stages.predictor.engines.protocol import Job
from stages.predictor.engines.tuned.weights import Weights


class CompiledEngine:
    def __init__(
        self,
        checkpoint: Checkpoint,
        *,
        int8: bool = True,
        concurrency: int = 8,
        batch_bytes: int = 2**28,
        prefix_bytes: int = 2**27,
    ) -> None:
        """Raises KernelsUnsound. Requests run together while their pages fit in `batch_bytes`."""
        weights, cpu = Weights(checkpoint), Cpu.host()
        dtype = pick_dtype(checkpoint, torch.device("cpu"))
        # int16 with a scale for each block is finer than the bfloat16 that `w4a16` promises.
        allowed_bits = 32 if not int8 else 8 if checkpoint.int8 else 16
        bits = max(allowed_bits, cpu.integer_input_bits)
        precision = Precision(dtype, checkpoint.int8 and bits < 32, bits, weights.uneven_keys())
        self_test(weights, precision, cpu)
        self.network = Network(weights, precision, cpu, torch.get_num_threads())
        self._batch = Batch(self.network, batch_bytes, prefix_bytes)
        self.concurrency = concurrency
        self.notes: list[str] = []
        formats = " + ".join(sorted(map(str, self.network.formats)))
        self.description = f"tuned, compiled for {cpu.name}, {formats} on cpu"

    def generate(self, job: Job) -> int:
        parts = waves(job, self.network.shape.vocabulary, MAX_DRAWS)
        return self._batch.run(Request(job, some, uniforms.tolist()) for some, uniforms in parts)
