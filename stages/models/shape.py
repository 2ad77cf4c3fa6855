"""The one reading of a decoder's config.json, for preflight, the memory budget and the engines.

The engines run on a bare machine and preflight runs without torch, so this imports neither
pydantic nor torch.
"""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from stages.models.config_fields import unknown_fields

Config = Mapping[str, Any]

FULL, SLIDING = "full_attention", "sliding_attention"
RECURRENT = ("linear_attention", "mamba", "conv")
TRAINED = "original_max_position_embeddings"
_CONTEXT, _KV_HEADS, _WINDOW = "max_position_embeddings", "num_key_value_heads", "sliding_window"
_TIED = "tie_word_embeddings"
_ROPE_TYPES = ("default", "linear", "llama3", "yarn", "dynamic")


@dataclass(frozen=True)
class Family:
    """How an architecture differs from Llama."""

    defaults: Config = field(default_factory=dict)
    """What its config means by a key left out."""
    biases: tuple[str, ...] = ()
    """Which of the keys `attention_bias` and `mlp_bias` it heeds."""
    tuned: str | None = None
    """Its class in transformers, if the tuned engine computes it."""
    qkv_bias: bool = False
    head_norms: bool = False
    """Each head's queries and keys are normalised before they are rotated."""
    gemma: bool = False
    """As from Gemma 2 on: it scales the embedding, uses GELU, and normalises what a block adds."""
    fused: bool = False
    experts: bool = False
    norms_after: bool = False
    packed_embedding: bool = False
    """Whether vLLM can read its embedding in 4 bits, and not only as floats."""


_ATTENTION, _BOTH = ("attention_bias",), ("attention_bias", "mlp_bias")
_QWEN = {_CONTEXT: 32768, _KV_HEADS: 32, _WINDOW: 4096, "max_window_layers": 28}
_GEMMA = {_KV_HEADS: 4, _WINDOW: 4096, _TIED: True, "head_dim": 256, "query_pre_attn_scalar": 256}
_GEMMA2 = {_CONTEXT: 8192, "attn_logit_softcapping": 50.0, "final_logit_softcapping": 30.0}
_GEMMA3 = {_CONTEXT: 131072, "rope_theta": 1e6, "rope_local_base_freq": 1e4}
_PHI3 = {_CONTEXT: 4096, TRAINED: 4096, "rms_norm_eps": 1e-5}
FAMILIES = {
    "llama": Family({_CONTEXT: 2048}, _BOTH, "LlamaForCausalLM", packed_embedding=True),
    "mistral": Family(
        {_CONTEXT: 131072, _KV_HEADS: 8, _WINDOW: 4096},
        (),
        "MistralForCausalLM",
        packed_embedding=True,
    ),
    "mixtral": Family({_KV_HEADS: 8}, experts=True),
    "qwen2": Family(_QWEN, (), "Qwen2ForCausalLM", qkv_bias=True, packed_embedding=True),
    "qwen3": Family(
        _QWEN | {"head_dim": 128},
        _ATTENTION,
        "Qwen3ForCausalLM",
        head_norms=True,
        packed_embedding=True,
    ),
    "gemma": Family({_KV_HEADS: 16, _TIED: True, "head_dim": 256}, _ATTENTION),
    "gemma2": Family(_GEMMA | _GEMMA2, _ATTENTION, "Gemma2ForCausalLM", gemma=True),
    "gemma3_text": Family(
        _GEMMA | _GEMMA3,
        _ATTENTION,
        "Gemma3ForCausalLM",
        head_norms=True,
        gemma=True,
        packed_embedding=True,
    ),
    "phi3": Family(_PHI3, (), "Phi3ForCausalLM", fused=True, packed_embedding=True),
    "granite": Family({}, _BOTH),
    "smollm3": Family({_KV_HEADS: 4, _TIED: True}, _BOTH),
    "olmo2": Family({}, _ATTENTION, norms_after=True),
    "olmo3": Family({}, _ATTENTION, norms_after=True),
    "ministral3": Family({_KV_HEADS: 8, "head_dim": 128}),
}


class NotStated(Exception):
    """The config leaves a size to transformers' defaults."""


def stated(config: Config, *keys: str) -> int | None:
    """The first of them that is a positive whole number."""
    return next((n for key in keys if type(n := config.get(key)) is int and n > 0), None)


def number(config: Config, key: str, default: int | None = None) -> int:
    value = default if config.get(key) is None else config[key]
    if value is None:
        raise NotStated
    if type(value) is not int or value <= 0:
        raise ValueError(f"{key} is {value!r}, not a positive whole number")
    return value


def is_tuned(config: Config, longest: int = 0) -> bool:
    """Whether the tuned engine computes this model, for sequences of up to `longest` tokens."""
    try:
        shape = ModelShape(config)
        if not (shape.family.tuned and shape.vocabulary and shape.intermediate):
            return False
    except NotStated:
        return False
    key, activations = "hidden_act", ("silu", "swish")
    if shape.family.gemma:
        key, activations = "hidden_activation", ("gelu_pytorch_tanh", "gelu_new")
    return (
        config.get(key, activations[0]) in activations
        and not config.get("use_bidirectional_attention")
        and not unknown_fields(config)
        and config.get("layer_types") in (None, shape.layer_types)
        and longest <= (shape.fixed_rope_tokens or sys.maxsize)
        and all(
            (rope["rope_type"] in _ROPE_TYPES or _is_longrope(rope))
            and (rope["share"] == 1 or shape.model_type == "phi3")
            and not any(isinstance(value, dict) for value in rope.values())
            for rope in (shape.rope(sliding=False), shape.rope(sliding=True))
        )
    )


class ModelShape:
    """Raises NotStated, or ValueError for a size that can't be right in one of the `FAMILIES`."""

    def __init__(self, config: Config, query_rows: int = 0, key_rows: int = 0) -> None:
        """The rows of a layer's projections, if known, tell the heads that a config leaves out."""
        self.model_type = str(config.get("model_type"))
        self.family = FAMILIES.get(self.model_type, Family())
        self.config = config = {**self.family.defaults, **config}
        self.layers = self._size("num_hidden_layers", "n_layer", "n_layers", "num_layers")
        self.hidden = self._size("hidden_size", "n_embd", "d_model", "n_embed")
        head = stated(config, "head_dim") or stated(self.family.defaults, "head_dim")
        self.heads = self._size(
            "num_attention_heads",
            "n_head",
            "n_heads",
            "num_heads",
            default=head and query_rows // head,
        )
        self.head_size = self._size("head_dim", default=head or max(1, self.hidden // self.heads))
        self.kv_heads = self._size(
            _KV_HEADS, "num_kv_heads", default=key_rows // self.head_size or self.heads
        )
        is_multi_query = config.get("multi_query") and not config.get("new_decoder_architecture")
        if is_multi_query and self.model_type not in FAMILIES:
            self.kv_heads = 1
        self.tied = bool(config.get(_TIED))
        self.epsilon: float = config.get("rms_norm_eps", 1e-6)
        self.embedding_scale: float = self.hidden**0.5 if self.family.gemma else 1.0
        # transformers reads Gemma 3's cap on scores, but does not apply it.
        self.score_cap = config["attn_logit_softcapping"] if self.model_type == "gemma2" else None
        self.logit_cap = config.get("final_logit_softcapping") if self.family.gemma else None

    @cached_property
    def vocabulary(self) -> int:
        return self._size("vocab_size")

    @cached_property
    def intermediate(self) -> int:
        return self._size("intermediate_size")

    @property
    def score_scale(self) -> float:
        size = self.config["query_pre_attn_scalar"] if self.family.gemma else self.head_size
        return float(size**-0.5)

    @property
    def cached_numbers(self) -> int:
        """The keys and values of one token, if all layers are alike."""
        return 2 * self.layers * self.kv_heads * self.head_size

    @cached_property
    def layer_types(self) -> list[str]:
        """`FULL`, `SLIDING` or one of `RECURRENT`, for each layer."""
        config, layers = self.config, range(self.layers)
        listed, other = config.get("layer_types"), SLIDING
        match self.model_type:
            case "llama":
                return [FULL] * self.layers
            case "qwen2" | "qwen3" if not config.get("use_sliding_window"):
                return [FULL] * self.layers
            case name if name != "phi3" and isinstance(listed, list) and len(listed) == len(layers):
                return [kind if kind in (SLIDING, *RECURRENT) else FULL for kind in listed]
            case "mistral" | "phi3":
                return [SLIDING] * self.layers
            case "qwen2" | "qwen3":
                first = stated(config, "max_window_layers") or 0
                return [FULL if n < first else SLIDING for n in layers]
            case "gemma2":
                every = 2
            case "gemma3_text":
                every = stated(config, "sliding_window_pattern") or 6
            case _:
                every, other = stated(config, "full_attention_interval") or 1, RECURRENT[0]
        return [other if (n + 1) % every else FULL for n in layers]

    @cached_property
    def windows(self) -> list[int | None]:
        """For each layer, how many tokens it looks back, the present one included."""
        window = stated(self.config, _WINDOW)
        return [window if kind == SLIDING else None for kind in self.layer_types]

    def rope(self, *, sliding: bool) -> dict[str, Any]:
        """The same for the old spelling and the new one. Only Gemma 3's sliding layers differ."""
        config, theta = self.config, self.config.get("rope_theta", 10_000.0)
        old, new = _section(config, "rope_scaling"), _section(config, "rope_parameters")
        rope = old or new
        if self.model_type == "gemma3_text":
            rope = _section(new, FULL) | old
            if sliding:
                rope, theta = _section(new, SLIDING), config["rope_local_base_freq"]
        rope.setdefault("rope_type", rope.get("type", "default"))
        rope.setdefault("rope_theta", theta)
        rope["share"] = (
            rope.get("partial_rotary_factor") or config.get("partial_rotary_factor") or 1
        )
        rope[TRAINED] = stated(config, TRAINED) or stated(rope, TRAINED) or stated(config, _CONTEXT)
        if self.model_type == "phi3" and rope["rope_type"] in ("su", "yarn"):
            rope["rope_type"] = "longrope"
        return rope

    @property
    def fixed_rope_tokens(self) -> int | None:
        """The length past which its rope changes, as `dynamic` rope and `longrope` do."""
        ropes = self.rope(sliding=False), self.rope(sliding=True)
        lengths = [rope[TRAINED] for rope in ropes if _is_longrope(rope)]
        lengths += [stated(self.config, _CONTEXT) for r in ropes if r["rope_type"] == "dynamic"]
        return min(filter(None, lengths), default=None)

    def _size(self, key: str, *aliases: str, default: int | None = None) -> int:
        """Other architectures have other names for a size, and may give it for each layer."""
        if self.model_type in FAMILIES:
            return number(self.config, key, default or None)
        return number({}, key, stated(self.config, key, *aliases) or default or None)


def _section(config: Config, key: str) -> dict[str, Any]:
    return dict(section) if isinstance(section := config.get(key), dict) else {}


def _is_longrope(rope: Config) -> bool:
    return rope["rope_type"] == "longrope" and "short_factor" in rope
