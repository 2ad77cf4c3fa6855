"""Tiny multimodal repos, saved as transformers saves them."""

import re

import torch
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForImageTextToText

from tests.integration.intake.uploads import edit_weights
from tests.tiny_models import CHATML, SHAPE, write_tokenizer

_TEXT = SHAPE | {"head_dim": 32, "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
_SEEING = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2}
_SIGLIP = _SEEING | {"num_hidden_layers": 1, "image_size": 28, "patch_size": 14}
_QWEN_VISION = {"depth": 1, "hidden_size": 32, "intermediate_size": 32, "num_heads": 2}
_SLIDING = {"sliding_window": 8, "layer_types": ["sliding_attention", "full_attention"]}
_SHARING = {
    "num_hidden_layers": 4,
    "num_kv_shared_layers": 2,
    "sliding_window": 8,
    "layer_types": ["sliding_attention", "full_attention"] * 2,
}
_PER_LAYER = {"vocab_size_per_layer_input": 384, "hidden_size_per_layer_input": 32}
_QWEN3_5 = {
    "layer_types": ["linear_attention", "full_attention"],
    "linear_key_head_dim": 32,
    "linear_value_head_dim": 32,
    "linear_num_key_heads": 2,
    "linear_num_value_heads": 4,
    "rope_parameters": {
        "rope_type": "default",
        "partial_rotary_factor": 0.25,
        "mrope_section": [2, 1, 1],
    },
}


def _three_axes(*sections):
    return {"rope_parameters": {"rope_type": "default", "mrope_section": list(sections)}}


FAMILIES = {
    "gemma3": (_SLIDING, {"vision_config": _SIGLIP, "mm_tokens_per_image": 4}),
    "gemma3n": (
        _SHARING
        | _PER_LAYER
        | {"laurel_rank": 8, "activation_sparsity_pattern": [0.9] + [0.0] * 3},
        {},
    ),
    "gemma4": (
        _SHARING | _PER_LAYER | {"global_head_dim": 64},
        {"vision_config": _SEEING | {"num_hidden_layers": 1, "num_key_value_heads": 2}},
    ),
    "gemma4_unified": (
        _SLIDING | {"global_head_dim": 64},
        {"vision_config": {"mm_embed_dim": 32, "output_proj_dims": 32, "patch_size": 2}},
    ),
    "qwen3_5": (_QWEN3_5, {"vision_config": _QWEN_VISION | {"out_hidden_size": 64}}),
    "qwen3_vl": (
        _three_axes(6, 5, 5),
        {"vision_config": _QWEN_VISION | {"out_hidden_size": 64, "deepstack_visual_indexes": [0]}},
    ),
    "qwen2_5_vl": (
        _three_axes(4, 2, 2) | {"head_dim": 16},
        {"vision_config": _QWEN_VISION | {"out_hidden_size": 64}},
    ),
    "mistral3": (
        {"model_type": "mistral"},
        {"vision_config": _SIGLIP | {"model_type": "pixtral"}, "tie_word_embeddings": False},
    ),
    "idefics3": ({"model_type": "llama"}, {"vision_config": _SIGLIP, "pad_token_id": 0}),
}


def write_multimodal(folder, family, dtype=torch.float32, **text):
    """Returns the model that was saved."""
    write_tokenizer(folder, CHATML)
    own, outer = FAMILIES[family]
    torch.manual_seed(0)
    text = _TEXT | {"vocab_size": 384} | own | text
    if family == "gemma3n":
        return _write_gemma3n(folder, text, dtype)
    config = AutoConfig.for_model(family, text_config=text, **outer)
    model = AutoModelForImageTextToText.from_config(config).to(dtype).eval()
    model.save_pretrained(folder)
    return model


def _write_gemma3n(folder, text, dtype):
    """Its vision tower needs timm and pillow, so a stray tensor stands in for it."""
    config = AutoConfig.for_model("gemma3n_text", **text)
    model = AutoModelForCausalLM.from_config(config).to(dtype).eval()
    model.save_pretrained(folder)
    rename(folder, r"^model\.(language_model\.)?", "model.language_model.")
    edit_weights(folder, {"model.vision_tower.timm_model.conv_stem.weight": torch.ones(4, 4)})
    (folder / "config.json").write_text(
        '{"model_type": "gemma3n", "architectures": ["Gemma3nForConditionalGeneration"], '
        '"vision_config": {"model_type": "gemma3n_vision"}, '
        f'"text_config": {config.to_json_string()}}}'
    )
    return model


def rename(folder, pattern, replacement, file="model.safetensors"):
    tensors = load_file(folder / file).items()
    renamed = {re.sub(pattern, replacement, name): value.clone() for name, value in tensors}
    save_file(renamed, folder / file, metadata={"format": "pt"})
