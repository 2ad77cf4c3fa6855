"""The decode step with fixed shapes and addresses, which CUDA can record once and replay."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor

from stages.predictor.engines.tuned.buffer import UNUSED, KeyValueBuffer
from stages.predictor.engines.tuned.network import Network

Recorder = Callable[[Callable[[], None]], Callable[[], None]]
"""Takes a step, which it may run a few times, and gives back a way to repeat it."""


def cuda_graph(step: Callable[[], None]) -> Callable[[], None]:
    # Libraries allocate their workspaces on first use, which is not allowed while recording.
    stream = torch.cuda.Stream()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        step()
        step()
    torch.cuda.current_stream().wait_stream(stream)
    graph = torch.cuda.CUDAGraph()
    # The reward model goes on using the GPU meanwhile, from another thread.
    with torch.cuda.graph(graph, capture_error_mode="thread_local"):
        step()
    return graph.replay


def eager(step: Callable[[], None]) -> Callable[[], None]:
    return step


def pick_recorder(device: torch.device) -> Recorder | None:
    return cuda_graph if device.type == "cuda" else None


class Size(NamedTuple):
    lanes: int
    rows: int
    slots: int


class FixedStep:
    """Finished candidates keep their rows: a GPU spends the step reading weights, not on rows.

    A lane's spare rows repeat the first token of its prompt, and write to its last slot.
    """

    def __init__(self, network: Network, size: Size, room: Tensor, record: Recorder) -> None:
        """It overwrites `room`, which other steps may share."""
        self.size, (lanes, rows, slots) = size, size
        self.buffer = buffer = KeyValueBuffer.within(room, network.shape, lanes, slots)
        self._inputs = torch.zeros(6, lanes, rows, dtype=torch.long, device=network.device)
        tokens, positions, owners, places, advances, strides = self._inputs
        logits = torch.empty(lanes, rows, network.shape.vocabulary, device=network.device)
        self.tokens, self.logits = tokens, logits

        def step() -> None:  # It does not refer to self, so dropping self frees the GPU at once.
            logits.copy_(network.forward(buffer, tokens, positions, owners, places, rows))
            positions.add_(advances)
            places.add_(strides)

        self.run = record(step)
        """Computes `logits` from `tokens`, and moves on to the next position."""

    def start(
        self, lane: int, earlier: KeyValueBuffer, rows: int, position: int, first_token: int
    ) -> None:
        self.buffer.fill(lane, earlier)
        used, spare = earlier.owners.shape[1], (first_token, 0, UNUSED, self.size.slots - 1, 0, 0)
        inputs = [(0, position, row, used + row, 1, rows) for row in range(rows)]
        self._inputs[:, lane] = torch.tensor(inputs + [spare] * (self.size.rows - rows)).T
