"""Builds a transformers model from a checkpoint, without running any code that came with it."""

import inspect
from typing import Any

import torch
import transformers
from transformers import AutoConfig

from stages.models.shape import ModelShape
from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.protocol import Unloadable
from stages.predictor.engines.tensors import state_dict, torch_governor


def load(
    checkpoint: Checkpoint, classes: Any, kind: str, dtype: torch.dtype, device: torch.device
) -> Any:
    """`classes` is one of transformers' mappings from a config to a model of some `kind`."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    # These fields can name a kernel on the Hub, which transformers would fetch and run.
    fields = _without(checkpoint.config, ("_implementation", "_implementation_internal"))
    model_type = fields.pop("model_type", None)
    if model_type not in transformers.CONFIG_MAPPING:
        raise Unloadable(
            f"transformers does not know the model type {model_type!r}, and a model's own code is "
            "never run. Submit a model of a known type."
        )
    if model_type == "mistral" and fields.get("layer_types"):
        # As from_pretrained does, since Mistral's own class would slide in every layer.
        model_type, fields["head_dim"] = "ministral", ModelShape(checkpoint.config).head_size
    config = AutoConfig.for_model(model_type, **fields)
    if type(config) not in classes:
        raise Unloadable(f"A {model_type} model can't be a {kind}. Submit one that can.")
    model_class = classes[type(config)]
    if model_class.config_class is config.sub_configs.get("text_config"):
        config = config.get_text_config()
    model, report = model_class.from_pretrained(
        None,
        config=config,
        state_dict=dict(state_dict(checkpoint, dtype)),
        dtype=dtype,
        output_loading_info=True,
        ignore_mismatched_sizes=True,
    )
    # transformers fills what is missing or mismatched with random numbers, and carries on.
    if missing := sorted(report["missing_keys"]):
        raise Unloadable(f"The weights lack the tensor {missing[0]}. Upload a complete {kind}.")
    if mismatched := sorted(report["mismatched_keys"]):
        name, found, implied = mismatched[0]
        raise Unloadable(
            f"{name} has the shape {list(found)}, but config.json implies {list(implied)}. "
            "Upload the config that belongs to these weights."
        )
    if device.type == "cpu":
        govern = torch_governor()

        def before_layer(module: torch.nn.Module, inputs: object) -> None:
            govern()

        for layers in model.modules():
            for layer in layers if isinstance(layers, torch.nn.ModuleList) else ():
                layer.register_forward_pre_hook(before_layer)
    return model.to(device).eval()


def accepts(model: Any, argument: str) -> bool:
    return argument in inspect.signature(model.forward).parameters


def cache_name(model: Any) -> str:
    """What the model calls its cache, which depends on its kind and on transformers' version."""
    return next((n for n in ("cache", "cache_params") if accepts(model, n)), "past_key_values")


def _without(config: dict[str, Any], endings: tuple[str, ...]) -> dict[str, Any]:
    return {
        key: _without(value, endings) if isinstance(value, dict) else value
        for key, value in config.items()
        if not key.endswith(endings)
    }
