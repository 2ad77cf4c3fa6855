"""The file as it is kept in git: its name, its variables and its relative paths."""

import os
import re
import socket
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from service.apply.replies import SECRETS
from service.cli.typed_file import load_file
from service.formats.typed_text import Subject
from service.submissions.commands.submission_file import absolute_repo
from statemachine.inputs.limits import MAX_ERRORS
from statemachine.inputs.spec import REVISION_OF
from statemachine.inputs.validation import FieldError, InvalidInput

_SUBJECT = Subject("set of sections", "models: {chat: {model_repo: acme/chat}}")
_VARIABLE = re.compile(r"\$\$\{|\$\{([A-Za-z_][A-Za-z0-9_]*+)\}|\$\{")
_REMOTE = re.compile(r"(?:[\w+]+://(?:[^/]*@)?([^/:]+)(?::\d*)?/|(?:[^/]*@)?([^/:]+):(?!//)/?)(.+)")
_Path = tuple[object, ...]


def read_file(file: Path, *, prune: bool) -> tuple[str, dict[str, Any]]:
    """Its name, and its contents with the variables filled in. Raises InvalidInput."""
    contents = _filled(load_file(file, _SUBJECT))
    models = contents.get("models")
    for model in models.values() if isinstance(models, dict) else ():
        for field in REVISION_OF.keys() & model if isinstance(model, dict) else ():
            model[field] = absolute_repo(model[field], file.parent)
    if name := contents.pop("name", None):
        if not isinstance(name, str):
            raise InvalidInput.of("name", "string_type", "Give the file's name as text.")
        return name, contents
    if file.is_file() and str(file) != "-":
        return _name_of(file.resolve()), contents
    if prune:
        message = "To prune from a pipe, say which file this is with a line `name: NAME`."
        raise InvalidInput.of("name", "missing", message)
    return "standard input", contents


def as_yaml(contents: dict[str, Any]) -> str:
    escaped = _map_text(contents, lambda text, _: text.replace("${", "$${"))
    layout: dict[str, Any] = {"sort_keys": False, "default_flow_style": None, "width": 2**30}
    return str(yaml.dump(escaped, Dumper=_Dumper, allow_unicode=True, **layout))


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        """Only in double quotes do the escapes of line breaks and control characters count.

        A text with spaces is quoted too, since alone in a list it could be taken for several.
        """
        style = None if data.isprintable() and " " not in data else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def _map_text(value: Any, change: Callable[[str, _Path], str], path: _Path = ()) -> Any:
    if isinstance(value, dict):
        return {key: _map_text(item, change, (*path, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [_map_text(item, change, (*path, n)) for n, item in enumerate(value)]
    return change(value, path) if isinstance(value, str) else value


def _filled(contents: dict[str, object]) -> dict[str, Any]:
    errors = []

    def fill(text: str, path: _Path) -> str:
        def refuse(code: str, message: str) -> str:
            field = ".".join(map(str, path))[:200]
            errors.append(FieldError(field=field, code=code, message=message))
            return ""

        def value(found: re.Match[str]) -> str:
            if found[0] == "$${":
                return "${"
            if not found[1]:
                return refuse("invalid_variable", "Write ${NAME}, or $${ for those two characters.")
            # CI gives a secret that it lacks as empty text.
            if not (given := os.environ.get(found[1], "")).strip():
                return refuse("unset_variable", f"{found[1][:100]} is not set. Export it.")
            return given

        if len(path) == 3 and path[2] in SECRETS and text and "${" not in text:
            refuse(
                "secret_in_file", 'Keep secrets out of the file: write "${NAME}", and export it.'
            )
        return _VARIABLE.sub(value, text)

    filled: dict[str, Any] = _map_text(contents, fill)
    if errors:
        raise InvalidInput(errors[:MAX_ERRORS])
    return filled


def _name_of(file: Path) -> str:
    """The same in every checkout of a repository, whether it was cloned by SSH or by HTTPS."""
    if origin := _git(file.parent, "config", "--get", "remote.origin.url"):
        inside = _git(file.parent, "rev-parse", "--show-prefix") + file.name
        origin = origin.rstrip("/").removesuffix(".git").rstrip("/")
        if remote := _REMOTE.fullmatch(origin):
            return f"{remote[1] or remote[2]}/{remote[3]}".lower() + f"/{inside}"
        file = Path(origin.removeprefix("file://"), inside)
    return f"{socket.gethostname()}:{file}"


def _git(folder: Path, *arguments: str) -> str:
    """Empty without git, or outside a repository."""
    # In CI's containers the checkout is often another user's. These commands run none of its code.
    command = ["git", "-c", "safe.directory=*", *arguments]
    try:
        ran = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    except FileNotFoundError:
        return ""
    return ran.stdout.strip()
