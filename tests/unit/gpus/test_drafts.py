"""How a draft model is passed on to vLLM."""

import json

import pytest

from stages.errors import StageError
from stages.predictor.engines.protocol import Sampling
from stages.predictor.engines.vllm import refuse_unsupported
from tests.unit.gpus.published import on_gpus, pod_of, submission_of, vllm_flags


def drafted(name, draft_name):
    submission, draft = submission_of(name), submission_of(draft_name)
    stored = draft.artifacts.model.model_copy(update={"prefix": "acme-chat-v1-draft/1/"})
    return submission.model_copy(
        update={
            "preflight": submission.preflight.model_copy(update={"draft": draft.preflight.model}),
            "artifacts": submission.artifacts.model_copy(update={"draft": stored}),
        }
    )


def test_vllm_gets_the_draft_and_room_for_it_on_the_same_gpus():
    pod = pod_of(drafted("Llama-3-70B", "Llama-3-8B"), on_gpus(90))
    flags = vllm_flags(pod)
    config = json.loads(flags["--speculative-config"])

    assert (config["method"], config["model"]) == ("draft_model", "/mnt/models/draft")
    assert config["draft_tensor_parallel_size"] == int(flags["--tensor-parallel-size"]) == 2
    assert not config["use_heterogeneous_vocab"]
    assert pod["initContainers"][0]["command"][-1] == "s3://models/acme-chat-v1-draft/1/"

    alone = vllm_flags(pod_of(submission_of("Llama-3-70B"), on_gpus(90)))
    assert (alone["--tensor-parallel-size"], alone.get("--speculative-config")) == ("1", None)


def test_a_draft_whose_heads_the_gpus_can_not_share_is_refused():
    with pytest.raises(StageError, match="can't divide the heads"):
        pod_of(drafted("Llama-3-70B", "SmolLM2-360M"), on_gpus())


@pytest.mark.parametrize("given", [{"min_p": 0.1}, {"logit_bias": {5: 1.0}}])
def test_what_vllm_does_not_take_with_a_draft_is_refused_by_name(given):
    refuse_unsupported(Sampling(1, **given), has_draft=False)
    with pytest.raises(StageError, match=f"takes no {next(iter(given))}"):
        refuse_unsupported(Sampling(1, **given), has_draft=True)


def test_a_greedy_request_may_have_any_temperature():
    refuse_unsupported(Sampling(1, temperature=1e6, top_k=1, min_p=0.1), has_draft=True)
