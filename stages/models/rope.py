"""The rotary embedding that a config describes, with each kind of scaling."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stages.models.shape import TRAINED, ModelShape

Array = NDArray[Any]


@dataclass(frozen=True)
class Rope:
    frequencies: Array
    """One for each pair of numbers that is turned. The rest of a head stays as it is."""
    amplitude: float = 1.0


def ropes_of(shape: ModelShape) -> dict[int | None, Rope]:
    """For each of its windows."""
    return {w: _rope(shape, shape.rope(sliding=bool(w))) for w in dict.fromkeys(shape.windows)}


def _rope(shape: ModelShape, rope: dict[str, Any]) -> Rope:
    size, trained = int(shape.head_size * rope["share"]), rope[TRAINED]
    plain = 1.0 / float(rope["rope_theta"]) ** (np.arange(0, size, 2, dtype=np.float32) / size)
    factor = rope.get("factor") or shape.config["max_position_embeddings"] / trained
    match rope["rope_type"]:
        case "linear":
            return Rope(plain / rope["factor"])
        case "longrope":
            amplitude = math.sqrt(1 + math.log(max(factor, 1)) / math.log(trained))
            slowed = plain / np.array(rope["short_factor"], np.float32)
            return Rope(slowed, rope.get("attention_factor") or amplitude)
        # These two keep the fast frequencies, slow the slow ones down, and blend in between.
        case "llama3":
            low, high = rope["low_freq_factor"], rope["high_freq_factor"]
            slowed = (high - plain * trained / math.tau) / (high - low or 1e-6)
            return Rope(_blend(plain, factor, slowed))
        case "yarn":
            return _yarn(rope, plain, factor)
    return Rope(plain)


def _blend(plain: Array, factor: float, slowed: Array) -> Array:
    share = slowed.clip(0, 1)
    blended: Array = plain * (1 - share) + plain / factor * share
    return blended


def _yarn(rope: dict[str, Any], plain: Array, factor: float) -> Rope:
    def pair_with(turns: float) -> float:
        return len(plain) * math.log(rope[TRAINED] / (turns * math.tau), rope["rope_theta"])

    def gain(weight: float = 1) -> float:
        return 1 + 0.1 * weight * math.log(max(factor, 1))

    low, high = pair_with(rope.get("beta_fast") or 32), pair_with(rope.get("beta_slow") or 1)
    if rope.get("truncate", True):
        low, high = math.floor(low), math.ceil(high)
    low, high = max(low, 0), min(high, 2 * len(plain) - 1)
    slowed = (np.arange(len(plain), dtype=np.float32) - low) / (high - low or 0.001)
    amplitude = gain()
    if rope.get("mscale") and rope.get("mscale_all_dim"):
        amplitude = gain(rope["mscale"]) / gain(rope["mscale_all_dim"])
    frequencies = _blend(plain, factor, slowed)
    return Rope(frequencies, rope.get("attention_factor") or amplitude)
