"""A model's config and tensors, checked against each other without reading any weights."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from stages.errors import StageError
from stages.models.adapter_head import with_labels_of
from stages.models.config import ModelConfig, Role
from stages.models.corrections import correct
from stages.models.fit import Fit
from stages.models.foreign import with_side_file
from stages.models.hub.repo import Repo
from stages.models.hub.safetensors_file import unsupported_dtype
from stages.models.hub.tensors import FLOATS, HEAD, StoredTensor
from stages.models.hub.weights import find_weights, name_some, read_tensors
from stages.models.repacked import obstacle, repacked

_OTHER_HEADS = ("lm_head.", "cls.", "vocab_")
"""Those of the causal and masked language models on which a classifier is trained."""


@dataclass(frozen=True)
class Checkpoint:
    config: ModelConfig
    tensors: list[StoredTensor]
    """Those that the model needs, under the names to store them by."""
    fit: Fit
    size_bytes: int
    weight_files: list[str]
    warnings: list[str]
    wrapped: bool = False
    """Whether the repo has the language model under a prefix, which its tensors here have lost."""
    foreign: str | None = None
    """`AWQ`, `GPTQ` or `FP8`, if the repo is quantized so."""


def read_checkpoint(
    repo: Repo, role: Role, max_gb: float, head: dict[str, StoredTensor] | None = None
) -> Checkpoint:
    """`head` is an adapter's classifier, which takes the place of any head that the repo has.

    It is None unless the repo is an adapter's base.
    """
    files = find_weights(repo)
    config = ModelConfig.read(repo, role)
    size = sum(repo.files[path] for path in files.paths)
    check_size(repo, size, max_gb)
    stored = read_tensors(repo, files)
    config = with_side_file(repo, config, stored)
    if head:
        config = with_labels_of(head, config)
        config.check_labels(f"The adapter on {repo.name}")
        stored = {name: t for name, t in stored.items() if not name.startswith(_OTHER_HEADS)} | head
    found = correct(repo.name, config, role, stored)
    config, stored, shapes, fitted = found.config, found.stored, found.shapes, found.fit
    _refuse_misfit(repo, config, fitted, shapes)

    if config.quantization:
        unneeded = shapes.keys() - fitted.names.keys()
        tensors = [tensor for name, tensor in stored.items() if name not in unneeded]
    else:
        tensors = [replace(stored[old], name=new) for old, new in fitted.names.items()]
        for tensor in tensors:
            if tensor.name.endswith(".weight") and tensor.dtype not in FLOATS:
                raise unsupported_dtype(repo, tensor.name, tensor.dtype)
    if fitted.tied_head:
        tensors = _without_shared_head(tensors)
    warnings = list(found.warnings)
    foreign = next(
        (t.foreign.method.removesuffix("_v2").upper() for t in tensors if t.foreign), None
    )
    if foreign:
        merged = None if head is None else "an adapter is merged into them"
        if why := merged or obstacle(found.foreign, tensors, fitted):
            size = sum(tensor.size for tensor in tensors)
            warnings.append(
                f"The {foreign} weights of {repo.name} are expanded to floats, since {why}. They "
                "are then stored as any others are, and may take more memory than in the repo."
            )
        else:
            tensors, stated = repacked(found.foreign, tensors, fitted)
            config = config.edited(quantization_config=stated)
    # In a .bin many tensors can share the same bytes, and each is written out in full.
    check_size(repo, needed := sum(tensor.size for tensor in tensors), max_gb)
    if config.whole:  # Memory is reckoned from it, and the other senses take none.
        size = needed

    if unused := found.unused:
        warnings.append(
            f"{repo.name} holds tensors that a {config.architecture} with its config.json "
            f"does not use: {name_some(unused)}. They are ignored."
        )
    if "adapter_config.json" in repo.files:
        warnings.append(
            f"{repo.name} holds an adapter beside its weights. It is not applied: to merge it, "
            "submit that repo with a base_repo."
        )
    return Checkpoint(config, tensors, fitted, size, files.paths, warnings, found.wrapped, foreign)


def check_size(repo: Repo, size: int, max_gb: float) -> None:
    if size > max_gb * 1e9:
        raise StageError.submission(
            "model_too_large",
            f"{repo.name} has {size / 1e9:.4g} GB of weights, and the limit is {max_gb:g} GB. "
            "Submit a smaller model, or ask the operator to raise MODELYARD_MAX_MODEL_GB.",
        )


def _without_shared_head(tensors: list[StoredTensor]) -> list[StoredTensor]:
    """A .bin lists a tied head as the very bytes of the embedding."""
    head = next((tensor for tensor in tensors if tensor.name == HEAD), None)
    others = [tensor for tensor in tensors if tensor is not head]
    return others if any(replace(t, name=HEAD) == head for t in others) else tensors


def _missing(repo: Repo, names: list[str], why: str) -> StageError:
    return StageError.submission(
        "missing_tensors",
        f"{repo.name} lacks {name_some(names)}, which {why}. Upload the complete weights, "
        "or correct config.json.",
    )


def _refuse_misfit(repo: Repo, config: ModelConfig, fitted: Fit, stored: Iterable[str]) -> None:
    for name in stored if len(fitted.missing) > 1 else ():
        # As saved from inside torch.compile, DataParallel or PEFT.
        if name.endswith(f".{fitted.missing[0]}"):
            raise StageError.submission(
                "missing_tensors",
                f"The tensors of {repo.name} have the prefix "
                f"{name.removesuffix(fitted.missing[0])[:100]!r}, so transformers finds none of "
                "them. Unwrap the model before you save it, or remove the prefix.",
            )
    if fitted.missing == [HEAD]:
        why = "a model needs unless its config sets tie_word_embeddings to true"
        raise _missing(repo, fitted.missing, why)
    if fitted.missing:
        raise _missing(repo, fitted.missing, f"a {config.architecture} with its config.json needs")
    for name, (found, needed) in fitted.misshapen.items():
        more = len(fitted.misshapen) - 1
        resized = found[1:] == needed[1:] and needed[:1] == (fitted.embedding_rows,)
        fix = "Make config.json match the weights."
        if resized and re.search("embed|wte", name) and found:
            fix = f"If tokens were added, set vocab_size to {found[0]} in config.json."
        raise StageError.submission(
            "tensor_shape_mismatch",
            f"{name[:200]} in {repo.name} has the shape {list(found)}, but config.json calls for "
            f"{list(needed)}" + (f", and {more:,} more differ. " if more else ". ") + fix,
        )
