"""The decode step with fixed shapes and addresses, which CUDA can record once and replay."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor

from stages.predictor.engines.protocol import Continuation, Job, deliver
from stages.predictor.engines.sampler import Sampler
from stages.predictor.engines.tuned.buffer import KeyValueBuffer
from stages.predictor.engines.tuned.network import Network

Recorder = Callable[[Callable[[], None]], Callable[[], None]]
"""Takes a step, which it may run a few times, and gives back a way to repeat it."""

_STEPS_PER_LOOK = 4
"""Reading a token makes the host wait for the GPU, which then waits for the host."""


def cuda_graph(step: Callable[[], None]) -> Callable[[], None]:
    # Libraries allocate their workspaces on first use, which is not allowed while recording.
    stream = torch.cuda.Stream()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        step()
        step()
    torch.cuda.current_stream().wait_stream(stream)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        step()
    return graph.replay


def eager(step: Callable[[], None]) -> Callable[[], None]:
    return step


def pick_recorder(device: torch.device) -> Recorder | None:
    return cuda_graph if device.type == "cuda" else None


class FixedStep:
    """Finished candidates keep their rows: a GPU spends the step reading weights, not on rows."""

    def __init__(self, network: Network, rows: int, slots: int, record: Recorder) -> None:
        device = network.device
        self._buffer = buffer = KeyValueBuffer(network.shape, slots, network.dtype, device)
        self._owners = owners = torch.arange(rows, device=device)
        self._tokens = tokens = torch.zeros_like(owners)
        self._positions = positions = torch.zeros_like(owners)
        self._slots = places = owners.clone()
        self._logits = logits = torch.empty(rows, network.shape.vocabulary, device=device)

        def step() -> None:  # It does not refer to self, so dropping self frees the GPU at once.
            logits.copy_(network.forward(buffer, tokens, positions, owners, places, rows))
            positions.add_(1)
            places.add_(rows)

        self._replay = record(step)

    def start(self, prompt: KeyValueBuffer) -> None:
        self._buffer.copy_from(prompt)
        self._positions.fill_(prompt.used)
        self._slots.copy_(self._owners + prompt.used)

    def __call__(self, tokens: Tensor) -> Tensor:
        """The logits after these tokens, in a tensor that the next call overwrites."""
        self._tokens[: len(tokens)] = tokens
        self._replay()
        return self._logits[: len(tokens)]

    def decode(
        self, job: Job, continuations: Sequence[Continuation], sampler: Sampler, logits: Tensor
    ) -> None:
        alive = dict(enumerate(continuations))
        logits = logits.expand(len(continuations), -1)
        unread: list[tuple[Tensor, Tensor]] = []
        for remaining in reversed(range(job.sampling.max_tokens)):
            tokens, logprobs = sampler.sample(logits)
            unread.append((tokens, logprobs))
            if len(unread) == _STEPS_PER_LOOK or not remaining:
                job.check()
                ids, scores = (torch.stack(part, 1).tolist() for part in zip(*unread, strict=True))
                unread.clear()
                for row, continuation in list(alive.items()):
                    drawn = zip(ids[row], scores[row], strict=True)
                    if not all(deliver(continuation, *entry) for entry in drawn):
                        del alive[row]
                if not alive or not remaining:
                    return
            logits = self(tokens)
