"""How much memory a predictor needs at its peak, on this machine's CPU. It imports no torch."""

import contextlib
from pathlib import Path

from stages.predictor.engines.protocol import MAX_GENERATED
from stages.settings.predictor import PredictorSettings
from statemachine.inputs.spec import Profile
from statemachine.results.preflight import CheckedModel
from statemachine.submission import Submission

REWARD_BATCH = 8

_PROCESS_BYTES = 700 * 2**20
"""Python with torch imported, and the process that renders a chat template."""
_TRANSFORMERS_BYTES = 250 * 2**20
_TUNED = ("LlamaForCausalLM", "MistralForCausalLM", "Qwen2ForCausalLM")


def memory_bytes(
    submission: Submission,
    settings: PredictorSettings | None = None,
    *,
    bfloat16: bool | None = None,
) -> int:
    """An estimate for a submission that has passed preflight."""
    assert submission.preflight
    settings = settings or PredictorSettings.model_construct()
    model, reward = submission.preflight.model, submission.preflight.reward
    params = submission.preflight.fit(submission.spec.generation_params)
    length = params.max_input_tokens + params.max_output_tokens
    tuned = settings.predictor_tuned and model.architecture in _TUNED
    remote = settings.predictor_vllm_url is not None

    total = _PROCESS_BYTES + (_TRANSFORMERS_BYTES if reward or not (tuned or remote) else 0)
    if not remote:
        float32 = submission.spec.quantization is Profile.NONE and _stored_as_float32(model)
        width = 4 if float32 or not (_has_bfloat16() if bfloat16 is None else bfloat16) else 2
        if tuned:
            generated = min(params.best_of * params.max_output_tokens, MAX_GENERATED)
            cache = width * cache_numbers(model) * (params.max_input_tokens + generated)
            # Blocks of the prefix cache are small, so a tiny model takes very long to fill it.
            cache += min(settings.predictor_prefix_cache_mb * 2**20, 16 * cache)
        else:
            tokens = max(length, min(params.best_of * length, MAX_GENERATED))
            cache = 2 * width * cache_numbers(model) * tokens
        total += _weights(model, width) + cache
    if reward:
        tokens = min(length, reward.context_tokens or length)
        rows = min(params.best_of, REWARD_BATCH) + 1
        total += _weights(reward, 4) + 4 * cache_numbers(reward) * rows * tokens
    return total


def _weights(model: CheckedModel, width: int) -> int:
    """With the copies that exist while the largest matrix, the output layer, is converted."""
    return round(
        width * (model.num_parameters + min(model.num_parameters, 60_000 * _hidden(model)))
    )


def _hidden(model: CheckedModel) -> float:
    """A transformer has about 12 h² parameters a layer, and a layer for each 100 of its width h."""
    return float((model.num_parameters * 100 / 12) ** (1 / 3))


def cache_numbers(model: CheckedModel) -> int:
    """Keys and values of one token, if no heads share them."""
    return round(2 * _hidden(model) ** 2 / 100)


def _stored_as_float32(model: CheckedModel) -> bool:
    return model.size_bytes > 3 * model.num_parameters


def _has_bfloat16() -> bool:
    with contextlib.suppress(OSError):
        return "avx512_bf16" in Path("/proc/cpuinfo").read_text()
    return False
