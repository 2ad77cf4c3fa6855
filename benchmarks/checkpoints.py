"""The checkpoints that the benchmarks read."""

import json
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download

from stages.models.blueprints import blueprint
from stages.models.config import ModelConfig, Role
from stages.models.hub.tensors import StoredTensor
from stages.quantize.scheme import Scheme
from stages.quantize.shards import INDEX_NAME, index_of, lay_out

SMOL_135M = "HuggingFaceTB/SmolLM2-135M-Instruct"
SMOL_360M = "HuggingFaceTB/SmolLM2-360M-Instruct"
SMOL_1_7B = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
MISTRAL_7B = {
    "architectures": ["MistralForCausalLM"],
    "model_type": "mistral",
    "dtype": "bfloat16",
    "hidden_size": 4096,
    "intermediate_size": 14336,
    "num_hidden_layers": 32,
    "num_attention_heads": 32,
    "num_key_value_heads": 8,
    "max_position_embeddings": 32768,
    "vocab_size": 32000,
}


def published(repo: str) -> Path:
    """In the Hub's cache, where each file is a link."""
    return Path(snapshot_download(repo, allow_patterns=["*.json", "model*.safetensors", "*.jinja"]))


def generated(folder: Path, *, hollow: bool = False, **shape: int) -> Path:
    """Random bf16 weights in Mistral-7B's shapes. Hollow files take no disk, and read as zeros."""
    from tests.tiny_models import write_tokenizer

    config = MISTRAL_7B | shape
    write_tokenizer(folder)
    (folder / "config.json").write_text(json.dumps(config))
    plan = blueprint(ModelConfig(config, "mistral", ""), Role.MODEL)
    assert plan
    tensors = [StoredTensor(name, "BF16", size, "", 0) for name, size in plan.shapes.items()]
    shards = lay_out(tensors, Scheme())
    (folder / INDEX_NAME).write_text(json.dumps(index_of(shards)))
    normal = np.random.default_rng(0).standard_normal(2**24 + 1, np.float32) * 0.02
    noise = (normal.view(np.uint32) >> 16).astype("<u2").tobytes()
    for shard in shards:
        with (folder / shard.name).open("wb") as file:
            file.write(shard.header())
            end = file.tell() + shard.data_bytes
            while not hollow and file.tell() < end:
                file.write(noise)
            file.truncate(end)
    return folder


def gigabytes(folder: Path) -> float:
    return round(sum(path.stat().st_size for path in folder.glob("*.safetensors")) / 1e9, 2)
