"""How many GPUs a model gets, and how vLLM is told to share it among them."""

import json
from types import SimpleNamespace

import pytest

from stages.errors import StageError
from stages.models.config import ModelConfig
from stages.models.dimensions import dimensions_of
from tests.unit.gpus.published import on_gpus, pod_of, submission_of, vllm_flags


def split(submission, gigabytes=24, **settings):
    pod = pod_of(submission, on_gpus(gigabytes, **settings))
    flags, limits = vllm_flags(pod), pod["containers"][1]["resources"]["limits"]
    tensor, pipeline = int(flags["--tensor-parallel-size"]), int(flags["--pipeline-parallel-size"])
    assert tensor * pipeline == int(limits["nvidia.com/gpu"])
    return tensor, pipeline


@pytest.mark.parametrize(
    ("name", "profile", "parameters", "stored_gb", "token_kib"),
    [
        ("Llama-3-8B", "none", 8.03, 16.06, 128),
        ("Llama-3-8B", "fp8", 8.03, 9.08, 128),
        ("Llama-3-70B", "w4a16", 70.55, 39.5, 320),
        ("Llama-2-13B", "w8a8", 13.02, 13.35, 800),
    ],
)
def test_preflight_knows_the_weights_and_a_tokens_keys_and_values(
    name, profile, parameters, stored_gb, token_kib
):
    model = submission_of(name, profile).preflight.model

    assert model.num_parameters / 1e9 == pytest.approx(parameters, abs=0.01)
    assert model.layout.stored_bytes / 1e9 == pytest.approx(stored_gb, abs=0.05)
    assert 2 * model.layout.dimensions.cache_numbers == token_kib * 1024


@pytest.mark.parametrize(
    ("name", "stored_mb", "q4_k_m_mb"), [("Llama-3.2-1B", 843, 808), ("Llama-3-8B", 4517, 4920)]
)
def test_w4a16_of_a_large_vocabulary_is_near_the_published_q4_k_m(name, stored_mb, q4_k_m_mb):
    found_mb = submission_of(name, "w4a16").preflight.model.layout.stored_bytes / 1e6
    assert found_mb == pytest.approx(stored_mb, abs=1)
    assert found_mb < 1.1 * q4_k_m_mb


@pytest.mark.parametrize(
    ("name", "profile", "tokens", "gigabytes", "gpus"),
    [
        ("Llama-3-8B", "none", 1024, 24, 1),
        ("Llama-3-8B", "w8a8", 8000, 24, 1),
        ("Llama-2-13B", "w8a8", 4000, 24, 2),  # whose heads share nothing
        ("Llama-3-70B", "w4a16", 1024, 24, 2),
        ("Llama-3-70B", "w4a16", 8000, 80, 1),
        ("Llama-3-70B", "w8a8", 32768, 80, 2),
        ("Llama-3-70B", "w8a8", 32768, 24, 8),
        ("Llama-3-70B", "none", 32768, 24, 8),  # with room for one such chat
        ("Gemma-3-27B", "fp8", 32768, 80, 1),  # most of whose layers see 1,024 tokens
    ],
)
def test_a_model_gets_the_fewest_gpus_that_hold_it(name, profile, tokens, gigabytes, gpus):
    assert split(submission_of(name, profile, max_input_tokens=tokens), gigabytes) == (gpus, 1)


def test_an_operator_can_ask_for_room_for_more_chats():
    assert split(submission_of("Llama-3-70B", "w4a16"), kube_gpu_chats=16) == (4, 1)


def test_the_budget_for_reasoning_is_in_the_length_and_in_the_memory():
    thinking = submission_of("Llama-3-8B", "none", max_reasoning_tokens=4096)

    assert vllm_flags(pod_of(thinking, on_gpus()))["--max-model-len"] == str(1024 + 64 + 4096)
    assert split(thinking) == (2, 1)


@pytest.mark.parametrize(
    ("name", "profile", "chats", "expected"),
    [
        ("Qwen2.5-72B", "w4a16", 4, (4, 1)),
        ("Qwen2.5-72B", "w4a16", 150, (4, 2)),  # An eighth of a row is 115.5 groups.
        ("Qwen2.5-72B", "w8a8", 150, (8, 1)),
        ("Qwen2.5-7B", "none", 1500, (4, 2)),  # 28 heads
        ("Phi-3-medium", "none", 100, (2, 2)),  # 10 key-value heads
    ],
)
def test_runs_of_layers_make_up_what_heads_and_groups_do_not_divide(name, profile, chats, expected):
    assert split(submission_of(name, profile), kube_gpu_chats=chats) == expected


@pytest.mark.parametrize(
    ("name", "group"), [("Qwen2.5-72B", 32), ("Llama-3-70B", 128), ("Llama-3-8B", 32)]
)
def test_only_large_models_get_large_groups_and_only_if_gpus_can_share_them(name, group):
    [coding] = submission_of(name, "w4a16").preflight.model.layout.codings

    assert coding.group == group


@pytest.mark.parametrize("weights", [{"group_size": 128}, {"block_structure": [128, 128]}])
def test_an_uploads_own_groups_count(weights):
    stated = {"format": "pack-quantized", "config_groups": {"0": {"weights": weights}}}

    assert split(submission_of("Qwen2.5-72B", uploaded_as=stated), 80) == (1, 4)


@pytest.mark.parametrize(
    ("name", "profile", "tokens", "gigabytes", "fix"),
    [
        ("Llama-3-405B", "w8a8", 1024, 40, "Use the w4a16 profile, or submit a smaller model."),
        ("Llama-3-405B", "w8a8", 1024, 24, "of 24 GB. Submit a smaller model."),
        ("Llama-3-70B", "w4a16", 500_000, 24, "Lower max_input_tokens or best_of"),
    ],
)
def test_what_eight_gpus_can_not_hold_is_refused_with_what_would_help(
    name, profile, tokens, gigabytes, fix
):
    with pytest.raises(StageError) as raised:
        split(submission_of(name, profile, max_input_tokens=tokens), gigabytes)

    failure = raised.value.failure
    assert (failure.code, failure.fault) == ("too_large_for_gpus", "submission")
    assert fix in failure.message


SMALL = {"hidden_size": 64, "num_hidden_layers": 6, "num_attention_heads": 4, "vocab_size": 64}
GROUPED = {"num_key_value_heads": 2, "intermediate_size": 64, "head_dim": 32}
FAMILIES = {
    "llama": GROUPED,
    "gemma3_text": GROUPED | {"sliding_window": 64},
    "gemma4_text": GROUPED
    | {"global_head_dim": 64, "num_global_key_value_heads": 1, "attention_k_eq_v": True}
    | {"vocab_size_per_layer_input": 64},
    "qwen3_5_text": GROUPED | {"linear_num_key_heads": 2, "linear_num_value_heads": 4},
    "gpt2": {},
    "gpt_bigcode": {},
}


@pytest.mark.parametrize("model_type", FAMILIES)
def test_a_tokens_numbers_are_those_in_transformers_own_cache(model_type):
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM

    config = AutoConfig.for_model(model_type, **SMALL | FAMILIES[model_type])
    model = AutoModelForCausalLM.from_config(config)
    with torch.no_grad():
        cache = model(torch.tensor([[5]]), use_cache=True).past_key_values
    checkpoint = SimpleNamespace(
        config=ModelConfig(json.loads(config.to_json_string()), model_type, ""),
        tensors=[SimpleNamespace(name=n, shape=t.shape) for n, t in model.state_dict().items()],
        fit=SimpleNamespace(embedding_rows=64),
    )

    held = [layer for layer in cache.layers if getattr(layer, "keys", None) is not None]
    expected = sum(layer.keys.numel() + layer.values.numel() for layer in held)
    assert dimensions_of(checkpoint).cache_numbers == expected > 0
