import json
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file, save_file

from stages.models.shape import is_tuned
from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.protocol import Job, NotFinite, Sampling
from stages.predictor.engines.tuned.network import Inputs, Network
from stages.predictor.engines.weights import Weights
from tests.integration.serving.rig import (
    LIVELY,
    Tape,
    assert_follows,
    compiled,
    eager,
    edit_json,
    generate,
    make_predictor,
    reference,
    some_tokens,
    tuned,
)
from tests.tiny_models import write_model

TRAINED = {"original_max_position_embeddings": 64}
GEMMA = {"head_dim": 32, "sliding_window": 7, "query_pre_attn_scalar": 20}
GEMMA |= {"tie_word_embeddings": False}  # Tied, a random model only repeats its last token.
LONGROPE = {"type": "longrope", "short_factor": [1.0, 1.5] * 4, "long_factor": [9.0] * 8}
VARIANTS = {
    "llama": ("llama", {}),
    "tied, one key head": ("llama", {"tie_word_embeddings": True, "num_key_value_heads": 1}),
    "biases, wide heads": ("llama", {"attention_bias": True, "mlp_bias": True, "head_dim": 32}),
    "mistral, sliding": ("mistral", {"sliding_window": 7}),
    "mistral, no window": ("mistral", {"sliding_window": None}),
    "mistral, some layers sliding": (
        "mistral",
        {"sliding_window": 7, "layer_types": ["full_attention", "sliding_attention"]},
    ),
    "qwen2": ("qwen2", {"sliding_window": 7}),
    "qwen2, sliding above": (
        "qwen2",
        {"use_sliding_window": True, "sliding_window": 20, "max_window_layers": 1},
    ),
    "qwen3": ("qwen3", {"head_dim": 32}),
    "qwen3, sliding above": (
        "qwen3",
        {"head_dim": 16, "use_sliding_window": True, "sliding_window": 70, "max_window_layers": 1},
    ),
    "gemma2": ("gemma2", GEMMA | {"attn_logit_softcapping": 2.0, "final_logit_softcapping": 3.0}),
    "gemma3": ("gemma3_text", GEMMA | {"layer_types": ["sliding_attention", "full_attention"]}),
    "phi3": ("phi3", {"sliding_window": 7}),
    "phi3, part turned": ("phi3", {"partial_rotary_factor": 0.75}),
    "uneven sizes": ("llama", {"hidden_size": 84, "intermediate_size": 101, "head_dim": 48}),
}
OLD_CONFIGS = {
    "gemma2": (GEMMA, {"rope_theta": 500.0}),
    "gemma3_text": (
        GEMMA,
        {"sliding_window_pattern": 2, "rope_local_base_freq": 50.0, "rope_theta": 500.0}
        | {"rope_scaling": {"rope_type": "linear", "factor": 8.0}},
    ),
    "phi3": (
        {"max_position_embeddings": 4096},
        {"original_max_position_embeddings": 256, "rope_scaling": LONGROPE},
    ),
}
ROPES = {
    "linear": {"type": "linear", "factor": 4.0},
    "dynamic": {"rope_type": "dynamic", "factor": 4.0},
    "llama3": {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, **TRAINED}
    | {"high_freq_factor": 4.0},
    "yarn": {"rope_type": "yarn", "factor": 32.0, **TRAINED},
    "yarn, tuned": {"rope_type": "yarn", "factor": 32.0, "beta_fast": 4, **TRAINED}
    | {"truncate": False, "mscale": 1.0, "mscale_all_dim": 0.5},
}


def assert_equals_transformers(folder):
    prompt, model = some_tokens(150), reference(folder)
    expected = model.generate(
        torch.tensor([prompt]), do_sample=False, max_new_tokens=24, eos_token_id=None
    )
    for engine in (compiled(folder), tuned(folder)):
        [greedy] = generate(engine, prompt, max_tokens=24, temperature=0)
        assert greedy.tokens == expected[0, len(prompt) :].tolist()
        for tape in generate(engine, prompt, limits=[24, 3, 24, 9], max_tokens=24, seed=1):
            assert_follows(model, prompt, tape)


@pytest.mark.parametrize("variant", VARIANTS)
def test_in_float32_it_equals_transformers(variant, tmp_path):
    model_type, config = VARIANTS[variant]
    folder = write_model(tmp_path, model_type, **LIVELY, **config)
    weights = load_file(folder / "model.safetensors")
    for name, tensor in weights.items():  # They start as all zeros or all ones.
        if tensor.ndim == 1:
            weights[name] = tensor + 0.3 * torch.randn_like(tensor)
    save_file(weights, folder / "model.safetensors")
    assert_equals_transformers(folder)


@pytest.mark.parametrize("rope", ROPES)
@pytest.mark.parametrize("spelling", ["rope_parameters", "rope_scaling"])
def test_each_rope_scaling_equals_transformers(rope, spelling, tmp_path):
    folder, theta = write_model(tmp_path, **LIVELY), {"rope_theta": 500.0}
    config = json.loads((folder / "config.json").read_text())
    del config["rope_parameters"]
    if spelling == "rope_scaling":
        config |= {"rope_scaling": ROPES[rope], **theta}
    else:
        config |= {"rope_parameters": ROPES[rope] | theta}
    (folder / "config.json").write_text(json.dumps(config))
    assert is_tuned(config)
    assert_equals_transformers(folder)


@pytest.mark.parametrize("family", OLD_CONFIGS)
def test_configs_as_they_were_published_equal_transformers(family, tmp_path):
    sizes, spelling = OLD_CONFIGS[family]
    folder = write_model(tmp_path, family, **LIVELY, **sizes)
    config = json.loads((folder / "config.json").read_text())
    for name in ("rope_parameters", "layer_types", "_sliding_window_pattern"):
        config.pop(name, None)
    (folder / "config.json").write_text(json.dumps(config | spelling))
    assert is_tuned(config | spelling, 256)
    assert is_tuned(config | spelling, 257) == (family != "phi3")
    assert_equals_transformers(folder)


@pytest.mark.parametrize(
    "change",
    [
        {"model_type": "gemma"},
        {"model_type": "gemma3_text", "use_bidirectional_attention": True},
        {"hidden_act": "gelu"},
        {"rope_parameters": {"rope_type": "longrope"}},
        {"partial_rotary_factor": 0.5},
        {"is_causal": False},
        {"attention_chunk_size": 8},
        {"sliding_window": 8},
        {"next_years_idea": 0},
        {"rope_parameters": {"rope_type": "default", "mrope_section": [2, 3, 3]}},
        {"model_type": "mistral", "layer_types": ["chunked_attention", "full_attention"]},
        {"model_type": "mistral", "layer_types": ["full_attention"]},
    ],
)
def test_it_leaves_what_it_cannot_compute_to_transformers(change, lively_model):
    assert not is_tuned(Checkpoint(lively_model).config | change)


def test_a_mistral_slides_only_in_the_listed_layers_on_transformers_too(tmp_path):
    folder = write_model(
        tmp_path, "mistral", **LIVELY, **VARIANTS["mistral, some layers sliding"][1]
    )
    prompt, model = some_tokens(40), reference(folder)
    edit_json(folder / "config.json", next_years_idea=1, head_dim=None)

    engine = make_predictor(folder).engine

    assert engine.description.startswith("transformers")
    assert_follows(model, prompt, generate(engine, prompt)[0])


def test_what_publishers_and_trainers_note_in_a_config_keeps_it_tuned(lively_model):
    notes = {"_name_or_path": "a/b", "unsloth_fixed": True, "is_llama_config": True, "top_k": 50}
    notes |= {"rope_interleaved": False, "transformers.js_config": {}, "sliding_window": None}
    assert is_tuned(Checkpoint(lively_model).config | notes)


def test_bfloat16_stays_close(lively_model):
    prompt = some_tokens(150)
    for tape in generate(tuned(lively_model, dtype=torch.bfloat16), prompt, count=3, seed=0):
        assert_follows(reference(lively_model), prompt, tape, tolerance=0.3)


def rows_per_pass(engine, monkeypatch):
    passes, forward = [], engine.backend.forward

    def counting(chunks):
        passes.append(sum(len(chunk.tokens) for chunk in chunks))
        return forward(chunks)

    monkeypatch.setattr(engine.backend, "forward", counting)
    return passes


def test_the_prompt_is_computed_once_and_the_steps_end_with_the_last_candidate(
    lively_model, monkeypatch
):
    engine = tuned(lively_model)
    passes = rows_per_pass(engine, monkeypatch)
    generate(engine, some_tokens(150), limits=[1, 2, 2, 5])
    assert passes == [128, 22, 3, 1, 1, 1]


def cached_tokens(engine, prompt):
    return engine.generate(Job(prompt, Sampling(1), [Tape()]))


def test_the_next_turn_reuses_its_prefix_even_after_other_conversations(lively_model):
    engine, first = tuned(lively_model), some_tokens(300)
    assert cached_tokens(engine, first) == 0
    assert cached_tokens(engine, some_tokens(300, seed=1)) == 0
    assert cached_tokens(engine, first + some_tokens(40)) == 256
    assert cached_tokens(engine, first[:256]) == 128
    assert cached_tokens(engine, [4, *first[1:]]) == 0


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_a_cached_prefix_changes_not_one_bit(dtype, lively_model):
    warm, prompt = tuned(lively_model, dtype=dtype), some_tokens(400)
    generate(warm, prompt[:290])
    cold = tuned(lively_model, dtype=dtype)
    assert generate(warm, prompt, count=3, seed=5) == generate(cold, prompt, count=3, seed=5)


def test_the_prefix_cache_keeps_to_its_budget_and_loses_the_oldest_ends_first(lively_model):
    block_bytes = 2 * 4 * 128 * 16 * 4
    engine, old, new = (
        tuned(lively_model, prefix_bytes=3 * block_bytes),
        *(some_tokens(257, seed) for seed in (1, 2)),
    )
    cached_tokens(engine, old)
    cached_tokens(engine, new)
    assert [cached_tokens(engine, new), cached_tokens(engine, old)] == [256, 128]
    uncached = tuned(lively_model, prefix_bytes=0)
    assert [cached_tokens(uncached, old), cached_tokens(uncached, old)] == [0, 0]


def test_a_fixed_step_forgets_the_request_before(lively_model):
    engine, model = tuned(lively_model, record=eager), reference(lively_model)
    for length in (200, 30, 90):
        prompt = some_tokens(length, seed=length)
        for tape in generate(engine, prompt, count=3):
            assert_follows(model, prompt, tape)


def test_a_fixed_step_never_waits_for_the_host(lively_model):
    """On the meta device, as in a recording, any attempt to read a tensor's value raises."""
    meta = torch.device("meta")
    network = Network(Weights(Checkpoint(lively_model)), torch.float32, meta, lambda: None)
    sizes = [(2, 4), (2, 4), (2, 4), (2, 8), (2, 4, 8)]
    inputs = Inputs(*(torch.zeros(size, dtype=torch.long, device=meta) for size in sizes))
    assert network.forward(torch.empty(2**20, device=meta), inputs, 4).shape[:2] == (2, 4)


def stale(step):
    step()
    return lambda: None


def refusing(step):
    raise RuntimeError("operation not permitted when stream is capturing")


@pytest.mark.parametrize(("record", "reason"), [(stale, "off by"), (refusing, "not permitted")])
def test_a_graph_that_fails_its_self_test_gives_way_with_a_warning(record, reason, lively_model):
    engine, prompt = tuned(lively_model, record=record), some_tokens(20)
    [note] = engine.notes
    assert reason in note
    assert_follows(reference(lively_model), prompt, generate(engine, prompt, count=2)[1])


def test_a_recording_may_run_the_step_without_spoiling_it(lively_model):
    def rehearsing(step):
        for _ in range(3):
            step()
        return step

    engine, prompt = tuned(lively_model, record=rehearsing), some_tokens(20)
    assert engine.notes == []
    assert_follows(reference(lively_model), prompt, generate(engine, prompt, count=2)[1])


@pytest.mark.parametrize("record", [None, eager])
def test_nan_in_one_request_does_not_reach_the_next(record, tmp_path):
    folder = write_model(tmp_path)
    weights = load_file(folder / "model.safetensors")
    weights["model.embed_tokens.weight"][4] = torch.nan
    save_file(weights, folder / "model.safetensors")
    engine = tuned(folder, record=record)
    with pytest.raises(NotFinite):
        generate(engine, [*some_tokens(140), 4])
    assert len(generate(engine, some_tokens(10), max_tokens=3, seed=0)[0].tokens) == 3


def test_the_tuned_engine_needs_nothing_but_torch_and_safetensors():
    code = """
import sys
import stages.predictor.engines.tuned.engine, stages.predictor.engines.compiled.engine
print({"transformers", "pydantic", "structlog", "aiohttp", "statemachine"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
