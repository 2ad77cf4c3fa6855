"""What a model's config.json says, and whether Modelyard can serve such a model."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from stages.errors import StageError
from stages.models.classes import classes_for, is_multimodal, known_classes, transformers_source
from stages.models.hub.repo import Repo, read_json
from stages.models.hub.weights import point_to_models
from stages.models.language_model import language_config

_GENERATING = ("ForCausalLM", "LMHeadModel", "WithLMHead", "ForConditionalGeneration")
_CONTEXT_KEYS = (
    "max_position_embeddings",
    "n_positions",
    "max_seq_len",
    "max_sequence_length",
    "seq_length",
)
_NAMES_CODE = re.compile(r"auto_map|custom_pipelines|transformers_weights|.*_implementation.*")


class Role(StrEnum):
    MODEL = "model"
    REWARD = "reward model"
    DRAFT = "draft model"


_TASKS = dict.fromkeys(Role, "CAUSAL_LM") | {Role.REWARD: "SEQUENCE_CLASSIFICATION"}


@dataclass(frozen=True)
class ModelConfig:
    values: dict[str, Any]
    """Without the keys by which a config makes transformers load code."""
    model_type: str
    architecture: str
    named: str | None = None
    """The class that the repo gave in `architectures`."""
    whole: dict[str, Any] | None = None
    """The config of the multimodal model, if this is that of its language model."""

    @classmethod
    def read(cls, repo: Repo, role: Role) -> Self:
        """Whether `architectures` and any quantization are true is for the tensors to show."""
        if "config.json" not in repo.files:
            fix = point_to_models(repo) or "Upload the one that save_pretrained writes."
            raise StageError.submission("no_config", f"{repo.name} has no config.json. {fix}")
        stated = read_json(repo, "config.json")
        declared, code = stated.get("architectures"), stated.get("auto_map")
        named = str(declared[0])[:100] if isinstance(declared, list) and declared else None
        _check_type(repo.name, stated)
        values, classes = _without_code(stated), classes_for(_TASKS[role])
        config = cls(values, values["model_type"], "", named)
        if (text := language_config(values)) and text["model_type"] in classes:
            config = cls(text, text["model_type"], "", named, whole=values)
        own_code = named and named in str(code) and not config.named_for(role)
        if own_code or not config._can_be(role):
            if role is Role.REWARD and named and named in str(code):
                raise _remote_code(repo.name, code)
            raise config.wrong_task(repo.name, role)
        config = config._as_type(config.model_type, role)
        if role is Role.REWARD:
            config.check_labels(repo.name)
        return config

    def check_labels(self, whose: str) -> None:
        if self.labels not in (1, 2):
            raise StageError.submission(
                "not_a_reward_model",
                f"{whose} classifies into {self.labels} labels, so it gives no one score. "
                "Use a classifier with one output, or two of which the second means better.",
            )

    def edited(self, **changes: object) -> Self:
        return replace(self, values=self.values | changes)

    def is_misnamed(self, role: Role) -> bool:
        names_the_whole = self.whole and self.named_for(role)
        return self.named not in (None, self.architecture) and not names_the_whole

    def named_for(self, role: Role) -> bool:
        """Whether the class that it names, if any, does the role's kind of work."""
        if self.named in (None, classes_for(_TASKS[role]).get(self.model_type)):
            return True
        if role is Role.REWARD:
            return "Classification" in str(self.named) or "Reward" in str(self.named)
        return str(self.named).endswith(_GENERATING)

    def as_named(self, role: Role) -> Self | None:
        """With the model type of the class that it names, if transformers has that class."""
        for model_type, name in classes_for(_TASKS[role]).items():
            if name == self.named and not is_multimodal(model_type):
                other = self._as_type(model_type, role)
                return other if other._can_be(role) else None
        return None

    def wrong_task(self, repo: str, role: Role) -> StageError:
        what = f"{repo} is a {self.named or self.model_type}"
        if role is Role.REWARD:
            return StageError.submission(
                "not_a_reward_model",
                f"{what}, not a sequence classifier. As reward_repo, give a model that "
                "AutoModelForSequenceClassification loads.",
            )
        hint = " A classifier goes in reward_repo." if "SequenceClassification" in what else ""
        return StageError.submission(
            "not_causal_lm",
            f"{what}, not a causal language model. "
            f"Submit a model that AutoModelForCausalLM loads.{hint}",
        )

    def _can_be(self, role: Role) -> bool:
        if self.model_type not in classes_for(_TASKS[role]):
            return False
        encoder = self.model_type in classes_for("MASKED_LM") and not self.values.get("is_decoder")
        return role is Role.REWARD or not (encoder or self.values.get("is_encoder_decoder"))

    def _as_type(self, model_type: str, role: Role) -> Self:
        own = classes_for(_TASKS[role])[model_type]
        edited = self.edited(model_type=model_type, architectures=[own])
        return replace(edited, model_type=model_type, architecture=own)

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
        if name is not None and f'"{name}"' not in transformers_source(module):
            raise invalid_config(repo, f"transformers knows no {key} {name!r}")


def _check_type(repo: str, values: dict[str, Any]) -> None:
    if not isinstance(model_type := values.get("model_type"), str):
        raise invalid_config(repo, "it has no model_type")
    if any(model_type in table for table in known_classes().values()):
        return
    if values.get("auto_map"):
        raise _remote_code(repo, values["auto_map"])
    raise StageError.submission(
        "unknown_architecture",
        f"{repo} has the model_type {model_type[:100]!r}, which the installed transformers "
        "does not know. Correct config.json, or ask the operator to upgrade transformers.",
    )


def _remote_code(repo: str, auto_map: object) -> StageError:
    classes = list(auto_map.values()) if isinstance(auto_map, dict) else [auto_map]
    return StageError.submission(
        "remote_code_required",
        f"{repo} needs its own Python code ({str(classes[-1])[:200]}), which Modelyard never "
        "runs. Convert it to an architecture that transformers has itself.",
    )
