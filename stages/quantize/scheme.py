"""Which of a model's weights a profile quantizes, and how its config says so."""

import re
from dataclasses import dataclass
from typing import Any

from stages.models.checkpoint import Checkpoint
from stages.models.hub.weights import name_some
from statemachine.inputs.spec import Profile

_GROUP_SIZES = (128, 64, 32)
_EXPERTS = re.compile(r"\.(\w*experts?|\w*moe|router)\.")


@dataclass(frozen=True)
class Scheme:
    bits: int = 8
    group: int | None = None
    """How many weights share a scale. None is a whole row."""
    tensors: frozenset[str] = frozenset()
    """The weights to quantize. With none, the model is passed through."""
    ignored: tuple[str, ...] = ()
    """The Linear modules that stay as they are."""
    notes: tuple[str, ...] = ()

    def config(self) -> dict[str, Any]:
        """The model's `quantization_config`, in the terms of compressed-tensors."""
        integers = {"num_bits": self.bits, "type": "int", "symmetric": True}
        strategy = "group" if self.group else "channel"
        layout = "pack-quantized" if self.group else "int-quantized"
        # A token's outliers lie mostly on one side, so a symmetric range wastes nearly a bit.
        per_token = integers | {"strategy": "token", "dynamic": True, "symmetric": False}
        group = {
            "targets": ["Linear"],
            "format": layout,
            "weights": integers
            | {"strategy": strategy, "group_size": self.group, "dynamic": False},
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
        widths = [columns for _, columns in linears.values()]
        group = max(_GROUP_SIZES, key=lambda size: sum(width % size == 0 for width in widths))
    # Rows in fours keep every tensor of the file aligned, whatever the type of its scales.
    odd = [m for m, (rows, columns) in linears.items() if rows % 4 or columns % (group or 2)]
    if len(odd) == len(linears):
        return passed_through("no layer's size is a multiple that the format needs")
    ignored = (*checkpoint.fit.other_linears, *odd)
    left = [module for module in ignored if module != "lm_head"]
    note = f"{name_some(left)} stay as published: {profile} does not cover their kind or size."
    return Scheme(
        bits=4 if group else 8,
        group=group,
        tensors=frozenset(f"{module}.weight" for module in linears.keys() - odd),
        ignored=ignored,
        notes=(note,) if left else (),
    )
