from stages.predictor.footprint import memory_bytes
from stages.settings.predictor import PredictorSettings
from statemachine.results.preflight import CheckedModel, PreflightResult
from statemachine.results.quantize import Artifact, QuantizeResult
from tests.submissions import make_submission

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
    assert 0.5 * GB < needs(checked(100_000)) < GB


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
