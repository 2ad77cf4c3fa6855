"""Lays a step's chunks out for torch: a pass for each prompt, and one for all single tokens."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor

from stages.predictor.engines.backend import MAX_CANDIDATES, Chunk
from stages.predictor.engines.cache import SCRATCH_PAGE, ZERO_PAGE, PagedCache
from stages.predictor.engines.limits import CacheLimits
from stages.predictor.engines.sampler import Logits, logits_on_host
from stages.predictor.engines.tuned.graph import Graphs, Recorder
from stages.predictor.engines.tuned.network import PAGE, Inputs, Network

_NEVER = 2**40
"""The start of a page that a row does not see."""


class TorchBackend:
    batch_invariant = False  # torch picks its kernels by the size of a step.

    def __init__(
        self, network: Network, limits: CacheLimits, record: Recorder | None = None
    ) -> None:
        """If recording does not work, it says so in `notes`."""
        self._network, self.shape, device = network, network.shape, network.device
        self.block = 128 if device.type == "cpu" else 512
        token_bytes = self.shape.cached_numbers * network.dtype.itemsize
        on_device = partial(torch.zeros, dtype=torch.uint8, device=device)
        self.cache = PagedCache(
            PAGE, token_bytes, limits, None if device.type == "cpu" else on_device
        )
        self._stored = stored = torch.as_tensor(self.cache.data).view(network.dtype)
        self.notes: list[str] = []
        self._graphs = None
        if record:
            logits = torch.empty(MAX_CANDIDATES, self.shape.vocabulary, device=device)
            self._graphs = Graphs(
                lambda inputs: network.forward(stored, inputs, inputs.tokens.shape[1]),
                logits,
                record,
            )
            self._test_graphs()

    def decode_rows(self, candidates: Collection[int]) -> int:
        return self._padded(len(candidates)) * self._padded(max(candidates))

    def prefill_tokens(self, decoding: int) -> int:
        return self.block

    @torch.inference_mode()
    def forward(self, chunks: Sequence[Chunk]) -> list[Logits]:
        chunks = [each for chunk in chunks for each in _guesses_apart(chunk)]
        logits, lanes = {}, defaultdict[object, list[int]](list)
        for index, chunk in enumerate(chunks):
            if len(chunk.tokens) == 1:
                lanes[chunk.request].append(index)
            elif (last := self._prefill(chunk)[0]).numel():
                logits[index] = logits_on_host(last)
        if lanes:
            inputs = self._decode_inputs([[chunks[i] for i in lane] for lane in lanes.values()])
            rows, width = logits_on_host(self._decode(inputs).flatten(0, 1)), inputs.tokens.shape[1]
            for number, lane in enumerate(lanes.values()):
                logits |= {index: [rows[row]] for row, index in enumerate(lane, number * width)}
        return [row for i, chunk in enumerate(chunks) if chunk.outputs for row in logits[i]]

    def _prefill(self, chunk: Chunk) -> Tensor:
        pages = torch.tensor([chunk.pages])
        positions = torch.arange(chunk.start, chunk.start + len(chunk.tokens))[None]
        inputs = Inputs(
            tokens=torch.tensor([chunk.tokens]),
            positions=positions,
            targets=pages[0, positions // PAGE],
            pages=pages,
            page_starts=PAGE * torch.arange(len(chunk.pages))[None, None],
        )
        return self._eagerly(inputs, chunk.outputs)

    def _decode_inputs(self, lanes: Sequence[Sequence[Chunk]]) -> Inputs:
        """A lane has each of its request's pages once, so the prompt is read once for all rows."""
        pages = [dict.fromkeys(page for chunk in lane for page in chunk.pages) for lane in lanes]
        most = max(map(len, pages))
        # Widths come in few sizes, since each has to be compiled or recorded.
        granule = max(4, 2 ** most.bit_length() // (8 if self._graphs else 32))
        size = self._padded(len(lanes)), self._padded(max(map(len, lanes)))
        width = -(-most // granule) * granule
        tokens, positions, targets = (np.full(size, fill) for fill in (0, 0, SCRATCH_PAGE))
        table, starts = np.full((size[0], width), ZERO_PAGE), np.full((*size, width), _NEVER)
        for lane, (chunks, own) in enumerate(zip(lanes, pages, strict=True)):
            table[lane, : len(own)] = list(own)
            column = {page: index for index, page in enumerate(own)}
            for row, chunk in enumerate(chunks):
                tokens[lane, row], positions[lane, row] = chunk.tokens[0], chunk.start
                targets[lane, row] = chunk.pages[-1]
                columns = [column[page] for page in chunk.pages]
                starts[lane, row, columns] = PAGE * np.arange(len(columns))
        return Inputs(*map(torch.from_numpy, (tokens, positions, targets, table, starts)))

    def _decode(self, inputs: Inputs) -> Tensor:
        if self._graphs:
            try:
                return self._graphs.run(inputs)
            except torch.OutOfMemoryError:
                raise
            except RuntimeError as error:
                self._give_up_graphs(str(error))
        return self._eagerly(inputs, inputs.tokens.shape[1])

    def _eagerly(self, inputs: Inputs, outputs: int) -> Tensor:
        return self._network.forward(self._stored, inputs.to(self._network.device), outputs)

    def _padded(self, count: int) -> int:
        return 1 << (count - 1).bit_length() if self._graphs else count

    @torch.inference_mode()
    def _test_graphs(self) -> None:
        """Holds replayed steps against the same steps run eagerly."""
        pages: list[int] = []
        self.cache.reserve(pages, 0, 1)
        for position in range(3):
            inputs = self._decode_inputs([[Chunk([position + 5], position, pages, 1)]])
            found, expected = self._decode(inputs).float(), self._eagerly(inputs, 1).float()
            if self._graphs and not (error := (found - expected).norm() / expected.norm()) < 0.01:
                self._give_up_graphs(f"its logits are off by {error:.0%}")
        self.cache.release(pages)

    def _give_up_graphs(self, problem: str) -> None:
        reason = problem.strip().partition("\n")[0][:200]
        self.notes.append(f"The CUDA graph failed, so decoding is eager and slower: {reason}.")
        self._graphs = None


def _guesses_apart(chunk: Chunk) -> list[Chunk]:
    """As single tokens they share the pass of all sequences, and its CUDA graph."""
    if not chunk.guesses:
        return [chunk]
    return [
        Chunk([token], position, chunk.pages[: position // PAGE + 1], 1, chunk.request)
        for position, token in enumerate(chunk.tokens, chunk.start)
    ]
