"""The safetensors files to write, laid out before any weight is read: a header comes first."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from stages.models.hub.tensors import ITEM_SIZES, StoredTensor
from stages.quantize.scheme import Scheme

SHARD_BYTES = 4 * 10**9
INDEX_NAME = "model.safetensors.index.json"


@dataclass
class Shard:
    name: str = "model.safetensors"
    sources: list[StoredTensor] = field(default_factory=list)
    entries: dict[str, dict[str, object]] = field(default_factory=dict)
    data_bytes: int = 0

    def add(self, source: StoredTensor, scheme: Scheme) -> None:
        self.sources.append(source)
        for part in _parts(source, scheme):
            span = [self.data_bytes, self.data_bytes + part.size]
            self.entries[part.name] = {
                "dtype": part.dtype,
                "shape": part.shape,
                "data_offsets": span,
            }
            self.data_bytes += part.size

    def header(self) -> bytes:
        entries = {"__metadata__": {"format": "pt"}} | self.entries
        text = json.dumps(entries, separators=(",", ":")).encode()
        text += b" " * (-(8 + len(text)) % 64)
        return len(text).to_bytes(8, "little") + text


def _parts(source: StoredTensor, scheme: Scheme) -> list[StoredTensor]:
    """What a tensor becomes, in the order that the stream writes it."""
    if source.name not in scheme.tensors:
        return [source]
    rows, columns = source.shape

    def part(suffix: str, dtype: str, *shape: int) -> StoredTensor:
        return StoredTensor(source.name + suffix, dtype, shape, source.file, 0)

    if scheme.group is None:
        return [part("", scheme.code.dtype, rows, columns), part("_scale", source.dtype, rows, 1)]
    return [
        part("_packed", scheme.code.dtype, rows, columns // 8),
        part("_scale", source.dtype, rows, columns // scheme.group),
        part("_shape", "I64", 2),
    ]


def lay_out(tensors: Iterable[StoredTensor], scheme: Scheme) -> list[Shard]:
    steps = {name: index for index, step in enumerate(scheme.steps) for name in step}

    def order(tensor: StoredTensor) -> tuple[int, int, bool, str, int, int]:
        # The source's order, so that neighbours share a request. But a tensor of an odd size would
        # misalign those after it, so such tensors go last, the widest type first.
        last = 9 - ITEM_SIZES[tensor.dtype] if tensor.size % 8 else 0
        step = steps.get(tensor.name, len(steps))
        return step, last, tensor.in_adapter, tensor.file, tensor.zip_entry or 0, tensor.offset

    shards = [Shard()]
    for tensor in sorted(tensors, key=order):
        size = sum(part.size for part in _parts(tensor, scheme))
        if shards[-1].sources and shards[-1].data_bytes + size > SHARD_BYTES:
            shards.append(Shard())
        shards[-1].add(tensor, scheme)
    if len(shards) > 1:
        for number, shard in enumerate(shards, 1):
            shard.name = f"model-{number:05}-of-{len(shards):05}.safetensors"
    return shards


def index_of(shards: list[Shard]) -> dict[str, object]:
    return {
        "metadata": {"total_size": sum(shard.data_bytes for shard in shards)},
        "weight_map": {name: shard.name for shard in shards for name in shard.entries},
    }
