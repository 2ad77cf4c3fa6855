"""Where a repo's config and its tensors disagree, the tensors count, and preflight warns."""

import base64
import json
import shutil

import pytest
import torch
from transformers import AutoTokenizer

from stages.models.config import Role
from tests.integration.intake.uploads import (
    DOWN,
    HEAD,
    assert_refused,
    assert_same_weights,
    edit_config,
    edit_weights,
    preflight,
    quantize,
    weights,
)
from tests.tiny_models import CHATML, write_model

QUANTIZED = [
    ({"quantization_config": {"quant_method": "gptq"}}, "gptq"),
    ({"quantization_config": {"quant_method": "bitsandbytes", "load_in_4bit": True}}, "bitsandb"),
    ({"quantization_config": {"load_in_8bit": True}}, "bitsandb"),
    ({"quantization": {"bits": 4}}, "MLX"),
    ({"compression_config": {"quant_method": "compressed-tensors", "format": "marlin-24"}}, "marl"),
]


def config_of(folder):
    return json.loads((folder / "config.json").read_text())


@pytest.mark.parametrize(
    "stated",
    [
        *(stated for stated, _ in QUANTIZED),
        {"quantization_config": {"quant_method": "compressed-tensors", "format": "int-quantized"}},
    ],
)
def test_a_stale_quantization_config_is_dropped(stated, model, tmp_path, out):
    quantize(model, expected := tmp_path / "expected")
    edit_config(model, **stated)

    [warning] = preflight(model).warnings
    quantize(model, out)
    quantize(model, tmp_path / "plain", "none")

    assert "plain floats" in warning
    assert config_of(out) == config_of(expected)
    assert_same_weights(weights(out), weights(expected))
    assert stated.keys().isdisjoint(config_of(tmp_path / "plain"))


@pytest.mark.parametrize(("stated", "method"), QUANTIZED)
def test_weights_that_are_quantized_are_still_refused(stated, method, model):
    edit_config(model, **stated)
    edit_weights(model, {DOWN: torch.zeros(4096, 1, dtype=torch.uint8)})
    assert_refused(model, "unsupported_quantization", method)


def test_floats_that_are_not_plain_are_refused(model):
    edit_config(model, quantization_config={"quant_method": "bitnet"})
    assert_refused(model, "unsupported_quantization", "bitnet")
    edit_config(model, quantization_config={"quant_method": "bitsandbytes"})
    edit_weights(model, {f"{DOWN}.absmax": torch.ones(4)})
    assert_refused(model, "unsupported_quantization", "bitsandbytes")


@pytest.mark.parametrize(
    "named",
    ["LlamaModel", "LlamaForSequenceClassification", "Qwen2ForCausalLM", "LLaMAForCausalLM"],
)
def test_a_wrong_class_over_whole_weights_is_replaced(named, model, out):
    edit_config(model, architectures=[named])

    [warning] = preflight(model).warnings
    quantize(model, out)

    assert f"names the class {named}" in warning
    assert config_of(out)["architectures"] == ["LlamaForCausalLM"]


def test_a_config_that_names_no_class_is_given_the_one_that_vllm_needs(model, out):
    edit_config(model, ["architectures"])
    assert preflight(model).warnings == ()
    quantize(model, out)
    assert config_of(out)["architectures"] == ["LlamaForCausalLM"]


def test_a_wrong_model_type_gives_way_to_the_class_that_fits(tmp_path, out):
    edit_config(folder := write_model(tmp_path / "qwen", "qwen2"), model_type="llama")

    [warning] = preflight(folder).warnings
    quantize(folder, out, "none")

    assert "Qwen2ForCausalLM" in warning
    assert config_of(out)["model_type"] == "qwen2"
    assert_same_weights(weights(out), weights(folder))


@pytest.mark.parametrize("tied", [False, True])
def test_a_real_classifier_is_no_language_model(tied, tmp_path):
    folder = write_model(tmp_path, reward=True, tie_word_embeddings=tied)
    assert_refused(folder, "not_causal_lm", "reward_repo")


def test_a_model_saved_without_its_head_is_refused(model):
    edit_config(model, architectures=["LlamaModel"])
    edit_weights(model, {HEAD: None})
    assert_refused(model, "not_causal_lm", "LlamaModel")


def test_a_class_of_the_repos_own_code_is_not_taken_for_a_mistake(model):
    edit_config(model, architectures=["BothWays"], auto_map={"AutoModel": "acme.BothWays"})
    assert_refused(model, "not_causal_lm", "BothWays")


def test_a_reward_model_that_names_its_bases_class(model, tiny_reward_model, tmp_path, out):
    reward = shutil.copytree(tiny_reward_model, tmp_path / "reward")
    [own] = config_of(reward)["architectures"]
    edit_config(reward, architectures=["LlamaForCausalLM"])

    [warning] = preflight(model, reward_repo=str(reward)).warnings
    quantize(reward, out, "none", role=Role.REWARD)

    assert own in warning
    assert config_of(out)["architectures"] == [own]


def with_only_tekken(folder, version, special=None):
    for path in (*folder.glob("*token*"), *folder.glob("chat_template.*")):
        path.unlink()
    pieces = [bytes([byte]) for byte in range(256)] + [b"Hi", b" t", b" th", b"unused"]
    sizes = {"default_vocab_size": 30 + len(pieces) - 1, "default_num_special_tokens": 30}
    tekken = {
        "config": {"pattern": r" ?\w+|\W", "version": version} | sizes,
        "vocab": [{"token_bytes": base64.b64encode(piece).decode()} for piece in pieces],
    }
    if special:
        tekken["special_tokens"] = [{"rank": n, "token_str": t} for n, t in enumerate(special)]
    (folder / "tekken.json").write_text(json.dumps(tekken))


LISTED = ["<unk>", "<s>", "</s>", "[INST]", "[/INST]", "[SYSTEM_PROMPT]", "[/SYSTEM_PROMPT]"]
SYSTEM_FIRST = "<s>[SYSTEM_PROMPT]Be kind[/SYSTEM_PROMPT][INST]Hi[/INST]Yes</s>[INST]So?[/INST]"


@pytest.mark.parametrize(
    ("version", "special", "prompt"),
    [
        ("v3", None, "<s>[INST]Hi[/INST]Yes</s>[INST]Be kind\n\nSo?[/INST]"),
        ("v7", None, SYSTEM_FIRST),
        ("v11", LISTED, SYSTEM_FIRST),
    ],
)
def test_tekken_becomes_a_tokenizer_with_mistrals_chat_format(version, special, prompt, model, out):
    with_only_tekken(model, version, special)
    turns = zip(
        ("system", "user", "assistant", "user"), ("Be kind", "Hi", "Yes", "So?"), strict=True
    )
    messages = [{"role": role, "content": content} for role, content in turns]

    checked = preflight(model)
    stored = quantize(model, out)

    assert "only tekken.json" in checked.warnings[0]
    assert checked.model.preview.text.endswith("Will it last long?[/INST]")
    assert "tekken.json" not in stored.files
    tokenizer = AutoTokenizer.from_pretrained(out)
    assert tokenizer.encode("Hi th[/INST]") == [1, 30 + 256, 30 + 258, 4]
    assert (len(tokenizer), tokenizer.eos_token_id) == (289, 2)
    assert tokenizer.apply_chat_template(messages, tokenize=False) == prompt


def test_a_template_beside_tekken_is_kept_and_a_broken_tekken_is_refused(model):
    with_only_tekken(model, "v7")
    (model / "chat_template.jinja").write_text(CHATML)
    assert preflight(model).model.preview.text.endswith("<|im_start|>assistant\n")
    (model / "tekken.json").write_text('{"vocab": []}')
    assert_refused(model, "tokenizer_invalid", str(model))
