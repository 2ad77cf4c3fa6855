"""Reads, merges, quantizes and hands on a model's tensors, a few blocks of rows at a time."""

import math
import struct
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace

from stages.models.hub.repo import Repo
from stages.models.hub.tensors import ITEM_SIZES, StoredTensor
from stages.models.hub.tokenizer_files import TOKENIZER
from stages.models.hub.torch_file import locate
from stages.models.hub.transfer import BLOCK_BYTES, READERS
from stages.models.opened import OpenedModel
from stages.quantize.calibration import Calibration
from stages.quantize.decoding import Decoder
from stages.quantize.int4 import round_to_int4
from stages.quantize.merging import Factors, Merger, not_finite
from stages.quantize.meter import ProgressMeter
from stages.quantize.reading import PagedRepo, read_rows
from stages.quantize.rounding import NotFinite, Rounded, as_bits, check_finite, round_rows, widened
from stages.quantize.scheme import Scheme
from stages.storage.artifacts import TensorError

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

    def __init__(self, model: OpenedModel, scheme: Scheme, meter: ProgressMeter) -> None:
        self._model, self._scheme, self._meter = model, scheme, meter
        self._decoder = Decoder(model.weights)
        self._mergers: dict[str, Merger] = {}
        if model.adapter:
            factors = Factors(PagedRepo(model.adapter, BLOCK_BYTES // 4))
            self._mergers = {
                name: Merger(factors, change) for name, change in model.changes.items()
            }
        self._steps = {name: step for step in scheme.steps for name in step}
        self._calibration = None
        if scheme.steps and scheme.group:
            self._calibration = Calibration(
                model.checkpoint, scheme.steps, scheme.group, model.files[TOKENIZER]
            )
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
        with ThreadPoolExecutor(READERS) as pool:
            sources = [source_of(self._model, tensor) for tensor in tensors]
            located = list(pool.map(lambda tensor: locate(self._repo_of(tensor), tensor), sources))
            for batch in self._batches(located):
                step = self._steps.get(batch[0].tensor.name)
                if self._calibration and step and step is not self._calibration.step:
                    while pending:
                        yield from pending.popleft().result()
                    self._calibration.advance(pool)
                pending.append(pool.submit(self._convert, batch))
                if len(pending) > READERS:
                    yield from pending.popleft().result()
            while pending:
                yield from pending.popleft().result()

    def _batches(self, tensors: Sequence[StoredTensor]) -> Iterator[list[_Block]]:
        """Runs of blocks that one request can fetch."""
        batch: list[_Block] = []
        for tensor in tensors:
            name = tensor.name
            changed = name in self._scheme.tensors or name in self._mergers
            by_rows = changed or tensor.strides or tensor.foreign or name in self._steps
            if batch and self._steps.get(name) is not self._steps.get(batch[-1].tensor.name):
                yield batch
                batch = []
            unit = _row_bytes(tensor) if by_rows else ITEM_SIZES[tensor.dtype]
            for block in _split(_Block(tensor, 0, tensor.size), BLOCK_BYTES, unit):
                if batch and not _continues(batch, block):
                    yield batch
                    batch = []
                batch.append(block)
        if batch:
            yield batch

    def _convert(self, batch: list[_Block]) -> list[tuple[_Block, Rounded | memoryview]]:
        first, last = batch[0], batch[-1]
        if first.tensor.foreign:
            return [(first, self._round(first, None))]
        length = last.offset + last.length - first.offset
        raw = read_rows(self._repo_of(first.tensor), first.tensor, first.start, length, BLOCK_BYTES)
        return [
            (block, self._round(block, raw[block.offset - first.offset :][: block.length]))
            for block in batch
        ]

    def _round(self, block: _Block, raw: memoryview | None) -> Rounded | memoryview:
        tensor, change = block.tensor, self._model.changes.get(block.tensor.name)
        try:
            if raw is None:
                raw = self._decoder.read(tensor, block.start, block.length)
            if change:
                return self._rounded(block, self._merged(block, raw), change.dtype)
            return self._rounded(block, raw, tensor.dtype)
        except NotFinite:
            what = f"{tensor.name} in {self._repo_of(tensor).name} ({tensor.file})"
            raise not_finite(f"{what}, once merged," if change else what) from None

    def _merged(self, block: _Block, raw: memoryview) -> memoryview:
        """Merging works in float32, on so few rows at a time that it adds little to a block."""
        merger, merged = self._mergers[block.tensor.name], bytearray()
        for piece in _split(block, BLOCK_BYTES // 32, _row_bytes(block.tensor)):
            merged += merger.merge(raw[piece.start - block.start :][: piece.length], piece.start)
        return memoryview(merged)

    def _rounded(self, block: _Block, raw: memoryview, dtype: str) -> Rounded | memoryview:
        tensor, scheme = block.tensor, self._scheme
        calibration = self._calibration if tensor.name in self._steps else None
        if calibration or (scheme.group and tensor.name in scheme.tensors):
            values = widened(raw, dtype)
            if calibration:
                calibration.take(tensor.name, block.start // ITEM_SIZES[tensor.dtype], values)
            if scheme.group and tensor.name in scheme.tensors:
                feedbacks = calibration.feedbacks if calibration else ()
                return round_to_int4(
                    values.reshape(-1, tensor.shape[1]), dtype, scheme.group, feedbacks
                )
        elif tensor.name in scheme.tensors:
            return round_rows(as_bits(raw, dtype), dtype, tensor.shape[1], scheme.code)
        else:
            check_finite(as_bits(raw, dtype), dtype)
        return raw

    def _repo_of(self, tensor: StoredTensor) -> Repo:
        adapter = self._model.adapter
        return adapter if adapter and tensor.in_adapter else self._model.weights


def source_of(model: OpenedModel, tensor: StoredTensor) -> StoredTensor:
    """What is read for a tensor that is to be stored, under the name of the latter."""
    change = model.changes.get(tensor.name)
    return replace(change.source, name=tensor.name) if change else tensor


def _row_bytes(tensor: StoredTensor) -> int:
    return ITEM_SIZES[tensor.dtype] * max(1, math.prod(tensor.shape[1:]))


def _split(block: _Block, limit: int, unit: int) -> Iterator[_Block]:
    step = max(1, limit // unit) * unit
    for start in range(0, max(block.length, 1), step):
        yield _Block(block.tensor, block.start + start, min(step, block.length - start))


def _continues(batch: list[_Block], block: _Block) -> bool:
    first, last = batch[0], batch[-1]
    return (
        (block.tensor.file, block.tensor.in_adapter) == (first.tensor.file, first.tensor.in_adapter)
        and not (block.tensor.strides or first.tensor.strides)
        and not (block.tensor.foreign or first.tensor.foreign)
        and 0 <= block.offset - (last.offset + last.length) <= _MAX_GAP
        and block.offset + block.length - first.offset <= BLOCK_BYTES
    )
