"""Reads the headers of AWQ, GPTQ and FP8 checkpoints as those of the floats that they stand for."""

import re
from collections.abc import Mapping
from typing import Any

from stages.errors import StageError
from stages.models.compressed import companion, unsupported
from stages.models.config import ModelConfig
from stages.models.hub.repo import Repo, read_json
from stages.models.hub.tensors import FLOATS, ForeignLayer, StoredTensor

Tensors = Mapping[str, StoredTensor]

_SIDE_FILES = {"quantize_config.json": "gptq", "quant_config.json": "awq"}
"""Where AutoGPTQ and AutoAWQ kept their settings, before config.json had them."""
_FP8 = ("F8_E4M3", "F8_E5M2")
_FOR_ACTIVATIONS = re.compile(r".*\.(input|activation|output|kv|k|v|q|prob)_scale(_ub)?")
"""Activations get a scale for each token instead, and the cache stays in floats."""


def with_side_file(repo: Repo, config: ModelConfig, stored: Tensors) -> ModelConfig:
    if not config.quantization and any(name.endswith(".qweight") for name in stored):
        for path in sorted(_SIDE_FILES.keys() & repo.files.keys()):
            stated = {"quant_method": _SIDE_FILES[path]} | read_json(repo, path)
            return config.edited(quantization_config=stated)
    return config


def foreign_method(repo: str, stated: Any) -> str | None:
    """As `ForeignLayer.method`, if a `quantization_config` names one."""
    if not isinstance(stated, dict):
        return None
    match str(stated.get("quant_method")).lower():
        case "fp8" | "fbgemm_fp8":
            return "fp8"
        case "modelopt" if stated.get("quant_algo") == "FP8":
            return "fp8"
        case "awq":
            layout = str(stated.get("version") or stated.get("format") or "gemm").lower()
            if layout.removeprefix("awqlinearversion.") != "gemm":
                raise unsupported(repo, f"the {layout} layout of AWQ")
            return "awq"
        case "gptq":
            layout = str(stated.get("checkpoint_format") or stated.get("format") or "gptq").lower()
            if stated.get("is_marlin_format"):
                layout = "marlin"
            if layout not in ("gptq", "gptq_v2"):
                raise unsupported(repo, f"the {layout} layout of GPTQ")
            if stated.get("rotation") or stated.get("adapter"):
                raise unsupported(repo, "GPTQ that needs a rotation or an adapter as it runs")
            return layout
    return None


def as_floats(
    repo: str, method: str, stated: Mapping[str, Any], stored: Tensors
) -> dict[str, StoredTensor]:
    """Each quantized layer's tensors give way to one weight, which is decoded as it is read."""
    tensors = {name: t for name, t in stored.items() if not _FOR_ACTIVATIONS.fullmatch(name)}
    floats = (t for t in stored.values() if t.dtype in FLOATS and t.name.endswith(".weight"))
    largest = max(floats, key=lambda tensor: tensor.count, default=None)
    for name, codes in stored.items():
        module, _, part = name.rpartition(".")
        if method == "fp8" and codes.dtype in _FP8:
            layer = _fp8_layer(repo, stated, stored, codes)
        elif method != "fp8" and part == "qweight":
            layer = _integer_layer(repo, method, stated, stored, codes)
        else:
            continue
        for used in filter(None, (codes, layer.scales, layer.zeros, layer.groups)):
            tensors.pop(used.name, None)
        name, dtype = f"{module}.weight", largest.dtype if largest else "F32"
        place = codes.offset + (codes.zip_entry or 0)  # It keeps the file's order.
        tensors[name] = StoredTensor(name, dtype, layer.shape, codes.file, place, foreign=layer)
    return tensors


def _fp8_layer(
    repo: str, stated: Mapping[str, Any], stored: Tensors, codes: StoredTensor
) -> ForeignLayer:
    if not (codes.name.endswith(".weight") and len(codes.shape) == 2 and codes.count):
        raise unsupported(repo, f"FP8 in {codes.name}, which is no layer's matrix")
    # Despite its name, `weight_scale_inv` is multiplied with the weights too.
    scales = stored.get(f"{codes.name}_scale_inv") or companion(repo, stored, f"{codes.name}_scale")
    (rows, columns), block = codes.shape, stated.get("weight_block_size")
    blocks = [(rows, columns), (1, columns)]
    if isinstance(block, list) and [type(n) is int and n > 0 for n in block] == [True, True]:
        blocks.insert(0, (block[0], block[1]))
    for high, wide in blocks:
        grid = -(-rows // high), -(-columns // wide)
        if (*scales.shape, 1, 1)[:2] == grid and scales.count == grid[0] * grid[1]:
            if scales.dtype not in (*FLOATS, "F8_E8M0"):
                break
            return ForeignLayer("fp8", 8, (rows, columns), (high, wide), codes, scales)
    raise _misfit(repo, scales)


def _integer_layer(
    repo: str, method: str, stated: Mapping[str, Any], stored: Tensors, codes: StoredTensor
) -> ForeignLayer:
    """The shapes tell each layer's bits and groups, which may differ from the config's."""
    module = codes.name.removesuffix("qweight")
    scales, zeros = (companion(repo, stored, module + part) for part in ("scales", "qzeros"))
    groups = stored.get(f"{module}g_idx")
    for tensor, dtypes in ((codes, ("I32",)), (zeros, ("I32",)), (scales, FLOATS)):
        if len(tensor.shape) != 2 or not tensor.count or tensor.dtype not in dtypes:
            raise _misfit(repo, tensor)
    count, rows = scales.shape
    bits, rest = divmod(32 * zeros.shape[1], rows)
    if rest or zeros.shape[0] != count or bits not in ((4,) if method == "awq" else (2, 3, 4, 8)):
        raise _misfit(repo, zeros)
    columns = codes.shape[0] if method == "awq" else codes.shape[0] * 32 // bits
    if codes.shape[1] != (zeros.shape[1] if method == "awq" else rows):
        raise _misfit(repo, codes)
    if groups and (groups.shape != (columns,) or groups.dtype not in ("I32", "I64")):
        raise _misfit(repo, groups)
    size = stated.get("group_size", stated.get("q_group_size"))
    if not (type(size) is int and 0 < size < columns and -(-columns // size) == count):
        size, rest = divmod(columns, count)
        if rest:
            raise _misfit(repo, scales)
    return ForeignLayer(method, bits, (rows, columns), (1, size), codes, scales, zeros, groups)


def _misfit(repo: str, tensor: StoredTensor) -> StageError:
    return StageError.submission(
        "tensor_shape_mismatch",
        f"{tensor.name[:200]} in {repo} is {tensor.dtype} with the shape {list(tensor.shape)}, "
        "which does not fit the rest of its quantized layer. Submit the original model: "
        "Modelyard quantizes it.",
    )
