"""The numpy arrays in which weights are read, and the kernels' memory. None of it needs torch."""

import contextlib
import math
import mmap
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Array = NDArray[Any]
DType = np.dtype[Any] | str
FLOAT32 = np.dtype(np.float32)
BFLOAT16 = "bfloat16"
"""numpy knows this name once a `Checkpoint` has imported ml_dtypes. That takes 0.4 s, and packed
weights do without it."""


def anonymous_mapping(size: int, *, huge: bool) -> mmap.mmap:
    """Zeros, which take no memory until they are written."""
    mapping = mmap.mmap(-1, size, mmap.MAP_PRIVATE)
    if huge:
        ask_for_huge_pages(mapping)
    return mapping


def ask_for_huge_pages(mapping: mmap.mmap) -> None:
    with contextlib.suppress(AttributeError, OSError):  # Only Linux has them.
        mapping.madvise(mmap.MADV_HUGEPAGE)


def aligned_zeros(*size: int, dtype: DTypeLike = np.float32) -> Array:
    """`np.zeros` does not start at a cache line, so each vector would span two."""
    mapping = anonymous_mapping(math.prod(size) * np.dtype(dtype).itemsize, huge=False)
    return np.frombuffer(mapping, dtype).reshape(size)
