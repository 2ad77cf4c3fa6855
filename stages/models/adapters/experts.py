"""A LoRA on a layer's fused experts, taken apart into one for each tensor that the base stores."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from stages.models.adapters.matching import is_named
from stages.models.adapters.settings import AdapterSettings
from stages.models.classes import transformers_source

_LAYOUTS = {
    "qwen2_moe": ("mlp", {"gate_up_proj": ("gate_proj", "up_proj"), "down_proj": ("down_proj",)}),
    "mixtral": ("block_sparse_moe", {"gate_up_proj": ("w1", "w3"), "down_proj": ("w2",)}),
}
"""What the files call `mlp`, and the tensors whose rows a fused parameter holds for each expert."""
_ONE_EXPERT = re.compile(r".+\.experts\.\d+\.\w+\.weight")
_WRAPPED = re.compile(r"(?P<module>.+\.experts)(?P<inner>(?:\.base_layer)*)")


@dataclass(frozen=True)
class ExpertSlice:
    """Where one stored tensor's factors lie in those of the fused parameter."""

    expert: int
    experts: int
    first_row: int


def fused_parameter(settings: AdapterSettings, module: str) -> str | None:
    """peft wraps the experts once for each targeted parameter, so only the depth tells which."""
    if not (found := _WRAPPED.fullmatch(module)):
        return None
    names = [f"{found['module']}.{name}" for name in ("down_proj", "gate_up_proj")]
    targeted = [name for name in names if is_named(name, settings.target_parameters)]
    depth = found["inner"].count(".")
    return targeted[depth] if depth < len(targeted) else None


def layout_of(model_type: str) -> str | None:
    """The model type whose way of storing experts this one shares, if it is a known one."""
    if model_type in _LAYOUTS:
        return model_type
    entry = rf'"{re.escape(model_type)}": "({"|".join(_LAYOUTS)})",'
    found = re.search(entry, transformers_source("conversion_mapping.py"))
    return found[1] if found else None


def is_of_one_expert(name: str) -> bool:
    """transformers 4 had a module for each expert, so a LoRA from then fits the stored tensor."""
    return bool(_ONE_EXPERT.fullmatch(name))


def stored_name(layout: str, parameter: str) -> str:
    return parameter.replace(".mlp.", f".{_LAYOUTS[layout][0]}.")


def stored_parts(layout: str, parameter: str, expert: int) -> Iterator[str]:
    module, _, name = stored_name(layout, parameter).rpartition(".")
    return (f"{module}.{expert}.{part}.weight" for part in _LAYOUTS[layout][1][name])
