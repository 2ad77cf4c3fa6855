"""How much memory a predictor needs at its peak, on a CPU or on a GPU. It imports no torch."""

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
_COMPILER_BYTES = 100 * 2**20
_CUDA_BYTES = 2**30
"""CUDA's context, its libraries' workspaces, and the activations of recorded steps."""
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
    tuned, remote = _is_tuned(model, settings), settings.predictor_vllm_url is not None
    compiled = tuned and settings.predictor_compiled and not remote
    total = _PROCESS_BYTES + (_TRANSFORMERS_BYTES if reward or not (tuned or remote) else 0)
    total += _COMPILER_BYTES if compiled else 0
    if not remote:
        width = _width(submission, _has_bfloat16() if bfloat16 is None else bfloat16)
        total += (compiled and _as_quantized(submission)) or _weights(model, width)
        room = settings.batch_bytes(on_gpu=False)
        total += _cache(submission, settings, width, room, compiled=compiled)
    return total + _reward(submission, settings)


def gpu_bytes(submission: Submission, settings: PredictorSettings) -> int:
    """The same for the memory of a GPU, where all weights are floats. 0 if it needs none."""
    assert submission.preflight
    total = _reward(submission, settings)
    if not settings.predictor_vllm_url:
        width, room = _width(submission, bfloat16=True), settings.batch_bytes(on_gpu=True)
        total += _weights(submission.preflight.model, width)
        total += _cache(submission, settings, width, room, compiled=False)
    return total and total + _CUDA_BYTES


def _is_tuned(model: CheckedModel, settings: PredictorSettings) -> bool:
    return settings.predictor_tuned and model.architecture.removesuffix("ForCausalLM") in _TUNED


def _width(submission: Submission, bfloat16: bool) -> int:
    """The bytes of a float."""
    assert submission.preflight
    model = submission.preflight.model
    float32 = submission.spec.quantization is Profile.NONE and _stored_as_float32(model)
    return 2 if bfloat16 and not float32 else 4


def _cache(
    submission: Submission, settings: PredictorSettings, width: int, room: int, *, compiled: bool
) -> int:
    assert submission.preflight
    model, params = submission.preflight.model, submission.served_params
    token_bytes, length = width * cache_numbers(model), params.total_tokens
    if not _is_tuned(model, settings):
        return 2 * token_bytes * max(length, min(params.best_of * length, MAX_GENERATED))
    generated = min(params.best_of * params.generated_tokens, MAX_GENERATED)
    generated = max(generated, params.generated_tokens)
    one = token_bytes * (params.max_input_tokens + generated + params.best_of * _PAGE_SLACK)
    # On torch, the running requests are copied when one joins or leaves.
    running = (1 if compiled else 2) * max(one, min(room, settings.predictor_batch * one))
    # Blocks of the prefix cache are small, so a tiny model takes very long to fill it.
    return running + min(settings.predictor_prefix_cache_mb * 2**20, 16 * one)


def _reward(submission: Submission, settings: PredictorSettings) -> int:
    assert submission.preflight
    if not (reward := submission.preflight.reward):
        return 0
    params = submission.served_params
    tokens = min(params.total_tokens, reward.context_tokens or params.total_tokens)
    batched = settings.predictor_vllm_url or _is_tuned(submission.preflight.model, settings)
    rows = (REWARD_BATCH if batched else min(params.best_of, REWARD_BATCH)) + 1
    return _weights(reward, 4) + 4 * cache_numbers(reward) * rows * tokens


def _as_quantized(submission: Submission) -> int | None:
    """The compiled kernels read the quantizer's integers as they are. Other kinds may not be."""
    assert submission.preflight
    model, artifacts = submission.preflight.model, submission.artifacts
    if not artifacts or artifacts.model.size_bytes >= 0.9 * min(
        model.size_bytes, 2 * model.num_parameters
    ):
        return None
    if model.layout and not model.layout.plain_integers:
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
    """Keys and values of one token. Without the model's dimensions, as if no heads shared them."""
    if model.layout and model.layout.dimensions and model.layout.dimensions.cache:
        return model.layout.dimensions.cache_numbers
    return round(2 * _hidden(model) ** 2 / 100)


def _stored_as_float32(model: CheckedModel) -> bool:
    return model.size_bytes > 3 * model.num_parameters


def _has_bfloat16() -> bool:
    with contextlib.suppress(OSError):
        return "avx512_bf16" in Path("/proc/cpuinfo").read_text()
    return False
