"""The tensors that the usual architectures need, worked out from the config alone.

transformers can say the same of any architecture, but takes seconds to import. It is asked about
whatever is not here, and a test holds each of these to its answer.
"""

from dataclasses import dataclass, field
from typing import Any

from stages.models.config import ModelConfig, Role
from stages.models.hub.tensors import Shape

_MAX_TENSORS = 500_000


@dataclass
class Blueprint:
    base: str
    """The prefix that a checkpoint saved without its head leaves out."""
    embedding: str
    shapes: dict[str, Shape] = field(default_factory=dict)
    linears: list[str] = field(default_factory=list)
    """The names of the Linear modules, besides the head."""
    transposed: list[str] = field(default_factory=list)
    """The weights of Conv1D modules, which have a row for each input."""
    tied_head: bool = False

    def add(self, module: str, *shape: int, bias: int = 0) -> None:
        if len(self.shapes) > _MAX_TENSORS:
            raise ValueError("it describes too many tensors")
        self.shapes[f"{module}.weight"] = shape
        if bias:
            self.shapes[f"{module}.bias"] = (bias,)

    def add_linear(self, module: str, rows: int, columns: int, bias: object = False) -> None:
        self.add(module, rows, columns, bias=rows if bias else 0)
        self.linears.append(module)

    def add_conv1d(self, module: str, inputs: int, outputs: int) -> None:
        self.add(module, inputs, outputs, bias=outputs)
        self.transposed.append(f"{module}.weight")

    def add_head(self, config: ModelConfig, role: Role, tied_by_default: bool) -> None:
        tokens, hidden = self.shapes[self.embedding]
        if role is Role.REWARD:
            self.add("score", config.labels, hidden)
        else:
            self.add("lm_head", tokens, hidden)
            self.tied_head = bool(config.values.get("tie_word_embeddings", tied_by_default))


@dataclass(frozen=True)
class _Decoder:
    """How an architecture differs from Llama, and what its config means by a key left out."""

    tied: bool = False
    key_value_heads: int | None = None
    head_dim: int | None = None
    options: tuple[str, ...] = ()
    """Which of the keys `attention_bias` and `mlp_bias` it heeds."""
    qkv_bias: bool = False
    head_norms: bool = False
    feedforward_norms: bool = False
    fused: bool = False
    experts: bool = False
    norms_after: bool = False


_ATTENTION, _BOTH = ("attention_bias",), ("attention_bias", "mlp_bias")
DECODERS = {
    "llama": _Decoder(options=_BOTH),
    "mistral": _Decoder(key_value_heads=8),
    "mixtral": _Decoder(key_value_heads=8, experts=True),
    "qwen2": _Decoder(key_value_heads=32, qkv_bias=True),
    "qwen3": _Decoder(key_value_heads=32, head_dim=128, options=_ATTENTION, head_norms=True),
    "gemma": _Decoder(True, 16, 256, _ATTENTION),
    "gemma2": _Decoder(True, 4, 256, _ATTENTION, feedforward_norms=True),
    "gemma3_text": _Decoder(True, 4, 256, _ATTENTION, head_norms=True, feedforward_norms=True),
    "phi3": _Decoder(fused=True),
    "granite": _Decoder(options=_BOTH),
    "smollm3": _Decoder(True, 4, options=_BOTH),
    "olmo2": _Decoder(options=_ATTENTION, norms_after=True),
    "olmo3": _Decoder(options=_ATTENTION, norms_after=True),
    "ministral3": _Decoder(key_value_heads=8, head_dim=128),
}


class _NotStated(Exception):
    pass


def blueprint(config: ModelConfig, role: Role) -> Blueprint | None:
    """None if only transformers can tell. Raises ValueError for a config that can't be right."""
    try:
        if config.model_type in DECODERS:
            return _decoder(config, role, DECODERS[config.model_type])
        if config.values.get("add_cross_attention"):
            return None
        if config.model_type == "gpt2":
            return _gpt2(config, role)
        if config.model_type in ("bert", "roberta", "xlm-roberta") and role is Role.REWARD:
            return _encoder(config)
    except _NotStated:
        pass
    return None


def _number(values: dict[str, Any], key: str, default: int | None = None) -> int:
    value = default if values.get(key) is None else values[key]
    if value is None:
        raise _NotStated
    if type(value) is not int or value <= 0:
        raise ValueError(f"{key} is {value!r}, not a positive whole number")
    return value


def _decoder(config: ModelConfig, role: Role, family: _Decoder) -> Blueprint:
    values = config.values
    hidden, inner = _number(values, "hidden_size"), _number(values, "intermediate_size")
    heads = _number(values, "num_attention_heads")
    shared = _number(
        {"num_key_value_heads": family.key_value_heads} | values, "num_key_value_heads", heads
    )
    if heads % shared:
        raise ValueError(f"num_key_value_heads ({shared}) does not divide {heads} attention heads")
    head = _number(values, "head_dim", family.head_dim or hidden // heads)
    attention_bias, mlp_bias = (key in family.options and values.get(key) for key in _BOTH)

    plan = Blueprint("model", "model.embed_tokens.weight")
    plan.add("model.embed_tokens", _number(values, "vocab_size"), hidden)
    for number in range(_number(values, "num_hidden_layers")):
        layer = f"model.layers.{number}"
        projections = {"q": heads * head, "k": shared * head, "v": shared * head}
        if family.fused:
            projections = {"qkv": sum(projections.values())}
        for name, rows in projections.items():
            bias = attention_bias or family.qkv_bias
            plan.add_linear(f"{layer}.self_attn.{name}_proj", rows, hidden, bias)
        plan.add_linear(f"{layer}.self_attn.o_proj", hidden, heads * head, attention_bias)
        if family.experts:
            experts = _number(values, "num_local_experts")
            plan.add(f"{layer}.block_sparse_moe.gate", experts, hidden)
            for expert in (f"{layer}.block_sparse_moe.experts.{n}" for n in range(experts)):
                plan.add(f"{expert}.w1", inner, hidden)
                plan.add(f"{expert}.w2", hidden, inner)
                plan.add(f"{expert}.w3", inner, hidden)
        else:
            widths = {"gate_up": 2 * inner} if family.fused else {"gate": inner, "up": inner}
            for name, rows in widths.items():
                plan.add_linear(f"{layer}.mlp.{name}_proj", rows, hidden, mlp_bias)
            plan.add_linear(f"{layer}.mlp.down_proj", hidden, inner, mlp_bias)
        norms = {"input_layernorm": hidden, "post_attention_layernorm": hidden}
        if family.head_norms:
            norms |= {"self_attn.q_norm": head, "self_attn.k_norm": head}
        if family.feedforward_norms:
            norms |= {"pre_feedforward_layernorm": hidden, "post_feedforward_layernorm": hidden}
        if family.norms_after:
            norms["post_feedforward_layernorm"] = norms.pop("input_layernorm")
            norms |= {"self_attn.q_norm": heads * head, "self_attn.k_norm": shared * head}
        for name, width in norms.items():
            plan.add(f"{layer}.{name}", width)
    plan.add("model.norm", hidden)
    plan.add_head(config, role, family.tied)
    return plan


def _gpt2(config: ModelConfig, role: Role) -> Blueprint:
    values = config.values
    hidden = _number(values, "n_embd")
    inner = _number(values, "n_inner", 4 * hidden)
    plan = Blueprint("transformer", "transformer.wte.weight")
    plan.add("transformer.wte", _number(values, "vocab_size"), hidden)
    plan.add("transformer.wpe", _number(values, "n_positions"), hidden)
    for number in range(_number(values, "n_layer")):
        layer = f"transformer.h.{number}"
        plan.add(f"{layer}.ln_1", hidden, bias=hidden)
        plan.add_conv1d(f"{layer}.attn.c_attn", hidden, 3 * hidden)
        plan.add_conv1d(f"{layer}.attn.c_proj", hidden, hidden)
        plan.add(f"{layer}.ln_2", hidden, bias=hidden)
        plan.add_conv1d(f"{layer}.mlp.c_fc", hidden, inner)
        plan.add_conv1d(f"{layer}.mlp.c_proj", inner, hidden)
    plan.add("transformer.ln_f", hidden, bias=hidden)
    plan.add_head(config, role, tied_by_default=True)
    return plan


def _encoder(config: ModelConfig) -> Blueprint:
    values = config.values
    base = config.model_type.removeprefix("xlm-")
    hidden, inner = _number(values, "hidden_size"), _number(values, "intermediate_size")
    plan = Blueprint(base, f"{base}.embeddings.word_embeddings.weight")
    for name, key in (
        ("word", "vocab_size"),
        ("position", "max_position_embeddings"),
        ("token_type", "type_vocab_size"),
    ):
        plan.add(f"{base}.embeddings.{name}_embeddings", _number(values, key), hidden)
    plan.add(f"{base}.embeddings.LayerNorm", hidden, bias=hidden)
    for number in range(_number(values, "num_hidden_layers")):
        layer = f"{base}.encoder.layer.{number}"
        for name in ("self.query", "self.key", "self.value", "output.dense"):
            plan.add_linear(f"{layer}.attention.{name}", hidden, hidden, bias=True)
        plan.add(f"{layer}.attention.output.LayerNorm", hidden, bias=hidden)
        plan.add_linear(f"{layer}.intermediate.dense", inner, hidden, bias=True)
        plan.add_linear(f"{layer}.output.dense", hidden, inner, bias=True)
        plan.add(f"{layer}.output.LayerNorm", hidden, bias=hidden)
    pooler, scorer = "classifier.dense", "classifier.out_proj"
    if base == "bert":
        pooler, scorer = "bert.pooler.dense", "classifier"
    plan.add_linear(pooler, hidden, hidden, bias=True)
    plan.add(scorer, config.labels, hidden, bias=config.labels)
    return plan
