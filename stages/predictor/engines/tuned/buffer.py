"""Keys and values, with a lane for each request: its prompt, and then all its candidates."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor

from stages.predictor.engines.tuned.shape import Shape

SHARED = -1
"""The owner of the prompt's slots."""
UNUSED = -2


@dataclass(frozen=True)
class KeyValueBuffer:
    """Each token takes its lane's next slot, and a mask keeps a candidate from seeing the others'.

    So a prompt is stored once and read once a step, however many candidates there are. Requests
    have a lane each, because a NaN would get through a mask.
    """

    numbers: Tensor
    """By layer, lane, head and slot. The key heads come before the value heads."""
    owners: Tensor
    positions: Tensor

    @classmethod
    def within(cls, room: Tensor, shape: Shape, lanes: int, slots: int) -> "KeyValueBuffer":
        """An empty one, whose numbers are the start of a flat tensor."""
        size = (len(shape.windows), lanes, 2 * shape.kv_heads, slots, shape.head_size)
        owners = torch.full((lanes, slots), UNUSED, device=room.device)
        return cls(room[: math.prod(size)].view(size).zero_(), owners, torch.zeros_like(owners))

    @classmethod
    def of_prompt(cls, blocks: list[Tensor]) -> "KeyValueBuffer":
        """One lane, of blocks that `block` gave."""
        numbers = torch.cat(blocks, dim=3)
        positions = torch.arange(numbers.shape[3], device=numbers.device)[None]
        return cls(numbers, torch.full_like(positions, SHARED), positions)

    def claim(
        self, slots: Tensor, owners: Tensor, positions: Tensor, windows: set[int | None]
    ) -> dict[int | None, Tensor]:
        """Gives the slots to new tokens. Returns, for each window size, what those can't see."""
        self.owners.scatter_(1, slots, owners)
        self.positions.scatter_(1, slots, positions)
        age, held_by = positions[:, :, None] - self.positions[:, None], self.owners[:, None]
        hidden = (age < 0) | ((held_by != SHARED) & (held_by != owners[:, :, None]))
        return {size: hidden if size is None else hidden | (age >= size) for size in windows}

    def block(self, index: int, length: int) -> Tensor:
        return self.numbers[:, :, :, index * length : (index + 1) * length].clone()

    def copy_of(self, lane: int, used: int) -> "KeyValueBuffer":
        one = slice(lane, lane + 1)
        parts = self.numbers[:, one, :, :used], self.owners[one, :used], self.positions[one, :used]
        return KeyValueBuffer(*(part.clone() for part in parts))

    def fill(self, lane: int, other: "KeyValueBuffer") -> None:
        """In place, because a CUDA graph holds on to these very tensors."""
        used = other.owners.shape[1]
        self.numbers[:, lane, :, :used] = other.numbers[:, 0]
        self.numbers[:, lane, :, used:] = 0  # a NaN left there would get through the mask
        self.owners[lane, :used], self.owners[lane, used:] = other.owners[0], UNUSED
        self.positions[lane, :used], self.positions[lane, used:] = other.positions[0], 0
