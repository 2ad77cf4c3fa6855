"""A model that is not at the top of its repo."""

import shutil

import pytest

from stages.models.config import Role
from stages.models.opened import Wanted
from stages.pipeline.preflight.inspection import Inspector
from stages.processes.child_job import Reporter
from stages.quantize.job import Order, QuantizeJob
from stages.quantize.quantizer import run_job
from stages.storage.s3 import Location
from statemachine.inputs.spec import Profile
from tests.integration.intake.uploads import (
    ANYWHERE,
    assert_refused,
    assert_same_weights,
    failure,
    overwrite_unseen,
    preflight,
    quantize,
    weights,
)
from tests.tiny_models import write_model


@pytest.fixture
def repo(tiny_model, tmp_path):
    shutil.copytree(tiny_model, tmp_path / "repo/merged")
    (tmp_path / "repo/chat-q4_k_m.gguf").write_bytes(b"GGUF")
    return tmp_path / "repo"


def test_a_refusal_names_the_folders_that_hold_a_model(repo):
    assert_refused(repo, "no_weights", "set subfolder to 'merged'")
    assert_refused(repo, "subfolder_not_found", "no folder 'merge'", "'merged'", subfolder="merge")
    shutil.copytree(repo / "merged", repo / "runs/2")
    assert_refused(repo, "no_weights", "models in merged, runs/2", subfolder="runs")
    (repo / "imatrix.bin").write_bytes(b"x")
    assert_refused(repo, "no_config", "merged, runs/2")


def test_a_folder_without_a_model_points_to_the_top(model):
    (model / "onnx").mkdir()
    (model / "onnx/model.onnx").write_bytes(b"x")
    assert_refused(model, "no_weights", "leave out subfolder", subfolder="onnx")


def test_two_folders_of_one_commit_are_different_weights(repo, hub, anonymous, storage):
    write_model(repo / "other", seed=1)
    hub.publish("acme/chat", repo)

    def store(prefix, url, *siblings):
        checked = preflight(f"https://huggingface.co/acme/chat/{url}", anonymous).model
        here, *there = (Location(bucket=storage.buckets[0], prefix=p) for p in (prefix, *siblings))
        order = Order.of(checked, Role.MODEL, Profile.W8A8, here, there)
        job = QuantizeJob(orders=(order,), access=anonymous)
        [stored] = run_job(job, storage, Reporter(lambda report: None)).stored
        return checked.weights_hash(Profile.W8A8), stored

    first_hash, first = store("a/1/", "tree/main/merged")
    other_hash, other = store("b/1/", "tree/main/other", "a/1/")
    same_hash, same = store("c/1/", "blob/main/merged/config.json", "b/1/", "a/1/")

    assert first_hash == same_hash != other_hash
    assert (other.copied_from, same.copied_from) == (None, "a/1/")
    assert first.manifest.files["model.safetensors"] != other.manifest.files["model.safetensors"]
    assert hub.bytes_sent("chat-q4_k_m.gguf") == 0


def test_the_config_the_tokenizer_and_the_licence_may_be_at_the_top(repo, tiny_model, out):
    for path in list((repo / "merged").iterdir()):
        if path.suffix != ".safetensors":
            path.rename(repo / path.name)
    (repo / "README.md").write_text("---\nlicense: mit\n---\n")

    checked = preflight(repo, subfolder="merged")
    quantize(repo, out, "none", subfolder="merged")

    [warning] = checked.warnings
    assert "has no config.json, tokenizer.json" in warning
    assert checked.model.licences == ("mit",)
    assert_same_weights(weights(out), weights(tiny_model))


def test_an_adapter_in_a_checkpoints_folder(adapter, tmp_path, out):
    shutil.copytree(adapter, tmp_path / "run/checkpoint-5")
    assert_refused(tmp_path / "run", "no_weights", "an adapter in checkpoint-5/")

    quantize(tmp_path / "run", out, subfolder="checkpoint-5")
    quantize(adapter, tmp_path / "expected")

    assert_same_weights(weights(out), weights(tmp_path / "expected"))


@pytest.mark.parametrize("file", ["model.safetensors", "tokenizer_config.json"])
def test_a_change_inside_the_folder_is_noticed(file, repo, out):
    checked = preflight(repo, subfolder="merged").model
    overwrite_unseen(repo / "merged" / file)

    known = {"commit": checked.commit, "fingerprint": checked.fingerprint, "subfolder": "merged"}

    assert failure(quantize, repo, out, **known).code == "folder_changed"


def test_preflight_remembers_a_model_only_for_the_same_folder(repo):
    write_model(repo / "deep", num_hidden_layers=3)
    inspector = Inspector()

    def inspect(folder):
        return inspector.inspect(
            ANYWHERE, Role.MODEL, Wanted(str(repo), subfolder=folder), Wanted()
        )

    first = inspect("merged")

    assert inspect("merged") is first
    assert inspect("deep").model.checkpoint.config.values["num_hidden_layers"] == 3
