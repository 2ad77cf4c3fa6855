"""What depends on where a model will run, found before hours go into quantizing it."""

import contextlib
from collections.abc import Callable

from stages.errors import StageError
from stages.pipeline.preflight.defaults import with_defaults
from stages.pipeline.preflight.draft import check_engine
from stages.predictor.engines.protocol import Sampling
from stages.predictor.engines.vllm import refuse_unsupported
from stages.predictor.footprint import longest_context
from stages.runtimes.kubernetes.gpus import USUAL_CHAT_TOKENS, runs_on_gpus, split_for
from stages.runtimes.local.budget import Budget
from stages.settings import StageSettings
from statemachine.inputs.generation import SamplingInput
from statemachine.results.preflight import PreflightResult
from statemachine.submission import Submission

_IN_A_POD = {"predictor_vllm_url": None, "predictor_device": "cpu"}


def fit_to_hardware(
    submission: Submission,
    result: PreflightResult,
    settings: StageSettings,
    log: Callable[[str], None],
) -> PreflightResult:
    """Gives the model as much context as there is memory for. Raises StageError."""
    checked = submission.model_copy(update={"preflight": result})
    model, in_cluster = checked.checked_model, settings.runtime == "kserve"
    on_gpus = in_cluster and runs_on_gpus(model, settings)
    if checked.served_params.context_tokens:
        if on_gpus:
            longest = _longest_on_gpus(checked, settings)
        elif in_cluster:
            longest = longest_context(model, settings.model_copy(update=_IN_A_POD))
        else:
            longest = longest_context(model, settings, Budget(settings).memory_bytes)
        checked = _with_context(checked, longest)
        log(f"A prompt and its reply may have {checked.served_params.total_tokens:,} tokens.")
    if on_gpus and (split := split_for(checked, settings)):
        log(f"It will run on {split.gpus} of the {settings.kube_gpu_memory_gb:g} GB GPUs.")
    if on_gpus or (settings.predictor_vllm_url and not in_cluster):
        drawing = checked.served_params.model_dump(include=set(SamplingInput.model_fields))
        has_draft = on_gpus and bool(result.draft) and settings.predictor_speculate
        refuse_unsupported(Sampling(1, **drawing), has_draft=has_draft)
    if result.draft and not on_gpus:
        check_engine(checked, settings, in_cluster=in_cluster)
    assert checked.preflight
    return checked.preflight


def _with_context(checked: Submission, longest: int) -> Submission:
    assert checked.preflight
    result = with_defaults(checked.preflight, checked.spec, longest)
    return checked.model_copy(update={"preflight": result})


def _longest_on_gpus(checked: Submission, settings: StageSettings) -> int:
    """A long context alone gets a model no more GPUs."""
    fewest = split_for(_with_context(checked, USUAL_CHAT_TOKENS), settings)
    longest = checked.served_params.total_tokens
    while longest > USUAL_CHAT_TOKENS:
        with contextlib.suppress(StageError):
            if split_for(_with_context(checked, longest), settings) == fewest:
                break
        longest = max(longest // 2, USUAL_CHAT_TOKENS)
    return longest
