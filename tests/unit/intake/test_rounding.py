"""The bit arithmetic of the quantizer, against numpy's own."""

import numpy as np
import pytest

from stages.quantize.rounding import Code, NotFinite, check_finite, round_rows

EVERY_PATTERN = np.arange(2**16, dtype=np.uint16)


def as_floats(bits, dtype):
    return bits.view("f2") if dtype == "F16" else (bits.astype("u4") << 16).view("f4")


@pytest.mark.parametrize("dtype", ["F16", "BF16"])
@pytest.mark.parametrize("width", [2, 128])
def test_every_finite_value_comes_back_within_half_a_step(dtype, width):
    bits = EVERY_PATTERN[np.isfinite(as_floats(EVERY_PATTERN, dtype))]
    check_finite(bits, dtype)

    rounded = round_rows(bits, dtype, width, Code.INT8)

    integers = np.frombuffer(rounded.weights, np.int8).reshape(-1, width)
    scales = as_floats(np.frombuffer(rounded.scales, np.uint16), dtype).astype("f8")[:, None]
    error = integers * scales - as_floats(bits, dtype).reshape(-1, width)
    assert (np.abs(error) <= scales * 0.50002).all()
    assert integers.min() == -127


@pytest.mark.parametrize("dtype", ["F16", "BF16"])
def test_every_other_value_is_caught(dtype):
    for pattern in EVERY_PATTERN[~np.isfinite(as_floats(EVERY_PATTERN, dtype))]:
        with pytest.raises(NotFinite):
            check_finite(np.array([0, pattern], np.uint16), dtype)
        with pytest.raises(NotFinite):
            round_rows(np.array([0, pattern], np.uint16), dtype, 2, Code.INT8)
