"""What the quantizer writes, judged by stock transformers and by compressed-tensors."""

import hashlib
import tracemalloc

import pytest
import torch
from compressed_tensors.compressors.pack_quantized.helpers import unpack_from_int32
from safetensors.torch import save_file

from stages.quantize import meter, shards, stream
from stages.storage.artifacts import MANIFEST_NAME, Manifest
from tests.integration.intake.uploads import (
    DOWN,
    EMBEDDING,
    assert_same_weights,
    distance,
    edit_config,
    edit_weights,
    failure,
    load,
    logits,
    preflight,
    quantize,
    take_weights,
    weights,
)
from tests.tiny_models import write_model

FAMILIES = ["llama", "mistral", "qwen2", "gemma", "phi3", "gemma2", "qwen3", "cohere", "gpt_neox"]
TOLERANCE = {"w8a8": 0.03, "w4a16": 0.3}


def restored(tensors, name):
    if name in tensors:
        integers = tensors[name]
    else:
        shape = torch.Size(tensors[f"{name}_shape"].tolist())
        integers = unpack_from_int32(tensors[f"{name}_packed"], 4, shape)
    scale = tensors[f"{name}_scale"].double()
    steps = scale.repeat_interleave(integers.shape[1] // scale.shape[1], dim=1)
    return integers * steps, steps


@pytest.mark.parametrize("profile", TOLERANCE)
@pytest.mark.parametrize("model_type", FAMILIES)
def test_transformers_loads_the_output_and_its_logits_stay_close(
    model_type, profile, tmp_path, out
):
    folder = write_model(tmp_path / "model", model_type, head_dim=16)

    manifest = quantize(folder, out, profile)

    uncalibrated = profile == "w4a16" and model_type in ("gemma", "cohere", "gpt_neox")
    assert ["can't be calibrated" in note for note in manifest.notes] == [True] * uncalibrated
    assert manifest.quantized_tensors == (8 if model_type in ("phi3", "gpt_neox") else 14)
    assert 0 < distance(logits(load(out)), logits(load(folder))) < TOLERANCE[profile]


@pytest.mark.parametrize("profile", TOLERANCE)
@pytest.mark.parametrize("dtype", ["float32", "float16", "bfloat16", "float64"])
def test_each_row_stays_near_the_original(dtype, profile, tmp_path, out):
    folder = write_model(tmp_path / "model", dtype=dtype)
    awkward = weights(folder)[DOWN]
    awkward[0] = 0
    awkward[1] *= 1e-5  # subnormal in fp16
    awkward[2, 5] = -60_000
    awkward[3] = awkward[3].abs()
    edit_weights(folder, {DOWN: awkward})
    original = weights(folder)

    manifest = quantize(folder, out, profile)

    stored, errors = weights(out), {}
    for name in [name for name in original if "_proj" in name]:
        values, steps = restored(stored, name)
        off = (values - original[name]).abs()
        if profile == "w8a8":
            assert (off <= steps * 0.50002).all(), name
        assert (off.norm(dim=1) <= 0.3 * original[name].double().norm(dim=1) + 1e-6).all(), name
        errors[name] = distance(values, original[name].double())
    assert torch.equal(stored[EMBEDDING], original[EMBEDDING])
    assert [e.tensor for e in manifest.worst_tensors] == sorted(errors, key=errors.get)[:-6:-1]
    for worst in manifest.worst_tensors:
        assert worst.relative_error == pytest.approx(errors[worst.tensor], rel=1e-3)
    assert logits(load(out)).isfinite().all()


@pytest.mark.parametrize("profile", TOLERANCE)
def test_blocks_and_shards_do_not_change_the_result(profile, model, tmp_path, out, monkeypatch):
    quantize(model, tmp_path / "whole", profile)
    monkeypatch.setattr(stream, "BLOCK_BYTES", 1500)
    monkeypatch.setattr(shards, "SHARD_BYTES", 50_000)

    quantize(model, out, profile)

    assert len(list(out.glob("model-*.safetensors"))) > 2
    assert_same_weights(weights(out), weights(tmp_path / "whole"))
    assert torch.equal(logits(load(out)), logits(load(tmp_path / "whole")))


def test_memory_holds_blocks_and_never_a_large_tensor(tmp_path, out, monkeypatch):
    folder = write_model(tmp_path / "wide", num_hidden_layers=1)
    edit_config(folder, intermediate_size=2**17)
    wide = {f"model.layers.0.mlp.{n}_proj.weight": torch.rand(2**17, 64) for n in ("up", "gate")}
    edit_weights(folder, wide | {"model.layers.0.mlp.down_proj.weight": torch.rand(64, 2**17)})
    monkeypatch.setattr(stream, "BLOCK_BYTES", 2**19)

    tracemalloc.start()
    try:
        quantize(folder, out)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert peak < 2**17 * 64 * 4 / 2


@pytest.mark.parametrize("profile", TOLERANCE)
def test_layers_of_odd_sizes_are_left_alone_and_named(profile, tmp_path, out):
    folder = write_model(tmp_path / "odd", "qwen2", intermediate_size=99, dtype="bfloat16")

    manifest = quantize(folder, out, profile)

    assert "model.layers.0.mlp.gate_proj" in manifest.notes[0]
    assert manifest.quantized_tensors == 8
    assert distance(logits(load(out)), logits(load(folder))) < TOLERANCE[profile]


@pytest.mark.parametrize(
    ("model_type", "why"),
    [
        ("gpt2", "Conv1D"),
        ("mixtral", "experts"),
        ("gpt_bigcode", "no layer"),
        ("mamba", "no layer"),
    ],
)
def test_what_cannot_be_quantized_is_passed_through_with_a_note(model_type, why, tmp_path, out):
    folder = write_model(tmp_path / "model", model_type)

    manifest = quantize(folder, out)

    assert why in manifest.notes[0]
    assert "quantization_config" not in (out / "config.json").read_text()
    assert torch.equal(logits(load(out)), logits(load(folder)))


def test_gpt2_as_it_was_first_published_is_read(tmp_path, out):
    folder = write_model(tmp_path / "gpt2", "gpt2")
    expected = logits(load(folder))
    old = {name.removeprefix("transformer."): v for name, v in take_weights(folder).items()}
    masks = {"h.0.attn.bias": torch.ones(1, 1, 8, 8), "h.0.attn.masked_bias": -torch.tensor(1e999)}
    save_file(old | masks, folder / "model.safetensors")

    assert preflight(folder).warnings == ()
    quantize(folder, out)
    assert torch.equal(logits(load(out)), expected)


@pytest.mark.parametrize(
    ("name", "profile", "dtype", "value"),
    [
        (DOWN, "w8a8", torch.bfloat16, "nan"),
        (DOWN, "w8a8", torch.float32, "-inf"),
        (DOWN, "w4a16", torch.float16, "inf"),
        (DOWN, "none", torch.float16, "nan"),
        (EMBEDDING, "w8a8", torch.bfloat16, "-inf"),
        ("model.norm.weight", "w8a8", torch.float32, "nan"),
    ],
)
def test_nan_or_inf_fails_with_the_tensors_name(name, profile, dtype, value, model, out):
    tensor = weights(model)[name].to(dtype)
    tensor.view(-1)[-1] = float(value)
    edit_weights(model, {name: tensor})

    found = failure(quantize, model, out, profile)

    assert (found.code, found.fault) == ("weights_not_finite", "submission")
    assert found.message.startswith(name)
    assert not list(out.iterdir())


def test_the_manifest_records_the_source_and_every_file(tiny_model, hub, anonymous, out):
    commit = hub.publish("acme/chat", tiny_model)
    quantize("acme/chat", out, "w4a16", anonymous)

    manifest = Manifest.model_validate_json((out / MANIFEST_NAME).read_bytes())
    assert (manifest.repo, manifest.commit, manifest.profile) == ("acme/chat", commit, "w4a16")
    assert {name: (file.size, file.sha256) for name, file in manifest.files.items()} == {
        path.name: (path.stat().st_size, hashlib.sha256(path.read_bytes()).hexdigest())
        for path in out.iterdir()
        if path.name != MANIFEST_NAME
    }


@pytest.mark.parametrize(("interval", "count"), [(3600, 2), (0, 22)])
def test_progress_counts_bytes_and_tensors_at_a_bounded_rate(
    interval, count, model, out, monkeypatch
):
    monkeypatch.setattr(meter, "INTERVAL_S", interval)
    reports = []
    quantize(model, out, reports=reports)

    steps = [report.progress for report in reports if report.progress]
    size = sum(value.nbytes for value in weights(model).values())
    assert len(steps) == count
    assert (steps[0].done, steps[-1].done, steps[-1].total) == (0, size, size)
    assert (steps[-1].tensors_done, steps[-1].tensors_total) == (21, 21)


def test_a_folder_that_changed_since_preflight_is_not_quantized(model, out):
    commit = preflight(model).model.commit
    edit_weights(model, {DOWN: weights(model)[DOWN] * 2})
    assert failure(quantize, model, out, commit=commit).code == "folder_changed"
