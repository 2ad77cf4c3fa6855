"""Where a tensor's bytes lie in a repo."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from stages.errors import StageError
from stages.models.hub.repo import Repo

Shape = tuple[int, ...]
HEAD = "lm_head.weight"

ITEM_SIZES: Mapping[str, int] = {
    **dict.fromkeys(("BOOL", "U8", "I8", "F8_E4M3", "F8_E5M2", "F8_E8M0"), 1),
    **dict.fromkeys(("F16", "BF16", "I16", "U16"), 2),
    **dict.fromkeys(("F32", "I32", "U32"), 4),
    **dict.fromkeys(("F64", "I64", "U64"), 8),
}
"""By safetensors' names for types."""
FLOATS = ("BF16", "F16", "F32", "F64")


@dataclass(frozen=True)
class StoredTensor:
    name: str
    dtype: str
    shape: Shape
    file: str
    offset: int
    """From the start of the file, or of the zip entry's data."""
    zip_entry: int | None = None
    """Where its zip entry's header starts. Only that header says where the data does."""
    strides: Shape | None = None
    """In elements, for a tensor that is not stored row after row."""
    in_adapter: bool = False
    """Whether the file is the adapter's, where a model is read from an adapter and its base."""
    foreign: "ForeignLayer | None" = None
    """What it is computed from, if the repo does not hold its bytes as they are."""

    @property
    def count(self) -> int:
        return math.prod(self.shape)

    @property
    def size(self) -> int:
        return self.count * ITEM_SIZES[self.dtype]

    @property
    def span(self) -> int:
        """The bytes from its first element to the end of its last."""
        if self.strides is None or self.count == 0:
            return self.size
        last = sum((n - 1) * step for n, step in zip(self.shape, self.strides, strict=True))
        return (last + 1) * ITEM_SIZES[self.dtype]


@dataclass(frozen=True)
class ForeignLayer:
    """A matrix as AWQ, GPTQ or FP8 stores it."""

    method: str
    """`awq`, `gptq`, `gptq_v2` or `fp8`."""
    bits: int
    shape: tuple[int, int]
    block: tuple[int, int]
    """The rows and columns that share a scale."""
    codes: StoredTensor
    scales: StoredTensor
    zeros: StoredTensor | None = None
    groups: StoredTensor | None = None
    """GPTQ's `g_idx`: the group of each column."""
    symmetric: bool = False
    """Whether it is stored without its zero points."""


def checked_sizes(values: object) -> Shape:
    """A list of sizes or offsets from an untrusted header. Raises ValueError."""
    if not isinstance(values, list | tuple) or len(values) > 16:
        raise ValueError("a shape or an offset is not a short list")
    if not all(type(value) is int and 0 <= value < 2**63 for value in values):
        raise ValueError("a shape or an offset is not a whole number")
    return tuple(values)


def truncated(repo: Repo, path: str, needed: int | None = None) -> StageError:
    should = f", but its contents need {needed:,}" if needed else " and ends too early"
    return StageError.submission(
        "weights_truncated",
        f"{path} in {repo.name} has {repo.files[path]:,} bytes{should}. "
        "The upload or the save was cut short: upload the whole file.",
    )


def corrupt(repo: Repo, path: str, problem: object) -> StageError:
    return StageError.submission(
        "weights_corrupt",
        f"{path} in {repo.name} is not a readable weights file: {str(problem)[:200]}. "
        "Save the model again with save_pretrained, and upload that.",
    )
