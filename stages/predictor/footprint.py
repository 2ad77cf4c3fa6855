"""How much memory a predictor needs at its peak, on this machine's CPU. It imports no torch."""

import contextlib
from pathlib import Path

from stages.predictor.engines.protocol import MAX_GENERATED
from stages.settings.predictor import PredictorSettings
from statemachine.inputs.generation import GenerationParams
from statemachine.inputs.spec import Profile
from statemachine.results.preflight import CheckedModel
from statemachine.submission import Submission

REWARD_BATCH = 8

_PROCESS_BYTES = 700 * 2**20
"""Python with torch imported, and the process that renders a chat template."""
_TRANSFORMERS_BYTES = 250 * 2**20
_COMPILER_BYTES = 100 * 2**20
_TUNED = ("Llama", "Mistral", "Qwen2", "Qwen3", "Gemma2", "Gemma3", "Phi3")
_PAGE_SLACK = 128
"""Tokens that a candidate's first and last pages may hold beside its own."""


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
    tuned = settings.predictor_tuned and model.architecture.removesuffix("ForCausalLM") in _TUNED
    remote = settings.predictor_vllm_url is not None
    compiled = tuned and settings.predictor_compiled and not remote

    total = _PROCESS_BYTES + (_TRANSFORMERS_BYTES if reward or not (tuned or remote) else 0)
    total += _COMPILER_BYTES if compiled else 0
    if not remote:
        float32 = submission.spec.quantization is Profile.NONE and _stored_as_float32(model)
        width = 4 if float32 or not (_has_bfloat16() if bfloat16 is None else bfloat16) else 2
        if tuned:
            cache = _tuned_cache(width * cache_numbers(model), params, settings)
        else:
            tokens = max(length, min(params.best_of * length, MAX_GENERATED))
            cache = 2 * width * cache_numbers(model) * tokens
        total += ((compiled and _as_quantized(submission)) or _weights(model, width)) + cache
    if reward:
        tokens = min(length, reward.context_tokens or length)
        rows = (REWARD_BATCH if compiled or remote else min(params.best_of, REWARD_BATCH)) + 1
        total += _weights(reward, 4) + 4 * cache_numbers(reward) * rows * tokens
    return total


def _tuned_cache(token_bytes: int, params: GenerationParams, settings: PredictorSettings) -> int:
    generated = min(params.best_of * params.max_output_tokens, MAX_GENERATED)
    running = one = token_bytes * (
        params.max_input_tokens + generated + params.best_of * _PAGE_SLACK
    )
    if settings.predictor_compiled:
        running = max(one, min(settings.predictor_batch_mb * 2**20, settings.predictor_batch * one))
    # Blocks of the prefix cache are small, so a tiny model takes very long to fill it.
    return running + min(settings.predictor_prefix_cache_mb * 2**20, 16 * one)


def _as_quantized(submission: Submission) -> int | None:
    """The compiled kernels read the quantizer's integers as they are. Other kinds may not be."""
    assert submission.preflight
    model, artifacts = submission.preflight.model, submission.artifacts
    if not artifacts or artifacts.model.size_bytes >= 0.9 * min(
        model.size_bytes, 2 * model.num_parameters
    ):
        return None
    stored = artifacts.model.size_bytes
    # Scales are widened to float32, and the output layer is a copy of the embedding.
    return round(1.15 * stored + min(stored, 4 * 80_000 * _hidden(model)))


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
