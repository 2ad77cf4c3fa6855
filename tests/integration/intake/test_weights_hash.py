"""Submissions share weights by their hash, so it must change with all that decides them."""

import hashlib

import pytest

from tests.integration.intake.uploads import (
    edit_json,
    failure,
    overwrite_unseen,
    preflight,
    quantize,
    shard,
)


def weights_hash(repo, profile="w8a8", **fields):
    return preflight(repo, **fields).model.weights_hash(profile)


def test_the_hash_follows_the_profile_and_not_the_prompt_or_the_notes(model):
    first = weights_hash(model)
    (model / "train.log").write_text("step 1")
    assert weights_hash(model, formatter="chatml") == first
    assert weights_hash(model, "w4a16") != first


@pytest.mark.parametrize("name", ["part.safetensors", "part.weights"])
def test_a_write_that_keeps_the_size_and_the_date_makes_new_weights(name, model, out):
    shard(model, [name])
    before = preflight(model).model

    overwrite_unseen(model / name)

    assert weights_hash(model) != before.weights_hash("w8a8")
    checked = {"commit": before.commit, "fingerprint": before.fingerprint}
    assert failure(quantize, model, out, **checked).code == "folder_changed"


def test_a_folder_that_the_first_release_checked_is_still_quantized(model, out):
    stats = sorted((path.name, path.stat()) for path in model.iterdir())
    listing = [(name, (s.st_ino, s.st_size, s.st_mtime_ns)) for name, s in stats]
    commit = hashlib.sha256(ascii((model, listing)).encode()).hexdigest()[:40]
    assert quantize(model, out, commit=commit).commit == commit


def test_a_checkpoint_in_a_subfolder_is_not_new_weights(model):
    first = weights_hash(model)
    (model / "checkpoint-500").mkdir()
    (model / "checkpoint-500" / "model.safetensors").write_bytes(b"later")
    assert weights_hash(model) == first


@pytest.mark.parametrize(
    "file",
    ["adapter/adapter_model.safetensors", "adapter/adapter_config.json", "model/model.safetensors"],
)
def test_a_write_to_an_adapter_or_to_its_base_makes_new_weights(file, adapter, model, out):
    before = preflight(adapter, base_repo=str(model)).model
    assert weights_hash(adapter, base_repo=str(model)) == before.weights_hash("w8a8")

    if file.endswith(".json"):
        edit_json(model.parent / file, lora_alpha=7)
    else:
        overwrite_unseen(model.parent / file)

    assert weights_hash(adapter, base_repo=str(model)) != before.weights_hash("w8a8")
    checked = {"commit": before.commit, "fingerprint": before.fingerprint, "base": before.base}
    assert failure(quantize, adapter, out, **checked).code == "folder_changed"


def test_an_adapters_hash_follows_its_bases_commit_and_not_how_that_is_named(
    adapter, tiny_model, model, hub, anonymous
):
    edit_json(adapter / "adapter_config.json", base_model_name_or_path="acme/base")
    hub.publish("acme/lora", adapter)
    commit = hub.publish("acme/base", tiny_model)
    first = weights_hash("acme/lora", access=anonymous)
    assert first != weights_hash("acme/base", access=anonymous)

    hub.publish("acme/base", model)

    assert weights_hash("acme/lora", access=anonymous) != first
    pinned = {"base_repo": "acme/base", "base_revision": commit}
    assert weights_hash("acme/lora", access=anonymous, **pinned) == first
