"""The fp8 profile, judged by torch's own rounding and by stock transformers."""

import json

import numpy as np
import pytest
import torch

from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.tensors import state_dict
from stages.quantize import shards, stream
from stages.quantize.rounding import Code, round_rows
from tests.integration.intake.uploads import (
    DOWN,
    assert_same_weights,
    distance,
    edit_weights,
    load,
    logits,
    quantize,
    weights,
)
from tests.tiny_models import write_model

FP8 = torch.float8_e4m3fn


def test_every_half_precision_number_in_range_is_rounded_as_torch_rounds_it():
    every = torch.arange(-(2**15), 2**15, dtype=torch.int16).view(torch.float16)
    row = every[every.abs() <= 448]

    rounded = round_rows(row.numpy().view(np.uint16), "F16", len(row), Code.FP8)

    assert np.frombuffer(rounded.scales, "<f2").tolist() == [1.0]
    assert bytes(rounded.weights) == row.to(FP8).view(torch.uint8).numpy().tobytes()


@pytest.mark.parametrize("dtype", ["float32", "float16", "bfloat16"])
def test_transformers_and_the_predictor_read_the_same_weights(dtype, tmp_path, out):
    folder = write_model(tmp_path / "model", dtype=dtype)
    awkward = weights(folder)[DOWN]
    awkward[0] = 0
    awkward[1] *= 1e-5
    edit_weights(folder, {DOWN: awkward})
    original = weights(folder)

    manifest = quantize(folder, out, "fp8")

    stored, served = weights(out), dict(state_dict(Checkpoint(out), torch.float32))
    assert (stored[DOWN].dtype, manifest.quantized_tensors, manifest.notes) == (FP8, 14, ())
    assert served[DOWN].equal(stored[DOWN].float() * stored[f"{DOWN}_scale"].float())
    for worst in manifest.worst_tensors:
        error = distance(served[worst.tensor], original[worst.tensor].float())
        assert worst.relative_error == pytest.approx(error, rel=1e-3)
        assert error < 0.03
    assert 0 < distance(logits(load(out)), logits(load(folder))) < 0.06


def test_the_scheme_is_the_one_that_compressed_tensors_calls_fp8_dynamic(model, out):
    from compressed_tensors.quantization import QuantizationConfig, preset_name_to_scheme

    quantize(model, out, "fp8")

    stated = json.loads((out / "config.json").read_text())["quantization_config"]
    [scheme] = QuantizationConfig.model_validate(stated).config_groups.values()
    preset = preset_name_to_scheme("FP8_DYNAMIC", ["Linear"])
    assert (scheme.weights, scheme.input_activations) == (preset.weights, preset.input_activations)
    assert (stated["format"], stated["ignore"]) == ("float-quantized", ["lm_head"])


def test_it_streams_in_blocks_and_shards(model, tmp_path, out, monkeypatch):
    quantize(model, tmp_path / "whole", "fp8")
    monkeypatch.setattr(stream, "BLOCK_BYTES", 1500)
    monkeypatch.setattr(shards, "SHARD_BYTES", 50_000)

    quantize(model, out, "fp8")

    assert len(list(out.glob("model-*.safetensors"))) > 2
    assert_same_weights(weights(out), weights(tmp_path / "whole"))
