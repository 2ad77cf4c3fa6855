import pytest

from stages.predictor.footprint import longest_context, memory_bytes
from stages.settings.predictor import PredictorSettings
from statemachine.results.layout import CacheLayers, Coding, Dimensions, Layout
from statemachine.results.preflight import CheckedModel, PreflightResult
from statemachine.results.quantize import Artifact, QuantizeResult
from tests.submissions import make_submission
from tests.unit.gpus.published import CONFIGS, submission_of

GB = 10**9


def checked(parameters, architecture="LlamaForCausalLM", width=2):
    return CheckedModel(
        repo="acme/chat",
        commit="0",
        architecture=architecture,
        num_parameters=parameters,
        size_bytes=width * parameters,
    )


def needs(model, reward=None, settings=None, **fields):
    submission = make_submission(preflight=PreflightResult(model=model, reward=reward), **fields)
    return memory_bytes(submission, settings, bfloat16=True)  # Whatever this machine has.


def test_a_tiny_model_costs_about_one_process():
    assert 0.2 * GB < needs(checked(100_000)) < 0.4 * GB


@pytest.mark.parametrize("choice", [{"predictor_compiled": False}, {"predictor_device": "cuda"}])
def test_torch_is_charged_only_to_a_predictor_that_imports_it(choice):
    model, on_cpu = checked(100_000), PredictorSettings(predictor_device="cpu")
    added = needs(model, settings=on_cpu.model_copy(update=choice)) - needs(model, settings=on_cpu)
    assert 0.5 * GB < added < 0.6 * GB


def test_float32_weights_are_counted_in_full():
    assert 28 * GB < needs(checked(7 * GB, width=4), quantization="none") < 36 * GB


def test_more_candidates_a_reward_model_and_copied_caches_cost_more():
    model, many = checked(GB), {"best_of": 16}
    assert needs(model) < needs(model, generation_params=many)
    assert needs(model) + 4 * GB < needs(model, reward=checked(GB))
    other = checked(GB, "GPT2LMHeadModel")
    assert needs(model, generation_params=many) + GB < needs(other, generation_params=many)


def test_beside_vllm_the_weights_are_not_the_predictors():
    settings = PredictorSettings(predictor_vllm_url="http://127.0.0.1:8000")
    assert needs(checked(70 * GB), settings=settings) < GB


def test_quantized_weights_are_counted_as_stored_unless_torch_expands_them():
    def with_stored(size, **settings):
        artifact = Artifact(
            bucket="b", prefix="p/", repo="acme/chat", commit="0", profile="w4a16", size_bytes=size
        )
        artifacts = QuantizeResult(model=artifact)
        return needs(checked(7 * GB), None, PredictorSettings(**settings), artifacts=artifacts)

    assert 5 * GB < with_stored(4 * GB) < 8.5 * GB < with_stored(7 * GB) < 12 * GB
    assert with_stored(4 * GB, predictor_compiled=False) > 14 * GB


def test_the_batch_is_counted_up_to_its_limit():
    def with_limit(megabytes):
        return needs(checked(10**7), settings=PredictorSettings(predictor_batch_mb=megabytes))

    assert with_limit(0) < with_limit(64) == with_limit(32) + 2**25 < with_limit(10**4)
    assert with_limit(10**4) == with_limit(10**5)


def published(parameters, context, layers, kv_heads, head_size, **more):
    """As preflight describes a model that is to be quantized to int8."""
    cache = CacheLayers(count=layers, heads=kv_heads, numbers=2 * head_size)
    dimensions = Dimensions(
        layers=layers, hidden=0, vocabulary=0, cache=(cache,), heads=(), widths=(), **more
    )
    layout = Layout(
        dimensions=dimensions,
        codings=(Coding(weights="int8", activations="int8"),),
        stored_bytes=round(1.04 * parameters),
    )
    fields = {"context_tokens": context, "layout": layout}
    return checked(parameters).model_copy(update=fields)


def as_stored(model):
    size = model.layout.stored_bytes
    return QuantizeResult(
        model=Artifact(
            bucket="b", prefix="p/", repo="acme/chat", commit="0", profile="w8a8", size_bytes=size
        )
    )


def with_context(model, tokens):
    params = {"max_input_tokens": tokens - 64, "best_of": 1}
    return needs(model, artifacts=as_stored(model), generation_params=params)


SMOL_135M = published(135 * 10**6, 8192, 30, 3, 64)
SMOL_360M = published(362 * 10**6, 8192, 32, 5, 64)
SMOL_1700M = published(1711 * 10**6, 8192, 24, 32, 64)
MISTRAL = published(7248 * 10**6, 32768, 32, 8, 128)
LAPTOP = 0.7 * 16 * 2**30


@pytest.mark.parametrize("model", [SMOL_135M, SMOL_360M, SMOL_1700M])
def test_small_models_get_their_whole_context(model):
    assert longest_context(model, PredictorSettings(), LAPTOP) == 8192


@pytest.mark.parametrize("model", [SMOL_135M, SMOL_360M])
def test_a_context_that_fits_in_the_caches_costs_nothing_more(model):
    assert with_context(model, 8192) == needs(model, artifacts=as_stored(model))


def test_a_large_model_gets_what_the_budget_leaves_and_the_settings_can_give_more():
    tight, roomy = (longest_context(MISTRAL, PredictorSettings(), b) for b in (LAPTOP, 10 * LAPTOP))
    assert 3000 < tight <= roomy == 8192
    assert with_context(MISTRAL, tight) <= LAPTOP
    assert longest_context(MISTRAL, PredictorSettings(predictor_batch_mb=9000)) == 32768


@pytest.mark.parametrize(("symmetric", "least", "most"), [(True, 4, 6), (False, 8, 11)])
def test_a_repo_that_arrives_in_four_bits_is_not_charged_for_floats(symmetric, least, most):
    codings = (Coding(weights="int4", symmetric=symmetric, group=128),)
    changes = {"codings": codings, "as_published": True, "stored_bytes": 4 * GB}
    layout = MISTRAL.layout.model_copy(update=changes)
    model = MISTRAL.model_copy(update={"layout": layout, "size_bytes": 4 * GB})
    assert least * GB < with_context(model, 1024) < (most + 1) * GB


def test_a_model_that_the_kernels_cannot_serve_is_charged_for_floats():
    phi = published(3821 * 10**6, 2**17, 32, 32, 96, fixed_rope_tokens=4096)
    assert longest_context(phi, PredictorSettings()) == 4096
    assert with_context(phi, 4200) > with_context(phi, 4096) + 3 * GB
    odd_heads = published(7248 * 10**6, 32768, 32, 8, 100)
    assert with_context(odd_heads, 1024) > 14 * GB > with_context(MISTRAL, 1024)


@pytest.mark.parametrize(
    "change",
    [
        {"hidden_act": "gelu"},
        {"partial_rotary_factor": 0.5},
        {"use_bidirectional_attention": True},
        {"rope_scaling": {"rope_type": "proportional"}},
    ],
)
def test_a_llama_that_the_tuned_engine_refuses_is_charged_as_transformers(change, monkeypatch):
    def charged(**settings):
        return memory_bytes(submission_of("Llama-3-8B"), PredictorSettings(**settings))

    compiled, transformers = charged(), charged(predictor_tuned=False)
    monkeypatch.setitem(CONFIGS, "Llama-3-8B", CONFIGS["Llama-3-8B"] | change)
    assert charged() == transformers > compiled + 4 * GB
