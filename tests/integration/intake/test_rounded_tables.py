"""`w4a16` rounds the embedding and the head of a model whose vocabulary is much of its size."""

import pytest
import torch

from tests.integration.intake.adapters import write_adapter
from tests.integration.intake.uploads import (
    EMBEDDING,
    HEAD,
    assert_same_weights,
    distance,
    load,
    preflight,
    quantize,
    weights,
)
from tests.integration.serving.rig import compiled, logits_of, reference, some_tokens, tuned
from tests.tiny_models import write_model

WORDY = {"vocab_size": 1024, "dtype": "bfloat16"}


@pytest.mark.parametrize(
    ("family", "tied"),
    [
        ("llama", False),
        ("llama", True),
        ("mistral", False),
        ("qwen2", True),
        ("qwen3", True),
        ("phi3", False),
        ("gemma3_text", True),
    ],
)
def test_transformers_and_both_engines_compute_the_same_from_them(family, tied, tmp_path, out):
    model = write_model(tmp_path / "model", family, tie_word_embeddings=tied, head_dim=16, **WORDY)
    prompt = some_tokens(40)

    manifest = quantize(model, out, "w4a16")

    stored = weights(out)
    assert {f"{EMBEDDING}_packed", f"{HEAD}_packed"} <= stored.keys()
    assert (manifest.notes, manifest.skipped_layers) == ((), 0)
    rounded, original = load(out).state_dict(), load(model).state_dict()
    for name in (EMBEDDING, HEAD):
        assert 0 < distance(rounded[name].float(), original[name].float()) < 0.1
    layout = preflight(model, quantization="w4a16").model.layout
    assert layout.stored_bytes == sum(tensor.nbytes for tensor in stored.values())
    assert layout.untied == tied
    with torch.no_grad():
        expected = reference(out)(torch.tensor([prompt])).logits[0, -1:]
    for engine in tuned(out, torch.float32), compiled(out, torch.float32, int8=False):
        assert distance(logits_of(engine.backend, prompt, 1), expected) < 1e-2


@pytest.mark.parametrize(
    "shape",
    [{"vocab_size": 384, "intermediate_size": 4096}, {"model_type": "gemma2", "head_dim": 16}],
    ids=["they are a small part", "vLLM could not read them"],
)
def test_they_stay_as_published(shape, tmp_path, out):
    model = write_model(tmp_path / "model", **WORDY | shape)
    quantize(model, out, "w4a16")
    assert torch.equal(weights(out)[EMBEDDING], weights(model)[EMBEDDING])


def test_an_adapters_change_of_a_tied_embedding_reaches_the_head(tmp_path, out):
    model = write_model(tmp_path / "model", tie_word_embeddings=True, vocab_size=1024)
    adapter, merged = tmp_path / "adapter", tmp_path / "merged"
    write_adapter(adapter, model, trainable_token_indices=[7, 8])
    quantize(adapter, merged, "none")
    quantize(merged, tmp_path / "expected", "w4a16")

    quantize(adapter, out, "w4a16")

    assert HEAD not in weights(merged)
    assert f"{HEAD}_packed" in weights(out)
    assert_same_weights(weights(out), weights(tmp_path / "expected"))
