"""What preflight makes of a draft model."""

import json
import shutil

import pytest

from stages.pipeline.preflight.draft import check_engine
from stages.predictor.footprint import gpu_bytes, memory_bytes
from stages.settings.predictor import PredictorSettings
from tests.integration.intake.uploads import assert_refused, failure, preflight
from tests.submissions import make_submission
from tests.tiny_models import write_model


def submission_with(model, draft=None):
    return make_submission(preflight=preflight(model, draft_repo=draft and str(draft)))


def test_a_smaller_model_of_the_family_passes_and_is_budgeted(tiny_model, tmp_path):
    small = write_model(tmp_path, num_hidden_layers=1, hidden_size=32, num_attention_heads=2)
    alone, drafted = submission_with(tiny_model), submission_with(tiny_model, small)
    on, off = PredictorSettings(), PredictorSettings(predictor_speculate=False)

    assert (drafted.preflight.draft.repo, drafted.preflight.warnings) == (str(small), ())
    for needed in (memory_bytes, gpu_bytes):
        assert needed(drafted, on) > needed(drafted, off) == needed(alone, on)


def test_a_draft_with_other_token_ids_is_refused(tiny_model, tmp_path):
    draft = shutil.copytree(tiny_model, tmp_path / "draft")
    tokenizer = json.loads((draft / "tokenizer.json").read_text())
    ids = tokenizer["model"]["vocab"]
    ids["a"], ids["b"] = ids["b"], ids["a"]
    (draft / "tokenizer.json").write_text(json.dumps(tokenizer))

    assert_refused(tiny_model, "draft_tokenizer_differs", str(draft), draft_repo=str(draft))


def test_a_draft_of_the_wrong_size_or_kind_is_named(tiny_model, tiny_reward_model, tmp_path):
    large = write_model(tmp_path, num_hidden_layers=3)

    assert_refused(tiny_model, "draft_too_large", "Swap", draft_repo=str(large))
    assert_refused(tiny_model, "not_causal_lm", "In draft_repo", draft_repo=str(tiny_reward_model))
    [warning] = preflight(large, draft_repo=str(tiny_model)).warnings
    assert "too large to save much time" in warning


@pytest.mark.parametrize(
    ("settings", "words"),
    [({"predictor_tuned": False}, "transformers"), ({"predictor_vllm_url": "http://x"}, "vLLM")],
)
def test_an_engine_that_can_not_use_a_draft_refuses_it(settings, words, tiny_model):
    submission = submission_with(tiny_model, tiny_model)
    found = failure(check_engine, submission, PredictorSettings(**settings), in_cluster=False)

    assert found.code == "draft_unsupported"
    assert words in found.message
