"""Reads, quantizes and hands on a model's tensors, a few blocks of rows at a time."""

import math
import struct
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from stages.errors import StageError
from stages.models.hub.repo import Repo
from stages.models.hub.tensors import ITEM_SIZES, StoredTensor
from stages.models.hub.torch_file import locate
from stages.quantize.meter import ProgressMeter
from stages.quantize.rounding import NotFinite, Rounded, as_bits, check_finite, round_rows
from stages.quantize.scheme import Scheme
from stages.storage.artifacts import TensorError

BLOCK_BYTES = 16 * 2**20
"""The most that one request reads. The Hub limits requests, so smaller is not better."""
_THREADS = 4
_MAX_GAP = 4096
"""Tensors this near each other share a request. A .bin has a zip header between any two."""


@dataclass(frozen=True)
class _Block:
    tensor: StoredTensor
    start: int
    """In the tensor's bytes, row after row."""
    length: int

    @property
    def offset(self) -> int:
        return self.tensor.offset + self.start

    @property
    def last(self) -> bool:
        return self.start + self.length == self.tensor.size


class WeightStream:
    """Memory holds one block for each thread and the one being written, whatever the model."""

    def __init__(self, repo: Repo, scheme: Scheme, meter: ProgressMeter) -> None:
        self._repo, self._scheme, self._meter = repo, scheme, meter
        self.errors: list[TensorError] = []

    def data(self, tensors: Sequence[StoredTensor]) -> Iterator[bytes | memoryview]:
        """The data section of a safetensors file that holds these tensors."""
        scales: list[bytes] = []
        error = norm = 0.0
        for block, output in self._converted(tensors):
            if isinstance(output, Rounded):
                yield output.weights
                scales.append(output.scales)
                error, norm = error + output.squared_error, norm + output.squared_norm
            else:
                yield output
            if block.last and scales:
                yield b"".join(scales)
                if self._scheme.group:
                    yield struct.pack("<2q", *block.tensor.shape)
                relative = round(math.sqrt(error / norm), 6) if norm else 0.0
                self.errors.append(TensorError(tensor=block.tensor.name, relative_error=relative))
                scales, error, norm = [], 0.0, 0.0
            self._meter.advance(block.length, tensors=block.last)

    def _converted(
        self, tensors: Sequence[StoredTensor]
    ) -> Iterator[tuple[_Block, Rounded | memoryview]]:
        pending: deque[Future[list[tuple[_Block, Rounded | memoryview]]]] = deque()
        with ThreadPoolExecutor(_THREADS) as pool:
            located = list(pool.map(lambda tensor: locate(self._repo, tensor), tensors))
            for batch in self._batches(located):
                pending.append(pool.submit(self._convert, batch))
                if len(pending) > _THREADS:
                    yield from pending.popleft().result()
            while pending:
                yield from pending.popleft().result()

    def _batches(self, tensors: Sequence[StoredTensor]) -> Iterator[list[_Block]]:
        """Runs of blocks that one request can fetch."""
        batch: list[_Block] = []
        for tensor in tensors:
            unit = ITEM_SIZES[tensor.dtype]
            if tensor.name in self._scheme.tensors or tensor.strides:
                unit *= max(1, math.prod(tensor.shape[1:]))
            step = max(1, BLOCK_BYTES // unit) * unit
            for start in range(0, max(tensor.size, 1), step):
                block = _Block(tensor, start, min(step, tensor.size - start))
                if batch and not _continues(batch, block):
                    yield batch
                    batch = []
                batch.append(block)
        if batch:
            yield batch

    def _convert(self, batch: list[_Block]) -> list[tuple[_Block, Rounded | memoryview]]:
        first, last = batch[0], batch[-1]
        if first.tensor.strides and first.length:
            raw = self._gather(first)
        else:
            length = last.offset + last.length - first.offset
            raw = memoryview(self._repo.read(first.tensor.file, first.offset, length))
        return [
            (b, self._round(b.tensor, raw[b.offset - first.offset :][: b.length])) for b in batch
        ]

    def _round(self, tensor: StoredTensor, raw: memoryview) -> Rounded | memoryview:
        group = self._scheme.group
        try:
            if tensor.name in self._scheme.tensors:
                bits = as_bits(raw, tensor.dtype)
                return round_rows(bits, tensor.dtype, group or tensor.shape[1], packed=bool(group))
            check_finite(as_bits(raw, tensor.dtype), tensor.dtype)
        except NotFinite:
            raise StageError.submission(
                "weights_not_finite",
                f"{tensor.name} in {self._repo.name} ({tensor.file}) holds NaN or Inf. Training or "
                "a merge diverged, or a cast to fp16 overflowed: export a good checkpoint.",
            ) from None
        return raw

    def _gather(self, block: _Block) -> memoryview:
        """Rows of a tensor that a .bin stores in another order, such as transposed.

        They lie all over its storage, which is read through once for each block.
        """
        tensor, item = block.tensor, ITEM_SIZES[block.tensor.dtype]
        assert tensor.strides
        row = tensor.size // tensor.shape[0]
        shape = (block.length // row, *tensor.shape[1:])
        start = tensor.offset + block.start // row * tensor.strides[0] * item
        rows = np.empty(shape, f"<u{item}")
        self._fill(rows, tensor.file, start, [stride * item for stride in tensor.strides])
        return rows.reshape(-1).view(np.uint8).data

    def _fill(self, out: np.ndarray, file: str, start: int, strides: list[int]) -> None:
        reaches = [(length - 1) * stride for length, stride in zip(out.shape, strides, strict=True)]
        if (span := sum(reaches) + out.itemsize) <= BLOCK_BYTES:
            raw = self._repo.read(file, start, span)
            out[...] = np.ndarray(out.shape, out.dtype, raw, strides=strides)
            return
        axis = reaches.index(max(reaches))
        half = out.shape[axis] // 2
        before, after = np.split(out, [half], axis)
        self._fill(before, file, start, strides)
        self._fill(after, file, start + half * strides[axis], strides)


def _continues(batch: list[_Block], block: _Block) -> bool:
    first, last = batch[0], batch[-1]
    return (
        block.tensor.file == first.tensor.file
        and not (block.tensor.strides or first.tensor.strides)
        and 0 <= block.offset - (last.offset + last.length) <= _MAX_GAP
        and block.offset + block.length - first.offset <= BLOCK_BYTES
    )
