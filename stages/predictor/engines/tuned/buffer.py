"""One buffer of keys and values for the prompt and all its candidates."""

import torch
from torch import Tensor

from stages.predictor.engines.tuned.shape import Shape

SHARED = -1
"""The owner of the prompt's slots."""
UNUSED = -2


class KeyValueBuffer:
    """Each token takes the next free slot, and a mask keeps a candidate from seeing the others'.

    So the prompt is stored once and read once a step, however many candidates there are.
    """

    def __init__(self, shape: Shape, slots: int, dtype: torch.dtype, device: torch.device) -> None:
        self._shape = shape
        size = (2 * shape.kv_heads, slots, shape.head_size)
        self.layers = [torch.zeros(size, dtype=dtype, device=device) for _ in shape.windows]
        """For each layer, the key heads and then the value heads."""
        self.owners = torch.full((slots,), UNUSED, device=device)
        self.positions = torch.zeros(slots, dtype=torch.long, device=device)
        self.used = 0

    def reserve(self, count: int, granule: int) -> Tensor:
        """The next free slots. The buffer grows by whole granules.

        It is copied to grow, since oneDNN would copy a slice of a larger one in every step, and it
        compiles a kernel for each new size.
        """
        if (missing := self.used + count - len(self.owners)) > 0:
            extra = -(-missing // granule) * granule
            heads, _, size = self.layers[0].shape
            zeros = self.layers[0].new_zeros(heads, extra, size)
            for index, layer in enumerate(self.layers):
                self.layers[index] = torch.cat([layer, zeros], dim=1)
            self.owners = torch.cat([self.owners, self.owners.new_full((extra,), UNUSED)])
            self.positions = torch.cat([self.positions, self.positions.new_zeros(extra)])
        self.used += count
        return torch.arange(self.used - count, self.used, device=self.owners.device)

    def claim(self, slots: Tensor, owners: Tensor, positions: Tensor) -> dict[int | None, Tensor]:
        """Gives the slots to new tokens. Returns, for each window size, what those can't see."""
        self.owners.index_copy_(0, slots, owners)
        self.positions.index_copy_(0, slots, positions)
        age = positions[:, None] - self.positions
        hidden = (age < 0) | ((self.owners != SHARED) & (self.owners != owners[:, None]))
        return {
            window: hidden if window is None else hidden | (age >= window)
            for window in set(self._shape.windows)
        }

    def read(self, index: int, block: int) -> Tensor:
        return torch.stack([layer[:, index * block : (index + 1) * block] for layer in self.layers])

    def load(self, blocks: list[Tensor]) -> None:
        """Starts the buffer anew with blocks of a prompt that `read` gave."""
        self.used = sum(block.shape[2] for block in blocks)
        self.layers = [torch.cat(parts, dim=1) for parts in zip(*blocks, strict=True)]
        self.positions = torch.arange(self.used, device=self.owners.device)
        self.owners = torch.full_like(self.positions, SHARED)

    def copy_from(self, other: "KeyValueBuffer") -> None:
        """In place, because a CUDA graph holds on to these very tensors."""
        self.used = used = other.used
        for mine, theirs in zip(self.layers, other.layers, strict=True):
            mine[:, :used] = theirs[:, :used]
            mine[:, used:] = 0  # a NaN left by an earlier request would get through the mask
        self.owners[:used], self.owners[used:] = other.owners[:used], UNUSED
        self.positions[:used] = other.positions[:used]
