"""What preflight makes of an adapter: its base, access to both, and what it refuses by name."""

import json
import shutil

import pytest
import torch

from stages.models.adapters import matching
from stages.models.hub.access import Access
from tests.integration.intake.adapters import (
    CONFIG,
    FILE,
    NEW_TOKENS,
    Q_PROJ,
    edit_adapter,
    write_adapter,
)
from tests.integration.intake.uploads import (
    HEAD,
    assert_refused,
    assert_same_weights,
    cut,
    edit_json,
    failure,
    preflight,
    quantize,
    weights,
)
from tests.tiny_models import write_model

A, B = f"{Q_PROJ}.lora_A.weight", f"{Q_PROJ}.lora_B.weight"


def name_base(adapter, name, **more):
    edit_json(adapter / CONFIG, base_model_name_or_path=name, **more)


def test_the_bases_commit_is_pinned_and_no_weights_are_downloaded(
    adapter, tiny_model, tiny_reward_model, hub, anonymous, out
):
    name_base(adapter, "acme/base", revision="v1")
    hub.publish("acme/lora", adapter)
    commit = hub.publish("acme/base", tiny_model, "v1")

    model = preflight("acme/lora", anonymous).model

    assert (model.base.repo, model.base.commit) == ("acme/base", commit)
    assert hub.bytes_sent("model.safetensors") <= 64 * 1024
    hub.publish("acme/base", tiny_reward_model, "v1")
    checked = {"commit": model.commit, "base": model.base}
    assert quantize("acme/lora", out, access=anonymous, **checked).base == model.base


def test_base_repo_overrules_the_adapter_and_its_revision(adapter, tiny_model, hub, anonymous):
    name_base(adapter, "acme/base-4bit", revision="v1")
    hub.publish("acme/lora", adapter)
    hub.publish("acme/base", tiny_model)

    result = preflight("acme/lora", anonymous, base_repo="acme/base")

    assert result.model.base.repo == "acme/base"
    assert "names the base acme/base-4bit" in result.warnings[0]
    fields = {"access": anonymous, "base_repo": "acme/base", "base_revision": "v9"}
    assert_refused("acme/lora", "revision_not_found", "base_revision", **fields)


@pytest.mark.parametrize("guarded", ["acme/lora", "acme/base"])
@pytest.mark.parametrize(("how", "code"), [("private", "repo_not_found"), ("gated", "repo_gated")])
def test_the_submitters_token_must_open_both_repos(guarded, how, code, adapter, tiny_model, hub):
    name_base(adapter, "acme/base")
    for name, folder in {"acme/lora": adapter, "acme/base": tiny_model}.items():
        hub.publish(name, folder, **{how: name == guarded})

    assert preflight("acme/lora", Access(endpoint=hub.url, token=hub.TOKEN)).model.base
    for token in (None, hub.STRANGER):
        assert_refused("acme/lora", code, guarded, access=Access(endpoint=hub.url, token=token))


def test_a_base_folder_must_be_allowed_like_any_other(adapter, tiny_model, tmp_path, out):
    narrow = Access(roots=(adapter,))
    (adapter / "link").symlink_to(tiny_model)
    for fields in ({}, {"base_repo": str(tiny_model)}, {"base_repo": str(adapter / "link")}):
        assert_refused(adapter, "folder_not_allowed", "base_repo", access=narrow, **fields)
        assert failure(quantize, adapter, out, access=narrow, **fields).code == "folder_not_allowed"
    assert preflight(adapter, Access(roots=(adapter, tiny_model))).model.base


def test_an_adapter_on_the_hub_never_chooses_a_folder(adapter, tiny_model, hub):
    hub.publish("acme/lora", adapter)
    access = Access(endpoint=hub.url, roots=None)
    assert_refused("acme/lora", "base_unknown", str(tiny_model), "base_repo", access=access)
    assert preflight("acme/lora", access, base_repo=str(tiny_model)).warnings == ()


@pytest.mark.parametrize("named", [None, "", "./base", "C:\\models\\base"])
def test_an_adapter_without_a_usable_base_asks_for_one(named, adapter):
    name_base(adapter, named)
    assert_refused(adapter, "base_unknown", "base_repo")


def test_an_adapter_beside_whole_weights_is_merged_only_on_request(adapter, model, tmp_path, out):
    shutil.copytree(adapter, model, dirs_exist_ok=True)
    assert preflight(model).model.base is None
    quantize(adapter, tmp_path / "expected")

    quantize(model, out, base_repo=str(model))

    assert_same_weights(weights(out), weights(tmp_path / "expected"))


def test_a_base_or_a_reward_model_of_the_wrong_kind_is_refused(adapter, tiny_model, out):
    quantize(tiny_model, out)
    assert_refused(adapter, "unsupported_quantization", "original", base_repo=str(out))
    assert_refused(adapter, "adapter_only", "just one", base_repo=str(adapter))
    assert_refused(tiny_model, "not_a_reward_model", "SEQ_CLS", reward_repo=str(adapter))
    assert_refused(tiny_model, "not_an_adapter", "base_repo", base_repo=str(tiny_model))


@pytest.mark.parametrize(
    ("shape", "words"),
    [
        ({"intermediate_size": 96}, ["[4, 128]", "[4, 96]"]),
        ({"num_hidden_layers": 1}, ["layers.1"]),
    ],
)
def test_a_base_of_another_shape_is_refused(shape, words, adapter, tmp_path):
    base = str(write_model(tmp_path / "other", **shape))
    assert_refused(adapter, "adapter_mismatch", base, *words, base_repo=base)


def test_a_base_with_more_layers_than_were_trained_is_warned_of(adapter, tmp_path):
    base = write_model(tmp_path / "deeper", num_hidden_layers=3)
    [warning] = preflight(adapter, base_repo=str(base)).warnings
    assert "model.layers.2.self_attn.q_proj" in warning


@pytest.mark.parametrize(
    ("settings", "code", "word"),
    [
        ({"use_dora": True}, "adapter_unsupported", "DoRA"),
        ({"peft_type": "IA3"}, "adapter_unsupported", "IA3"),
        ({"peft_type": "ADALORA"}, "adapter_unsupported", "ADALORA"),
        ({"lora_bias": True}, "adapter_unsupported", "lora_bias"),
        ({"layer_replication": [[0, 2], [1, 2]]}, "adapter_unsupported", "layer_replication"),
        ({"target_parameters": ["experts.down_proj"]}, "adapter_unsupported", "target_parameters"),
        ({"alora_invocation_tokens": [3]}, "adapter_unsupported", "activated LoRA"),
        ({"init_lora_weights": "pissa_niter_4"}, "adapter_unsupported", "pissa_niter_4"),
        ({"init_lora_weights": "OLoRA"}, "adapter_unsupported", "OLoRA"),
        ({"use_next_years_idea": True}, "adapter_unsupported", "use_next_years_idea"),
        ({"damping": 2, "peft_version": "0.99.0"}, "adapter_unsupported", "damping"),
        ({"task_type": "SEQ_CLS"}, "not_causal_lm", "SEQ_CLS"),
        ({"peft_type": None}, "config_invalid", "peft_type"),
        ({"r": 0}, "config_invalid", "r: "),
        ({"r": 16}, "config_invalid", "rank 16"),
        ({"lora_alpha": "high"}, "config_invalid", "lora_alpha"),
        ({"lora_alpha": float("nan")}, "config_invalid", "lora_alpha"),
        ({"alpha_pattern": {"q_proj(": 3}}, "config_invalid", "regular expression"),
        ({"target_modules": ["q_proj"]}, "config_invalid", "down_proj"),
        ({"layers_to_transform": 0}, "config_invalid", "layers.1"),
        ({"modules_to_save": ["lm_head"]}, "missing_tensors", HEAD),
        ({"trainable_token_indices": [3]}, "missing_tensors", "trainable_token_indices"),
    ],
)
def test_settings_that_cannot_be_merged_are_named(settings, code, word, adapter):
    edit_json(adapter / CONFIG, **settings)
    assert_refused(adapter, code, word)


def test_every_setting_of_the_installed_peft_is_known_by_name(adapter):
    for key in json.loads(saved := (adapter / CONFIG).read_text()):
        (adapter / CONFIG).write_text(saved)
        edit_json(adapter / CONFIG, **{key: {"set": "somehow"}}, last_and_unknown=True)
        edit_json(adapter / CONFIG, peft_version="9.0")  # Or an unknown key would be a note.
        assert f"unknown setting {key!r}" not in failure(preflight, adapter).message


def test_a_pattern_that_never_ends_is_given_up(adapter, monkeypatch):
    monkeypatch.setattr(matching, "CPU_SECONDS", 0.2)
    edit_json(adapter / CONFIG, alpha_pattern={"((.*)*)*x": 3})
    assert_refused(adapter, "config_invalid", "patterns take over")


@pytest.mark.parametrize(
    ("tensors", "code", "word"),
    [
        ({B: None}, "missing_tensors", "one of the two"),
        ({A: torch.ones(0)}, "adapter_mismatch", "[0]"),
        ({A: torch.ones(4, 64, dtype=torch.int8)}, "adapter_unsupported", "I8"),
        ({f"{Q_PROJ}.lora_magnitude_vector": torch.ones(64)}, "adapter_unsupported", "magnitude"),
        ({"base_model.model.score.weight": torch.ones(1, 64)}, "adapter_mismatch", "score"),
        ({f"base_model.model.{HEAD}": torch.ones(999, 64)}, "missing_tensors", HEAD),
    ],
)
def test_tensors_that_cannot_be_merged_are_named(tensors, code, word, adapter):
    edit_adapter(adapter, tensors)
    assert_refused(adapter, code, word)


def test_a_file_that_is_cut_pickled_or_absent_is_named(adapter):
    cut(adapter / FILE, 10)
    assert_refused(adapter, "weights_truncated", FILE)
    pickled = (adapter / FILE).rename(adapter / "adapter_model.bin")
    assert_refused(adapter, "adapter_unsupported", "pickled", "adapter_model.bin")
    pickled.unlink()
    assert_refused(adapter, "no_weights", FILE)


def test_added_tokens_need_both_their_rows_and_their_tokenizer(adapter, tiny_model, tmp_path):
    write_adapter(resized := tmp_path / "resized", tiny_model, tokens=NEW_TOKENS)
    shutil.move(resized / "tokenizer.json", adapter)
    (resized / "added_tokens.json").write_text(json.dumps({NEW_TOKENS[0]: 999}))

    assert_refused(adapter, "token_ids_out_of_range", NEW_TOKENS[0], "save_embedding_layers")
    assert_refused(resized, "no_tokenizer", NEW_TOKENS[0])


def test_a_lora_on_an_expert_that_the_config_does_not_target_is_refused(tmp_path):
    base, adapter = write_model(tmp_path / "base", "qwen3_moe", num_experts=8), tmp_path / "adapter"
    write_adapter(adapter, base, target_modules=["q_proj"])
    expert = "base_model.model.model.layers.0.mlp.experts.0.up_proj"
    edit_adapter(adapter, {f"{expert}.lora_{side}.weight": torch.ones(4, 4) for side in "AB"})
    assert_refused(adapter, "config_invalid", "experts.0.up_proj", "does not target")
