"""What preflight refuses, or warns of, because of the GPUs and vLLM."""

import pytest

from stages.errors import StageError
from stages.pipeline.preflight.gpus import check_gpus
from stages.predictor.engines.protocol import EngineUnavailable, Job, Sampling
from stages.predictor.engines.vllm import VllmEngine
from stages.settings import StageSettings
from tests.integration.serving.completions_server import completions_server
from tests.unit.gpus.published import on_gpus, submission_of

CAPABILITIES = (7.0, 7.5, 8.0, 8.9, 9.0, 10.0, 12.0)
INT8, FP8 = {"type": "int", "num_bits": 8}, {"type": "float", "num_bits": 8}
INT4 = {"type": "int", "num_bits": 4, "group_size": 128}


def upload(stored_as, weights, activations=None):
    group = {"weights": weights, "input_activations": activations}
    return {"format": f"{stored_as}-quantized", "config_groups": {"group_0": group}}


def checked(submission, settings):
    return check_gpus(submission, submission.preflight, settings, lambda line: None)


def refusal(submission, capability):
    try:
        checked(submission, on_gpus(80, kube_gpu_capability=capability))
    except StageError as error:
        return error.failure
    return None


@pytest.mark.parametrize(
    ("name", "profile", "uploaded_as", "runs_on"),
    [
        ("Llama-3-8B", "none", None, CAPABILITIES),
        ("Llama-3-8B", "w8a8", None, (7.5, 8.0, 8.9, 9.0)),
        ("Llama-3-8B", "fp8", None, CAPABILITIES[1:]),
        ("Llama-3-8B", "w4a16", None, CAPABILITIES[1:]),
        ("Gemma-3-27B", "fp8", None, CAPABILITIES[2:]),
        ("Mixtral-8x7B", "w8a8", None, CAPABILITIES),  # which passes through
        ("SmolLM2-360M", "w8a8", None, CAPABILITIES),  # which runs on CPUs
        ("Llama-3-8B", "fp8", upload("int", INT8, INT8), (7.5, 8.0, 8.9, 9.0)),
        ("Llama-3-8B", "w8a8", upload("float", FP8, FP8), CAPABILITIES[1:]),
        ("Llama-3-8B", "w8a8", upload("pack", INT8), CAPABILITIES[1:]),
        ("Llama-3-8B", "w8a8", upload("pack", INT4, FP8), (9.0,)),
        ("Llama-3-8B", "w8a8", upload("pack", INT4 | {"actorder": "weight"}), CAPABILITIES[1:]),
        ("Llama-3-8B", "w8a8", upload("pack", INT4 | {"actorder": "group"}), ()),
        ("Llama-3-8B", "w8a8", upload("int", INT8), ()),
        ("Llama-3-8B", "w8a8", upload("int", INT8 | {"symmetric": False}, INT8), ()),
    ],
)
def test_what_will_be_stored_decides_where_a_model_runs(name, profile, uploaded_as, runs_on):
    submission = submission_of(name, profile, uploaded_as)

    assert tuple(each for each in CAPABILITIES if not refusal(submission, each)) == runs_on
    assert bool(refusal(submission, None)) == (not runs_on)


def test_a_refusal_names_the_cause_and_the_fix():
    ours = refusal(submission_of("Llama-3-8B"), 12)
    theirs = refusal(submission_of("Llama-3-8B", uploaded_as=upload("int", INT8, INT8)), 10)

    assert (ours.code, ours.fault) == ("unsupported_on_gpus", "submission")
    assert ours.message == (
        "vLLM can't run acme/Llama-3-8B as w8a8: int8 activations need a compute capability below "
        "10.0 (Blackwell), and the cluster's GPUs have 12.0. "
        "Set quantization to fp8, w4a16 or none."
    )
    assert "is already quantized" in theirs.message
    assert "Submit the original model, and set quantization to fp8" in theirs.message


def test_a_clusters_gpus_mean_nothing_to_the_local_runtime():
    submission = submission_of("Llama-3-8B")
    settings = StageSettings(kube_gpu_memory_gb=80, kube_gpu_capability=10)

    assert checked(submission, settings) == submission.preflight


@pytest.mark.parametrize(
    ("settings", "temperature", "warned"),
    [
        (on_gpus(), 2.5, True),
        (on_gpus(), 2, False),
        (StageSettings(predictor_vllm_url="http://127.0.0.1:1"), 2.5, True),
        (StageSettings(), 2.5, False),
    ],
)
def test_a_temperature_that_vllm_will_not_get_is_warned_of(settings, temperature, warned):
    result = checked(submission_of("Llama-3-8B", temperature=temperature), settings)

    assert ["sampled at 2" in warning for warning in result.warnings] == [True] * warned


@pytest.mark.parametrize(("asked", "sent"), [(1.5, 1.5), (5, 2)])
def test_vllm_is_sent_no_temperature_over_two(asked, sent):
    job = Job([1], Sampling(1, temperature=asked), [None])

    with completions_server(misbehave=lambda handler: handler.start(503)) as server:
        with pytest.raises(EngineUnavailable):
            VllmEngine(server.url, "tiny_v1", 1).generate(job)
        [(_, body)] = server.requests

    assert body["temperature"] == sent
