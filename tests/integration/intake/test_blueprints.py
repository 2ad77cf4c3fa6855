"""What preflight knows without importing transformers is what transformers says."""

import pytest
import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSequenceClassification
from transformers.models.auto import modeling_auto

from stages.models.blueprints import blueprint
from stages.models.classes import known_classes
from stages.models.config import ModelConfig, Role
from stages.models.shape import FAMILIES
from tests.integration.intake.uploads import preflight, weights
from tests.tiny_models import write_model

BARE = {
    "hidden_size": 192,
    "intermediate_size": 80,
    "num_hidden_layers": 2,
    "num_attention_heads": 32,
    "vocab_size": 50,
    "pad_token_id": 0,
}
STATED = BARE | {
    "num_key_value_heads": 2,
    "head_dim": 12,
    "attention_bias": True,
    "mlp_bias": True,
    "tie_word_embeddings": True,
    "num_labels": 1,
}
GPT2 = {"n_embd": 24, "n_head": 2, "n_layer": 2, "n_positions": 40, "vocab_size": 50}
ENCODER = BARE | {"max_position_embeddings": 40, "type_vocab_size": 2}
DENSE = [name for name in FAMILIES if name != "mixtral"]
CASES = [
    *((name, values, Role.MODEL) for name in DENSE for values in (BARE, STATED)),
    *((name, STATED, Role.REWARD) for name in DENSE if name not in ("granite", "olmo2", "olmo3")),
    *(("gpt2", values, role) for values in (GPT2, GPT2 | {"n_inner": 7}) for role in Role),
    *((name, ENCODER, Role.REWARD) for name in ("bert", "roberta", "xlm-roberta")),
]


@pytest.mark.parametrize(("model_type", "values", "role"), CASES)
def test_a_blueprint_matches_transformers_own_model(model_type, values, role):
    auto = AutoModelForSequenceClassification if role is Role.REWARD else AutoModelForCausalLM
    with torch.device("meta"):
        theirs = auto.from_config(AutoConfig.for_model(model_type, **values))

    ours = blueprint(ModelConfig(values, model_type, ""), role)

    assert ours.shapes == {name: tuple(v.shape) for name, v in theirs.state_dict().items()}
    assert ours.tied_head == ("lm_head.weight" in theirs.all_tied_weights_keys)
    linears = [n for n, module in theirs.named_modules() if isinstance(module, torch.nn.Linear)]
    assert set(ours.linears) == set(linears) - {
        "lm_head",
        "score",
        "classifier",
        "classifier.out_proj",
    }


def test_mixtrals_blueprint_matches_what_transformers_saves(tmp_path):
    folder = write_model(tmp_path, "mixtral", num_local_experts=3)
    result = preflight(folder)
    assert result.warnings == ()
    assert result.model.num_parameters == sum(v.numel() for v in weights(folder).values())


@pytest.mark.parametrize("kind", ["CAUSAL_LM", "SEQUENCE_CLASSIFICATION"])
def test_the_tables_read_from_source_are_the_ones_that_transformers_uses(kind):
    name = f"MODEL_FOR_{kind}_MAPPING_NAMES"
    assert known_classes()[name] == dict(getattr(modeling_auto, name))
