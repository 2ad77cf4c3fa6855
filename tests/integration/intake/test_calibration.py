"""What calibration gains for `w4a16`, and what it costs in memory."""

import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from compressed_tensors.compressors.pack_quantized.helpers import unpack_from_int32

from stages.models.config import Role
from stages.models.opened import Wanted, open_model
from stages.quantize import calibration, stream
from stages.quantize.int4 import Feedback, round_to_int4
from stages.quantize.scheme import choose_scheme
from statemachine.inputs.spec import Profile
from tests.integration.intake.uploads import (
    ANYWHERE,
    DOWN,
    EMBEDDING,
    HEAD,
    edit_weights,
    load,
    quantize,
    weights,
)
from tests.tiny_models import write_model

GEMMA = {"head_dim": 32, "sliding_window": 7, "query_pre_attn_scalar": 20}
FAMILIES = {
    "llama": {"attention_bias": True, "mlp_bias": True},
    "qwen3": {"head_dim": 16},
    "gemma2": GEMMA | {"attn_logit_softcapping": 2.0},
    "gemma3_text": GEMMA | {"layer_types": ["sliding_attention", "full_attention"]},
    "phi3": {"sliding_window": 7, "partial_rotary_factor": 0.75},
}


def restored(rounded, shape):
    words = torch.frombuffer(bytearray(rounded.weights), dtype=torch.int32).view(shape[0], -1)
    scales = np.frombuffer(rounded.scales, np.float32).reshape(shape[0], -1)
    return unpack_from_int32(words, 4, torch.Size(shape)).numpy() * scales.repeat(
        shape[1] // scales.shape[1], axis=1
    )


@pytest.mark.parametrize(("group", "error"), [(32, 0.085), (128, 0.105)])
def test_feedback_halves_the_error_of_outputs_on_inputs_that_it_never_saw(group, error):
    random = np.random.default_rng(0)
    mixing = random.standard_normal((40, 640)) * random.lognormal(0, 0.5, 640)
    inputs = random.standard_normal((2000, 40)) @ mixing + random.standard_normal((2000, 640))
    seen, unseen = np.split(inputs.astype(np.float32), 2)
    rows = random.standard_normal((48, 640), np.float32)
    feedbacks = [Feedback.of(span.T, group) for span in np.hsplit(seen, [384])]

    nearest, compensated = (
        restored(round_to_int4(rows, "F32", group, given), rows.shape) - rows
        for given in ((), feedbacks)
    )

    assert np.linalg.norm(nearest) < error * np.linalg.norm(rows)
    assert np.linalg.norm(unseen @ compensated.T) < 0.5 * np.linalg.norm(unseen @ nearest.T)


@pytest.mark.parametrize("family", FAMILIES)
def test_the_text_reaches_the_last_matrix_as_it_does_in_transformers(family, tmp_path):
    folder = write_model(
        tmp_path, family, initializer_range=0.1, vocab_size=512, **FAMILIES[family]
    )
    vectors = {name: t for name, t in weights(folder).items() if t.ndim == 1}
    edit_weights(folder, {name: t + 0.3 * torch.randn_like(t) for name, t in vectors.items()})
    tensors, model, seen = weights(folder), load(folder), []
    with open_model(ANYWHERE, Role.MODEL, Wanted(str(folder)), Wanted()) as opened:
        steps = choose_scheme(opened.checkpoint, Profile.W4A16).steps
        text = calibration.Calibration(opened.checkpoint, steps, 32, opened.files["tokenizer.json"])

    with ThreadPoolExecutor(1) as pool:
        for step in steps[:-1]:
            for name in step:
                text.take(name, 0, tensors[name].flatten().numpy())
            text.advance(pool)

    model.set_attn_implementation("eager")
    [name] = steps[-1]
    assert name == (DOWN if family == "gemma2" else HEAD)
    last = model.get_submodule(name.removesuffix(".weight"))
    last.register_forward_pre_hook(lambda _, given: seen.append(given[0][0].detach()))
    for passage in text.passages:
        model(torch.tensor([passage]))
    assert 0.9 * calibration.TOKENS < len(text.inputs) <= calibration.TOKENS
    torch.testing.assert_close(torch.from_numpy(text.inputs), torch.cat(seen), atol=1e-3, rtol=1e-3)


@pytest.mark.parametrize("change", [{EMBEDDING: 0.0}, {"model.layers.0.mlp.up_proj.weight": 1e37}])
def test_activations_that_vanish_or_overflow_leave_plain_rounding(change, model, out):
    edit_weights(model, {name: weights(model)[name] * factor for name, factor in change.items()})
    assert quantize(model, out, "w4a16").worst_tensors[0].relative_error < 0.15


def test_memory_does_not_grow_with_the_layers(tmp_path, monkeypatch):
    monkeypatch.setattr(stream, "READERS", 1)

    def peak(layers):
        folder = write_model(tmp_path / f"{layers}", num_hidden_layers=layers)
        tracemalloc.start()
        try:
            quantize(folder, tmp_path / f"out-{layers}", "w4a16")
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(6) < 1.1 * peak(2)
