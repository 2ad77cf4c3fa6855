"""The config.json of a stored model, which both transformers and vLLM must read rightly."""

import re
from typing import Any

from stages.models.config import ModelConfig
from stages.quantize.scheme import Scheme

_IN_GEMMA3NS_DECODER = re.compile(r"model\.(per_layer_model_projection|altup_projections\.\d+)")


def stored_config(config: ModelConfig, scheme: Scheme) -> dict[str, Any]:
    if not (stated := scheme.config() if scheme.tensors else config.quantization):
        return config.values
    if config.model_type == "gemma3n_text" and isinstance(ignored := stated.get("ignore"), list):
        stated = stated | {"ignore": [_in_either_place(str(module)) for module in ignored]}
    return config.values | {"quantization_config": stated}


def _in_either_place(module: str) -> str:
    """vLLM keeps these one level down. If it misses one, it takes it as quantized and gives NaN."""
    if found := _IN_GEMMA3NS_DECODER.fullmatch(module):
        return rf"re:model\.(self_decoder\.)?{re.escape(found[1])}$"
    return module
