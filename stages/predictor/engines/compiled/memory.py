"""Memory for what each step reads from end to end: the weights, and the keys and values."""

import math
import weakref
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from stages.predictor.engines.compiled.layout import PAGE

_SLAB_WORDS = 2**24
_LINE_BYTES = 64


class Arena:
    """Hands out parts of large arrays, for which numpy asks Linux for huge pages."""

    def __init__(self) -> None:
        self._free = torch.empty(0, dtype=torch.int32)

    def take(self, *size: int) -> Tensor:
        if (count := math.prod(size)) > len(self._free):
            slab = np.empty(max(count, _SLAB_WORDS) + _LINE_BYTES // 4, np.int32)
            self._free = torch.from_numpy(slab[-slab.ctypes.data % _LINE_BYTES // 4 :])
        taken, self._free = self._free[:count], self._free[count:]
        return taken.view(size)


class PagePool:
    """A page's memory is used again once nothing refers to the page."""

    def __init__(self, page_bytes: int) -> None:
        self.page_bytes, self._arena = page_bytes, Arena()
        self._free: list[Tensor] = []

    def new(self) -> Tensor:
        """All zeros, since attention multiplies the unused part too, by weights of zero."""
        room = self._free.pop() if self._free else self._arena.take(self.page_bytes // 4)
        room.numpy().fill(0)  # torch would wake threads of its own, which spin beside the kernels'.
        page = room.detach()
        weakref.finalize(page, self._free.append, room)
        return page


def pages_for(tokens: int) -> int:
    return -(-tokens // PAGE)


class Pages:
    """A text's pages, and the table by which the kernels find them."""

    def __init__(self, pages: Sequence[Tensor], most: int) -> None:
        self.held = list(pages)
        self._table = np.zeros(most, np.int64)
        self._table[: len(pages)] = [page.data_ptr() for page in pages]
        self.address: int = self._table.ctypes.data

    def reach(self, tokens: int, pool: PagePool) -> None:
        while len(self.held) * PAGE < tokens:
            page = pool.new()
            self._table[len(self.held)] = page.data_ptr()
            self.held.append(page)
