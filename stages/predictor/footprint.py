"""How much memory a predictor needs at its peak, on a CPU or on a GPU. It imports no torch."""

import contextlib
import math
import sys
from pathlib import Path
from typing import Literal

from stages.models.shape import FAMILIES
from stages.predictor.engines.limits import PAGE_SLACK, CacheLimits, kernels_suit
from stages.predictor.gpu_drivers import may_use_gpu
from stages.settings.predictor import PredictorSettings
from statemachine.inputs.generation import GenerationParams
from statemachine.inputs.spec import Profile
from statemachine.results.preflight import CheckedModel
from statemachine.submission import Submission

REWARD_BATCH = 8
REWARD_TOKENS = 9216
"""The tokens of a reward model's batch, unless a single sequence has more."""

_PROCESS_BYTES = 160 * 2**20
"""Python with its libraries and the compiler, and the process that renders a chat template."""
_TOKEN_BYTES = 1300
"""For each token of the vocabulary: in the tokenizer, in that of the grammars, and in logits."""
_TORCH_BYTES = 500 * 2**20
_TRANSFORMERS_BYTES = 250 * 2**20
_CUDA_BYTES = 2**30
"""CUDA's context, its libraries' workspaces, and the activations of recorded steps."""
_Engine = Literal["compiled", "torch", "transformers"]
_COPIES: dict[_Engine, float] = {"compiled": 1, "torch": 1.5, "transformers": 2}
"""Memory for each byte of the cache, with the parts of it that a step copies."""
_USEFUL_CONTEXT = 8192
_USUAL_VOCABULARY = 80_000


def memory_bytes(
    submission: Submission,
    settings: PredictorSettings | None = None,
    *,
    bfloat16: bool | None = None,
) -> int:
    """An estimate for a submission that has passed preflight."""
    assert submission.preflight
    settings = settings or PredictorSettings.model_construct()
    model, reward = submission.checked_model, submission.preflight.reward
    params, artifacts = submission.served_params, submission.artifacts
    if settings.predictor_vllm_url:
        return _process(model, settings, None, has_reward=bool(reward)) + _reward(submission)
    engine = engine_of(model, settings, params.total_tokens)
    total = _process(model, settings, engine, has_reward=bool(reward)) + _reward(submission)
    bfloat16 = _has_bfloat16() if bfloat16 is None else bfloat16
    quantized = _is_quantized(model, submission.spec.quantization)
    width = _width(model, quantized, bfloat16)
    total += _at_rest(model, engine, width, artifacts.model.size_bytes if artifacts else None)
    limits = cache_limits(params, settings, on_gpu=False)
    if draft := settings.predictor_speculate and submission.preflight.draft:
        stored = artifacts.draft.size_bytes if artifacts and artifacts.draft else None
        total += _draft(draft, engine, stored, limits, bfloat16=bfloat16)
    return total + _cache(model, engine, _cache_width(engine, quantized, width), limits)


def gpu_bytes(submission: Submission, settings: PredictorSettings, *, bfloat16: bool = True) -> int:
    """The same for the memory of a GPU, where all weights are floats. 0 if it needs none."""
    total = _reward(submission)
    if not settings.predictor_vllm_url:
        model, params = submission.checked_model, submission.served_params
        engine = engine_of(model, settings, params.total_tokens, on_gpu=True)
        width = _width(model, _is_quantized(model, submission.spec.quantization), bfloat16)
        total += _weights(model, width)
        total += _cache(model, engine, width, limits := cache_limits(params, settings, on_gpu=True))
        draft = submission.preflight and submission.preflight.draft
        if draft and settings.predictor_speculate:
            total += _draft(draft, engine, None, limits, bfloat16=bfloat16)
    return total and total + _CUDA_BYTES


def longest_context(
    model: CheckedModel, settings: PredictorSettings, budget_bytes: float = math.inf
) -> int:
    """How much of its context a model gets by default.

    That is as much as the batch and the prefix cache have memory for, which costs nothing more.
    If that is little, the model gets more, as far as it then still fits in the budget.
    """
    context = model.context_tokens or _USEFUL_CONTEXT
    if settings.predictor_vllm_url:
        return context
    context, on_gpu = min(context, _longest_tuned(model)), settings.predictor_device == "cuda"
    engine, layout = engine_of(model, settings, context, on_gpu=on_gpu), model.layout
    quantized = _is_quantized(model)
    width = _width(model, quantized, on_gpu or _has_bfloat16())
    token_bytes = _COPIES[engine] * _cache_width(engine, quantized, width) * cache_numbers(model)
    allowance = settings.batch_bytes(on_gpu=on_gpu) + settings.predictor_prefix_cache_mb * 2**20
    stored = layout.stored_bytes if layout else None
    spare = (
        budget_bytes - _process(model, settings, engine) - _at_rest(model, engine, width, stored)
    )
    affordable = spare / token_bytes - 2 * PAGE_SLACK
    tokens = max(allowance / token_bytes - PAGE_SLACK, min(_USEFUL_CONTEXT, affordable), 1024)
    return min(context, int(tokens) // 256 * 256)


def cache_limits(
    params: GenerationParams, settings: PredictorSettings, *, on_gpu: bool
) -> CacheLimits:
    return CacheLimits(
        longest=params.total_tokens,
        generated=min(params.generated_tokens, params.total_tokens),
        candidates=params.best_of,
        requests=settings.predictor_batch,
        batch_bytes=settings.batch_bytes(on_gpu=on_gpu),
        prefix_bytes=settings.predictor_prefix_cache_mb * 2**20,
    )


def engine_of(
    model: CheckedModel, settings: PredictorSettings, longest: int, *, on_gpu: bool = False
) -> _Engine:
    dimensions = model.layout and model.layout.dimensions
    tuned = any(family.tuned == model.architecture for family in FAMILIES.values())
    if model.layout:
        tuned &= bool(dimensions and dimensions.tuned)
    if not (tuned and settings.predictor_tuned and longest <= _longest_tuned(model)):
        return "transformers"
    heads_fit = not dimensions or all(kernels_suit(each.numbers // 2) for each in dimensions.cache)
    return "compiled" if settings.predictor_compiled and heads_fit and not on_gpu else "torch"


def _longest_tuned(model: CheckedModel) -> int:
    """Only transformers can change a rope as a sequence grows."""
    dimensions = model.layout and model.layout.dimensions
    return (dimensions and dimensions.fixed_rope_tokens) or sys.maxsize


def _is_quantized(model: CheckedModel, profile: Profile = Profile.NONE) -> bool:
    """A model may have been published quantized, whatever its profile."""
    return bool(model.layout.codings) if model.layout else profile is not Profile.NONE


def _width(model: CheckedModel, quantized: bool, bfloat16: bool) -> int:
    """The bytes of a float."""
    return 2 if bfloat16 and (quantized or not _stored_as_float32(model)) else 4


def _cache_width(engine: _Engine, quantized: bool, width: int) -> int:
    """The compiled kernels compute unquantized weights in float32."""
    return 4 if engine == "compiled" and not quantized else width


def _process(
    model: CheckedModel,
    settings: PredictorSettings,
    engine: _Engine | None,
    *,
    has_reward: bool = False,
) -> int:
    """All but weights and caches. Beside vLLM there is no engine."""
    on_transformers = has_reward or engine == "transformers"
    on_torch = on_transformers or engine == "torch" or (engine and may_use_gpu(settings))
    libraries = (_TORCH_BYTES if on_torch else 0) + (_TRANSFORMERS_BYTES if on_transformers else 0)
    dimensions = model.layout and model.layout.dimensions
    vocabulary = (dimensions and dimensions.vocabulary) or _USUAL_VOCABULARY
    return _PROCESS_BYTES + libraries + _TOKEN_BYTES * vocabulary


def _at_rest(model: CheckedModel, engine: _Engine, width: int, stored_bytes: int | None) -> int:
    packed = _as_quantized(model, width, stored_bytes) if engine == "compiled" else None
    return packed or _weights(model, width)


def _cache(model: CheckedModel, engine: _Engine, width: int, limits: CacheLimits) -> int:
    token_bytes = width * cache_numbers(model)
    if engine == "transformers":
        return round(_COPIES[engine] * token_bytes * limits.unpaged_tokens)
    return round(_COPIES[engine] * limits.total_bytes(token_bytes))


def _draft(
    draft: CheckedModel, engine: _Engine, stored: int | None, limits: CacheLimits, *, bfloat16: bool
) -> int:
    quantized = _is_quantized(draft)
    width = _width(draft, quantized, bfloat16)
    cache = _cache(draft, engine, _cache_width(engine, quantized, width), limits.for_draft())
    return _at_rest(draft, engine, width, stored) + cache


def _reward(submission: Submission) -> int:
    assert submission.preflight
    if not (reward := submission.preflight.reward):
        return 0
    params = submission.served_params
    tokens = min(params.total_tokens, reward.context_tokens or params.total_tokens)
    # The candidates' shared prefix, and a batch of them.
    held = tokens + max(tokens, min(REWARD_BATCH * tokens, REWARD_TOKENS))
    return _weights(reward, 4) + 4 * cache_numbers(reward) * held


def _as_quantized(model: CheckedModel, width: int, stored: int | None) -> int | None:
    """The compiled kernels read the quantizer's integers as they are. Other kinds may not be."""
    codings, head = model.layout.codings if model.layout else (), _head_numbers(model)
    as_floats = 2 * model.num_parameters
    if not (model.layout and model.layout.as_published):
        as_floats = min(model.size_bytes, as_floats)
    if not stored or stored >= 0.9 * as_floats:
        return None
    if model.layout and not model.layout.plain_integers:
        if any(coding.weights != "int4" or coding.reordered for coding in codings):
            return None
        stored *= 2  # With their zero points taken off, they need a byte each.
    # The scales of groups are widened to float32, and the output layer may copy the embedding.
    growth = 1.03 if codings and not any(coding.group for coding in codings) else 1.15
    packed = growth * stored + min(stored, width * head)
    return round(max(packed, min(6 * head, 3 * stored)))  # That layer's copies as it is packed.


def _weights(model: CheckedModel, width: int) -> int:
    """With the copies that exist while the largest matrix, the output layer, is converted."""
    head = min(model.num_parameters, _head_numbers(model))
    heads = 2 if model.layout and model.layout.untied else 1
    return width * (model.num_parameters + heads * head)


def _head_numbers(model: CheckedModel) -> int:
    """Of the output layer. Without the model's dimensions, for a vocabulary of a usual size."""
    dimensions = model.layout and model.layout.dimensions
    return (dimensions and dimensions.vocabulary * dimensions.hidden) or round(
        _USUAL_VOCABULARY * _hidden(model)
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
