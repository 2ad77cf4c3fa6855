"""Brings a config in line with the tensors beside it. Where the two disagree, the tensors count."""

import contextlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from stages.errors import StageError
from stages.models.classes import is_multimodal
from stages.models.compressed import check_method, unpacked_shapes
from stages.models.config import ModelConfig, Role
from stages.models.fit import Fit, fit
from stages.models.foreign import as_floats, foreign_method
from stages.models.hub.tensors import FLOATS, HEAD, Shape, StoredTensor
from stages.models.language_model import is_wrapped, language_name, language_quantization, tying

_BUFFER = re.compile(r".*\.(inv_freq|masked_bias|attn\.bias|attention\.bias|position_ids)")
"""Older versions of transformers saved these, and today's work them out."""
_QUANTIZATION_KEYS = ("quantization_config", "compression_config", "quantization")
_SCALE = re.compile(
    r".*\.(absmax|SCB|scales|qweight|weight_scale\w*|(input|output|k|v|q)_(scale|zero_point))"
)


@dataclass(frozen=True)
class Corrected:
    config: ModelConfig
    stored: dict[str, StoredTensor]
    """The language model's tensors, under its own names for them."""
    shapes: dict[str, Shape]
    """As they would be without quantization."""
    fit: Fit
    wrapped: bool
    """Whether the repo has the language model under a prefix of its own."""
    warnings: list[str]
    foreign: dict[str, Any]
    """The settings of AWQ, GPTQ or FP8, whose layers `stored` has as floats."""

    @property
    def unused(self) -> list[str]:
        return [n for n in self.shapes if n not in self.fit.names and not _BUFFER.fullmatch(n)]

    @property
    def is_exact(self) -> bool:
        return not (self.fit.missing or self.fit.misshapen or self.unused)


def correct(
    repo: str, config: ModelConfig, role: Role, stored: dict[str, StoredTensor]
) -> Corrected:
    warnings = []
    # A text model that was loaded from a multimodal repo is saved with the names that it had there.
    wrapped = is_wrapped(stored) and not is_multimodal(config.model_type)
    if config.whole or wrapped:
        count, stored = len(stored), _language_tensors(stored, wrapped)
        config = config.edited(**tying(config.whole or {}, stored))
        if len(stored) < count:
            warnings.append(
                f"{repo} is a multimodal model. Only its language model, a {config.architecture}, "
                f"is served, and its other {count - len(stored):,} tensors are left out."
            )
    if (method := _stale_method(config, stored)) is not None:
        config = _unquantized(config)
        warnings.append(
            f"config.json in {repo} says that the weights are quantized, with {method}, but they "
            "are plain floats. Its quantization_config is ignored: a merge often leaves one behind."
        )
    foreign = {}
    if method := foreign_method(repo, config.quantization):
        stored = as_floats(repo, method, config.quantization, stored)
        if any(tensor.foreign for tensor in stored.values()):
            foreign, config = config.quantization, _unquantized(config)
    check_method(repo, config.values, config.quantization)
    if config.quantization and (config.whole or wrapped):
        config = config.edited(
            quantization_config=language_quantization(config.quantization, stored)
        )
    shapes = unpacked_shapes(repo, config.quantization, stored)
    fitted = fit(repo, config, role, shapes)
    found = Corrected(config, stored, shapes, fitted, wrapped, warnings, foreign)
    return _with_true_class(repo, role, found)


def _unquantized(config: ModelConfig) -> ModelConfig:
    values = {k: v for k, v in config.values.items() if k not in _QUANTIZATION_KEYS}
    return replace(config, values=values)


def _language_tensors(stored: Mapping[str, StoredTensor], wrapped: bool) -> dict[str, StoredTensor]:
    names = {old: language_name(old, wrapped) for old in stored}
    return {new: replace(stored[old], name=new) for old, new in names.items() if new}


def _stale_method(config: ModelConfig, stored: Mapping[str, StoredTensor]) -> str | None:
    """The method that the config names, if no tensor shows a trace of it."""
    stated: Any = config.quantization or config.values.get("quantization")
    if not stated or any(map(_SCALE.fullmatch, stored)):
        return None
    if any(t.dtype not in FLOATS and not _BUFFER.fullmatch(name) for name, t in stored.items()):
        return None
    stated = stated if isinstance(stated, dict) else {}
    # These keep floats that are right only once they have been rounded or rotated as they run.
    if stated.get("quant_method") in ("bitnet", "fp_quant") or stated.get("transform_config"):
        return None
    return str(stated.get("quant_method") or "a method that it does not name")[:100]


def _with_true_class(repo: str, role: Role, found: Corrected) -> Corrected:
    """vLLM picks its class by `architectures`, and transformers by `model_type`."""
    config = found.config
    if not config.is_misnamed(role):
        return found
    if not found.is_exact and (other := config.as_named(role)):
        with contextlib.suppress(StageError):
            retried = replace(found, config=other, fit=fit(repo, other, role, found.shapes))
            if retried.is_exact:
                warning = (
                    f"config.json in {repo} has the model_type {config.model_type!r}, but its "
                    f"tensors are those of the {other.architecture} that it names. It is served so."
                )
                return replace(retried, warnings=[*found.warnings, warning])
    # A tied head is never missing, so only another head in its place gives a classifier away.
    other_head = found.fit.tied_head and HEAD not in found.shapes and found.unused
    if not config.named_for(role) and (found.fit.missing or other_head):
        raise config.wrong_task(repo, role)
    warning = (
        f"config.json in {repo} names the class {config.named}, but its model_type and its "
        f"tensors are those of a {config.architecture}. It is served so."
    )
    return replace(found, warnings=[*found.warnings, warning])
