"""Quantized weights, held against what the compressed-tensors library makes of them."""

import json

import pytest
import torch
from compressed_tensors.compressors.pack_quantized.helpers import pack_to_int32
from compressed_tensors.quantization import QuantizationArgs
from compressed_tensors.quantization.lifecycle.forward import dequantize
from safetensors.torch import save_file
from transformers import MODEL_FOR_CAUSAL_LM_MAPPING, AutoModelForCausalLM

from stages.predictor.engines import pretrained
from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.tensors import state_dict
from tests.integration.serving.rig import (
    CPU,
    assert_follows,
    compiled,
    generate,
    quantized,
    reference,
    some_tokens,
    tuned,
)


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("symmetric", [False, True])
@pytest.mark.parametrize(
    ("bits", "strategy", "scales"),
    [
        (8, "channel", (24, 1)),
        (8, "group", (24, 3)),
        (4, "channel", (24, 1)),
        (4, "group", (24, 3)),
    ],
)
def test_each_layout_is_read_as_the_library_reads_it(
    packed, symmetric, bits, strategy, scales, tmp_path
):
    torch.manual_seed(0)
    half, group_size = 2 ** (bits - 1), 32 if strategy == "group" else None
    values = torch.randint(-half, half, (24, 96), dtype=torch.int8)
    scale = torch.rand(scales)
    zero = None if symmetric else torch.randint(-half, half, scales, dtype=torch.int8)
    stored = {"weight": values, "weight_zero_point": zero}
    if packed:
        stored = {
            "weight_packed": pack_to_int32(values, bits),
            "weight_shape": torch.tensor([24, 96]),
        }
        stored["weight_zero_point"] = None if symmetric else pack_to_int32(zero, bits, packed_dim=0)
    stored["weight_scale"] = scale
    save_file(
        {f"m.{k}": v for k, v in stored.items() if v is not None}, tmp_path / "model.safetensors"
    )
    weights = {
        "num_bits": bits,
        "symmetric": symmetric,
        "strategy": strategy,
        "group_size": group_size,
    }
    quantization = {
        "quant_method": "compressed-tensors",
        "config_groups": {"g": {"weights": weights}},
    }
    (tmp_path / "config.json").write_text(json.dumps({"quantization_config": quantization}))

    [(name, found)] = state_dict(Checkpoint(tmp_path), torch.float32)
    assert name == "m.weight"
    torch.testing.assert_close(found, dequantize(values, scale, zero, QuantizationArgs(**weights)))


@pytest.mark.parametrize(("profile", "loss"), [("w8a8", 0.3), ("w4a16", 3.5)])
async def test_the_engines_serve_what_the_quantizer_writes(profile, loss, lively_model, tmp_path):
    folder = await quantized(lively_model, profile, tmp_path / profile)
    checkpoint, prompt = Checkpoint(folder), some_tokens(30)
    general = pretrained.load(checkpoint, MODEL_FOR_CAUSAL_LM_MAPPING, "model", torch.float32, CPU)
    [tape] = generate(tuned(folder, dtype=torch.float32), prompt, seed=0)
    assert_follows(general, prompt, tape)
    assert_follows(reference(lively_model), prompt, tape, tolerance=loss)

    [tape] = generate(compiled(folder), prompt, seed=0)
    assert_follows(general, prompt, tape, tolerance=0.5)
    assert checkpoint.int8 == (profile == "w8a8")


def test_shards_are_found_through_their_index(lively_model, tmp_path):
    AutoModelForCausalLM.from_pretrained(lively_model).save_pretrained(
        tmp_path, max_shard_size="100KB"
    )
    assert len(list(tmp_path.glob("*.safetensors"))) > 2
    [tape] = generate(tuned(tmp_path), [5, 6])
    assert_follows(reference(lively_model), [5, 6], tape)
