"""Ways to change a saved model into what people upload, and to check and quantize it in-process."""

import json
import os

import pytest
import torch
from safetensors.torch import load_file, save_file

from stages.errors import StageError
from stages.models.hub.access import Access
from stages.pipeline.preflight.check import check
from stages.pipeline.preflight.inspection import Inspector
from stages.processes.child_job import Reporter
from stages.quantize.job import Order, QuantizeJob
from stages.quantize.quantizer import run_job
from statemachine.record import parse_submission

ANYWHERE = Access(roots=None)
EMBEDDING, HEAD = "model.embed_tokens.weight", "lm_head.weight"
DOWN = "model.layers.1.mlp.down_proj.weight"
LFS_POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 1000\n"


def preflight(repo, access=ANYWHERE, **fields):
    spec = parse_submission({"model_repo": str(repo)} | fields).spec()
    return check(spec, access, Inspector(), log=lambda line: None)


def quantize(repo, out, profile="w8a8", access=ANYWHERE, reports=None, **fields):
    order = Order(repo=str(repo), profile=profile, destination=out, **fields)
    reporter = Reporter(([] if reports is None else reports).append)
    return run_job(QuantizeJob(orders=(order,), access=access), None, reporter).stored[0].manifest


def failure(call, *args, **kwargs):
    with pytest.raises(StageError) as caught:
        call(*args, **kwargs)
    return caught.value.failure


def assert_refused(repo, code, *words, **fields):
    """Refused as the submission's fault, in a message that has each of these words."""
    found = failure(preflight, repo, **fields)
    assert (found.code, found.fault) == (code, "submission"), found.message
    for word in words:
        assert word in found.message


def edit_json(path, without=(), **changes):
    values = json.loads(path.read_text()) | changes
    path.write_text(json.dumps({key: value for key, value in values.items() if key not in without}))


def edit_config(folder, without=(), **changes):
    edit_json(folder / "config.json", without, **changes)


def weights(folder):
    files = sorted(folder.glob("model*.safetensors"))
    return {name: value.clone() for file in files for name, value in load_file(file).items()}


def take_weights(folder):
    tensors = weights(folder)
    (folder / "model.safetensors").unlink()
    return tensors


def edit_weights(folder, changes):
    """A value of None removes the tensor."""
    tensors = take_weights(folder) | changes
    kept = {name: value for name, value in tensors.items() if value is not None}
    save_file(kept, folder / "model.safetensors", metadata={"format": "pt"})


def shard(folder, names, index="model.safetensors.index.json", save=save_file, **more):
    tensors, homes = take_weights(folder), {}
    for number, name in enumerate(names):
        part = dict(list(tensors.items())[number :: len(names)])
        (folder / name).parent.mkdir(exist_ok=True)
        save(part, folder / name)
        homes |= dict.fromkeys(part, name)
    if index:
        (folder / index).write_text(json.dumps({"weight_map": homes, **more}))


def cut(path, count):
    path.write_bytes(path.read_bytes()[:-count])


def load(folder, auto=None):
    """With stock transformers, which must find every tensor that it needs and no other."""
    from transformers import AutoModelForCausalLM

    model, info = (auto or AutoModelForCausalLM).from_pretrained(folder, output_loading_info=True)
    assert not any(info.values()), info
    return model


def logits(model):
    ids = torch.randint(5, 300, (2, 24), generator=torch.Generator().manual_seed(0))
    with torch.no_grad():
        return model(ids).logits.float()


def distance(found, expected):
    return float((found - expected).norm() / expected.norm())


def assert_same_weights(found, expected):
    assert found.keys() == expected.keys()
    for name in expected:
        assert torch.equal(found[name], expected[name]), name


def overwrite_unseen(path):
    """Changes the last number of a file in place, and leaves its size and its date as they were."""
    before = path.stat()
    with path.open("r+b") as file:
        file.seek(-4, os.SEEK_END)
        lowest = file.read(1)[0]
        file.seek(-4, os.SEEK_END)
        file.write(bytes([lowest ^ 1]))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
