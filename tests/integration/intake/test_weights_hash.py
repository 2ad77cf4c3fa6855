"""Submissions share weights by their hash, so it must change with all that decides them."""

import hashlib

import pytest

from tests.integration.intake.uploads import (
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
