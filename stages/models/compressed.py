"""The compressed-tensors format, in which all quantized models are stored."""

import math
import re
from collections.abc import Iterable, Mapping
from typing import Any

from stages.errors import StageError
from stages.models.hub.tensors import FLOATS, Shape, StoredTensor
from statemachine.results.layout import Coding

_FORMATS = (
    "int-quantized",
    "pack-quantized",
    "float-quantized",
    "naive-quantized",
    "dense",
    "mixed-precision",
    None,
)
_FOREIGN = re.compile(r".*\.(qweight|q_weight|trellis|W_q|SCB|absmax|weight_scale_inv)")
_COMPANION = re.compile(r".*\.(weight|input|output|k|v|q)_(scale|zero_point|shape|g_idx)")
_EXPERTS = re.compile(r"\.(\w*experts?|\w*moe|router)\.")


def unsupported(repo: str, method: str) -> StageError:
    return StageError.submission(
        "unsupported_quantization",
        f"{repo} is already quantized, with {method[:250]}. Submit the original model in fp32, "
        "fp16 or bf16: Modelyard quantizes it.",
    )


def has_experts(tensors: Iterable[StoredTensor]) -> bool:
    """Stock transformers can't load them in this format."""
    return any(_EXPERTS.search(tensor.name) for tensor in tensors)


def compressed_config(
    weights: dict[str, Any],
    inputs: dict[str, Any] | None,
    ignored: Iterable[str],
    targets: Iterable[str] = ("Linear",),
) -> dict[str, Any]:
    """A `quantization_config` with one scheme for all `targets` but the `ignored`."""
    layout = f"{weights['type']}-quantized" if inputs else "pack-quantized"
    group = {
        "targets": list(targets),
        "format": layout,
        "weights": weights,
        "input_activations": inputs,
        "output_activations": None,
    }
    return {
        "quant_method": "compressed-tensors",
        "format": layout,
        "quantization_status": "compressed",
        "config_groups": {"group_0": group},
        "ignore": list(ignored),
    }


def _table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _groups(quantization: object) -> list[dict[str, Any]]:
    return [_table(group) for group in _table(_table(quantization).get("config_groups")).values()]


def check_method(repo: str, config: Mapping[str, Any], quantization: object) -> None:
    if "bits" in _table(config.get("quantization")):
        raise unsupported(repo, "MLX")
    if not quantization:
        return
    stated = _table(quantization)
    method = stated.get("quant_method") or ("bitsandbytes" if "load_in_8bit" in stated else None)
    if method != "compressed-tensors":
        raise unsupported(repo, str(method or "a method that its config does not name"))
    for part in (stated, _table(stated.get("sparsity_config")), *_groups(stated)):
        if part.get("format") not in _FORMATS:
            raise unsupported(repo, f"the {part['format']} format of compressed-tensors")
    if stated.get("transform_config"):
        raise unsupported(repo, "rotations (a transform_config)")


def codings_of(quantization: object) -> tuple[Coding, ...]:
    def kind(numbers: dict[str, Any]) -> str:
        return f"{numbers.get('type', 'int')}{numbers.get('num_bits', 8)}".lower()[:20]

    codings = []
    for group in _groups(quantization):
        if not (weights := _table(group.get("weights"))):
            continue
        inputs, block = _table(group.get("input_activations")), weights.get("block_structure")
        size = block[-1] if isinstance(block, list) and block else weights.get("group_size")
        stored_as = group.get("format") or _table(quantization).get("format")
        coding = Coding(
            weights=kind(weights),
            activations=kind(inputs) if inputs else None,
            packed=stored_as == "pack-quantized",
            symmetric=bool(weights.get("symmetric", True)),
            reordered=weights.get("actorder") in (True, "group", "dynamic"),
            group=size if type(size) is int and size > 0 else None,
        )
        codings.append(coding)
    return tuple(dict.fromkeys(codings))


def unpacked_shapes(
    repo: str, quantization: object, stored: Mapping[str, StoredTensor]
) -> dict[str, Shape]:
    """The shapes that the model's tensors would have without quantization."""
    if foreign := next(filter(_FOREIGN.fullmatch, stored), None):
        raise unsupported(repo, f"a method that stores {foreign}")
    if not quantization:
        return {name: tensor.shape for name, tensor in stored.items()}
    schemes = [_table(group.get("weights")) for group in _groups(quantization)]
    shapes: dict[str, Shape] = {}
    for name, tensor in stored.items():
        module, _, part = name.rpartition(".")
        if part == "weight_packed" and len(tensor.shape) == 2:
            companion(repo, stored, f"{module}.weight_shape")
            scale = _scale(repo, stored, tensor, schemes)
            shapes[f"{module}.weight"] = (tensor.shape[0], _columns(repo, tensor, scale, schemes))
        elif not _COMPANION.fullmatch(name):
            if part == "weight" and tensor.dtype not in FLOATS:
                _scale(repo, stored, tensor, schemes)
            shapes[name] = tensor.shape
    return shapes


def companion(repo: str, stored: Mapping[str, StoredTensor], name: str) -> StoredTensor:
    if name not in stored:
        raise StageError.submission(
            "missing_tensors",
            f"{repo} lacks {name[:200]}, which its quantized weights need. "
            "Submit the original model: Modelyard quantizes it.",
        )
    return stored[name]


def _scale(
    repo: str,
    stored: Mapping[str, StoredTensor],
    weight: StoredTensor,
    schemes: list[dict[str, Any]],
) -> StoredTensor:
    scale = companion(repo, stored, weight.name.removesuffix("_packed") + "_scale")
    by_block = any(scheme.get("block_structure") for scheme in schemes)
    if not (by_block or scale.count == 1 or scale.shape[:1] == weight.shape[:1]):
        raise StageError.submission(
            "tensor_shape_mismatch",
            f"{scale.name[:200]} in {repo} has the shape {list(scale.shape)}, which does not fit "
            "its weight. Submit the original model: Modelyard quantizes it.",
        )
    return scale


def _columns(
    repo: str, packed: StoredTensor, scale: StoredTensor, schemes: list[dict[str, Any]]
) -> int:
    """From the config's bit widths: `weight_shape` says it too, at a request for each layer."""
    widths = []
    for scheme in schemes:
        if (bits := scheme.get("num_bits")) in (2, 4, 8):
            widths.append(packed.shape[1] * 32 // int(bits))
            size = scheme.get("group_size")
            if type(size) is int and size * math.prod(scale.shape[1:]) == widths[-1]:
                return widths[-1]
    if not widths:
        raise unsupported(repo, "packed weights that are not 2, 4 or 8 bits wide")
    return widths[0]
