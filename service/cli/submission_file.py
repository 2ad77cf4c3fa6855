"""A submission from the command line: a model, a file, or both."""

import json
import sys
from pathlib import Path

from service.cli.submission_text import TOO_BIG, parse_text, unreadable
from statemachine.inputs.limits import MAX_MESSAGE_BYTES
from statemachine.inputs.spec import REVISION_OF
from statemachine.inputs.validation import InvalidInput


def load_submission(
    repo: str | None, file: Path | None, revision: str | None = None
) -> dict[str, object]:
    """What the user gave, not yet validated. `repo` and `revision` replace the file's.

    The file `-` is standard input. Raises InvalidInput.
    """
    if repo is None and file is None:
        raise InvalidInput.of("", "missing", "Name a model, or a submission file with -f FILE.")
    data: dict[str, object] = {}
    if file is not None:
        name = "Standard input" if str(file) == "-" else str(file)
        data = parse_text(_read(file, name), name)
        for field in REVISION_OF:
            if field in data:
                data[field] = absolute_repo(data[field], file.parent)
    if repo is not None:
        data["model_repo"] = _locate(repo)
    if revision:
        data["revision"] = revision
    return data


def absolute_repo(value: object, folder: Path) -> object:
    """Only for an explicit path: a folder that happens to be named like a Hub id is not one."""
    if isinstance(value, str) and value.strip().startswith(("./", "../", "~/")):
        return str((folder / Path(value.strip()).expanduser()).resolve())
    return value


def _locate(repo: str) -> str:
    text = repo.strip()
    try:
        path = Path(text).expanduser()
        if path.is_file() and path.suffix.lower() in (".yaml", ".yml", ".json"):
            raise InvalidInput.of(
                "model_repo", "invalid_repo", f"{text} is a file. To read it, use -f {text}."
            )
        if text and (path.is_dir() or text.startswith(("./", "../", "~/"))):
            return text if text.startswith("/") else str(path.resolve())
    except (OSError, RuntimeError, ValueError):
        pass  # Not a path, so validation will judge it as a Hub id.
    return repo


def _read(file: Path, name: str) -> str:
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            raw = stream.read(MAX_MESSAGE_BYTES + 1)
        if len(raw) > MAX_MESSAGE_BYTES:
            raise unreadable(f"{name} {TOO_BIG}.")
        return raw.decode(json.detect_encoding(raw))
    except OSError as error:
        raise unreadable(f"{name} can't be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise unreadable(f"{name}, line {line}, is not UTF-8. Save it as UTF-8.") from None
