"""Settings that would do harm are refused, or mended, before any stage runs."""

import pytest
from pydantic import ValidationError

from stages.settings import StageSettings


def test_models_and_reward_models_cannot_share_a_bucket():
    with pytest.raises(ValidationError, match="MODELYARD_S3_REWARD_BUCKET must differ"):
        StageSettings(s3_model_bucket="ours", s3_reward_bucket="ours")


@pytest.mark.parametrize("name", ["judge_api_key", "predictor_vllm_api_key"])
def test_a_key_is_made_fit_for_a_header_or_refused_unquoted(name):
    assert getattr(StageSettings(**{name: "a-key\n"}), name).get_secret_value() == "a-key"
    with pytest.raises(ValidationError, match="one line") as refused:
        StageSettings(**{name: "hidden\nhidden"})
    assert "hidden" not in str(refused.value)
