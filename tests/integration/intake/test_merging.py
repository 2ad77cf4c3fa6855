"""A merged adapter, judged by peft's own merge and by the model that was trained."""

import json
import re
import tracemalloc

import pytest
import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer

from stages.quantize import shards, stream
from tests.integration.intake.adapters import (
    CONFIG,
    FILE,
    NEW_TOKENS,
    Q_PROJ,
    edit_adapter,
    logits_of_every_token,
    merged_by_peft,
    write_adapter,
)
from tests.integration.intake.uploads import (
    HEAD,
    assert_same_weights,
    distance,
    edit_config,
    edit_json,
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

EMBEDDINGS = ["embed_tokens", "lm_head"]
ADDED = {"tokens": NEW_TOKENS}
CASES = {
    "plain": {},
    "all linear": {"target_modules": "all-linear"},
    "regex": {"target_modules": r".*\.1\..*_proj", "exclude_modules": ["v_proj"]},
    "one layer": {"layers_to_transform": [1], "layers_pattern": "layers"},
    "rslora": {"use_rslora": True},
    "patterns": {
        "use_rslora": True,
        "rank_pattern": {"^model.layers.0.mlp.down_proj": 2, r"layers\.[1-9]\..*q_proj": 7},
        "alpha_pattern": {"proj": 99, "1.mlp.down_proj": 20, "q_proj": 1.5},
    },
    "saved layers": {"modules_to_save": ["norm", "input_layernorm", "gate_proj"]},
    "saved block": {"modules_to_save": ["mlp"]},
    "saved head": {"modules_to_save": ["lm_head"]},
    "saved embedding": {"modules_to_save": ["embed_tokens"]},
    "added tokens": ADDED,
    "added tokens, saved": ADDED | {"modules_to_save": EMBEDDINGS},
    "added tokens, saved embedding": ADDED | {"modules_to_save": ["embed_tokens"]},
    "added tokens, kept tied": ADDED | {"modules_to_save": EMBEDDINGS, "ensure_weight_tying": True},
    "added tokens, by index": ADDED | {"trainable_token_indices": [7, -1, -2]},
    "tokens by index": {"trainable_token_indices": {"embed_tokens": [300, 9]}},
}
ON_EMBEDDINGS = {
    "embedding": {"target_modules": ["embed_tokens", "q_proj"]},
    "head": {"target_modules": ["lm_head"]},
    "both, with added tokens": ADDED | {"target_modules": EMBEDDINGS},
    "kept tied": {"target_modules": ["embed_tokens"], "ensure_weight_tying": True},
}


@pytest.fixture(scope="module")
def bases(tiny_model, tmp_path_factory):
    tied = write_model(tmp_path_factory.mktemp("tied"), tie_word_embeddings=True)
    return {"untied": tiny_model, "tied": tied}


def assert_merges_as_peft_does(base, tmp_path, untie=False, **settings):
    adapter, out = tmp_path / "adapter", tmp_path / "out"
    trained = write_adapter(adapter, base, **settings)
    checked = preflight(adapter)
    quantize(adapter, out, "none")

    ours = load(out)
    theirs = merged_by_peft(adapter, base, settings.get("tokens"), untie)
    for reference in (theirs, trained):
        assert distance(logits_of_every_token(ours), logits_of_every_token(reference)) < 1e-5
    known = load(base).config.vocab_size
    assert distance(logits(ours)[..., :known], logits(load(base))) > 1e-3
    assert (checked.model.num_parameters, checked.warnings) == (ours.num_parameters(), ())


@pytest.mark.parametrize("base", ["untied", "tied"])
@pytest.mark.parametrize("case", CASES)
def test_logits_equal_those_of_pefts_merge(case, base, bases, tmp_path):
    settings = dict(CASES[case])
    if isinstance(indices := settings.get("trainable_token_indices"), list):
        rows = load(bases[base]).config.vocab_size + len(NEW_TOKENS)
        settings["trainable_token_indices"] = [index % rows for index in indices]
    assert_merges_as_peft_does(bases[base], tmp_path, **settings)


@pytest.mark.parametrize("base", ["untied", "tied"])
@pytest.mark.parametrize("case", ON_EMBEDDINGS)
def test_a_lora_on_an_embedding_changes_only_what_it_changed_in_training(
    case, base, bases, tmp_path
):
    """peft's merge would add it to both users of a tied tensor, so its base is untied first."""
    assert_merges_as_peft_does(bases[base], tmp_path, untie=True, **ON_EMBEDDINGS[case])


def test_a_tied_head_grows_with_an_embedding_that_has_a_lora(bases, tmp_path):
    settings = ADDED | {"target_modules": ["embed_tokens"]}
    assert_merges_as_peft_does(bases["tied"], tmp_path, untie=True, **settings)


@pytest.mark.parametrize(
    ("model_type", "settings"),
    [
        ("gpt2", {"target_modules": ["c_attn", "c_proj"], "fan_in_fan_out": True, "bias": "all"}),
        ("gpt2", {"target_modules": ["attn.c_proj", "wpe"], "fan_in_fan_out": False}),
        ("qwen2", {"target_modules": ["q_proj"], "bias": "lora_only"}),
        ("gemma2", ADDED | {"target_modules": ["o_proj"], "modules_to_save": EMBEDDINGS}),
        ("phi3", {"target_modules": ["qkv_proj", "gate_up_proj"]}),
        ("mixtral", {"target_modules": ["q_proj", "v_proj"]}),
        ("gpt_neox", ADDED | {"target_modules": ["query_key_value", "dense"]}),
        ("opt", {"target_modules": ["q_proj", "fc1"], "modules_to_save": ["lm_head"]}),
    ],
)
def test_other_architectures_merge_too(model_type, settings, tmp_path):
    base = write_model(tmp_path / "base", model_type, head_dim=16)
    assert_merges_as_peft_does(base, tmp_path, **settings)


@pytest.mark.parametrize(
    ("model_type", "settings"),
    [
        ("qwen3_moe", {"target_modules": "all-linear"}),
        ("qwen2_moe", {"target_modules": "all-linear", "use_rslora": True}),
        ("olmoe", {"target_modules": "all-linear"}),
        ("mixtral", {"target_modules": "all-linear"}),
        ("flex_olmo", {"target_modules": "all-linear"}),
        ("qwen3_moe", {"target_modules": [], "target_parameters": ["experts.gate_up_proj"]}),
        ("qwen3_moe", {"target_modules": ["q_proj"], "target_parameters": ["down_proj"]}),
    ],
)
def test_a_lora_on_fused_experts_is_merged_into_each(model_type, settings, tmp_path):
    experts = {"num_experts": 3, "num_experts_per_tok": 2, "moe_intermediate_size": 48}
    base = write_model(tmp_path / "base", model_type, **experts)
    assert_merges_as_peft_does(base, tmp_path, **settings)


@pytest.mark.parametrize(
    ("model_type", "module"),
    [("qwen3_moe", "mlp.experts.1.up_proj"), ("mixtral", "block_sparse_moe.experts.1.w3")],
)
def test_a_lora_from_when_each_expert_was_a_module_is_merged(model_type, module, tmp_path, out):
    experts = {"num_experts": 3, "num_experts_per_tok": 2, "moe_intermediate_size": 48}
    base, adapter = write_model(tmp_path / "base", model_type, **experts), tmp_path / "adapter"
    write_adapter(adapter, base, target_modules=["q_proj"])
    edit_json(adapter / CONFIG, target_modules="all-linear")
    module = f"model.layers.0.{module}"
    before = weights(base)[f"{module}.weight"]
    a, b = torch.randn(4, before.shape[1]), torch.randn(len(before), 4)
    factors = {f"base_model.model.{module}.lora_{n}.weight": f for n, f in (("A", a), ("B", b))}
    edit_adapter(adapter, factors)

    quantize(adapter, out, "none")

    torch.testing.assert_close(weights(out)[f"{module}.weight"], before + 6 / 4 * b @ a)


WRAPPERS = {
    "torch.compile": (r"^", "_orig_mod."),
    "torch.compile, inside peft": (r"^base_model.model.", r"\g<0>_orig_mod."),
    "DistributedDataParallel": (r"^", "module._orig_mod."),
    "FSDP, checkpointed": (r"layers.\d.", r"\g<0>_fsdp_wrapped_module._checkpoint_wrapped_module."),
    "a value head": (r"^", "pretrained_model."),
    "peft, twice": (r"^", "base_model.model."),
    "no prefix": (r"^base_model.model.", ""),
    "the adapter's name": (r"lora_(embedding_)?[AB]", r"\g<0>.default"),
}


def test_the_names_that_wrappers_give_tensors_change_nothing(model, tmp_path, subtests):
    adapter = tmp_path / "adapter"
    settings = {"target_modules": ["q_proj", "embed_tokens"], "modules_to_save": ["down_proj"]}
    write_adapter(adapter, model, **settings)
    quantize(adapter, tmp_path / "plain", "none")
    saved = {name: tensor.clone() for name, tensor in load_file(adapter / FILE).items()}
    for wrapper, change in WRAPPERS.items():
        with subtests.test(wrapper):
            save_file({re.sub(*change, name): t for name, t in saved.items()}, adapter / FILE)
            quantize(adapter, tmp_path / wrapper, "none")
            assert_same_weights(weights(tmp_path / wrapper), weights(tmp_path / "plain"))


def test_two_adapters_in_one_file_are_refused(adapter, out):
    other = load_file(adapter / FILE)[f"{Q_PROJ}.lora_A.weight"].clone()
    edit_adapter(adapter, {f"{Q_PROJ}.lora_A.reference.weight": other})
    assert "two tensors for one weight" in failure(quantize, adapter, out, "none").message


@pytest.mark.parametrize(
    "notes",
    [{"unsloth_training_method": "lora", "peft_version": "9.0"}, {"trained_on": "chats-v2"}],
)
def test_a_trainers_note_changes_nothing(notes, adapter, tmp_path, out):
    quantize(adapter, tmp_path / "plain", "none")
    edit_json(adapter / CONFIG, **notes)
    quantize(adapter, out, "none")
    assert_same_weights(weights(out), weights(tmp_path / "plain"))
    [warning] = preflight(adapter).warnings
    assert next(iter(notes)) in warning


def test_a_base_whose_tensors_lack_the_models_prefix_is_merged(tmp_path):
    base = write_model(tmp_path / "gpt2", "gpt2")
    old = {name.removeprefix("transformer."): v for name, v in take_weights(base).items()}
    torch.save(old, base / "pytorch_model.bin")
    assert_merges_as_peft_does(base, tmp_path, target_modules=["c_attn"])


@pytest.mark.parametrize("case", ["plain", "added tokens", "added tokens, kept tied"])
def test_a_head_that_training_left_tied_is_stored_once(case, bases, tmp_path, out):
    write_adapter(tmp_path / "adapter", bases["tied"], **CASES[case])
    quantize(tmp_path / "adapter", out, "none")
    assert HEAD not in weights(out)


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
def test_a_narrow_base_is_rounded_as_peft_rounds_it(dtype, tmp_path, out):
    base, adapter = write_model(tmp_path / "base", dtype=dtype), tmp_path / "adapter"
    write_adapter(adapter, base, modules_to_save=["lm_head"])
    wide = load_file(adapter / FILE)[f"base_model.model.{HEAD}"].float() * 1.001
    edit_adapter(adapter, {f"base_model.model.{HEAD}": wide})

    quantize(adapter, out, "none")

    ours, theirs = weights(out), merged_by_peft(adapter, base).state_dict()
    assert {value.dtype for value in ours.values()} == {getattr(torch, dtype)}
    # The two libraries may add a product's terms in another order, which can turn a tie.
    assert sum(int((ours[name] != theirs[name]).sum()) for name in theirs) < 20
    assert torch.equal(ours[HEAD], theirs[HEAD])


@pytest.mark.parametrize("profile", ["w8a8", "w4a16"])
@pytest.mark.parametrize("block", [3000, 35_200], ids=["a row at a time", "several rows"])
def test_quantizing_an_adapter_is_quantizing_its_merged_model(
    block, profile, model, tmp_path, out, monkeypatch
):
    adapter = tmp_path / "adapter"
    settings = {"target_modules": ["q_proj", "embed_tokens"], "modules_to_save": ["down_proj"]}
    write_adapter(adapter, model, **settings)
    monkeypatch.setattr(stream, "BLOCK_BYTES", block)
    monkeypatch.setattr(shards, "SHARD_BYTES", 50_000)
    quantize(adapter, tmp_path / "merged", "none")
    quantize(tmp_path / "merged", tmp_path / "expected", profile)

    manifest = quantize(adapter, out, profile)

    expected = logits(merged_by_peft(adapter, model))
    assert distance(logits(load(tmp_path / "merged")), expected) < 1e-5
    assert (manifest.quantized_tensors, manifest.base.repo) == (14, str(model))
    assert_same_weights(weights(out), weights(tmp_path / "expected"))


def test_memory_holds_neither_a_large_tensor_nor_its_change(tmp_path, out, monkeypatch):
    base, adapter = write_model(tmp_path / "wide", num_hidden_layers=1), tmp_path / "adapter"
    mlp, rows = "model.layers.0.mlp", 2**17
    edit_config(base, intermediate_size=rows)
    wide = {f"{mlp}.{name}_proj.weight": torch.rand(rows, 64) for name in ("up", "gate")}
    edit_weights(base, wide | {f"{mlp}.down_proj.weight": torch.rand(64, rows)})
    adapter.mkdir()
    settings = {"peft_type": "LORA", "r": 2, "modules_to_save": ["gate_proj"]}
    (adapter / CONFIG).write_text(json.dumps(settings))
    tensors = {
        "up_proj.lora_A.weight": torch.rand(2, 64),
        "up_proj.lora_B.weight": torch.rand(rows, 2),
        "gate_proj.weight": torch.rand(rows, 64),
    }
    save_file({f"base_model.model.{mlp}.{n}": v for n, v in tensors.items()}, adapter / FILE)
    monkeypatch.setattr(stream, "BLOCK_BYTES", 2**19)

    tracemalloc.start()
    try:
        quantize(adapter, out, base_repo=str(base))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert peak < rows * 64 * 4 / 2


@pytest.mark.parametrize(("value", "culprit"), [("nan", "lora_B"), ("3e38", "once merged")])
def test_numbers_that_are_not_finite_fail_with_the_tensors_name(value, culprit, adapter, out):
    edit_json(adapter / CONFIG, lora_alpha=1000)
    edit_adapter(adapter, {f"{Q_PROJ}.lora_B.weight": torch.full((64, 4), float(value))})

    found = failure(quantize, adapter, out)

    assert (found.code, list(out.iterdir())) == ("weights_not_finite", [])
    assert "q_proj" in found.message
    assert culprit in found.message


def test_the_adapters_tokenizer_and_template_come_before_the_bases(model, tmp_path, out):
    adapter = tmp_path / "adapter"
    write_adapter(adapter, model, tokens=NEW_TOKENS)
    (model / "chat_template.jinja").write_text("base {{ messages[-1].content }}")
    assert preflight(adapter).model.preview.text.startswith("base ")

    edit_json(adapter / "tokenizer_config.json", chat_template="<|mara|>{{ messages[-1].content }}")
    quantize(adapter, out)

    assert preflight(out).model.preview == preflight(adapter).model.preview
    assert preflight(out).model.preview.text.startswith("<|mara|>")
    last = Tokenizer.from_file(str(out / "tokenizer.json")).token_to_id(NEW_TOKENS[-1])
    assert load(out).config.vocab_size == last + 1


def test_a_template_alone_goes_with_the_bases_tokenizer(adapter):
    (adapter / "chat_template.jinja").write_text("own {{ messages[-1].content }}")
    assert preflight(adapter).model.preview.text.startswith("own ")
