"""A tied model's embeddings are read from its packed output layer, and are not kept twice."""

import ml_dtypes
import numpy as np
import pytest
import torch

from stages.predictor.engines.arrays import FLOAT32
from stages.predictor.engines.checkpoint import Matrix
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.embedding import Embedding
from stages.predictor.engines.compiled.packing import Precision, pack
from tests.integration.serving.rig import compiled, logits_of, quantized, some_tokens, tuned
from tests.tiny_models import SHAPE, write_model

F32, BF16, F16 = FLOAT32, np.dtype(ml_dtypes.bfloat16), np.dtype(np.float16)


@pytest.mark.parametrize(
    ("stored", "computed", "rounded", "shared"),
    [
        (F32, F32, False, True),
        (BF16, BF16, False, True),
        (BF16, F32, False, True),
        (F32, BF16, False, False),
        (F16, BF16, False, False),
        (F16, F32, False, False),
        (BF16, BF16, True, False),
    ],
)
def test_each_token_gets_its_stored_row_exactly(stored, computed, rounded, shared):
    matrix = Matrix(np.random.default_rng(0).standard_normal((301, 70)).astype(stored))
    precision = Precision(computed, int8=rounded, input_bits=16, uneven_keys=False)
    head = pack(matrix.rounded() if rounded else matrix, None, precision, Cpu.host())
    tokens = np.random.default_rng(0).permutation(301)

    embedding = Embedding.of(matrix, head)

    assert np.array_equal(embedding.rows(tokens), matrix.values.astype(F32)[tokens])
    assert np.shares_memory(embedding.panels, head.words) == shared


@pytest.mark.parametrize("tied", [True, False])
async def test_a_w4a16_model_has_a_table_of_its_own_only_if_it_is_untied(
    tied, tmp_path, monkeypatch
):
    model = write_model(tmp_path / "model", dtype="bfloat16", tie_word_embeddings=tied)
    folder, prompt = await quantized(model, "w4a16", tmp_path / "w4a16"), some_tokens(150)
    expected = logits_of(tuned(folder, torch.float32).backend, prompt, 1)
    made, of = [], Embedding.of
    monkeypatch.setattr(Embedding, "of", lambda *given: made.append(of(*given)) or made[-1])

    network = compiled(folder, torch.float32, int8=False).backend

    assert (logits_of(network, prompt, 1) - expected).norm() / expected.norm() < 1e-4
    [embedding] = [each for each in made if len(each.rows(np.arange(1))[0]) == SHAPE["hidden_size"]]
    rows_in_a_panel = embedding.panels.shape[2]
    assert (rows_in_a_panel > 1) == tied
