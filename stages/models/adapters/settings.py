"""What an adapter's adapter_config.json says, and whether Modelyard can merge such an adapter."""

import re
from typing import Any, Self

from pydantic import NonNegativeInt, PositiveInt, ValidationError

from stages.errors import StageError
from stages.models.config import Role
from stages.models.hub.repo import Repo, read_json
from statemachine.value import Value

ADAPTER_CONFIG = "adapter_config.json"
MERGE_IT_YOURSELF = "Merge it with peft's merge_and_unload, and submit the merged model."

_TASKS = {
    Role.MODEL: ("not_causal_lm", "CAUSAL_LM"),
    Role.DRAFT: ("not_causal_lm", "CAUSAL_LM"),
    Role.REWARD: ("not_a_reward_model", "SEQ_CLS"),
}
_WITHOUT_EFFECT = frozenset(
    {
        "astra_config",  # This and the other settings of an initialisation count only with it.
        "auto_mapping",
        "bias",  # The biases that were trained are in the file.
        "corda_config",
        "eva_config",
        "fan_in_fan_out",  # peft overrules it by the kind of each layer.
        "inference_mode",
        "loftq_config",
        "lora_dropout",
        "lora_ga_config",
        "megatron_core",
        "merge_weights",
        "peft_version",
        "qalora_group_size",
        "runtime_config",
    }
)
_NOT_COVERED = {
    "alora_invocation_tokens": "activated LoRA",
    "arrow_config": "Arrow routing",
    "kasa_config": "KaSA",
    "layer_replication": "layer replication",
    "lora_bias": "a bias on lora_B",
    "megatron_config": "Megatron's parallel layers",
    "monteclora_config": "MonteCLoRA",
    "use_bdlora": "block-diagonal LoRA",
    "use_dora": "DoRA",
    "use_qalora": "QA-LoRA",
    "velora_config": "VeLoRA",
}
_KNOWN_PEFT = (0, 22)
"""Every setting of this release is named in this module."""
_NO_MERGE_EXISTS = ("alora_invocation_tokens", "arrow_config")
_INITS_THAT_LEAVE_THE_BASE = (None, True, False, "gaussian", "eva", "orthogonal", "nora")
_INITS_THAT_CHANGE_THE_BASE = ("pissa", "olora", "corda", "astra", "loftq", "lora_ga")


class AdapterSettings(Value):
    """The settings that decide the merged weights, with peft's names and defaults."""

    base_model_name_or_path: str | None = None
    revision: str | None = None
    r: PositiveInt = 8
    lora_alpha: float = 8
    use_rslora: bool | None = None
    rank_pattern: dict[str, PositiveInt] | None = None
    alpha_pattern: dict[str, float] | None = None
    target_modules: str | list[str] | None = None
    target_parameters: list[str] | None = None
    exclude_modules: str | list[str] | None = None
    layers_to_transform: int | list[int] | None = None
    layers_pattern: str | list[str] | None = None
    modules_to_save: list[str] | None = None
    trainable_token_indices: list[NonNegativeInt] | dict[str, list[NonNegativeInt]] | None = None
    ensure_weight_tying: bool | None = None
    notes: tuple[str, ...] = ()
    """The keys that a trainer added to the file. peft ignores them."""

    @classmethod
    def read(cls, repo: Repo, role: Role) -> Self:
        values = read_json(repo, ADAPTER_CONFIG)
        _check_kind(repo.name, values.pop("peft_type", None), values.pop("task_type", None), role)
        _check_initialisation(repo.name, values.pop("init_lora_weights", None))
        known = cls.model_fields.keys() - {"notes"} | _WITHOUT_EFFECT
        others = [key for key, value in values.items() if value and key not in known]
        for key in others:
            if not _is_note(key, values.get("peft_version")):
                raise _setting_not_covered(repo.name, key)
        try:
            return cls.model_validate(values | {"notes": [key[:100] for key in others]})
        except ValidationError as error:
            first = error.errors()[0]
            raise invalid_settings(repo.name, f"{first['loc'][0]}: {first['msg']}") from None


def not_covered(repo: str, what: str, fix: str = MERGE_IT_YOURSELF) -> StageError:
    return StageError.submission(
        "adapter_unsupported", f"The adapter {repo} uses {what}, which Modelyard can't merge. {fix}"
    )


def invalid_settings(repo: str, problem: str) -> StageError:
    return StageError.submission(
        "config_invalid",
        f"{ADAPTER_CONFIG} in {repo} can't be used: {problem[:300].rstrip('.')}. "
        "Correct it, or save the adapter again with save_pretrained.",
    )


def _check_kind(repo: str, peft_type: Any, task_type: Any, role: Role) -> None:
    if peft_type is None:
        raise invalid_settings(repo, "it has no peft_type")
    if peft_type != "LORA":
        fix = f"It covers only LORA. If peft can merge this kind: {MERGE_IT_YOURSELF}"
        raise not_covered(repo, f"the peft_type {str(peft_type)[:50]}", fix)
    code, wanted = _TASKS[role]
    if task_type not in (None, wanted):
        raise StageError.submission(
            code,
            f"The adapter {repo} has the task_type {str(task_type)[:50]}. "
            f"Submit one that was trained for {wanted}.",
        )


def _check_initialisation(repo: str, method: Any) -> None:
    name = method.lower() if isinstance(method, str) else method
    if name in _INITS_THAT_LEAVE_THE_BASE:
        return
    what = f"init_lora_weights={str(method)[:50]}"
    if str(name).startswith(_INITS_THAT_CHANGE_THE_BASE):
        fix = f"It changed the base's weights before training. {MERGE_IT_YOURSELF}"
        raise not_covered(repo, what, fix)
    raise not_covered(repo, what)


def _is_note(key: str, peft_version: object) -> bool:
    """Not if it may be a later peft's setting, or has the name that a variant of LoRA would."""
    if key.startswith("unsloth_"):
        return True
    release = tuple(map(int, re.findall(r"\d{1,9}", str(peft_version))[:2]))
    is_variant = key in _NOT_COVERED or key.startswith("use_") or key.endswith("_config")
    return release <= _KNOWN_PEFT and not is_variant


def _setting_not_covered(repo: str, key: str) -> StageError:
    if key not in _NOT_COVERED:
        fix = f"If it has no effect on the weights, remove it. Otherwise: {MERGE_IT_YOURSELF}"
        return not_covered(repo, f"the unknown setting {key[:100]!r} in {ADAPTER_CONFIG}", fix)
    fix = MERGE_IT_YOURSELF
    if key in _NO_MERGE_EXISTS:
        fix = "No set of plain weights behaves as it does: train an ordinary LoRA."
    return not_covered(repo, f"{_NOT_COVERED[key]} ({key})", fix)
