"""The dimensions of a Llama, Mistral or Qwen2 model, and its rotary frequencies."""

import math
from dataclasses import dataclass
from typing import Any, Self

import torch
from torch import Tensor

_DEFAULTS: dict[str, dict[str, Any]] = {
    "llama": {"max_position_embeddings": 2048},
    "mistral": {
        "max_position_embeddings": 131072,
        "num_key_value_heads": 8,
        "sliding_window": 4096,
    },
    "qwen2": {"max_position_embeddings": 32768, "num_key_value_heads": 32, "sliding_window": 4096},
}
_SIZES = ("vocab_size", "hidden_size", "intermediate_size", "num_hidden_layers")
_ROPE_TYPES = ("default", "dynamic", "linear", "llama3", "yarn")


def _rope(config: dict[str, Any]) -> dict[str, Any]:
    rope = dict(config.get("rope_scaling") or config.get("rope_parameters") or {})
    rope.setdefault("rope_type", rope.get("type", "default"))
    rope.setdefault("rope_theta", config.get("rope_theta", 10_000.0))
    return rope


def supported(config: dict[str, Any], longest: int = 0) -> bool:
    """Whether the engine computes this model, for sequences of up to `longest` tokens."""
    rope = _rope(config)
    # Past the trained length, dynamic scaling changes with every token, so no prefix is reusable.
    if rope["rope_type"] == "dynamic" and longest > config.get("max_position_embeddings", 0):
        return False
    return (
        config.get("model_type") in _DEFAULTS
        and all(size in config for size in (*_SIZES, "num_attention_heads"))
        and config.get("hidden_act", "silu") in ("silu", "swish")
        and rope["rope_type"] in _ROPE_TYPES
        and not any(isinstance(value, dict) for value in rope.values())
        and (rope.get("partial_rotary_factor") or config.get("partial_rotary_factor") or 1) == 1
    )


@dataclass(frozen=True)
class Shape:
    vocabulary: int
    hidden: int
    intermediate: int
    heads: int
    kv_heads: int
    head_size: int
    epsilon: float
    tied: bool
    windows: tuple[int | None, ...]
    """For each layer, how many tokens it looks back, the present one included."""
    frequencies: Tensor
    amplitude: float

    @classmethod
    def of(cls, config: dict[str, Any]) -> Self:
        config = _DEFAULTS[config["model_type"]] | config
        vocabulary, hidden, intermediate, layers = (config[size] for size in _SIZES)
        heads = config["num_attention_heads"]
        head_size = config.get("head_dim") or hidden // heads
        frequencies, amplitude = _frequencies(config, head_size)
        return cls(
            vocabulary=vocabulary,
            hidden=hidden,
            intermediate=intermediate,
            heads=heads,
            kv_heads=config.get("num_key_value_heads") or heads,
            head_size=head_size,
            epsilon=config.get("rms_norm_eps", 1e-6),
            tied=config.get("tie_word_embeddings", False),
            windows=tuple(_window(config, layer) for layer in range(layers)),
            frequencies=frequencies,
            amplitude=amplitude,
        )


def _window(config: dict[str, Any], layer: int) -> int | None:
    slides = config["model_type"] == "mistral"
    if config["model_type"] == "qwen2" and config.get("use_sliding_window"):
        kinds = config.get("layer_types")
        first = config.get("max_window_layers", 28)
        slides = kinds[layer] == "sliding_attention" if kinds else layer >= first
    return config["sliding_window"] if slides else None


def _frequencies(config: dict[str, Any], head_size: int) -> tuple[Tensor, float]:
    rope = _rope(config)
    kind, theta, factor = rope["rope_type"], rope["rope_theta"], rope.get("factor")
    plain = 1.0 / theta ** (torch.arange(0, head_size, 2).float() / head_size)
    if kind in ("default", "dynamic"):
        return plain, 1.0
    if kind == "linear":
        return plain / rope["factor"], 1.0

    # The other two keep the fast frequencies, slow the slow ones down, and blend in between.
    key = "original_max_position_embeddings"
    trained = config.get(key) or rope.get(key) or config["max_position_embeddings"]
    factor = factor or config["max_position_embeddings"] / trained
    if kind == "llama3":
        low, high = rope["low_freq_factor"], rope["high_freq_factor"]
        slowed = (high - plain * trained / math.tau) / (high - low or 1e-6)
        return plain.lerp(plain / factor, slowed.clamp(0, 1)), 1.0

    def pair_with(turns: float) -> float:
        return head_size * math.log(trained / (turns * math.tau)) / (2 * math.log(theta))

    def gain(weight: float = 1) -> float:
        return 1 + 0.1 * weight * math.log(max(factor, 1))

    low, high = pair_with(rope.get("beta_fast") or 32), pair_with(rope.get("beta_slow") or 1)
    if rope.get("truncate", True):
        low, high = math.floor(low), math.ceil(high)
    low, high = max(low, 0), min(high, head_size - 1)
    slowed = (torch.arange(head_size // 2) - low) / (high - low or 0.001)
    amplitude = gain()
    if rope.get("mscale") and rope.get("mscale_all_dim"):
        amplitude = gain(rope["mscale"]) / gain(rope["mscale_all_dim"])
    return plain.lerp(plain / factor, slowed.clamp(0, 1)), rope.get("attention_factor") or amplitude
