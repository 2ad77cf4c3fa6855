"""Takes requests from many threads, and computes them together on one."""

from concurrent.futures import ThreadPoolExecutor

import torch

from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.compiled.batch import Batch
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.network import MAX_DRAWS, Network
from stages.predictor.engines.compiled.packing import Precision
from stages.predictor.engines.compiled.request import Request
from stages.predictor.engines.compiled.selftest import self_test
from stages.predictor.engines.hardware import pick_dtype
from stages.predictor.engines.protocol import MAX_GENERATED, Job
from stages.predictor.engines.sampler import draws
from stages.predictor.engines.threads import ThreadGovernor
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
        precision = Precision(dtype, int8 and checkpoint.int8 and cpu.multiplies_int8)
        self_test(weights, precision, cpu)
        self._govern = ThreadGovernor()
        self.network = Network(weights, precision, cpu, torch.get_num_threads())
        self._batch = Batch(self.network, batch_bytes, prefix_bytes)
        self._stepper = ThreadPoolExecutor(1, "batch")
        self.concurrency = concurrency
        self.notes: list[str] = []
        formats = " + ".join(sorted(map(str, self.network.formats)))
        self.description = f"tuned, compiled for {cpu.name}, {formats} on cpu"

    def generate(self, job: Job) -> int:
        if (
            not job.prompt
            or not 0 <= min(job.prompt) <= max(job.prompt) < self.network.shape.vocabulary
        ):
            raise IndexError("The prompt is empty, or has a token that the model lacks.")
        uniforms, cached = draws(job).tolist(), []
        wave = min(max(1, MAX_GENERATED // job.sampling.max_tokens), MAX_DRAWS)
        for first in range(0, len(job.continuations), wave):
            part = slice(first, first + wave)
            request = Request(job, job.continuations[part], uniforms[part])
            self._batch.waiting.append(request)
            self._stepper.submit(self._step_until_idle)
            request.ended.wait()
            if request.error:
                raise request.error
            cached.append(request.cached)
        return cached[0]

    def _step_until_idle(self) -> None:
        while self._batch.busy:
            self._govern()
            self._batch.step(torch.get_num_threads())
