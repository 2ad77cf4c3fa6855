"""Sorts the tensors in an adapter's file by what peft does with each."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace

from stages.errors import StageError
from stages.models.adapters.matching import unwrapped
from stages.models.adapters.settings import ADAPTER_CONFIG, not_covered
from stages.models.hub.repo import Repo
from stages.models.hub.tensors import FLOATS, StoredTensor
from stages.models.hub.weights import WeightFiles, read_tensors

ADAPTER_FILE = "adapter_model.safetensors"
_PICKLED = "adapter_model.bin"

_ADAPTERS_NAME = re.compile(
    r"(\.(?:lora_[AB]|modules_to_save)(?=\.[^.]+\.\w+$)"
    r"|\.(?:lora_embedding_[AB]|trainable_tokens_delta)(?=\.[^.]+$))\.[^.]+"
)
"""Such as `default`. save_pretrained takes it out, but a trainer's own `state_dict` has it."""
_FACTOR = re.compile(r"(?P<module>.+)\.lora_(?:(?P<linear>[AB])\.weight|embedding_(?P<table>[AB]))")
_TOKENS = re.compile(r"(?P<module>.+)\.token_adapter\.trainable_tokens_delta")
_FROZEN = re.compile(r"\.(?:token_adapter\.base_layer|base_layer|original_module)(?=\.\w+$)")
_TRAINED = re.compile(r"\.modules_to_save(?=\.\w+$)")


@dataclass(frozen=True)
class Pair:
    a: StoredTensor
    b: StoredTensor
    of_embedding: bool


@dataclass(frozen=True)
class Contents:
    pairs: dict[str, Pair] = field(default_factory=dict)
    """By module."""
    tokens: dict[str, StoredTensor] = field(default_factory=dict)
    """By module, the rows of the tokens that were trained."""
    whole: dict[str, StoredTensor] = field(default_factory=dict)
    """By parameter, the tensors that were saved in full."""
    frozen: dict[str, StoredTensor] = field(default_factory=dict)
    """The same for a layer inside one of peft's wrappers, such as a resized embedding."""


def read_contents(repo: Repo) -> Contents:
    if ADAPTER_FILE not in repo.files:
        if _PICKLED in repo.files:
            fix = f"Load it with peft, and save it again: save_pretrained writes {ADAPTER_FILE}."
            raise not_covered(repo.name, f"a pickled file ({_PICKLED})", fix)
        raise StageError.submission(
            "no_weights",
            f"{repo.name} has an {ADAPTER_CONFIG}, but no {ADAPTER_FILE} beside it. "
            "Upload the file that save_pretrained writes.",
        )
    contents = Contents()
    halves: dict[tuple[str, bool], dict[str, StoredTensor]] = defaultdict(dict)
    for name, tensor in _by_plain_name(repo).items():
        if tensor.dtype not in FLOATS:
            raise not_covered(repo.name, f"the type {tensor.dtype} for {name[:200]}")
        if factor := _FACTOR.fullmatch(name):
            side = factor["linear"] or factor["table"]
            halves[factor["module"], bool(factor["table"])][side] = tensor
        elif tokens := _TOKENS.fullmatch(name):
            contents.tokens[tokens["module"]] = tensor
        elif ".lora_" in name:
            raise not_covered(repo.name, f"the tensor {name[:200]}")
        elif _FROZEN.search(name):
            contents.frozen[_FROZEN.sub("", name)] = tensor
        elif _TRAINED.search(name):  # A second copy of the tensor under the plain name.
            contents.whole.setdefault(_TRAINED.sub("", name), tensor)
        else:
            contents.whole[name] = tensor
    for (module, of_embedding), sides in halves.items():
        if len(sides) == 1:
            raise incomplete(repo.name, f"has only one of the two LoRA factors of {module[:200]}")
        contents.pairs[module] = Pair(sides["A"], sides["B"], of_embedding)
    if not (contents.pairs or contents.tokens or contents.whole):
        raise incomplete(repo.name, f"has no trained tensors in {ADAPTER_FILE}")
    return contents


def _by_plain_name(repo: Repo) -> dict[str, StoredTensor]:
    tensors: dict[str, StoredTensor] = {}
    for stored in read_tensors(repo, WeightFiles([ADAPTER_FILE])).values():
        name = _ADAPTERS_NAME.sub(r"\1", unwrapped(stored.name))
        if other := tensors.get(name):
            what = f"two tensors for one weight ({other.name[:200]} and {stored.name[:200]})"
            raise not_covered(repo.name, what, "Save one adapter alone, with save_pretrained.")
        tensors[name] = replace(stored, in_adapter=True)
    return tensors


def incomplete(repo: str, problem: str, fix: str = "") -> StageError:
    fix = fix or "Save it again with save_pretrained, from a model whose weights are all gathered."
    return StageError.submission("missing_tensors", f"The adapter {repo} {problem}. {fix}")
