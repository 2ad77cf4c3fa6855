"""Finds the base model of an adapter."""

import contextlib
from collections.abc import Iterator

from stages.errors import StageError
from stages.models.adapters.settings import ADAPTER_CONFIG, AdapterSettings
from stages.models.hub.repo import Repo
from stages.models.hub.weights import weight_like_files
from statemachine.failure import Fault
from statemachine.inputs.repos import is_folder, normalise_repo

_FIXES = {
    "repo_not_found": "To use another base, set base_repo.",
    "folder_not_allowed": "To use another base, set base_repo.",
    "revision_not_found": "The base's revision is set by base_revision.",
    "unsupported_quantization": "Set base_repo to that original.",
}


def is_adapter(repo: Repo, base_given: bool) -> bool:
    """An adapter beside a whole model is often merged into it already, so it counts on request."""
    whole = "config.json" in repo.files and weight_like_files(repo)
    return ADAPTER_CONFIG in repo.files and (base_given or not whole)


def choose_base(
    adapter: str, settings: AdapterSettings, repo: str | None, revision: str | None
) -> tuple[str, str]:
    """The base's name and revision. The submitter's choices come before the adapter's."""
    named = named_base(adapter, settings)
    if not (repo := repo or named):
        stated = settings.base_model_name_or_path
        problem = "names no base model"
        if stated:
            problem = f"names the base {stated[:200]!r}, which is a path on its trainer's machine"
        raise StageError.submission(
            "base_unknown",
            f"{ADAPTER_CONFIG} in {adapter} {problem}. "
            "Set base_repo to the model that the adapter was trained on.",
        )
    return repo, revision or (settings.revision if repo == named else None) or "main"


def named_base(adapter: str, settings: AdapterSettings) -> str | None:
    try:
        named = normalise_repo(settings.base_model_name_or_path or "")
    except ValueError:
        return None
    # Whoever wrote a repo on the Hub has no say over which of our folders are read.
    return None if is_folder(named) and not is_folder(adapter) else named


@contextlib.contextmanager
def blaming_base(adapter: str, base: str) -> Iterator[None]:
    """The submitter may never have heard of the base, so its faults say what it is."""
    try:
        yield
    except StageError as error:
        failure = error.failure
        if failure.fault is not Fault.SUBMISSION:
            raise
        opening = f"{adapter} is an adapter, and its base is {base}."
        message = f"{opening} {failure.message} {_FIXES.get(failure.code, '')}".rstrip()
        raise StageError(failure.model_copy(update={"message": message})) from None
