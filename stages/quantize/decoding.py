"""Computes the tensors that stand for an AWQ, GPTQ or FP8 layer, a few rows at a time.

AWQ and GPTQ store a matrix with a row for each input, so any row of ours needs all of theirs.
"""

import functools
import threading

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from stages.errors import StageError
from stages.models.hub.repo import Repo
from stages.models.hub.tensors import ITEM_SIZES, ForeignLayer, StoredTensor
from stages.models.hub.torch_file import locate
from stages.models.hub.transfer import BLOCK_BYTES
from stages.quantize.reading import read_rows
from stages.quantize.rounding import Floats, narrowed, widened

Codes = NDArray[np.uint8]

_FP8 = {
    "F8_E4M3": ml_dtypes.float8_e4m3fn,
    "F8_E5M2": ml_dtypes.float8_e5m2,
    "F8_E8M0": ml_dtypes.float8_e8m0fnu,
}
_AWQ_PLACES = np.array([0, 4, 1, 5, 2, 6, 3, 7])
"""Where each of eight neighbours lies in their word."""
_NUMBERS_AT_ONCE = 2**19


class Decoder:
    def __init__(self, repo: Repo) -> None:
        self._lock = threading.Lock()
        self._recent = functools.lru_cache(2)(functools.partial(_Layer, repo))

    def read(self, tensor: StoredTensor, start: int, length: int) -> memoryview:
        """Whole rows of a tensor that is `foreign`. Raises NotFinite."""
        assert tensor.foreign
        with self._lock:
            layer = self._recent(tensor.foreign)
        row = tensor.size // tensor.shape[0]
        first, stop = start // row, (start + length) // row
        step = max(1, _NUMBERS_AT_ONCE // tensor.foreign.shape[1])
        pieces = (slice(at, min(at + step, stop)) for at in range(first, stop, step))
        match tensor.name.rpartition(".")[2]:
            case "weight_shape":
                return np.array(tensor.foreign.shape, "<i8")[first:stop].view(np.uint8).data
            case "weight_scale":
                scales = layer.scales.repeat(tensor.shape[0] // len(layer.scales), axis=0)
                return narrowed(scales[first:stop], tensor.dtype)
            case "weight_zero_point":
                words = _packed(layer.zeros.T, tensor.foreign.bits).view("<i4").T[first:stop]
                return memoryview(words.tobytes())
            case "weight_packed":
                layer.check_as_stated()
                bits = tensor.foreign.bits
                return memoryview(b"".join(_packed(layer.codes(p), bits).data for p in pieces))
        return memoryview(b"".join(narrowed(layer.floats(p), tensor.dtype) for p in pieces))


class _Layer:
    """Its scales and zero points have a row for each of ours, or for each band of blocks."""

    def __init__(self, repo: Repo, layer: ForeignLayer) -> None:
        self._repo, self._layer = repo, layer
        scales = _as_floats(self._whole(layer.scales), layer.scales.dtype)
        self._groups = self._in_order = np.arange(layer.shape[1]) // layer.block[1]
        if not layer.zeros:
            self.scales = scales.reshape(-(-layer.shape[0] // layer.block[0]), -1)
            return
        self.scales = np.ascontiguousarray(scales.reshape(layer.scales.shape).T)
        self._words = self._whole(layer.codes).view("<i4").reshape(layer.codes.shape)
        zeros = self._fields(self._whole(layer.zeros).view("<i4").reshape(layer.zeros.shape))
        # GPTQ's first format stores one less, so that a zero point of 0 wraps around.
        self.zeros: Codes = (zeros.T + np.uint8(layer.method == "gptq")) & (2**layer.bits - 1)
        if layer.groups:
            self._groups = self._whole(layer.groups).view(f"<i{ITEM_SIZES[layer.groups.dtype]}")
            if self._groups.min() < 0 or self._groups.max() > self._in_order[-1]:
                raise self._corrupt(f"{layer.groups.name[:200]} names a group that has no scale")

    def codes(self, rows: slice) -> Codes:
        if self._layer.method != "awq":
            return self._fields(self._words[:, rows].T)
        fields = self._fields(self._words[:, rows.start // 8 : -(-rows.stop // 8)])
        return fields[:, rows.start % 8 :][:, : rows.stop - rows.start].T

    def floats(self, rows: slice) -> Floats:
        layer, width = self._layer, self._layer.shape[1]
        if layer.zeros:
            values = self.codes(rows).astype(np.float32, order="C")
            values -= self.zeros[rows].take(self._groups, axis=1)
        else:
            length, codes = (rows.stop - rows.start) * width, locate(self._repo, layer.codes)
            raw = read_rows(self._repo, codes, rows.start * width, length, BLOCK_BYTES)
            values = _as_floats(np.frombuffer(raw, np.uint8), codes.dtype).reshape(-1, width)
        bands = np.arange(rows.start, rows.stop) // layer.block[0]
        with np.errstate(over="ignore", invalid="ignore"):  # `narrowed` reports it.
            values *= self.scales[bands].take(self._groups, axis=1)
        return values

    def check_as_stated(self) -> None:
        """Preflight took the config's word for these, since it reads no weights."""
        name = self._layer.codes.name[:200]
        if not np.array_equal(self._groups, self._in_order):
            fix = "Set desc_act to true and static_groups to false in its quantization_config."
            raise self._corrupt(f"the groups of {name} are reordered", fix)
        if self._layer.symmetric and (self.zeros != 2 ** (self._layer.bits - 1)).any():
            fix = "Correct sym or checkpoint_format in its quantization_config."
            raise self._corrupt(f"the zero points of {name} are not symmetric", fix)

    def _fields(self, words: NDArray[np.int32]) -> Codes:
        """Along each row, from the lowest bits on. Three bits may span two words."""
        octets, bits = np.ascontiguousarray(words).view(np.uint8), self._layer.bits
        if 8 % bits:
            single = np.unpackbits(octets, axis=1, bitorder="little")[
                :, : octets.shape[1] * 8 // bits * bits
            ]
            fields = single[:, ::3] | single[:, 1::3] << 1 | single[:, 2::3] << 2
        else:
            shifted = [octets >> shift & 2**bits - 1 for shift in range(0, 8, bits)]
            fields = np.stack(shifted, axis=-1)
        if self._layer.method == "awq":
            fields = fields.reshape(-1, 8).take(_AWQ_PLACES, axis=1)
        return fields.reshape(len(words), -1).astype(np.uint8, copy=False)

    def _whole(self, tensor: StoredTensor) -> Codes:
        tensor, whole = locate(self._repo, tensor), np.empty(tensor.size, np.uint8)
        row = tensor.size // (tensor.shape or (1,))[0]
        step = max(1, BLOCK_BYTES // row) * row
        for start in range(0, tensor.size, step):
            out = whole[start : start + step]
            out[:] = np.frombuffer(read_rows(self._repo, tensor, start, len(out), step), np.uint8)
        return whole

    def _corrupt(self, problem: str, fix: str = "Submit the original model.") -> StageError:
        message = f"The weights of {self._repo.name} are not as its config says: {problem}. {fix}"
        return StageError.submission("weights_corrupt", message)


def _as_floats(raw: Codes, dtype: str) -> Floats:
    if dtype not in _FP8:
        return widened(raw.data, dtype)
    table: Floats = np.arange(256, dtype=np.uint8).view(_FP8[dtype]).astype(np.float32)
    return table.take(raw)


def _packed(codes: Codes, bits: int) -> Codes:
    """compressed-tensors offsets its signed integers, which gives GPTQ's and AWQ's own again."""
    return np.ascontiguousarray(codes if bits == 8 else codes[:, ::2] | codes[:, 1::2] << 4)
