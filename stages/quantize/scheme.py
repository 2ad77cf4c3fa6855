"""Which of a model's weights a profile quantizes, and how its config says so."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from stages.models.checkpoint import Checkpoint
from stages.models.compressed import compressed_config, has_experts
from stages.models.dimensions import dimensions_of
from stages.models.hub.weights import name_some
from stages.quantize.calibration import HEAD_STEPS, Step, steps_of
from stages.quantize.rounding import Code
from stages.quantize.tables import TABLES, are_worth_rounding
from statemachine.inputs.spec import Profile

_CODES = {Profile.W8A8: Code.INT8, Profile.W4A16: Code.INT4, Profile.FP8: Code.FP8}
_GROUP_SIZES = (128, 64, 32)
_SHARED_OUT_ABOVE = 20e9
"""Parameters. A larger model may need several GPUs even in four bits."""
_SHARES = 4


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
    steps: tuple[Step, ...] = ()
    """The order that calibration needs, if there is any."""

    @property
    def rounds_tables(self) -> bool:
        return self.tensors >= TABLES

    def config(self) -> dict[str, Any]:
        """The model's `quantization_config`, in the terms of compressed-tensors."""
        floats = self.code is Code.FP8
        kind = "float" if floats else "int"
        numbers = {"num_bits": self.code.bits, "type": kind, "symmetric": True}
        strategy = "group" if self.group else "channel"
        weights = numbers | {"strategy": strategy, "group_size": self.group, "dynamic": False}
        # A token's outliers lie mostly on one side, so symmetric integers waste nearly a bit.
        per_token = numbers | {"strategy": "token", "dynamic": True, "symmetric": floats}
        if not self.rounds_tables:
            return compressed_config(weights, None if self.group else per_token, self.ignored)
        # vLLM does not count its head as a Linear. transformers fails on a packed embedding unless
        # it expands the weights as it loads them, and not at the first forward pass.
        targets = ("Linear", "Embedding", "lm_head")
        return compressed_config(weights, None, self.ignored, targets) | {"dequantize": True}


def choose_scheme(checkpoint: Checkpoint, profile: Profile) -> Scheme:
    def passed_through(why: str) -> Scheme:
        return Scheme(notes=(f"The weights are stored as published, not as {profile}: {why}.",))

    if profile is Profile.NONE:
        return Scheme()
    if stated := checkpoint.config.quantization:
        if checkpoint.foreign:
            return passed_through(f"they are already {checkpoint.foreign}, and are only repacked")
        return passed_through(f"they are already compressed-tensors ({stated.get('format')})")
    if has_experts(checkpoint.tensors):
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
    notes = [f"{name_some(left)} stay as published: {profile} does not cover their kind or size."]
    notes = notes if left else []
    tensors = frozenset(f"{module}.weight" for module in linears.keys() - odd)
    steps = steps_of(checkpoint, tensors) if group else ()
    if group and not steps:
        notes.append(
            f"This {checkpoint.config.architecture} can't be calibrated, so {profile} rounds each "
            "weight to its nearest value, which loses more accuracy."
        )
    if group and steps and are_worth_rounding(checkpoint, tensors, group):
        tensors, ignored, steps = tensors | TABLES, tuple(left), (*steps, *HEAD_STEPS)
    return Scheme(_CODES[profile], group, tensors, ignored, tuple(notes), steps)


def _group_size(checkpoint: Checkpoint, widths: Sequence[int]) -> int:
    """The smallest is the most faithful, but would cost a large model another GPU.

    That gets the largest that covers the most layers, and lets GPUs share them. vLLM gives each GPU
    a part of every row, and a part must be whole groups. Qwen2.5-72B has rows of 231 groups of 128,
    which not even two GPUs can share.
    """
    if checkpoint.fit.parameters <= _SHARED_OUT_ABOVE:
        return min(_GROUP_SIZES)
    dimensions = dimensions_of(checkpoint)
    shared_out = dimensions.widths if dimensions else ()

    def merit(size: int) -> tuple[int, int]:
        covered = sum(width % size == 0 for width in widths)
        return covered, math.gcd(_SHARES, *(width // size for width in shared_out))

    return max(_GROUP_SIZES, key=merit)
