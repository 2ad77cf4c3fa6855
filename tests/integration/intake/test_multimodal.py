"""The language model of a multimodal repo is stored and served as a text model of its own."""

import json
import re
import warnings

import pytest
import torch
from transformers import AutoConfig, AutoModelForSequenceClassification

from stages.models.config import Role
from stages.models.language_model import DEFAULT_SIZES
from tests.integration.intake.adapters import FILE
from tests.integration.intake.multimodal import rename, write_multimodal
from tests.integration.intake.uploads import (
    HEAD,
    assert_refused,
    assert_same_weights,
    distance,
    edit_config,
    edit_weights,
    load,
    logits,
    preflight,
    quantize,
    weights,
)
from tests.integration.serving.rig import assert_follows, generate, make_predictor, some_tokens

OLDER, NEWER = "language_model.model.", "model.language_model."


def config_of(folder):
    return json.loads((folder / "config.json").read_text())


@pytest.mark.parametrize(
    ("family", "architecture"),
    [
        ("gemma3", "Gemma3ForCausalLM"),
        ("gemma3n", "Gemma3nForCausalLM"),
        ("gemma4", "Gemma4ForCausalLM"),
        ("gemma4_unified", "Gemma4ForCausalLM"),
        ("qwen3_5", "Qwen3_5ForCausalLM"),
        ("qwen3_vl", "Qwen3ForCausalLM"),
        ("qwen2_5_vl", "Qwen2ForCausalLM"),
        ("mistral3", "MistralForCausalLM"),
        ("idefics3", "LlamaForCausalLM"),
    ],
)
def test_the_language_model_computes_what_the_whole_does(family, architecture, tmp_path, out):
    whole = write_multimodal(repo := tmp_path / "repo", family)

    checked = preflight(repo)
    quantize(repo, out, "none")
    rounded = quantize(repo, tmp_path / "rounded")

    [warning] = checked.warnings
    assert "Only its language model" in warning
    assert config_of(out)["architectures"] == [checked.model.architecture] == [architecture]
    text_model = load(out)
    assert checked.model.num_parameters == text_model.num_parameters()
    torch.testing.assert_close(logits(text_model), logits(whole))
    assert rounded.quantized_tensors >= 14


@pytest.mark.parametrize(
    ("family", "engine"),
    [
        ("gemma3", "tuned"),
        ("mistral3", "tuned"),
        ("gemma3n", "transformers"),
        ("qwen3_5", "transformers"),
    ],
)
def test_the_quantized_language_model_is_served(family, engine, tmp_path, out):
    whole = write_multimodal(tmp_path / "repo", family)
    quantize(tmp_path / "repo", out)

    served = make_predictor(out, settings={"predictor_compiled": False}).engine

    assert served.description.startswith(engine)
    assert not served.notes
    [tape] = generate(served, prompt := some_tokens(20), max_tokens=4, seed=1)
    assert_follows(whole, prompt, tape, tolerance=0.1)


@pytest.mark.parametrize("body", [NEWER, f"{NEWER}language_model.language_model.", "model."])
def test_each_naming_gives_the_same_weights(body, tmp_path, out):
    write_multimodal(repo := tmp_path / "repo", "mistral3")
    assert f"{OLDER}norm.weight" in weights(repo)
    quantize(repo, tmp_path / "older")

    rename(repo, f"^{OLDER}", body)
    rename(repo, f"^language_model.{HEAD}", HEAD)
    quantize(repo, out)

    assert_same_weights(weights(out), weights(tmp_path / "older"))


def test_a_text_model_that_kept_the_names_of_its_multimodal_origin(model, out):
    expected = weights(model)
    rename(model, r"^model\.", NEWER)

    quantize(model, out, "none")

    assert_same_weights(weights(out), expected)


def test_gemma_3ns_plain_layers_are_named_as_transformers_and_vllm_know_them(tmp_path, out):
    whole = write_multimodal(tmp_path / "repo", "gemma3n")
    quantize(tmp_path / "repo", out)

    ignored = config_of(out)["quantization_config"]["ignore"]

    patterns = "|".join(entry.removeprefix("re:") for entry in ignored if entry.startswith("re:"))
    for module in ("per_layer_model_projection", "altup_projections.2"):
        assert re.match(patterns, f"model.self_decoder.{module}")
    assert distance(logits(load(out)), logits(whole)) < 0.1


@pytest.mark.parametrize("model_type", DEFAULT_SIZES)
def test_the_sizes_that_a_config_may_leave_out_are_transformers_own(model_type):
    theirs = AutoConfig.for_model(model_type).to_dict()
    assert DEFAULT_SIZES[model_type].items() <= theirs.items()


def test_a_sparse_config_as_gemma_3_is_published(tmp_path, out):
    whole = write_multimodal(repo := tmp_path / "repo", "gemma3", num_attention_heads=8)
    stated = config_of(repo)["text_config"]
    left_out = ("num_attention_heads", "max_position_embeddings", "eos_token_id", "dtype")
    text = {key: value for key, value in stated.items() if key not in left_out}
    edit_config(repo, text_config=text, eos_token_id=[2, 4], dtype="float32")

    assert preflight(repo).model.context_tokens == 131072
    quantize(repo, out, "none")

    assert (config_of(out)["eos_token_id"], config_of(out)["dtype"]) == ([2, 4], "float32")
    torch.testing.assert_close(logits(load(out)), logits(whole))


def test_a_flat_config_as_qwen_2_5_vl_is_published(tmp_path, out):
    whole = write_multimodal(repo := tmp_path / "repo", "qwen2_5_vl")
    text = config_of(repo)["text_config"]
    rope = text.pop("rope_parameters")
    scaling = {"type": "mrope", "mrope_section": rope["mrope_section"]}
    text |= {"model_type": "qwen2_5_vl", "rope_theta": rope["rope_theta"], "rope_scaling": scaling}
    edit_config(repo, ["text_config"], **text)

    quantize(repo, out, "none")

    torch.testing.assert_close(logits(load(out)), logits(whole))


def test_the_head_is_tied_only_if_the_tensors_bear_it_out(tmp_path, out):
    write_multimodal(repo := tmp_path / "repo", "mistral3")
    edit_config(repo, tie_word_embeddings=True)
    quantize(repo, out, "none")
    assert not config_of(out)["tie_word_embeddings"]

    edit_weights(repo, {f"language_model.{HEAD}": None})
    quantize(repo, tmp_path / "tied", "none")
    assert config_of(tmp_path / "tied")["tie_word_embeddings"]

    edit_config(repo, tie_word_embeddings=False)
    assert_refused(repo, "missing_tensors", HEAD)


def test_one_that_is_already_quantized_keeps_a_config_that_fits_its_new_names(tmp_path, out):
    write_multimodal(repo := tmp_path / "repo", "mistral3")
    quantize(repo, text := tmp_path / "text")
    stated = config_of(text)["quantization_config"]
    stated["ignore"] = ["language_model.lm_head", "re:vision_tower.*"]
    stated["config_groups"]["group_0"]["targets"] = [r"re:model\.language_model\.layers.*_proj$"]
    edit_weights(repo, {f"language_model.{name}": value for name, value in weights(text).items()})
    edit_config(repo, quantization_config=stated)

    assert quantize(repo, out).quantized_tensors == 0

    assert_same_weights(weights(out), weights(text))
    torch.testing.assert_close(logits(load(out)), logits(load(text)))


@pytest.mark.parametrize("naming", [NEWER, OLDER])
def test_an_adapter_is_merged_into_the_language_model(naming, tmp_path, out):
    from peft import LoraConfig, get_peft_model

    whole = write_multimodal(base := tmp_path / "base", "gemma3")
    before, adapter = logits(whole), tmp_path / "adapter"
    settings = LoraConfig(r=4, target_modules=["q_proj", "down_proj"], init_lora_weights=False)
    with warnings.catch_warnings(action="ignore"):
        (trained := get_peft_model(whole, settings)).save_pretrained(adapter)
    rename(adapter, rf"(?<=base_model\.model\.){NEWER}", naming, FILE)

    checked = preflight(adapter, base_repo=str(base))
    quantize(adapter, out, "none", base_repo=str(base))

    assert "outside the language model" in checked.warnings[-1]
    assert distance(logits(load(out)), logits(trained)) < 1e-4 < distance(before, logits(trained))


def test_a_multimodal_classifier_is_a_reward_model(tmp_path, out):
    config = write_multimodal(repo := tmp_path / "repo", "gemma3").config
    config.num_labels = 1
    (whole := AutoModelForSequenceClassification.from_config(config).eval()).save_pretrained(repo)

    quantize(repo, out, "none", role=Role.REWARD)

    torch.testing.assert_close(logits(load(out, AutoModelForSequenceClassification)), logits(whole))
    assert_refused(repo, "not_causal_lm", "reward_repo")


def test_a_model_that_reads_its_prompt_both_ways_is_refused(tmp_path):
    write_multimodal(tmp_path, "gemma3")
    edit_config(tmp_path, model_type="paligemma", architectures=None)
    assert_refused(tmp_path, "not_causal_lm", "paligemma")
