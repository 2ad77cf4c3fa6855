"""What a model's config.json says, and whether Modelyard can serve such a model."""

import importlib.util
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, Self

from stages.errors import StageError
from stages.models.compressed import check_method
from stages.models.hub.repo import Repo, read_json

_CONTEXT_KEYS = (
    "max_position_embeddings",
    "n_positions",
    "max_seq_len",
    "max_sequence_length",
    "seq_length",
)
_TABLE = re.compile(r"^(MODEL_\w+) = OrderedDict\((.*?)^\)", re.MULTILINE | re.DOTALL)
_ROW = re.compile(r'^ +\(\s*"([\w.-]+)",[\s(]*"(\w+)"', re.MULTILINE)
_NAMES_CODE = re.compile(r"auto_map|custom_pipelines|transformers_weights|.*_implementation.*")


class Role(StrEnum):
    MODEL = "model"
    REWARD = "reward model"


@dataclass(frozen=True)
class ModelConfig:
    values: dict[str, Any]
    """Without the keys by which a config makes transformers load code."""
    model_type: str
    architecture: str

    @classmethod
    def read(cls, repo: Repo, role: Role) -> Self:
        if "config.json" not in repo.files:
            raise StageError.submission(
                "no_config",
                f"{repo.name} has no config.json. Upload the one that save_pretrained writes.",
            )
        values = read_json(repo, "config.json")
        model_type, declared = values.get("model_type"), values.get("architectures")
        named = str(declared[0])[:100] if isinstance(declared, list) and declared else None
        if not isinstance(model_type, str):
            raise invalid_config(repo.name, "it has no model_type")
        architecture = _architecture(repo.name, values, model_type, named, role)
        config = cls(_without_code(values), model_type, architecture)
        check_method(repo.name, values, config.quantization)
        if role is Role.REWARD and config.labels not in (1, 2):
            raise StageError.submission(
                "not_a_reward_model",
                f"{repo.name} classifies into {config.labels} labels, so it gives no one score. "
                "Use a classifier with one output, or two of which the second means better.",
            )
        return config

    @property
    def text(self) -> dict[str, Any]:
        """The language model's part, for a model that also sees or hears."""
        inner = self.values.get("text_config")
        return inner if isinstance(inner, dict) else self.values

    @property
    def labels(self) -> Any:
        names = self.values.get("id2label")
        return len(names) if isinstance(names, dict) else self.values.get("num_labels", 2)

    @property
    def quantization(self) -> Any:
        values = self.values
        return values.get("quantization_config") or values.get("compression_config")

    @property
    def context(self) -> int | None:
        """How many tokens the model can attend to, where its config says."""
        stated = (self.text.get(key) for key in _CONTEXT_KEYS)
        context = next((value for value in stated if type(value) is int and value > 0), None)
        rope = self.text.get("rope_scaling") or self.text.get("rope_parameters")
        if context is None or not isinstance(rope, dict) or self.model_type.startswith("gemma3"):
            return context
        # These three stretch the stated context. With the other kinds it is already stretched.
        if rope.get("rope_type", rope.get("type")) in ("linear", "dynamic", "yarn"):
            base, factor = rope.get("original_max_position_embeddings", context), rope.get("factor")
            if type(base) is int and isinstance(factor, int | float) and 1 < factor < 1e6:
                return max(context, int(base * factor))
        return context


def invalid_config(repo: str, problem: str) -> StageError:
    return StageError.submission(
        "config_invalid",
        f"config.json in {repo} can't be used: {problem[:300].rstrip('.')}. "
        "Correct it, or save the model again with save_pretrained.",
    )


def _without_code(values: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _without_code(value) if isinstance(value, dict) else value
        for key, value in values.items()
        if not _NAMES_CODE.fullmatch(key)
    }


def _transformers_source(path: str) -> str:
    spec = importlib.util.find_spec("transformers")
    assert spec
    assert spec.origin
    return (Path(spec.origin).parent / path).read_text("utf-8")


def check_function_names(repo: str, config: ModelConfig) -> None:
    """A wrong one has no tensor to give it away, and would show only when the model loads."""
    values = config.text
    keys = ("hidden_act", "hidden_activation", "activation_function")
    named = [(key, values.get(key), "activations.py") for key in keys]
    rope = values.get("rope_scaling") or values.get("rope_parameters")
    if isinstance(rope, dict) and config.model_type != "phi3":  # which has old names of its own
        named.append(
            ("rope_type", rope.get("rope_type", rope.get("type")), "modeling_rope_utils.py")
        )
    for key, name, module in named:
        if name is not None and f'"{name}"' not in _transformers_source(module):
            raise invalid_config(repo, f"transformers knows no {key} {name!r}")


def known_classes() -> Mapping[str, Mapping[str, str]]:
    """transformers' tables from model type to class, read from its source.

    Importing the module that holds them imports torch, which takes longer than preflight may.
    """
    source = _transformers_source("models/auto/modeling_auto.py")
    # Not ast.parse, which two threads can't run at once in Python 3.11.
    return {name: dict(_ROW.findall(rows)) for name, rows in _TABLE.findall(source)}


def _architecture(
    repo: str, values: dict[str, Any], model_type: str, named: str | None, role: Role
) -> str:
    tables = known_classes()
    if not any(model_type in table for table in tables.values()):
        if values.get("auto_map"):
            raise _remote_code(repo, values["auto_map"])
        raise StageError.submission(
            "unknown_architecture",
            f"{repo} has the model_type {model_type[:100]!r}, which the installed transformers "
            "does not know. Correct config.json, or ask the operator to upgrade transformers.",
        )
    kind = "SEQUENCE_CLASSIFICATION" if role is Role.REWARD else "CAUSAL_LM"
    own = tables[f"MODEL_FOR_{kind}_MAPPING_NAMES"].get(model_type)
    what = f"{repo} is a {named or model_type}"
    if role is Role.REWARD:
        if own and (named is None or "Classification" in named or "Reward" in named):
            return own
        if named and named in str(values.get("auto_map")):
            raise _remote_code(repo, values["auto_map"])
        raise StageError.submission(
            "not_a_reward_model",
            f"{what}, not a sequence classifier. As reward_repo, give a model that "
            "AutoModelForSequenceClassification loads.",
        )
    endings = ("ForCausalLM", "LMHeadModel", "WithLMHead", "ForConditionalGeneration")
    generates = named in (None, own) or str(named).endswith(endings)
    encoder = model_type in tables["MODEL_FOR_MASKED_LM_MAPPING_NAMES"] and not values.get(
        "is_decoder"
    )
    if own and generates and not encoder and not values.get("is_encoder_decoder"):
        return own
    hint = " A classifier goes in reward_repo." if "SequenceClassification" in what else ""
    raise StageError.submission(
        "not_causal_lm",
        f"{what}, not a causal language model. "
        f"Submit a model that AutoModelForCausalLM loads.{hint}",
    )


def _remote_code(repo: str, auto_map: object) -> StageError:
    classes = list(auto_map.values()) if isinstance(auto_map, dict) else [auto_map]
    return StageError.submission(
        "remote_code_required",
        f"{repo} needs its own Python code ({str(classes[-1])[:200]}), which Modelyard never "
        "runs. Convert it to an architecture that transformers has itself.",
    )
