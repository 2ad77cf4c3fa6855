"""Which of a model's weights a profile quantizes, and how its config says so."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from stages.models.checkpoint import Checkpoint
from stages.models.dimensions import dimensions_of
from stages.models.hub.weights import name_some
from stages.quantize.rounding import Code
from statemachine.inputs.spec import Profile

_CODES = {Profile.W8A8: Code.INT8, Profile.W4A16: Code.INT4, Profile.FP8: Code.FP8}
_GROUP_SIZES = (128, 64, 32)
_SHARED_OUT_ABOVE = 20e9
"""Parameters. A larger model may need several GPUs even in four bits."""
_SHARES = 4
_EXPERTS = re.compile(r"\.(\w*experts?|\w*moe|router)\.")


@dataclass(frozen=True)
class Scheme:
    code: Code = Code.INT8
    group: int | None = None
    """How many weights share a scale. None is a whole row."""
    tensors: frozenset[str] = frozenset()
    """The weights to quantize. With none, the model is passed through."""
    ignored: tuple[str, ...] = ()
    """The Linear modules that stay as they are."""
    notes: tuple[str, ...] = ()

    def config(self) -> dict[str, Any]:
        """The model's `quantization_config`, in the terms of compressed-tensors."""
        floats = self.code is Code.FP8
        kind = "float" if floats else "int"
        numbers = {"num_bits": self.code.bits, "type": kind, "symmetric": True}
        strategy = "group" if self.group else "channel"
        layout = "pack-quantized" if self.group else f"{kind}-quantized"
        # A token's outliers lie mostly on one side, so symmetric integers waste nearly a bit.
        per_token = numbers | {"strategy": "token", "dynamic": True, "symmetric": floats}
        group = {
            "targets": ["Linear"],
            "format": layout,
            "weights": numbers | {"strategy": strategy, "group_size": self.group, "dynamic": False},
            "input_activations": None if self.group else per_token,
            "output_activations": None,
        }
        return {
            "quant_method": "compressed-tensors",
            "format": layout,
            "quantization_status": "compressed",
            "config_groups": {"group_0": group},
            "ignore": list(self.ignored),
        }


def choose_scheme(checkpoint: Checkpoint, profile: Profile) -> Scheme:
    def passed_through(why: str) -> Scheme:
        return Scheme(notes=(f"The weights are stored as published, not as {profile}: {why}.",))

    if profile is Profile.NONE:
        return Scheme()
    if stated := checkpoint.config.quantization:
        return passed_through(f"they are already compressed-tensors ({stated.get('format')})")
    if any(_EXPERTS.search(tensor.name) for tensor in checkpoint.tensors):
        return passed_through("mixture-of-experts layers do not survive this format")
    shapes = {tensor.name: tensor.shape for tensor in checkpoint.tensors}
    linears = {module: shapes[f"{module}.weight"] for module in checkpoint.fit.linears}
    if not linears:
        if checkpoint.config.model_type == "gpt2":
            return passed_through("GPT-2's Conv1D layers do not survive this format")
        return passed_through(f"it covers no layer of a {checkpoint.config.architecture}")

    group = None
    if profile is Profile.W4A16:
        group = _group_size(checkpoint, [columns for _, columns in linears.values()])
    # Rows in fours keep every tensor of the file aligned, whatever the type of its scales.
    odd = [m for m, (rows, columns) in linears.items() if rows % 4 or columns % (group or 2)]
    if len(odd) == len(linears):
        return passed_through("no layer's size is a multiple that the format needs")
    ignored = (*checkpoint.fit.other_linears, *odd)
    left = [module for module in ignored if module != "lm_head"]
    note = f"{name_some(left)} stay as published: {profile} does not cover their kind or size."
    return Scheme(
        code=_CODES[profile],
        group=group,
        tensors=frozenset(f"{module}.weight" for module in linears.keys() - odd),
        ignored=ignored,
        notes=(note,) if left else (),
    )


def _group_size(checkpoint: Checkpoint, widths: Sequence[int]) -> int:
    """The largest that covers the most layers, and lets GPUs share a large model's layers.

    vLLM gives each GPU a part of every row, and a part must be whole groups. Qwen2.5-72B has rows
    of 231 groups of 128, which not even two GPUs can share.
    """
    large = checkpoint.fit.parameters > _SHARED_OUT_ABOVE
    dimensions = dimensions_of(checkpoint) if large else None
    shared_out = dimensions.widths if dimensions else ()

    def merit(size: int) -> tuple[int, int]:
        covered = sum(width % size == 0 for width in widths)
        return covered, math.gcd(_SHARES, *(width // size for width in shared_out))

    return max(_GROUP_SIZES, key=merit)
