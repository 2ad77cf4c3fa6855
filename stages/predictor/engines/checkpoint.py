"""Reads a folder of safetensors, plain or in the compressed-tensors formats."""

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike
from safetensors import SafetensorError, safe_open

from stages.predictor.engines.arrays import BFLOAT16, FLOAT32, Array, DType
from stages.predictor.engines.protocol import Unloadable

_FORMATS = ("int-quantized", "pack-quantized", "float-quantized", "naive-quantized", "dense")
_COMPANIONS = (
    "weight_scale",
    "weight_zero_point",
    "weight_shape",
    "weight_g_idx",
    "input_scale",
    "input_zero_point",
    "output_scale",
    "output_zero_point",
    "k_scale",
    "v_scale",
)
_WAY_OUT = "Submit the unquantized model instead."
_DTYPES: dict[str, DTypeLike] = {
    "BOOL": np.dtype(bool),
    "BF16": BFLOAT16,
    "F8_E4M3": "float8_e4m3fn",
    "F8_E5M2": "float8_e5m2",
    **{
        f"{kind}{8 * size}": np.dtype(f"{kind.lower()}{size}")
        for kind in "IU"
        for size in (1, 2, 4, 8)
    },
    **{f"F{8 * size}": np.dtype(f"f{size}") for size in (2, 4, 8)},
}
_ROWS_AT_ONCE = 256


@dataclass(frozen=True)
class Matrix:
    """The weight of a linear layer: floats, or signed integers and their scales."""

    values: Array
    scale: Array | None = None
    """For each row, a scale for each of its equal groups."""
    bits: int = 8
    """How many the integers need, though each has a byte here."""

    def floats(self, dtype: DType) -> Array:
        if self.scale is None:
            return self.values.astype(dtype, copy=False)
        groups = self.values.reshape(*self.scale.shape, -1) * self.scale[..., None]
        floats: Array = groups.reshape(self.values.shape).astype(dtype, copy=False)
        return floats

    def rounded(self) -> "Matrix":
        """In int8, with a scale for each row."""
        if self.scale is not None:
            return self
        rows = len(self.values)
        values, scale = np.empty(self.values.shape, np.int8), np.empty((rows, 1), np.float32)
        for first in range(0, rows, _ROWS_AT_ONCE):
            some = slice(first, first + _ROWS_AT_ONCE)
            block = self.values[some].astype(np.float32)
            scale[some] = np.maximum(np.abs(block).max(1, keepdims=True) / 127, 1e-12)
            with np.errstate(invalid="ignore"):  # A NaN stays in its row's scale.
                values[some] = np.rint(block / scale[some])
        return Matrix(values, scale)

    @staticmethod
    def stack(parts: Sequence["Matrix"]) -> "Matrix":
        if len(parts) == 1:
            return parts[0]
        scales = [part.scale for part in parts if part.scale is not None]
        alike = len(scales) == len(parts) and len({scale.shape[1] for scale in scales}) == 1
        if (scales and not alike) or len({part.values.dtype for part in parts}) > 1:
            return Matrix(np.concatenate([part.floats(FLOAT32) for part in parts]))
        values, bits = np.concatenate([p.values for p in parts]), max(p.bits for p in parts)
        return Matrix(values, np.concatenate(scales) if scales else None, bits)


class _Stored(NamedTuple):
    path: Path
    offset: int
    kind: str
    shape: list[int]


class Checkpoint:
    def __init__(self, folder: Path) -> None:
        import ml_dtypes  # noqa: F401  It teaches numpy the names of the small floats.

        self.folder = folder
        try:
            text = (folder / "config.json").read_bytes()
            self.config: dict[str, Any] = dict(json.loads(text, object_hook=_special_float))
        except (FileNotFoundError, ValueError, TypeError) as error:
            raise Unloadable("config.json is missing or broken. Save the model again.") from error
        self._quantization = self.config.pop("quantization_config", None) or {}
        self._quantization = self.config.pop("compression_config", None) or self._quantization
        self._check_format()
        self._files: dict[str, _Stored] = {}
        for path in self._shards():
            try:
                self._files |= _header(path)
            except (SafetensorError, FileNotFoundError) as error:
                raise Unloadable(f"{path.name} can't be read: {error}. Upload it again.") from error
        self._floats: dict[str, int] = {}
        for name, (_, _, kind, shape) in self._files.items():
            if kind in ("F32", "F16", "BF16") and "scale" not in name:
                self._floats[kind] = self._floats.get(kind, 0) + math.prod(shape)
        if not self._files:
            raise Unloadable("The model has no safetensors weights. Upload them.")

    @property
    def quantized(self) -> bool:
        return bool(self._quantization)

    @property
    def int8(self) -> bool:
        """Whether the model was quantized for int8 activations as well as weights."""
        groups = (self._quantization.get("config_groups") or {}).values()
        activations = [group.get("input_activations") or {} for group in groups]
        return any(a.get("type", "int") == "int" and a.get("num_bits") == 8 for a in activations)

    @property
    def full_precision(self) -> bool:
        """Whether the weights are in float32, and so deserve to be computed in it."""
        return not self.quantized and self._floats.get("F32", 0) * 2 > sum(self._floats.values())

    @property
    def plain_bfloat16(self) -> bool:
        return not self.quantized and self._floats.get("BF16", 0) * 2 > sum(self._floats.values())

    def __contains__(self, name: str) -> bool:
        return name in self._files or f"{name}_packed" in self._files

    def tensor(self, name: str) -> Array:
        if name not in self._files:
            raise Unloadable(f"The weights lack the tensor {name}. Upload the complete model.")
        path, offset, kind, shape = self._files[name]
        if kind not in _DTYPES:
            raise Unloadable(f"{name} is stored as {kind}, which can't be served. {_WAY_OUT}")
        # Read and not mapped, or every page ever read would stay resident.
        return np.fromfile(path, _DTYPES[kind], math.prod(shape), offset=offset).reshape(shape)

    def matrix(self, module: str) -> Matrix:
        if f"{module}.weight_packed" in self._files:
            rows, columns = self.tensor(f"{module}.weight_shape").tolist()
            packed = self.tensor(f"{module}.weight_packed")
            bits = packed.shape[1] * 32 // columns
            values = _unpack(packed, bits, columns)
        else:
            values, bits = self.tensor(f"{module}.weight"), 0
            if f"{module}.weight_scale" not in self._files:
                if values.itemsize == 1 or values.dtype.kind in "iu":
                    raise Unloadable(f"{module}.weight is quantized but has no scale. {_WAY_OUT}")
                return Matrix(values)
            rows, columns = values.shape
        scale = np.atleast_2d(self.tensor(f"{module}.weight_scale").astype(np.float32))
        zero = None
        if f"{module}.weight_zero_point" in self._files:
            zero = self.tensor(f"{module}.weight_zero_point")
            zero = _unpack(zero.T, bits, rows).T if bits and zero.dtype == np.int32 else zero
            zero = zero.astype(np.float32).reshape(scale.shape)
        size = self._block(columns, scale.shape[1], axis=1)
        groups = in_order = np.arange(columns) // size
        if f"{module}.weight_g_idx" in self._files:
            order = self.tensor(f"{module}.weight_g_idx").astype(np.int64)
            groups = order if order.min() >= 0 else groups
        equal_groups = size * scale.shape[1] == columns and np.array_equal(groups, in_order)
        if values.dtype == np.int8 and equal_groups and len(scale) in (1, rows):
            each_row = scale.repeat(rows // len(scale), 0)
            if zero is None or not zero.any():
                return Matrix(values, each_row, bits or 8)
            if 0 < bits < 8 and np.abs(zero).max() <= 2**bits:  # The difference fits in int8.
                shifted = values.reshape(*each_row.shape, -1) - zero.astype(np.int8)[..., None]
                return Matrix(shifted.reshape(rows, columns), each_row)

        bands = np.arange(rows) // self._block(rows, scale.shape[0], axis=0)
        floats = values.astype(np.float32)
        if zero is not None:
            floats -= zero[bands][:, groups]
        floats *= scale[bands][:, groups]
        return Matrix(floats)

    def contents(self) -> Iterator[tuple[str, Array | Matrix]]:
        """By the names of the unquantized model. A quantized weight comes as a matrix."""
        for name in self._files:
            module, _, leaf = name.rpartition(".")
            if self.quantized and leaf in _COMPANIONS:
                continue
            if leaf in ("weight", "weight_packed") and f"{module}.weight_scale" in self._files:
                yield f"{module}.weight", self.matrix(module)
            else:
                yield name, self.tensor(name)

    def _block(self, length: int, count: int, axis: int) -> int:
        """How many weights share a scale along an axis, where the last block may be short."""
        for group in (self._quantization.get("config_groups") or {}).values():
            weights = group.get("weights") or {}
            size = (weights.get("block_structure") or (1, weights.get("group_size")))[axis]
            if size and size > 0 and -(-length // size) == count:
                return int(size)
        return -(-length // count)

    def _shards(self) -> list[Path]:
        index = self.folder / "model.safetensors.index.json"
        if (single := self.folder / "model.safetensors").is_file():
            return [single]
        if not index.is_file():
            return sorted(self.folder.glob("*.safetensors"))
        names = set(json.loads(index.read_bytes())["weight_map"].values())
        return sorted(self.folder / Path(name).name for name in names)

    def _check_format(self) -> None:
        if not (quantization := self._quantization):
            return
        method = quantization.get("quant_method", "an unknown method")
        if method != "compressed-tensors":
            raise Unloadable(
                f"The weights are quantized with {method}, which can't be served. {_WAY_OUT}"
            )
        groups = (quantization.get("config_groups") or {}).values()
        sparsity = quantization.get("sparsity_config") or {}
        for part in (quantization, sparsity, *groups):
            if (stored := part.get("format")) not in (*_FORMATS, "mixed-precision", None):
                raise Unloadable(
                    f"The weights are stored as {stored}, which can't be served. {_WAY_OUT}"
                )
        if quantization.get("transform_config"):
            raise Unloadable(f"The weights were rotated before they were quantized. {_WAY_OUT}")


def _header(path: Path) -> dict[str, _Stored]:
    """safetensors checks it, but would not give numpy a tensor in float8."""
    with safe_open(path, "np") as checked, path.open("rb") as file:
        length = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(length))
        entries = {name: header[name] for name in checked.keys()}  # noqa: SIM118
    return {
        name: _Stored(path, 8 + length + entry["data_offsets"][0], entry["dtype"], entry["shape"])
        for name, entry in entries.items()
    }


def _special_float(values: dict[str, Any]) -> Any:
    """JSON has no infinity, so transformers writes `{"__float__": "Infinity"}`."""
    return float(values["__float__"]) if values.keys() == {"__float__"} else values


def _unpack(packed: Array, bits: int, columns: int) -> Array:
    """Signed values from int32 words that hold them offset, lowest bits first."""
    if bits not in (2, 4, 8):
        raise Unloadable(
            f"The weights are packed in {bits} bits, which can't be served. {_WAY_OUT}"
        )
    octets = np.ascontiguousarray(packed).view(np.uint8)
    fields = [(octets >> shift) & (2**bits - 1) for shift in range(0, 8, bits)]
    unsigned = np.stack(fields, axis=-1).reshape(len(octets), -1)[:, :columns]
    signed: Array = (unsigned - np.uint8(1 << (bits - 1))).view(np.int8)
    return signed
