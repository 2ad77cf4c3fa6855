"""What an operator adds to the pods that Modelyard starts, in Kubernetes' own terms."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator
from pydantic.alias_generators import to_camel

OWN_VOLUMES = {
    "scratch": "/tmp",
    "job": "/var/run/modelyard",
    "models": "/mnt/models",
    "modelyard-cache": "/var/cache/modelyard-predictor",
    "shared-memory": "/dev/shm",
}
"""Modelyard's own, with the paths where they are mounted."""
_OWN_VARIABLES = ("MODELYARD_PREDICTOR_CONFIG", "MODELYARD_PREDICTOR_VLLM_URL", "VLLM_API_KEY")
_OWN_LABELS = ("modelyard/", "app.kubernetes.io/managed-by", "app.kubernetes.io/component")
_OWN_FLAGS = (
    *("--host", "--port", "--uds", "--api-key", "--model", "--served-model-name"),
    *("--tensor-parallel-size", "-tp", "--pipeline-parallel-size", "-pp", "--trust-remote-code"),
)


def flag_of(argument: str) -> str:
    """vLLM takes `_` for `-` in a flag's name."""
    return argument.partition("=")[0].replace("_", "-")


def _refuse(names: Iterable[str], why: str) -> None:
    for name in names:
        raise ValueError(f"{name} {why}")


class PodExtras(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", alias_generator=to_camel, hide_input_in_errors=True
    )

    env: list[dict[str, Any]] = Field(default_factory=list)
    env_from: list[dict[str, Any]] = Field(default_factory=list)
    volumes: list[dict[str, Any]] = Field(default_factory=list)
    volume_mounts: list[dict[str, Any]] = Field(default_factory=list)
    labels: dict[str, str] = Field(default_factory=dict)
    annotations: dict[str, str] = Field(default_factory=dict)
    args: list[str] = Field(default_factory=list)

    @field_validator("env", mode="before")
    @classmethod
    def _from_names_and_values(cls, given: object) -> object:
        if isinstance(given, dict):
            return [{"name": name, "value": value} for name, value in given.items()]
        return given

    @model_validator(mode="after")
    def _leaves_ours_alone(self) -> Self:
        variables = _each(self.env, "env", "name")
        for variable in self.env:
            if not isinstance(variable.get("value", ""), str):
                raise ValueError(f"the value of {variable['name']} must be a string: quote it")
        _refuse((n for n in variables if n in _OWN_VARIABLES), "is Modelyard's to set: remove it")
        volumes = _each(self.volumes, "volumes", "name")
        _refuse(
            (n for n in volumes if n in OWN_VOLUMES), "is one of Modelyard's volumes: rename it"
        )
        paths = [
            path.rstrip("/") for path in _each(self.volume_mounts, "volumeMounts", "mountPath")
        ]
        taken = (path for path in paths if path in OWN_VOLUMES.values())
        _refuse(taken, "holds one of Modelyard's volumes: choose another mountPath")
        _refuse((n for n in self.labels if n.startswith(_OWN_LABELS)), "is Modelyard's: remove it")
        flags = (flag for flag in map(flag_of, self.args) if flag in _OWN_FLAGS)
        _refuse(flags, "is Modelyard's to decide: remove it")
        return self

    def __or__(self, narrower: "PodExtras") -> "PodExtras":
        """Of two things with one name, the narrower setting's counts."""
        return self.model_copy(
            update={
                "env": by_key("name", self.env, narrower.env),
                "env_from": self.env_from + narrower.env_from,
                "volumes": by_key("name", self.volumes, narrower.volumes),
                "volume_mounts": by_key("mountPath", self.volume_mounts, narrower.volume_mounts),
                "labels": self.labels | narrower.labels,
                "annotations": self.annotations | narrower.annotations,
                "args": narrower.args,
            }
        )

    def mounts_without_a_volume(self) -> list[str]:
        volumes = [volume["name"] for volume in self.volumes]
        return [str(m.get("name")) for m in self.volume_mounts if m.get("name") not in volumes]


def by_key(key: str, *lists: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """Kubernetes refuses a name that comes twice, so a later item takes an earlier one's place."""
    return list({item[key]: item for items in lists for item in items}.values())


def _each(items: list[dict[str, Any]], field: str, key: str) -> list[str]:
    names = [item.get(key) for item in items]
    if not all(name and isinstance(name, str) for name in names):
        raise ValueError(f"each item of {field} needs a {key}")
    counts = Counter(map(str, names))
    _refuse((name for name, count in counts.items() if count > 1), f"is in {field} twice")
    return list(counts)


FromJson = BeforeValidator(lambda value: json.loads(value) if isinstance(value, str) else value)
Extras = Annotated[PodExtras | None, FromJson]
