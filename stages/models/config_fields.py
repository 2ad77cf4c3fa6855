"""The fields of config.json that the tuned engine knows. Any other may change the computation."""

import re
from collections.abc import Mapping
from typing import Any

_COMPUTED = """
    attention_bias head_dim hidden_act hidden_size intermediate_size max_position_embeddings
    mlp_bias model_type num_attention_heads num_hidden_layers num_key_value_heads
    original_max_position_embeddings partial_rotary_factor rms_norm_eps rope_parameters rope_scaling
    rope_theta tie_word_embeddings vocab_size compression_config quantization_config
"""
_QWEN = "layer_types max_window_layers sliding_window use_sliding_window"
_GEMMA = """
    attn_logit_softcapping final_logit_softcapping hidden_activation layer_types
    query_pre_attn_scalar sliding_window sliding_window_size use_bidirectional_attention
"""
_OF_FAMILY = {
    "mistral": "layer_types sliding_window",
    "qwen2": _QWEN,
    "qwen3": _QWEN,
    "gemma2": _GEMMA,
    "gemma3_text": f"{_GEMMA} rope_local_base_freq sliding_window_pattern",
    "phi3": "sliding_window",
}
_WITHOUT_EFFECT = """
    architectures auto_map cache_implementation chunk_size_feed_forward dtype finetuning_task
    gradient_checkpointing id2label initializer_range is_decoder is_llama_config label2id
    model_name num_labels pretraining_tp problem_type tf_legacy_loss tie_encoder_decoder
    tokenizer_class torch_dtype torchscript transformers.js_config use_bfloat16 use_cache
    diversity_penalty do_sample early_stopping length_penalty max_length min_length num_beam_groups
    num_beams num_return_sequences remove_invalid_values repetition_penalty temperature top_k top_p
    typical_p
"""
"""They describe the file, training or sampling. transformers 4 often wrote all of its defaults."""
_FORMS_WITHOUT_EFFECT = re.compile(
    r"(_|unsloth_|output_|return_dict).*|.*_(token_id|version|dropout|pdrop|ngram_size)"
)
_USUAL_VALUES: dict[str, Any] = {
    "add_cross_attention": False,
    "interleave_factor": 1,
    "is_causal": True,
    "is_encoder_decoder": False,
    "pruned_heads": {},
    "rope_interleaved": False,
    "use_mrope": False,
}
_ROPE = """
    attention_factor beta_fast beta_slow factor high_freq_factor long_factor low_freq_factor mscale
    mscale_all_dim original_max_position_embeddings partial_rotary_factor rope_theta rope_type
    short_factor truncate type
"""


def unknown_fields(config: Mapping[str, Any]) -> list[str]:
    """A field that is null says nothing."""
    own = _OF_FAMILY.get(str(config.get("model_type")), "")
    known = {*_COMPUTED.split(), *own.split(), *_WITHOUT_EFFECT.split()}
    unknown = [
        key
        for key, value in config.items()
        if not (key in known or _FORMS_WITHOUT_EFFECT.fullmatch(key))
        and value not in (None, _USUAL_VALUES.get(key))
    ]
    return unknown + _in_rope(config.get("rope_scaling")) + _in_rope(config.get("rope_parameters"))


def _in_rope(section: object) -> list[str]:
    unknown = []
    for key, value in section.items() if isinstance(section, dict) else ():
        if isinstance(value, dict):  # One for each kind of layer.
            unknown += _in_rope(value)
        elif value is not None and key not in _ROPE.split():
            unknown.append(key)
    return unknown
