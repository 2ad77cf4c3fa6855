"""Lays AWQ, GPTQ and FP8 layers out in compressed-tensors, where that keeps their very numbers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from stages.models.compressed import compressed_config, has_experts
from stages.models.fit import Fit
from stages.models.hub.tensors import ForeignLayer, StoredTensor

_GROUP_SIZES = (32, 64, 128)
_BLOCK = (128, 128)
"""Those for which vLLM has kernels."""


def obstacle(stated: Mapping[str, Any], tensors: Sequence[StoredTensor], fit: Fit) -> str | None:
    """What keeps the quantized layers from being served as they are, on some runtime."""
    layers = {t.name.removesuffix(".weight"): t.foreign for t in tensors if t.foreign}
    if has_experts(tensors):
        return "it is a mixture of experts"
    if odd := sorted(layers.keys() - set(fit.linears)):
        return f"{odd[0][:200]} is quantized too"
    first, *others = (_numbers(stated, layer) for layer in layers.values())
    if any(other != first for other in others):
        return "its layers are not all quantized alike"
    for layer in layers.values():
        if layer.shape[0] % 8 or layer.shape[1] % 8 or layer.shape[1] % layer.block[1]:
            return "its layers are not made of whole groups"
        if layer.method == "fp8":
            block = tuple(first.get("block_structure", _BLOCK))
            whole = "block_structure" not in first or layer.shape[0] % block[0] == 0
            if layer.codes.dtype != "F8_E4M3" or block != _BLOCK or not whole:
                return "its kind of FP8 is unusual"
        elif first["group_size"] and stated.get("desc_act") and not stated.get("static_groups"):
            return "its groups are reordered (desc_act)"
        elif first["group_size"] not in (None, *_GROUP_SIZES):
            return f"it has groups of {layer.block[1]}"
        elif layer.bits != 4 and not (layer.bits == 8 and first["symmetric"]):
            return f"it has {layer.bits} bits and zero points"
    return None


def repacked(
    stated: Mapping[str, Any], tensors: Sequence[StoredTensor], fit: Fit
) -> tuple[list[StoredTensor], dict[str, Any]]:
    """The tensors and the `quantization_config`, for a model without an `obstacle`."""
    weights = _numbers(stated, next(t.foreign for t in tensors if t.foreign))
    inputs = None
    if weights["type"] == "float":
        inputs = {"num_bits": 8, "type": "float", "symmetric": True, "dynamic": True}
        by_block = {"strategy": "group", "group_size": _BLOCK[1]}
        inputs |= by_block if "block_structure" in weights else {"strategy": "token"}
    quantized = {t.name.removesuffix(".weight") for t in tensors if t.foreign}
    ignored = [*fit.other_linears, *(module for module in fit.linears if module not in quantized)]
    parts = [part for tensor in tensors for part in _parts(tensor, weights)]
    return parts, compressed_config(weights, inputs, ignored)


def _numbers(stated: Mapping[str, Any], layer: ForeignLayer) -> dict[str, Any]:
    """A whole tensor's scale is repeated for each row, or vLLM would round fused ones again."""
    numbers = {"num_bits": layer.bits, "dynamic": False, "strategy": "channel"}
    if layer.method == "fp8":
        if list(layer.block) == stated.get("weight_block_size"):
            numbers |= {"strategy": "block", "block_structure": list(layer.block)}
        return numbers | {"type": "float", "symmetric": True}
    size = layer.block[1]
    if size < layer.shape[1] or size == stated.get("group_size", stated.get("q_group_size")):
        numbers |= {"strategy": "group", "group_size": size}
    symmetric = layer.method != "awq" and bool(stated.get("sym", True))
    return {"group_size": None} | numbers | {"type": "int", "symmetric": symmetric}


def _parts(tensor: StoredTensor, weights: Mapping[str, Any]) -> Iterator[StoredTensor]:
    if not (layer := tensor.foreign):
        yield tensor
        return
    (rows, columns), per_word = layer.shape, 32 // layer.bits
    groups, layer = columns // layer.block[1], replace(layer, symmetric=weights["symmetric"])

    def part(suffix: str, dtype: str, *shape: int) -> StoredTensor:
        return replace(tensor, name=tensor.name + suffix, dtype=dtype, shape=shape, foreign=layer)

    if layer.method == "fp8":
        bands = rows // layer.block[0] if "block_structure" in weights else rows
        yield replace(layer.codes, name=tensor.name)
        yield part("_scale", "F32", bands, groups)
        return
    yield part("_packed", "I32", rows, columns // per_word)
    yield part("_scale", layer.scales.dtype, rows, groups)
    if not layer.symmetric:
        yield part("_zero_point", "I32", rows // per_word, groups)
    yield part("_shape", "I64", 2)
