"""Opens what a submission names, a whole model or an adapter, and checks it from its headers."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from stages.errors import StageError
from stages.models.adapter_head import head_of
from stages.models.adapters.base import blaming_base, choose_base, is_adapter, named_base
from stages.models.adapters.changes import Change, Changes
from stages.models.adapters.contents import ADAPTER_FILE, read_contents
from stages.models.adapters.merged import merge_headers
from stages.models.adapters.settings import ADAPTER_CONFIG, AdapterSettings
from stages.models.adapters.tokenizer import read_merged_files
from stages.models.checkpoint import Checkpoint, check_size, read_checkpoint
from stages.models.config import Role
from stages.models.hub.access import Access
from stages.models.hub.folder import folder_changed
from stages.models.hub.repo import Repo
from stages.models.hub.subfolder import Subfolder
from stages.models.hub.tensors import StoredTensor
from stages.models.hub.tokenizer_files import TEKKEN, vocabulary_files
from stages.models.hub.weights import name_some, weight_like_files
from stages.models.tokenizer import read_small_files
from statemachine.failure import Fault
from statemachine.inputs.repos import is_folder
from statemachine.results.preflight import Source


@dataclass(frozen=True)
class Wanted:
    repo: str | None = None
    """None leaves a base to its adapter's choice."""
    revision: str | None = None
    checked: Source | None = None
    """What preflight found there, which it must still be."""
    subfolder: str | None = None

    @classmethod
    def again(cls, checked: Source) -> "Wanted":
        return cls(checked.repo, checked.commit, checked, checked.subfolder)


@dataclass(frozen=True)
class Seen:
    """What a revision of a repo was found to be."""

    revision: str
    source: Source
    weight_files: list[str]


@dataclass(frozen=True)
class OpenedModel:
    seen: tuple[Seen, ...]
    """The repo, and then an adapter's base."""
    checkpoint: Checkpoint
    files: dict[str, bytes]
    """Everything to store but the weights."""
    weights: Repo
    """For an adapter, its base."""
    adapter: Repo | None = None
    changes: Mapping[str, Change] = field(default_factory=dict)

    @property
    def source(self) -> Source:
        return self.seen[0].source

    @property
    def base(self) -> Source | None:
        return self.seen[1].source if self.adapter else None


@contextlib.contextmanager
def open_model(access: Access, role: Role, model: Wanted, base: Wanted) -> Iterator[OpenedModel]:
    with contextlib.ExitStack() as stack:
        repo = stack.enter_context(_open(access, model))
        base_given = bool(base.repo or base.revision)
        if not is_adapter(repo, base_given):
            if base_given:
                raise StageError.submission(
                    "not_an_adapter",
                    f"{repo.name} has no {ADAPTER_CONFIG}, so it is not an adapter and has no "
                    "base. Leave out base_repo and base_revision, or name the adapter's repo.",
                )
            checkpoint = read_checkpoint(repo, role, access.max_model_gb)
            seen = _seen(repo, checkpoint.weight_files, model)
            checkpoint = replace(checkpoint, warnings=checkpoint.warnings + _oddities(repo))
            yield OpenedModel((seen,), checkpoint, read_small_files(repo, checkpoint.config), repo)
        elif role is not Role.MODEL:
            with _without_base_repo():
                opened = _open_adapter(stack, access, role, repo, model, base)
            yield opened
        else:
            yield _open_adapter(stack, access, role, repo, model, base)


def is_as_seen(access: Access, seen: Seen) -> bool:
    """Whether the repo is unchanged, and this access may read its weights."""
    wanted = Wanted(seen.source.repo, seen.revision, seen.source, seen.source.subfolder)
    try:
        with _open(access, wanted) as repo:
            if not repo.files.keys() >= set(seen.weight_files):
                return False
            _seen(repo, seen.weight_files, wanted)
            repo.read(seen.weight_files[0], 0, 1)  # Anyone may list a gated repo.
    except StageError as error:
        if error.failure.fault is not Fault.SUBMISSION:
            raise
        return False
    return True


def _open_adapter(
    stack: contextlib.ExitStack,
    access: Access,
    role: Role,
    adapter: Repo,
    model: Wanted,
    wanted: Wanted,
) -> OpenedModel:
    settings = AdapterSettings.read(adapter, role)
    contents = read_contents(adapter)
    seen = _seen(adapter, [ADAPTER_FILE], model)
    name, revision = choose_base(adapter.name, settings, wanted.repo, wanted.revision)
    with blaming_base(adapter.name, name):
        wanted = replace(wanted, repo=name, revision=revision)
        base = stack.enter_context(_open(access, wanted))
        plain = _read_base(
            base, access, role, head_of(contents.whole) if role is Role.REWARD else {}
        )
        base_seen = _seen(base, plain.weight_files, wanted)

    changes = Changes(adapter.name, settings, name, plain)
    changes.add(contents)
    checkpoint, by_name = merge_headers(adapter.name, changes, plain, role)
    check_size(adapter, checkpoint.size_bytes, access.max_model_gb)

    warnings = plain.warnings + _oddities(adapter)
    if changes.left_out:
        warnings.append(
            f"{adapter.name} also trains {name_some(changes.left_out)}, outside the language "
            "model. That part is ignored."
        )
    if (named := named_base(adapter.name, settings)) and named != name and not is_folder(named):
        warnings.append(f"{adapter.name} names the base {named}, but is merged into {name}.")
    if settings.notes:
        warnings.append(
            f"{adapter.name} has {name_some(list(settings.notes))} in its config, which peft does "
            "not know. It is merged without that, as peft would merge it."
        )
    if changes.untrained:
        warnings.append(
            f"{adapter.name} targets {name_some(changes.untrained)} of {name}, but holds no LoRA "
            "there. Check that this is the base that it was trained on."
        )
    if others := weight_like_files(adapter):
        warnings.append(
            f"{adapter.name} holds {name_some(others)} beside its adapter. Only {ADAPTER_FILE} "
            "is read."
        )
    files = read_merged_files(adapter, base, checkpoint.config)
    checkpoint = replace(checkpoint, warnings=warnings)
    return OpenedModel((seen, base_seen), checkpoint, files, base, adapter, by_name)


@contextlib.contextmanager
def _without_base_repo() -> Iterator[None]:
    """Advice to set base_repo does not hold, since that is the base of model_repo."""
    try:
        yield
    except StageError as error:
        own = "base_model_name_or_path in adapter_config.json"
        message = error.failure.message.replace("base_repo", own)
        message = message.replace("base_revision", "`revision` in adapter_config.json")
        raise type(error)(error.failure.model_copy(update={"message": message})) from None


def _read_base(base: Repo, access: Access, role: Role, head: dict[str, StoredTensor]) -> Checkpoint:
    if is_adapter(base, base_given=False):
        raise StageError.submission(
            "adapter_only",
            f"{base.name} holds only an adapter too, and Modelyard merges just one. "
            "Merge that one with peft's merge_and_unload, and set base_repo to the result.",
        )
    checkpoint = read_checkpoint(base, role, access.max_model_gb, head)
    if checkpoint.config.quantization:
        raise StageError.submission(
            "unsupported_quantization",
            f"{base.name} is already quantized, with compressed-tensors. An adapter can be merged "
            "only into the original model in fp32, fp16 or bf16.",
        )
    return checkpoint


@contextlib.contextmanager
def _open(access: Access, wanted: Wanted) -> Iterator[Repo]:
    assert wanted.repo
    with access.open(wanted.repo, wanted.revision or "main") as repo:
        if wanted.checked and wanted.checked.commit != repo.commit:
            raise folder_changed(repo.name)
        yield Subfolder(repo, wanted.subfolder) if wanted.subfolder else repo


def _oddities(repo: Repo) -> list[str]:
    warnings = repo.warnings if isinstance(repo, Subfolder) else []
    if vocabulary_files(repo.files) == (TEKKEN,):
        warnings.append(
            f"{repo.name} has only {TEKKEN} for a tokenizer, which is converted. Unless the repo "
            "has a chat template, Mistral's chat format is used."
        )
    return warnings


def _seen(repo: Repo, weight_files: list[str], wanted: Wanted) -> Seen:
    fingerprint = repo.fingerprint(weight_files)
    if wanted.checked and wanted.checked.fingerprint not in (None, fingerprint):
        raise folder_changed(repo.name)
    assert wanted.repo
    source = Source(
        repo=wanted.repo, commit=repo.commit, fingerprint=fingerprint, subfolder=wanted.subfolder
    )
    return Seen(wanted.revision or "main", source, weight_files)
