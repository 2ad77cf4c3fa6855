"""New submissions that are made from an earlier one: one by a patch, or many by a grid."""

import contextlib
import itertools
import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import SecretStr

from statemachine.inputs.limits import MAX_ERRORS, MAX_MESSAGE_BYTES, MAX_REPO_CHARS
from statemachine.inputs.patches import FORMATTERS, TOKENS, apply_patch, combined, without_token
from statemachine.inputs.repos import (
    is_folder,
    judge_in,
    normalise_repo,
    revision_in_url,
    subfolder_in_url,
)
from statemachine.inputs.spec import REVISION_OF, Spec, SubmissionRequest
from statemachine.inputs.validation import FieldError, InvalidInput, validate
from statemachine.results.preflight import Source
from statemachine.submission import Submission

_OF_THE_ADAPTER = ("revision", "subfolder")
_NO_TEMPLATES = (
    "The parent has no templates to change, since it uses the model's chat template. "
    "Give all five, or name a preset as well."
)


@dataclass(frozen=True)
class Variant:
    spec: Spec
    changes: str = ""
    """What was asked for, in words for the log."""
    token: SecretStr | None = None
    """One that came with the request."""
    wants_token: bool = True
    """False if the request named a token of its own, or none."""

    def may_use_token_of(self, parent: Submission) -> bool:
        """A stored token serves only the developer and the repos or URL that it was given for."""
        if _url_of(self.spec) != _url_of(parent.spec):
            return False
        named = {getattr(parent.spec, field) for field in REVISION_OF}
        if parent.preflight and parent.preflight.model and parent.preflight.model.base:
            named.add(parent.preflight.model.base.repo)
        # A folder counts too: it may hold an adapter, which leads to a base on the Hub.
        repos = set(filter(None, (getattr(self.spec, field) for field in REVISION_OF)))
        repos = {repo for repo in repos if not judge_in(repo)}
        if parent.spec.base_repo and not self.spec.base_repo and parent.spec.model_repo in repos:
            return False  # The adapter will now name its own base, which may be any repo.
        return self.spec.developer_uid == parent.spec.developer_uid and repos <= named


def _url_of(spec: Spec) -> str | None:
    return spec.hosted.url if spec.hosted else None


def variant_of(
    parent: Submission, patch: Mapping[str, Any], caller: str, most_errors: int = MAX_ERRORS
) -> Variant:
    """Raises InvalidInput. A patch that leaves no developer makes the variant the caller's."""
    unnamed = parent.spec.model_copy(update={"name": None})  # A trial must not take its traffic.
    if not patch:
        return Variant(unnamed)
    changes = without_token(patch)
    fields = unnamed.model_dump(mode="json")
    # A parent that failed is usually resubmitted after its repo has been mended.
    if changes and not (parent.error or parent.members):
        fields |= _commits(parent, patch)
    for field, revision in REVISION_OF.items():
        if field in patch and not _is_same_repo(patch[field], fields[field]):
            del fields[revision]
            if field == "model_repo" and not fields["base_repo"]:
                fields["base_revision"] = None
    if "model_repo" in patch and not _keeps_subfolder(patch["model_repo"], parent.spec):
        fields["subfolder"] = None
    apply_patch(fields, patch)
    if fields.pop("request_id", None):
        message = "It names a request, and is no part of a submission. Remove it."
        raise InvalidInput.of("request_id", "unknown_field", message)
    if fields.pop("params_from", None):
        message = "A variant has its parent's parameters. Submit the model anew with it instead."
        raise InvalidInput.of("params_from", "unknown_field", message)
    try:
        request = validate(SubmissionRequest, fields, most_errors)
    except InvalidInput as invalid:
        errors = dict.fromkeys(_explained(error, parent.spec) for error in invalid.errors)
        raise InvalidInput(list(errors)) from None
    spec = request.spec().model_copy(update={"developer_uid": request.developer_uid or caller})
    words = _in_words(_as_read(changes, spec))
    return Variant(spec, words, request.secret, wants_token=patch.keys().isdisjoint(TOKENS))


def _as_read(changes: Mapping[str, Any], spec: Spec) -> dict[str, Any]:
    """Typed text as the value that it became: a number, or a repo without its URL's query."""
    read, fields = dict(changes), spec.model_dump(mode="json")
    for name, typed in changes.items():
        field, _, part = name.partition(".")
        value = (fields.get(field) or {}).get(part) if part else fields.get(field)
        if isinstance(typed, str) and not isinstance(value, dict | None):
            read[name] = value
    return read


def _commits(parent: Submission, patch: Mapping[str, Any]) -> dict[str, str]:
    """Those that the parent serves, so that a variant differs in nothing but its patch."""
    if not ((checked := parent.preflight) and checked.model):
        return {}
    sources = {"revision": checked.model, "reward_revision": checked.reward}
    sources["draft_revision"] = checked.draft
    same_adapter = _is_same_repo(patch.get("model_repo", checked.model.repo), checked.model.repo)
    if parent.spec.base_repo or (same_adapter and patch.keys().isdisjoint(_OF_THE_ADAPTER)):
        return _of_the_hub(sources | {"base_revision": checked.model.base})
    return _of_the_hub(sources)


def _of_the_hub(sources: Mapping[str, Source | None]) -> dict[str, str]:
    return {name: s.commit for name, s in sources.items() if s and not is_folder(s.repo)}


def _is_same_repo(given: object, repo: str | None) -> bool:
    """A URL that names a revision counts as another, since the parent's revision must give way."""
    if isinstance(given, str) and len(given) <= MAX_REPO_CHARS and not revision_in_url(given):
        with contextlib.suppress(ValueError):
            return normalise_repo(given) == repo
    return False


def _keeps_subfolder(given: object, parent: Spec) -> bool:
    """It belongs to the parent's repo, and gives way to one that a URL names."""
    if isinstance(given, str) and len(given) <= MAX_REPO_CHARS and not subfolder_in_url(given):
        with contextlib.suppress(ValueError):
            return normalise_repo(given) == parent.model_repo
    return False


def _explained(error: FieldError, parent: Spec) -> FieldError:
    field = error.field.partition(".")[0]
    if error.code == "missing" and field in FORMATTERS and not getattr(parent, field):
        return FieldError(field=field, code=error.code, message=_NO_TEMPLATES)
    return error


def _in_words(changes: Mapping[str, Any]) -> str:
    parts = []
    for name, value in changes.items():
        if value and isinstance(value, dict):
            parts += [(f"{name}.{part}", value[part]) for part in itertools.islice(value, 20)]
        else:
            parts.append((name, value))
    return _cut(", ".join(f"{_cut(n, 60)}={_cut(_json(v), 60)}" for n, v in parts[:20]), 500)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 3]}..."


def variants_of(
    parent: Submission, patch: Mapping[str, Any], grid: Mapping[str, Sequence[Any]], caller: str
) -> list[Variant]:
    """One for each combination, with the last field changing fastest. Raises InvalidInput."""
    count = math.prod(map(len, grid.values()))
    _check_size(parent.spec, patch, grid, count)
    _check_names(parent, combined(patch, dict.fromkeys(grid)), caller)
    variants, refused, numbers = [], [], dict[str, int]()
    for number, values in enumerate(itertools.product(*grid.values()), start=1):
        combination = dict(zip(grid, values, strict=True))
        try:
            most = max(MAX_ERRORS // count, 2)
            variants.append(made := variant_of(parent, combined(patch, combination), caller, most))
            if (first := numbers.setdefault(made.spec.model_dump_json(), number)) != number:
                message = f"It is the same as combination {first}. Give each value once."
                raise InvalidInput.of("grid", "repeated_combination", message)
        except InvalidInput as invalid:
            which = f"In combination {number} ({_in_words(combination)}): "
            reworded = [e.model_copy(update={"message": which + e.message}) for e in invalid.errors]
            refused.append(reworded)
    if len(errors := list(itertools.chain(*refused))) > MAX_ERRORS:
        rest = "Some of these combinations have more mistakes. Fix these first."
        errors = [first for first, *_ in refused]
        errors.append(FieldError(field="", code="more_errors", message=rest))
    if errors:
        raise InvalidInput(errors)
    return variants


def _check_size(
    spec: Spec, patch: Mapping[str, Any], grid: Mapping[str, Sequence[Any]], count: int
) -> None:
    """Holds the work on all of the combinations to what one request may cost."""
    common = len(spec.model_dump_json()) + len(_json(patch)) + sum(map(len, grid))
    size = count * common + sum(count // len(v) * len(_json(v)) for v in grid.values())
    if size > MAX_MESSAGE_BYTES:
        raise InvalidInput.of(
            "grid",
            "too_big",
            f"Written out, the {count} submissions would take {size:,} characters, and the "
            f"limit is {MAX_MESSAGE_BYTES:,}. Shorten the values, or split the sweep.",
        )


def _check_names(parent: Submission, patch: Mapping[str, Any], caller: str) -> None:
    """A misspelt name would spoil every combination, so it is reported once."""
    try:
        variant_of(parent, patch, caller)
    except InvalidInput as invalid:
        if any(error.code == "unknown_field" for error in invalid.errors):
            kinds = ("unknown_field", "more_errors")
            raise InvalidInput([e for e in invalid.errors if e.code in kinds]) from None
