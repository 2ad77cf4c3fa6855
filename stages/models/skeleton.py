"""Loads a checkpoint's shapes, with no data, into transformers' own model. It imports torch."""

import gc
import os
import re
from collections.abc import Iterable
from typing import Any

from stages.models.config import Role, invalid_config
from stages.models.fit import Fit, FitRequest
from stages.models.hub.tensors import HEAD
from stages.models.tokenizer import as_folder
from stages.processes.child_job import serve

_BLOCK_LINEAR = re.compile(r".*\.\d+\.(.*\.)?(\w*attn|\w*attention|mlp|feed_forward|ffn|fc\d)\b.*")
"""Other Linear layers, such as a state-space mixer's, are often read by `.weight`, not called."""


def fit_skeleton(request: FitRequest) -> Fit:
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSequenceClassification
    from transformers.conversion_mapping import get_model_conversion_mapping
    from transformers.core_model_loading import convert_and_load_state_dict_in_model
    from transformers.modeling_utils import LoadStateDictConfig
    from transformers.pytorch_utils import Conv1D

    reward = request.role is Role.REWARD
    auto: Any = AutoModelForSequenceClassification if reward else AutoModelForCausalLM
    # From a file, in which transformers has its own spelling for infinity.
    with as_folder({"config.json": request.config.encode()}) as folder:
        try:
            config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
            with torch.device("meta"):
                model = auto.from_config(config, trust_remote_code=False, dtype=torch.float32)
        except Exception as error:  # Each architecture has its own ways to reject a config.
            raise invalid_config(request.repo, " ".join(str(error).split())) from None
    parameters = model.num_parameters()
    embedding_rows = model.get_input_embeddings().weight.shape[0]
    weights = {module: f"{name}.weight" for name, module in model.named_modules()}
    embedding = weights[model.get_input_embeddings()]
    linears = [
        name for name, module in model.named_modules() if isinstance(module, torch.nn.Linear)
    ]
    inside = [
        name
        for name in linears
        if _BLOCK_LINEAR.fullmatch(name)
        and f"{name}.weight" in request.shapes
        and type(model.get_submodule(name)) is torch.nn.Linear
    ]

    # The steps of from_pretrained that decide what is missing. It would also allocate the model.
    renamings: Any = get_model_conversion_mapping(model)
    report, _ = convert_and_load_state_dict_in_model(
        model=model,
        state_dict={k: torch.empty(shape, device="meta") for k, shape in request.shapes.items()},
        load_config=LoadStateDictConfig(
            device_map={"": "meta"},
            dtype=torch.float32,
            weight_mapping=renamings,
        ),
    )
    for pair in model.all_tied_weights_keys.items():
        if not report.missing_keys.issuperset(pair):
            report.missing_keys.difference_update(pair)
    names = {name: name for name in request.shapes if name not in report.unexpected_keys}
    model._adjust_missing_and_unexpected_keys(report)
    stored_as, rearranged = _loaded_names(model, names, renamings)
    ties = [pair for pair in model.all_tied_weights_keys.items() if pair != (HEAD, embedding)]
    if not _loads_quantized(model, inside, renamings):
        inside = []
    return Fit(
        names=names,
        missing=sorted({*report.missing_keys, *report.conversion_errors}),
        misshapen={name: (tuple(a), tuple(b)) for name, a, b in sorted(report.mismatched_keys)},
        linears=inside,
        other_linears=[name for name in linears if name not in inside],
        stored_as=stored_as,
        rearranged=rearranged,
        transposed=[stored_as.get(n, n) for m, n in weights.items() if isinstance(m, Conv1D)],
        tied_head=HEAD in model.all_tied_weights_keys,
        other_tied=[stored_as.get(name, name) for pair in ties for name in pair],
        embedding=embedding,
        embedding_rows=embedding_rows,
        parameters=parameters,
    )


def _loaded_names(
    model: Any, stored: Iterable[str], renamings: list[Any]
) -> tuple[dict[str, str], list[str]]:
    """The stored name of each parameter, and the names on both sides of any conversion."""
    from transformers.core_model_loading import WeightConverter, rename_source_key

    converters = [step for step in renamings if isinstance(step, WeightConverter)]
    plain = [step for step in renamings if not isinstance(step, WeightConverter)]
    known, prefix = model.state_dict(), model.base_model_prefix
    stored_as, rearranged = {}, set()
    for name in stored:
        loaded, converter = rename_source_key(name, plain, converters, prefix, known)
        if loaded not in known and name in known:
            loaded, converter = name, None
        if converter:
            rearranged |= {name, loaded}
        else:
            stored_as[loaded] = name
    return stored_as, sorted(rearranged)


def _loads_quantized(model: Any, linears: list[str], renamings: list[Any]) -> bool:
    """Not if loading splits or joins tensors, or reaches for a `weight` that packing removes."""
    from transformers.core_model_loading import WeightConverter

    if any(isinstance(step, WeightConverter) for step in renamings):
        return False
    for name in linears:
        del model.get_submodule(name).weight
    try:
        model.initialize_weights()
    except AttributeError:
        return False
    return True


if __name__ == "__main__":
    os.environ["HF_HUB_OFFLINE"] = "1"  # A config may name other repos.
    gc.disable()  # Nearly all of this process's time goes to imports, which make no garbage.
    serve(FitRequest, lambda request, _: fit_skeleton(request))
