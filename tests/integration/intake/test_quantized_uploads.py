"""Repos that are already AWQ, GPTQ or FP8, judged by the floats that their numbers stand for."""

import json

import pytest
import torch

from stages.quantize import stream
from stages.runtimes.kubernetes.gpu_support import check_support
from statemachine.inputs.spec import Profile
from tests.foreign_models import write_foreign
from tests.integration.intake.uploads import (
    DOWN,
    assert_refused,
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
from tests.integration.serving.rig import assert_follows, compiled, generate, some_tokens, tuned
from tests.tiny_models import write_model

AWQ = {"quant_method": "awq", "bits": 4, "group_size": 64, "zero_point": True, "version": "GEMM"}
GPTQ = {"quant_method": "gptq", "bits": 4, "group_size": 128, "sym": True, "desc_act": False}
FP8 = {"quant_method": "fp8", "activation_scheme": "static"}
BLOCKS = FP8 | {"activation_scheme": "dynamic", "weight_block_size": [128, 128]}
REPACKED = {
    "AWQ": AWQ,
    "GPTQ": GPTQ,
    "GPTQ with zero points": GPTQ | {"sym": False, "group_size": 32},
    "GPTQ v2": GPTQ | {"sym": False, "checkpoint_format": "gptq_v2"},
    "GPTQ in 8 bits, by channel": GPTQ | {"bits": 8, "group_size": -1, "desc_act": True},
    "FP8 by tensor": FP8,
    "FP8 by channel": {"quant_method": "fbgemm_fp8", "activation_scale_ub": 1200.0},
    "FP8 by block": BLOCKS,
}
EXPANDED = {
    "desc_act": GPTQ | {"desc_act": True, "sym": False, "group_size": 32},
    "3 bits": GPTQ | {"bits": 3, "sym": False},
    "2 bits": GPTQ | {"bits": 2},
    "8 bits": GPTQ | {"bits": 8, "sym": False},
    "groups of 16": AWQ | {"group_size": 16},
    "whole groups": BLOCKS | {"weight_block_size": [48, 96]},
}
MODULE = DOWN.removesuffix("weight")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    sizes = {"hidden_size": 128, "intermediate_size": 256, "num_key_value_heads": 4}
    return write_model(tmp_path_factory.mktemp("plain"), "qwen2", initializer_range=0.1, **sizes)


@pytest.fixture
def repo(tmp_path):
    return tmp_path / "repo"


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(stream, "BLOCK_BYTES", 7000)


@pytest.mark.parametrize("kind", REPACKED)
def test_the_very_numbers_are_repacked_and_served(kind, original, repo, out):
    expected = load(write_foreign(original, repo, REPACKED[kind]))

    checked, manifest = preflight(repo), quantize(repo, out)

    assert checked.warnings == ()
    assert f"already {kind.split()[0]}" in manifest.notes[0]
    check_support(checked.model, Profile.W8A8, 10.0)
    size, published = (sum(t.nbytes for t in weights(each).values()) for each in (out, repo))
    assert checked.model.layout.stored_bytes == size < 1.03 * published
    # transformers also rounds the activations of FP8.
    assert distance(logits(load(out)), logits(expected)) < (0.15 if "FP8" in kind else 2e-3)
    prompt = some_tokens(20)
    assert_follows(expected, prompt, generate(tuned(out, torch.float32), prompt)[0])
    if kind in ("AWQ", "GPTQ", "FP8 by block"):
        engine = compiled(out, torch.float32)
        assert_follows(expected, prompt, generate(engine, prompt)[0])
        assert ("int" in engine.description) == ("FP8" not in kind)


@pytest.mark.parametrize("reason", EXPANDED)
def test_what_vllm_has_no_kernel_for_is_stored_as_its_floats_would_be(reason, original, repo):
    floats = write_foreign(original, repo, EXPANDED[reason])

    checked = preflight(repo)

    assert reason in checked.warnings[0]
    check_support(checked.model, Profile.W8A8, 9.0)
    for profile in ("none", "w8a8"):
        found, expected = (repo.with_name(f"{name}-{profile}") for name in ("found", "expected"))
        quantize(repo, found, profile)
        quantize(floats, expected, profile)
        assert_same_weights(weights(found), weights(expected))
    assert torch.equal(logits(load(found)), logits(load(expected)))


@pytest.mark.parametrize("chosen", ["o_proj.weight", ("_proj.weight", "lm_head.weight")])
def test_any_choice_of_layers_may_be_quantized(chosen, repo, tmp_path, out):
    original = write_model(tmp_path / "plain", vocab_size=1024)
    floats = write_foreign(original, repo, GPTQ | {"group_size": 32}, chosen)
    quantize(repo, out, "none")
    assert distance(logits(load(out)), logits(load(floats))) < 2e-3


def test_a_mixture_of_experts_is_expanded(repo, tmp_path, out):
    original = write_model(tmp_path / "plain", "mixtral", num_local_experts=2)
    floats = write_foreign(original, repo, AWQ, ("w1.weight", "w2.weight", "w3.weight"))
    assert "mixture of experts" in preflight(repo).warnings[0]
    quantize(repo, out)
    assert_same_weights(weights(out), weights(floats))


@pytest.mark.parametrize(
    ("stated", "file", "settings"),
    [
        (GPTQ, "quantize_config.json", {"bits": 4, "group_size": 128, "desc_act": False}),
        (AWQ, "quant_config.json", {"w_bit": 4, "q_group_size": 64, "version": "GEMM"}),
    ],
)
def test_an_old_repo_with_a_side_file_and_a_bin(stated, file, settings, original, repo, out):
    write_foreign(original, repo, stated)
    quantize(repo, repo.with_name("new"))
    edit_config(repo, without=["quantization_config"])
    (repo / file).write_text(json.dumps(settings))
    torch.save(take_weights(repo), repo / "pytorch_model.bin")

    quantize(repo, out)

    assert_same_weights(weights(out), weights(repo.with_name("new")))


def test_an_adapter_is_merged_into_the_floats_of_its_base(original, repo, tmp_path, out):
    import peft

    base = load(write_foreign(original, repo, AWQ))
    settings = peft.LoraConfig(task_type="CAUSAL_LM", init_lora_weights=False)
    trained = peft.get_peft_model(base, settings).eval()
    trained.save_pretrained(tmp_path / "adapter")

    quantize(tmp_path / "adapter", out, "none", base_repo=str(repo))

    assert distance(logits(load(out)), logits(trained)) < 1e-4


@pytest.mark.parametrize(
    ("stated", "changes", "code", "words"),
    [
        (AWQ | {"version": "gemv"}, {}, "unsupported_quantization", "gemv"),
        (GPTQ | {"checkpoint_format": "marlin"}, {}, "unsupported_quantization", "marlin"),
        (GPTQ, {"qzeros": None}, "missing_tensors", "qzeros"),
        (GPTQ, {"scales": torch.ones(3, 128)}, "tensor_shape_mismatch", MODULE),
        (GPTQ, {"g_idx": torch.zeros(5).int()}, "tensor_shape_mismatch", "g_idx"),
        (AWQ, {"qweight": torch.ones(1)}, "tensor_shape_mismatch", "qweight"),
        (FP8, {"weight_scale": None}, "missing_tensors", "weight_scale"),
        (BLOCKS, {"weight_scale_inv": torch.ones(2, 1)}, "tensor_shape_mismatch", "scale_inv"),
    ],
)
def test_what_the_headers_give_away_is_refused(stated, changes, code, words, original, repo):
    write_foreign(original, repo, stated)
    edit_weights(repo, {MODULE + part: tensor for part, tensor in changes.items()})
    assert_refused(repo, code, words)


@pytest.mark.parametrize(
    ("true", "stated", "changes", "words"),
    [
        ({"desc_act": True}, {}, {}, "Set desc_act to true"),
        ({"checkpoint_format": "gptq_v2"}, {}, {}, "checkpoint_format"),
        ({}, {"desc_act": True}, {"g_idx": torch.full([256], 2).int()}, "has no scale"),
        ({}, {}, {"scales": torch.full([2, 128], torch.nan)}, "NaN"),
    ],
)
def test_weights_that_belie_their_config_fail(true, stated, changes, words, original, repo, out):
    write_foreign(original, repo, GPTQ | true)
    edit_config(repo, quantization_config=GPTQ | stated)
    edit_weights(repo, {MODULE + part: tensor for part, tensor in changes.items()})
    found = failure(quantize, repo, out)
    assert (found.fault, words in found.message) == ("submission", True), found.message
