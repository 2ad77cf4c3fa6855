"""The tuned engine in torch: prefills a prompt once, and decodes all its candidates together."""

from collections import OrderedDict

import torch
from torch import Tensor

from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.hardware import pick_dtype
from stages.predictor.engines.protocol import MAX_GENERATED, Job, Sampling
from stages.predictor.engines.sampler import Sampler, decode, draws
from stages.predictor.engines.threads import ThreadGovernor
from stages.predictor.engines.tuned.buffer import SHARED, KeyValueBuffer
from stages.predictor.engines.tuned.graph import FixedStep, Recorder, eager, pick_recorder
from stages.predictor.engines.tuned.network import Network
from stages.predictor.engines.tuned.prefixes import PrefixCache
from stages.predictor.engines.tuned.weights import Weights

_GRANULE = 64
_GRAPH_GRANULE = 512
_GRAPHS_KEPT = 4


class TunedEngine:
    concurrency = 1

    @torch.inference_mode()
    def __init__(
        self, checkpoint: Checkpoint, device: torch.device, *, prefix_bytes: int = 2**27
    ) -> None:
        dtype = pick_dtype(checkpoint, device)
        self.network = Network(Weights(checkpoint), dtype, device, ThreadGovernor())
        self.notes: list[str] = []
        self.block = 128 if device.type == "cpu" else 512
        block_bytes = self.block * self.network.shape.cached_numbers * dtype.itemsize
        self.prefixes = PrefixCache(self.block, prefix_bytes // block_bytes)
        self._steps: OrderedDict[tuple[int, int], FixedStep] = OrderedDict()
        self._record = pick_recorder(device)
        if self._record and (problem := self._test_recording(self._record)):
            self._give_up_recording(problem)
        self.description = f"tuned, torch, {str(dtype).removeprefix('torch.')} on {device}"

    @torch.inference_mode()
    def generate(self, job: Job) -> int:
        uniforms = draws(job).to(self.network.device)
        wave = max(1, MAX_GENERATED // job.sampling.max_tokens)
        cached = []
        for first in range(0, len(job.continuations), wave):
            continuations = job.continuations[first : first + wave]
            sampler = Sampler(job.sampling, uniforms[first : first + wave])
            buffer, logits, found = self.prefill(job)
            cached.append(found)
            if self._record:
                step = self._fixed_step(len(continuations), buffer.used, job.sampling.max_tokens)
                step.start(buffer)
                step.decode(job, continuations, sampler, logits)
            else:
                growing = GrowingStep(self.network, buffer, len(continuations))
                decode(job, continuations, sampler, logits, growing)
        return cached[0]

    def prefill(self, job: Job) -> tuple[KeyValueBuffer, Tensor, int]:
        """The prompt's buffer, the logits of its last token, and how many tokens were cached."""
        network, prompt = self.network, job.prompt
        buffer = KeyValueBuffer(network.shape, 0, network.dtype, network.device)
        if found := self.prefixes.find(prompt):
            buffer.load(found)
        cached = buffer.used
        while True:
            job.check()
            tokens = torch.tensor(prompt[buffer.used :][: self.block], device=network.device)
            slots = buffer.reserve(len(tokens), _GRANULE)
            last = buffer.used == len(prompt)
            owners = torch.full_like(slots, SHARED)
            logits = network.forward(buffer, tokens, slots, owners, slots, outputs=int(last))
            if last:
                self.prefixes.remember(prompt, lambda index: buffer.read(index, self.block))
                return buffer, logits, cached

    def _fixed_step(self, rows: int, prompt_tokens: int, max_tokens: int) -> FixedStep:
        assert self._record
        # Recording takes a few steps of its own, which need slots too.
        needed = prompt_tokens + rows * max(max_tokens, 4)
        key = (rows, -(-needed // _GRAPH_GRANULE) * _GRAPH_GRANULE)
        if key not in self._steps:
            if len(self._steps) == _GRAPHS_KEPT:
                self._steps.popitem(last=False)
            try:
                self._steps[key] = FixedStep(self.network, *key, self._record)
            except RuntimeError as error:
                self._give_up_recording(str(error))
                self._steps[key] = FixedStep(self.network, *key, eager)
        self._steps.move_to_end(key)
        return self._steps[key]

    def _test_recording(self, record: Recorder) -> str | None:
        """What is wrong with a replayed step, held against the same step run eagerly."""
        network = self.network
        tokens = torch.arange(16, device=network.device).view(-1, 2) % network.shape.vocabulary
        buffer, _, _ = self.prefill(Job(tokens[:, 0].tolist(), Sampling(1), ()))

        def run(recorder: Recorder) -> Tensor:
            step = FixedStep(network, 2, _GRANULE, recorder)
            step.start(buffer)
            return torch.stack([step(pair).clone() for pair in tokens[-3:]])

        expected = run(eager)
        try:
            found = run(record)
        except RuntimeError as error:
            return str(error)
        error_size = float((found - expected).norm() / expected.norm())
        return None if error_size < 0.01 else f"its logits are off by {error_size:.0%}"

    def _give_up_recording(self, problem: str) -> None:
        reason = problem.strip().partition("\n")[0][:200]
        self.notes.append(f"The CUDA graph failed, so decoding is eager and slower: {reason}.")
        self._record = eager
        self._steps.clear()


class GrowingStep:
    """The decode step for a CPU, where every row and every slot costs time."""

    def __init__(self, network: Network, buffer: KeyValueBuffer, rows: int) -> None:
        self._network, self._buffer = network, buffer
        self._owners = torch.arange(rows, device=network.device)
        self._position = buffer.used

    def __call__(self, tokens: Tensor, kept: Tensor | None = None) -> Tensor:
        if kept is not None:
            self._owners = self._owners[kept]
        rows = len(tokens)
        slots = self._buffer.reserve(rows, _GRANULE * -(-rows // 4))
        positions = torch.full_like(slots, self._position)
        self._position += 1
        return self._network.forward(self._buffer, tokens, positions, self._owners, slots, rows)
