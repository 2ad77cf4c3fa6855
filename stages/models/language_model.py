"""The language model inside a model that also sees or hears, as a text model of its own.

Every engine then runs it as it runs any other, with no image library and no processor files.
"""

import re
from collections.abc import Collection, Mapping
from typing import Any

from stages.models.classes import classes_for, is_multimodal
from stages.models.hub.tensors import HEAD, StoredTensor

_WRAPPERS = r"(?:thinker\.)?(?:model\.)*(?:(?:language_model|text_model)\.(?:model\.)*)+"
"""transformers has written `language_model.model.`, `model.language_model.` and repeats of them."""
_WRAPPED = re.compile(rf"{_WRAPPERS}(?P<rest>.+)")
_HEADS = ("lm_head.", "score.")
_OTHER_SENSES = re.compile(
    r"(.*\.)?(visual|vision_\w+|audio_\w+|embed_(vision|audio)|multi_modal_projector|mtp)\..*"
)
_READS_BOTH_WAYS = ("paligemma",)
"""Their language models were trained to attend to the whole prompt, as no causal one does."""
_SHARED = ("bos_token_id", "pad_token_id", "dtype", "torch_dtype", "transformers_version")
_OUTER_WINS = ("id2label", "label2id", "num_labels", "quantization_config", "compression_config")
_IMPLIED_TYPES = {"mistral3": "mistral", "llava": "llama", "llava_next": "llama"}
_QWEN2_VL = {"model_type": "qwen2", "rope_theta": 1e6, "rms_norm_eps": 1e-5}
_SAME_AS: dict[str, dict[str, Any]] = {
    "qwen2_vl_text": _QWEN2_VL,
    "qwen2_5_vl_text": _QWEN2_VL,
    "qwen3_vl_text": {"model_type": "qwen3", "rope_theta": 5e5},
    "gemma4_unified_text": {
        "model_type": "gemma4_text",
        "hidden_size_per_layer_input": 0,
        "sliding_window": 1024,
        "max_position_embeddings": 262144,
    },
}
"""Types that transformers or vLLM can't run alone, and the type that computes the same for text."""


def _sizes(tokens: int, hidden: int, inner: int, layers: int, heads: int) -> dict[str, int]:
    widths = {"vocab_size": tokens, "hidden_size": hidden, "intermediate_size": inner}
    return widths | {"num_hidden_layers": layers, "num_attention_heads": heads}


DEFAULT_SIZES = {
    "gemma3_text": _sizes(262208, 2304, 9216, 26, 8) | {"max_position_embeddings": 131072},
    "llama": _sizes(32000, 4096, 11008, 32, 32) | {"max_position_embeddings": 2048},
    "mistral": _sizes(32000, 4096, 14336, 32, 32) | {"max_position_embeddings": 131072},
    "qwen2": _sizes(151936, 4096, 22016, 32, 32) | {"max_position_embeddings": 32768},
}
"""transformers 4 left out of a `text_config` each value that was its default."""


def language_config(whole: Mapping[str, Any]) -> dict[str, Any] | None:
    """None unless this is a multimodal model whose language model transformers can run alone."""
    kind, nested = whole["model_type"], whole.get("text_config")
    if not is_multimodal(kind) or kind in _READS_BOTH_WAYS or whole.get("is_encoder_decoder"):
        return None
    if isinstance(nested, dict):
        text = dict(nested)
    elif "hidden_size" in whole:
        text = {k: v for k, v in whole.items() if not k.endswith("_config") and k != "model_type"}
    else:
        return None
    if text.get("model_type") in (None, kind):
        text["model_type"] = _IMPLIED_TYPES.get(kind, f"{kind}_text")
    if same := _SAME_AS.get(str(text["model_type"])):
        text = same | _with_plain_positions(text) | {"model_type": same["model_type"]}
    if str(text["model_type"]) not in classes_for("CAUSAL_LM"):
        return None
    text |= {key: whole[key] for key in _SHARED if key in whole and text.get(key) is None}
    text |= {key: whole[key] for key in _OUTER_WINS if whole.get(key)}
    if endings := [*_listed(whole.get("eos_token_id")), *_listed(text.get("eos_token_id"))]:
        text["eos_token_id"] = endings[0] if len(set(endings)) == 1 else [*dict.fromkeys(endings)]
    return DEFAULT_SIZES.get(text["model_type"], {}) | text


def _listed(ids: object) -> list[int]:
    return [n for n in (ids if isinstance(ids, list) else [ids]) if type(n) is int]


def _with_plain_positions(text: dict[str, Any]) -> dict[str, Any]:
    """Qwen numbers a token in time, height and width. For text the three are the same."""
    for key in ("rope_scaling", "rope_parameters"):
        if isinstance(rope := text.get(key), dict):
            kind = rope.get("rope_type", rope.get("type"))
            rope = {k: v for k, v in rope.items() if k != "type" and not k.startswith("mrope")}
            rope["rope_type"] = "default" if kind in (None, "mrope") else kind
            text = text | {key: rope}
    return text


def is_wrapped(names: Collection[str]) -> bool:
    return any(map(_WRAPPED.fullmatch, names))


def language_name(name: str, wrapped: bool) -> str | None:
    """What the text model calls a tensor of the whole. None if it is no part of it."""
    if _OTHER_SENSES.fullmatch(name):
        return None
    if found := _WRAPPED.fullmatch(name):
        return found["rest"] if found["rest"].startswith(_HEADS) else f"model.{found['rest']}"
    return name if name.startswith(_HEADS) or not wrapped else None


def tying(whole: Mapping[str, Any], tensors: Collection[str]) -> dict[str, bool]:
    """Some versions of transformers go by the outer config and some by the inner one.

    So the outer one counts only where the tensors bear it out.
    """
    tied = HEAD not in tensors
    return {"tie_word_embeddings": tied} if whole.get("tie_word_embeddings") is tied else {}


def language_quantization(
    stated: Mapping[str, Any], tensors: Mapping[str, StoredTensor]
) -> dict[str, Any]:
    """A config of compressed-tensors names modules, which now have other names."""

    def renamed(target: object) -> object:
        if not isinstance(target, str):
            return target
        return re.sub(r"(model\\?\.)?(language|text)_model(\\?\.model)?", "model", target)

    groups = stated.get("config_groups")
    groups = dict(groups) if isinstance(groups, dict) else {}
    for name, group in groups.items():
        if isinstance(group, dict) and isinstance(targets := group.get("targets"), list):
            groups[name] = group | {"targets": list(map(renamed, targets))}
    matrices = [n for n, t in tensors.items() if n.endswith(".weight") and len(t.shape) == 2]
    plain = [n for n in dict.fromkeys([*matrices, HEAD]) if f"{n}_scale" not in tensors]
    ignored = [name.removesuffix(".weight") for name in plain]
    return {**stated, "config_groups": groups, "ignore": ignored}
