"""Whether a model can be the draft of another."""

from collections.abc import Callable

from stages.errors import StageError
from stages.predictor.footprint import engine_of
from stages.settings.predictor import PredictorSettings
from statemachine.failure import Fault
from statemachine.inputs.spec import Spec
from statemachine.record import size_label
from statemachine.results.preflight import CheckedModel
from statemachine.submission import Submission

_USEFUL_SHARE = 1 / 3
"""Of the model's parameters. A larger draft costs about as much time as its guesses save."""


def check_draft(
    inspect: Callable[[], tuple[CheckedModel, list[str]]], model: CheckedModel, spec: Spec
) -> tuple[CheckedModel | None, list[str]]:
    """The draft, if the submission names one, and its warnings. Raises StageError."""
    if not spec.draft_repo:
        return None, []
    try:
        draft, warnings = inspect()
    except StageError as error:
        if (failure := error.failure).fault is not Fault.SUBMISSION:
            raise
        raise StageError.submission(failure.code, f"In draft_repo: {failure.message}") from error
    if draft.vocabulary != model.vocabulary:
        raise StageError.submission(
            "draft_tokenizer_differs",
            f"{draft.repo} has another tokenizer than {model.repo}: their tokens or ids differ. "
            "As draft_repo, give a smaller model of the same family, or leave it out.",
        )
    sizes = f"{size_label(draft.num_parameters)} against {size_label(model.num_parameters)}"
    if draft.num_parameters > model.num_parameters:
        raise StageError.submission(
            "draft_too_large",
            f"The draft {draft.repo} is larger than {model.repo}, {sizes}. "
            "Swap model_repo and draft_repo, or give a smaller draft.",
        )
    if draft.num_parameters > _USEFUL_SHARE * model.num_parameters:
        warnings.append(
            f"The draft {draft.repo} is too large to save much time, {sizes}. "
            "A tenth of the model's size is usual."
        )
    return draft, warnings


def check_engine(submission: Submission, settings: PredictorSettings, *, in_cluster: bool) -> None:
    """Raises StageError if the predictor's own engine can't use the draft."""
    assert submission.preflight
    params, draft = submission.served_params, submission.preflight.draft
    assert draft
    model = submission.checked_model
    own, drafts = (engine_of(each, settings, params.total_tokens) for each in (model, draft))
    if settings.predictor_vllm_url and not in_cluster:
        problem = "This model runs on an outside vLLM server, which is given its draft at its start"
    elif own == "transformers":
        problem = f"{model.repo} runs on transformers, and a draft needs the tuned engine"
    elif drafts not in (own, "compiled"):
        problem = f"The draft {draft.repo} runs only on {drafts}, a slower engine than the model's"
    else:
        return
    raise StageError.submission("draft_unsupported", f"{problem}. Leave out draft_repo.")
