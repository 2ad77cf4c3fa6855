"""The checks of preflight, in order."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from stages.models.adapters.matching import NeedsMainThread
from stages.models.config import Role
from stages.models.hub.access import Access
from stages.models.opened import Wanted
from stages.pipeline.preflight import prompts
from stages.pipeline.preflight.defaults import recommended_sampling, with_defaults
from stages.pipeline.preflight.draft import check_draft
from stages.pipeline.preflight.inspection import Inspector
from stages.quantize.forecast import forecast
from statemachine.inputs.repos import judge_in
from statemachine.inputs.spec import Profile, Spec
from statemachine.record import size_label
from statemachine.results.preflight import CheckedModel, PreflightResult

_ANY_CONTEXT = 2**20
"""For a model whose config sets no limit."""


def check(
    spec: Spec, access: Access, inspector: Inspector, log: Callable[[str], None]
) -> PreflightResult:
    """Raises StageError. The model's faults are reported before the other models'."""
    with ThreadPoolExecutor(1) as pool:
        check_one = partial(_check, spec, access, inspector)
        has_reward_model = spec.reward_repo and not judge_in(spec.reward_repo)
        pending = pool.submit(check_one, Role.REWARD) if has_reward_model else None
        model, warnings = check_one(Role.MODEL)
        try:
            reward, reward_warnings = pending.result() if pending else (None, [])
        except NeedsMainThread:
            reward, reward_warnings = check_one(Role.REWARD)
    if spec.formatter:
        warnings += prompts.trailing_space(spec.formatter)
    warnings += prompts.literal_newlines(spec)
    if spec.reward_formatter and not reward:
        warnings.append("reward_formatter has no effect without a reward model in reward_repo.")
    warnings += reward_warnings
    draft, draft_warnings = check_draft(partial(check_one, Role.DRAFT), model, spec)
    checked_only = PreflightResult(
        model=model, reward=reward, draft=draft, warnings=(*warnings, *draft_warnings)
    )
    for checked in checked_only.models:
        size = size_label(checked.num_parameters)
        what = f"a {size} {checked.architecture}"
        if base := checked.base:
            what = f"a LoRA adapter for {base.repo} at {base.commit[:12]}, {what}"
        log(f"{checked.place} at {checked.commit[:12]} is {what}.")
    result = with_defaults(checked_only, spec, model.context_tokens or _ANY_CONTEXT)
    if budget := result.max_reasoning_tokens:
        log(f"It reasons before it answers, for up to {budget} tokens (max_reasoning_tokens).")
    for warning in result.warnings:
        log(f"Warning: {warning}")
    return result


def _check(
    spec: Spec, access: Access, inspector: Inspector, role: Role
) -> tuple[CheckedModel, list[str]]:
    name, field = spec.model_repo, "formatter"
    wanted = Wanted(name, spec.revision, subfolder=spec.subfolder)
    base = Wanted(spec.base_repo, spec.base_revision)
    if role is Role.REWARD:
        name, field = str(spec.reward_repo), "reward_formatter"
        wanted, base = Wanted(name, spec.reward_revision), Wanted()
    if role is Role.DRAFT:
        name = str(spec.draft_repo)
        wanted, base = Wanted(name, spec.draft_revision), Wanted()
    inspection = inspector.inspect(access, role, wanted, base)
    model, tokens = inspection.model, inspection.tokens
    checkpoint, files = model.checkpoint, model.files

    context = checkpoint.config.context
    window = min(spec.generation_params.max_input_tokens or _ANY_CONTEXT, context or _ANY_CONTEXT)
    profile = Profile.NONE if role is Role.REWARD else spec.quantization
    variables, sampling, warnings = None, dict[str, float | int](), []
    if role is Role.MODEL:
        variables, warnings = spec.chat_template_kwargs, prompts.unused_variables(spec, files)
    formatter = preview = None
    if role is not Role.DRAFT:  # A draft reads the model's prompt.
        formatter = getattr(spec, field)
        preview = inspection.preview(formatter, window, json.dumps(variables))
    if role is Role.MODEL and preview and preview.by_chat_template:
        sampling, left_out = recommended_sampling(name, files)
        warnings += left_out
    checked = CheckedModel(
        repo=name,
        commit=model.source.commit,
        fingerprint=model.source.fingerprint,
        subfolder=model.source.subfolder,
        base=model.base,
        architecture=checkpoint.config.architecture,
        num_parameters=checkpoint.fit.parameters,
        size_bytes=checkpoint.size_bytes,
        context_tokens=context,
        preview=preview,
        licences=inspection.licences,
        layout=forecast(checkpoint, profile),
        sampling=sampling,
        vocabulary=inspection.vocabulary,
    )
    absent = prompts.absent_tokens(name, field, formatter, tokens, files) if formatter else []
    return checked, checkpoint.warnings + absent + warnings
