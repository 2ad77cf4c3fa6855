"""`modelyard check` and `modelyard quantize`, which need no server.

Everything but typer is imported where it is used, so that `modelyard --help` stays quick.
"""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from service.cli.arguments import (
    REPO_HELP,
    BaseRepo,
    BaseRevision,
    OptionalRepo,
    Revision,
    Subfolder,
    SubmissionFile,
)
from service.cli.terminal import BAD_INPUT, FAILED, INTERRUPTED, AsJson, console, say, say_json

if TYPE_CHECKING:
    from stages.models.hub.access import Access
    from stages.quantize.job import QuantizeJob, Stored
    from statemachine.inputs.spec import SubmissionRequest
    from statemachine.results.preflight import CheckedModel


def check(
    repo: OptionalRepo = None,
    file: SubmissionFile = None,
    revision: Revision = None,
    subfolder: Subfolder = None,
    base_repo: BaseRepo = None,
    base_revision: BaseRevision = None,
    as_json: AsJson = False,
) -> None:
    """Check a submission and preview its prompt. Needs no server."""
    import asyncio

    from service.submissions.commands.submission_file import load_submission, option_fields
    from stages.pipeline.preflight.job import PreflightJob
    from stages.processes.kept_children import KeptChildren
    from statemachine.inputs.validation import InvalidInput
    from statemachine.record import parse_submission

    with _refusals(as_json):
        fields = load_submission(repo, file)
        fields |= option_fields(revision, subfolder, base_repo, base_revision)
        request = parse_submission(fields)
        if not request.model_repo:
            field, what = ("blend", "a blend") if request.blend else ("hosted", "a hosted model")
            message = f"Only a server can check {what}. Submit it."
            raise InvalidInput.of(field, "needs_server", message)
        job = PreflightJob(spec=request.spec(), access=_access(request))
        result = asyncio.run(job.run(KeptChildren(max_idle=0), os.environ))
    if as_json:
        understood = request.spec().model_dump(mode="json")
        answer = {"ok": True, **result.model_dump(mode="json"), "submission": understood}
        say_json(answer)
        return
    assert result.model
    _describe("Model", result.model)
    served = result.fit(request.generation_params)
    if served.context_tokens:
        say(f"A prompt and its reply may have {served.context_tokens:,} tokens, if memory allows.")
    if budget := result.max_reasoning_tokens:
        say(f"It reasons for up to {budget:,} tokens before each answer.")
    if result.reward:
        _describe("Reward model", result.reward)
    if result.draft:
        _describe("Draft model", result.draft)
    for warning in result.warnings:
        say(f"Warning: {warning}")
    say("Preflight passed.")


def quantize(
    repo: Annotated[str, typer.Argument(help=REPO_HELP)],
    out: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    profile: Annotated[str, typer.Option(help="w8a8, w4a16, fp8 or none.")] = "w8a8",
    revision: Revision = None,
    subfolder: Subfolder = None,
    base_repo: BaseRepo = None,
    base_revision: BaseRevision = None,
    as_json: AsJson = False,
) -> None:
    """Quantize a model into a folder that transformers loads. Needs no server."""
    from service.submissions.commands.submission_file import option_fields
    from stages.quantize.job import Order, QuantizeJob
    from statemachine.inputs.validation import InvalidInput

    with _refusals(as_json):
        options = option_fields(revision, subfolder, base_repo, base_revision)
        request = _request_of_arguments(repo, options | {"quantization": profile})
        try:
            taken = out.exists() and any(out.iterdir())
        except OSError:
            taken = True
        if taken:
            message = f"{out} is not an empty folder. Name a new one."
            raise InvalidInput.of("OUT", "output_not_empty", message)
        order = Order(
            repo=request.model_repo,
            revision=request.revision,
            subfolder=request.subfolder,
            base_repo=request.base_repo,
            base_revision=request.base_revision,
            profile=request.quantization,
            destination=out.absolute(),
        )
        try:
            manifest = _run(QuantizeJob(orders=(order,), access=_access(request))).manifest
        except KeyboardInterrupt:
            say(f"Stopped. {out} is incomplete: delete it before you try again.", err=True)
            raise
    if as_json:
        answer = {"ok": True, "folder": str(out.absolute()), **manifest.model_dump(mode="json")}
        say_json(answer)
    else:
        unchanged = "" if manifest.quantized_tensors else " No weight was rounded."
        say(f"Wrote {manifest.size_bytes / 1e6:,.1f} MB to {out}.{unchanged}")


def _request_of_arguments(repo: str, options: dict[str, object]) -> "SubmissionRequest":
    """Its errors name the arguments of `quantize`, not the fields that they stand for."""
    from service.submissions.commands.submission_file import load_submission
    from statemachine.inputs.validation import InvalidInput
    from statemachine.record import parse_submission

    try:
        return parse_submission(load_submission(repo, None) | options)
    except InvalidInput as invalid:
        names = {"model_repo": "REPO", "revision": "--revision", "quantization": "--profile"}
        names |= {"base_repo": "--base-repo", "base_revision": "--base-revision"}
        names |= {"subfolder": "--subfolder"}
        raise InvalidInput(
            [e.model_copy(update={"field": names.get(e.field, e.field)}) for e in invalid.errors]
        ) from None


def _run(job: "QuantizeJob") -> "Stored":
    import asyncio

    def log(line: str) -> None:
        say(line, err=True)

    if not sys.stderr.isatty():
        return asyncio.run(job.run(log, lambda _: None)).stored[0]

    from rich.progress import DownloadColumn, Progress

    columns = (*Progress.get_default_columns(), DownloadColumn())
    with Progress(*columns, console=console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reading the headers", total=None)
        running = job.run(
            log, lambda at: bar.update(task, description=at.step, completed=at.done, total=at.total)
        )
        return asyncio.run(running).stored[0]


def _access(request: "SubmissionRequest") -> "Access":
    """The user's own folders, and the user's own token."""
    from pydantic import SecretStr, ValidationError

    from stages.models.adapters.settings import ADAPTER_CONFIG
    from stages.models.hub.access import Access
    from stages.processes.environment import variable_of
    from stages.settings.hub import HubSettings
    from statemachine.inputs.explanations import explain
    from statemachine.inputs.repos import is_folder
    from statemachine.inputs.validation import InvalidInput

    token = request.hf_token
    others = list(filter(None, (request.reward_repo, request.draft_repo)))
    folders = all(map(is_folder, filter(None, (request.model_repo, *others))))
    # An adapter in a folder may have its base on the Hub.
    adapter = Path(request.model_repo, request.subfolder or "", ADAPTER_CONFIG)
    adapters = [adapter, *(Path(repo, ADAPTER_CONFIG) for repo in others)]
    if not token and (not folders or any(map(os.path.lexists, adapters))):
        from huggingface_hub import get_token

        token = SecretStr(own) if (own := get_token()) else None
    try:
        return Access.of(HubSettings(), token).model_copy(update={"roots": None})
    except ValidationError as error:
        first = error.errors()[0]
        variable = variable_of(first["loc"][0])
        raise InvalidInput.of(variable, first["type"], explain(first)) from None


@contextlib.contextmanager
def _refusals(as_json: bool) -> Iterator[None]:
    from stages.errors import StageError
    from statemachine.inputs.validation import InvalidInput

    def leave(status: int, answer: dict[str, object], lines: list[str]) -> NoReturn:
        if as_json:
            say_json({"ok": False} | answer)
        else:
            say("\n".join(lines), err=True)
        raise typer.Exit(status)

    try:
        yield
    except InvalidInput as invalid:
        errors = [error.model_dump() for error in invalid.errors]
        leave(BAD_INPUT, {"errors": errors}, [f"Error: {error}" for error in invalid.errors])
    except StageError as refused:
        failure = refused.failure
        error = failure.model_dump(mode="json", exclude={"stage"})
        leave(FAILED, {"error": error}, [f"Error ({failure.code}): {failure.message}"])
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None


def _describe(title: str, model: "CheckedModel") -> None:
    from statemachine.record import size_label

    context = f"{model.context_tokens:,} tokens" if model.context_tokens else "not stated"
    say(f"{title}: {model.place}")
    say(f"  commit        {model.commit}")
    if model.base:
        say(f"  adapter for   {model.base.repo} at {model.base.commit}")
    say(f"  architecture  {model.architecture}")
    say(f"  parameters    {size_label(model.num_parameters)} ({model.num_parameters:,})")
    say(f"  weights       {model.size_bytes / 1e6:,.1f} MB")
    if layout := model.layout:
        kinds = " and ".join(dict.fromkeys(coding.weights for coding in layout.codings)) or "floats"
        origin = ", as the repo has quantized them" if layout.as_published else ""
        say(f"  to be stored  {layout.stored_bytes / 1e6:,.1f} MB in {kinds}{origin}")
    say(f"  context       {context}")
    if preview := model.preview:
        say(f"  tool format   {preview.tool_format}")
        say(
            f"  sample prompt {preview.tokens:,} of {preview.max_input_tokens:,} tokens; "
            f"the templates alone take {preview.template_tokens:,}"
        )
        say("".join(f"    | {line}\n" for line in preview.text.split("\n")))
