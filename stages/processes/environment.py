"""Settings as MODELYARD_* variables, in this process and in its children."""

import json
import os

from pydantic import BaseModel, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

PREFIX = "MODELYARD_"


def variable_of(setting: object) -> str:
    return f"{PREFIX}{setting}".upper()


class EnvironmentSettings(BaseSettings):
    """A group of settings. Each field's docstring is its row in docs/reference/settings.md."""

    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_ignore_empty=True,
        enable_decoding=False,
        frozen=True,
        protected_namespaces=(),
        use_attribute_docstrings=True,
        hide_input_in_errors=True,
        defer_build=True,
    )

    def as_variables(self, *groups: type["EnvironmentSettings"]) -> dict[str, str]:
        """The variables that give these groups their present values."""
        variables = {}
        for name in (name for group in groups for name in group.model_fields):
            value = getattr(self, name)
            if isinstance(value, SecretStr):
                value = value.get_secret_value()
            elif isinstance(value, tuple):
                value = os.pathsep.join(map(str, value))
            elif isinstance(value, dict | list):
                value = json.dumps(value)
            elif isinstance(value, BaseModel):
                value = value.model_dump_json(by_alias=True)
            if value is not None:
                variables[variable_of(name)] = str(value)
        return variables

    def child_environment(self, *groups: type["EnvironmentSettings"]) -> dict[str, str]:
        """The environment for a child process, which sees no settings beyond these groups."""
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(PREFIX)}
        return inherited | self.as_variables(*groups)
