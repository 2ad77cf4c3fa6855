"""Each refusal has its own code, and names the culprit and the fix."""

import json
import os
import zipfile

import pytest
import torch
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from safetensors.torch import save_file
from tokenizers import Tokenizer

from stages.errors import StageError
from stages.models.hub import folder as folders
from stages.models.hub import repo as repos
from stages.models.hub.access import Access
from tests.integration.intake.uploads import (
    DOWN,
    EMBEDDING,
    HEAD,
    LFS_POINTER,
    assert_refused,
    cut,
    edit_config,
    edit_json,
    edit_weights,
    preflight,
    quantize,
    shard,
    take_weights,
    weights,
)
from tests.tiny_models import write_model

INDEX = "model.safetensors.index.json"
SHARDS = [f"model-0000{number}-of-00003.safetensors" for number in (1, 2, 3)]


@pytest.mark.parametrize(
    ("files", "code", "words"),
    [
        (["Q4/chat.Q4_K_M.gguf"], "gguf_only", "Q4/chat.Q4_K_M.gguf"),
        (["model.onnx", "training_args.bin"], "no_weights", "save_pretrained"),
        (["consolidated.safetensors"], "no_weights", "consolidated.safetensors is not in"),
        (["final/config.json", "final/model.safetensors"], "no_weights", "a model in final/"),
    ],
)
def test_a_repo_without_loadable_weights_says_what_it_holds(files, code, words, model):
    take_weights(model)
    for name in files:
        (model / name).parent.mkdir(exist_ok=True)
        (model / name).write_text("content")
    assert_refused(model, code, words)


@pytest.mark.parametrize(
    ("changes", "code", "words"),
    [
        (
            {"model_type": "acme", "auto_map": {"AutoModelForCausalLM": "acme.AcmeModel"}},
            "remote_code_required",
            "acme.AcmeModel",
        ),
        ({"model_type": "acme"}, "unknown_architecture", "'acme'"),
        ({"model_type": None}, "config_invalid", "model_type"),
        ({"hidden_size": "64"}, "config_invalid", "hidden_size is '64'"),
        ({"hidden_act": "swiglu"}, "config_invalid", "hidden_act 'swiglu'"),
        ({"rope_scaling": {"rope_type": "yarnn"}}, "config_invalid", "rope_type 'yarnn'"),
        ({"num_key_value_heads": 3}, "config_invalid", "num_key_value_heads"),
        ({"num_hidden_layers": 10**12}, "config_invalid", "too many"),
        ({"model_type": "cohere", "hidden_size": "wide"}, "config_invalid", "hidden_size"),
        ({"model_type": "bert", "architectures": None}, "not_causal_lm", "bert"),
        (
            {"model_type": "t5", "architectures": ["T5ForConditionalGeneration"]},
            "not_causal_lm",
            "T5ForConditionalGeneration",
        ),
        ({"model_type": "bart", "is_encoder_decoder": True}, "not_causal_lm", "causal"),
        ({"num_hidden_layers": 3}, "missing_tensors", "model.layers.2.self_attn.q_proj.weight"),
        ({"intermediate_size": 256}, "tensor_shape_mismatch", "calls for [256, 64]"),
        ({"vocab_size": 1000}, "tensor_shape_mismatch", "set vocab_size to"),
        ({"pad_token_id": 9000}, "token_ids_out_of_range", "pad_token_id in config.json"),
    ],
)
def test_a_config_that_cannot_be_served(changes, code, words, model):
    edit_config(model, **changes)
    assert_refused(model, code, str(model), words)


@pytest.mark.parametrize(
    ("file", "content", "code"),
    [
        ("config.json", None, "no_config"),
        ("config.json", '{"model_type": "llama",}', "invalid_json"),
        ("config.json", "[]", "invalid_json"),
        ("tokenizer_config.json", "", "invalid_json"),
        ("tokenizer.json", None, "no_tokenizer"),
        ("tokenizer.json", LFS_POINTER, "lfs_pointer"),
        ("tokenizer.json", "{}", "tokenizer_invalid"),
        ("model.safetensors", LFS_POINTER, "lfs_pointer"),
        ("model.safetensors", "", "weights_truncated"),
        ("model.safetensors", "<!DOCTYPE html><title>Sign in</title>", "weights_corrupt"),
    ],
)
def test_a_missing_or_broken_file_is_named(file, content, code, model):
    (model / file).unlink()
    if content is not None:
        (model / file).write_text(content)
    assert_refused(model, code, file)


def test_a_tokenizer_that_needs_its_own_code(model):
    (model / "tokenizer.json").rename(model / "tokenizer.model")
    assert_refused(model, "tokenizer_invalid", "tokenizer.json")
    edit_json(model / "tokenizer_config.json", auto_map={"AutoTokenizer": ["acme.Tok", None]})
    assert_refused(model, "remote_code_required", "tokenizer.json")


@pytest.mark.parametrize("index", [INDEX, None])
def test_an_absent_shard(index, model):
    shard(model, SHARDS, index)
    (model / SHARDS[1]).unlink()
    assert_refused(model, "missing_shard", SHARDS[1], "Upload it")


def test_an_index_without_a_weight_map(model):
    shard(model, SHARDS)
    edit_json(model / INDEX, weight_map=["model.safetensors"])
    assert_refused(model, "invalid_index", INDEX)


def test_two_sets_of_weights_and_no_index(model):
    tensors = take_weights(model)
    for name in ("epoch1.safetensors", "epoch2.safetensors"):
        save_file(tensors, model / name)
    assert_refused(model, "ambiguous_weights", "epoch1.safetensors", "epoch2.safetensors")


SAVERS = {
    "model.safetensors": save_file,
    "pytorch_model.bin": torch.save,
    "old.bin": lambda state, path: torch.save(state, path, _use_new_zipfile_serialization=False),
}


@pytest.mark.parametrize("file", SAVERS)
@pytest.mark.parametrize("lost", [1, 100_000])
def test_truncated_weights(file, lost, model):
    shard(model, [file], None, SAVERS[file])
    cut(model / file, lost)
    assert_refused(model, "weights_truncated", file, "upload the whole file")


@pytest.mark.parametrize("file", SAVERS)
def test_damage_to_a_header_is_never_a_crash(file, model):
    shard(model, [file], None, SAVERS[file])
    whole = (model / file).read_bytes()

    @settings(max_examples=60, suppress_health_check=list(HealthCheck))
    @given(st.integers(-1500, 2500), st.binary(min_size=1, max_size=4))
    def damage(position, noise):
        start = position % len(whole)
        (model / file).write_bytes(whole[:start] + noise + whole[start + len(noise) :])
        faults = []
        try:
            preflight(model)
        except StageError as error:
            faults.append(error.failure.fault)
        assert faults in ([], ["submission"])

    damage()


def test_a_tensor_whose_name_is_not_text(model):
    torch.save(take_weights(model) | {"\ud800": torch.ones(2)}, model / "pytorch_model.bin")
    assert_refused(model, "weights_corrupt", "a tensor is named '\\ud800'")


def test_tensors_that_overlap(model):
    path = model / "model.safetensors"
    whole = path.read_bytes()
    end = 8 + int.from_bytes(whole[:8], "little")
    header = json.loads(whole[8:end])
    header[HEAD] = header[EMBEDDING]
    text = json.dumps(header).encode()
    path.write_bytes(len(text).to_bytes(8, "little") + text + whole[end:])
    assert_refused(model, "weights_corrupt", "overlaps")


@pytest.mark.parametrize("file", ["pytorch_model.bin", "old.bin"])
def test_a_pickle_that_calls_a_function_is_not_run(file, model, tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    SAVERS[file](take_weights(model) | {"extra": MakesAFolder()}, model / file)
    assert_refused(model, "unsafe_pickle", file, "mkdir", "safetensors")
    assert not (tmp_path / "ran").exists()


def test_tensors_saved_from_inside_a_wrapper_have_their_prefix_named(model):
    wrapped = {f"_orig_mod.{name}": tensor for name, tensor in take_weights(model).items()}
    save_file(wrapped, model / "model.safetensors")
    assert_refused(model, "missing_tensors", "the prefix '_orig_mod.'")


def test_a_zip_that_is_not_a_checkpoint(model):
    take_weights(model)
    with zipfile.ZipFile(model / "pytorch_model.bin", "w") as archive:
        archive.writestr("notes/readme.txt", "hello")
    assert_refused(model, "weights_corrupt", "pytorch_model.bin")


@pytest.mark.parametrize(
    ("changes", "code", "words"),
    [
        ({DOWN: None}, "missing_tensors", DOWN),
        ({HEAD: None}, "missing_tensors", "tie_word_embeddings"),
        ({DOWN: torch.ones(128, 64)}, "tensor_shape_mismatch", f"{DOWN} in"),
        ({DOWN: torch.ones(0)}, "tensor_shape_mismatch", "[0]"),
        ({DOWN: torch.ones(64, 128, dtype=torch.int8)}, "unsupported_quantization", "I8"),
        ({"model.layers.0.mlp.up_proj.qweight": torch.ones(1)}, "unsupported_quantization", "qwe"),
    ],
)
def test_tensors_that_do_not_fit(changes, code, words, model):
    edit_weights(model, changes)
    assert_refused(model, code, words)


@pytest.mark.parametrize("model_type", ["cohere", "qwen3_moe"])
@pytest.mark.parametrize("replacement", [None, torch.ones(3, 3)])
def test_transformers_judges_the_tensors_of_other_architectures(model_type, replacement, tmp_path):
    experts = {"num_experts": 2, "num_experts_per_tok": 1, "moe_intermediate_size": 32}
    folder = write_model(tmp_path / "other", model_type, **experts if "moe" in model_type else {})
    assert preflight(folder).warnings == ()
    victim = max(name for name in weights(folder) if "down_proj" in name)
    edit_weights(folder, {victim: replacement})
    with pytest.raises(StageError, match=r"layers\.1\.mlp\..*down_proj") as caught:
        preflight(folder)
    assert caught.value.failure.code in ("missing_tensors", "tensor_shape_mismatch")


def test_a_quantized_weight_without_its_scale(model, out):
    quantize(model, out)
    edit_weights(out, {f"{DOWN}_scale": torch.ones(3, 1)})
    assert_refused(out, "tensor_shape_mismatch", f"{DOWN}_scale")
    edit_weights(out, {f"{DOWN}_scale": None})
    assert_refused(out, "missing_tensors", f"{DOWN}_scale")


def test_a_token_past_the_embedding(model):
    tokenizer = Tokenizer.from_file(str(model / "tokenizer.json"))
    tokenizer.add_special_tokens(["[PAD]"])
    tokenizer.save(str(model / "tokenizer.json"))
    assert_refused(model, "token_ids_out_of_range", "[PAD]", "resize_token_embeddings")


def test_a_model_over_the_size_limit(model):
    access = Access(roots=None, max_model_gb=0.0001)
    assert_refused(model, "model_too_large", "0.0001 GB", "MODELYARD_MAX_MODEL_GB", access=access)


def test_a_small_bin_that_stands_for_a_huge_model(model):
    edit_config(model, vocab_size=10**10)
    huge = torch.zeros(1).expand(10**10, 64)
    torch.save(take_weights(model) | {EMBEDDING: huge, HEAD: huge}, model / "pytorch_model.bin")
    assert_refused(model, "model_too_large", "5120 GB")


def test_too_many_files_or_too_large_a_config(model, monkeypatch):
    monkeypatch.setattr(repos, "MAX_WHOLE_FILE_BYTES", 100)
    assert_refused(model, "file_too_large", "config.json")
    monkeypatch.setattr(folders, "MAX_FILES", 2)
    assert_refused(model, "too_many_files")


@pytest.mark.parametrize("name", ["../other.safetensors", "{}/other.safetensors", "..\\other.bin"])
def test_an_index_that_leads_out_of_the_repo(name, model, tmp_path):
    tensors = take_weights(model)
    save_file(tensors, tmp_path / "other.safetensors")
    homes = dict.fromkeys(tensors, name.format(tmp_path))
    (model / INDEX).write_text(json.dumps({"weight_map": homes}))
    assert_refused(model, "unsafe_path", "other")


@pytest.mark.parametrize("file", ["config.json", "model.safetensors", "tokenizer.json"])
def test_a_link_that_leads_out_of_the_folder(file, model, tmp_path):
    (model / file).rename(tmp_path / file)
    (model / file).symlink_to(tmp_path / file)
    assert_refused(model, "unsafe_path", file, "Copy the file")


def test_a_folder_outside_the_roots_is_refused_whether_or_not_it_exists(model, tmp_path):
    (root := tmp_path / "mod").mkdir()
    (root / "link").symlink_to(model)
    for name in (model, root / "link", f"{root}/../model", tmp_path / "absent"):
        assert_refused(name, "folder_not_allowed", "MODEL_ROOTS", access=Access(roots=(root,)))
    assert_refused(model, "folder_not_allowed", access=Access())
    assert_refused(root / "absent", "repo_not_found", access=Access(roots=(root,)))


def test_the_reward_repo_gets_the_same_checks(tiny_model, model, tmp_path):
    assert_refused(tiny_model, "not_a_reward_model", str(model), reward_repo=str(model))
    labels = write_model(tmp_path / "nli", reward=True, num_labels=3)
    assert_refused(tiny_model, "not_a_reward_model", "3 labels", reward_repo=str(labels))
    headless = write_model(tmp_path / "headless", reward=True)
    edit_weights(headless, {"score.weight": None})
    assert_refused(tiny_model, "missing_tensors", "score.weight", reward_repo=str(headless))
