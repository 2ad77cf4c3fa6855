"""A submission as users read it, and the way back from that to a new submission."""

from datetime import datetime
from typing import Any

from pydantic import Field

from statemachine.failure import Failure
from statemachine.inputs.repos import is_folder
from statemachine.inputs.spec import Spec, SubmissionRequest
from statemachine.inputs.validation import validate
from statemachine.lifecycle import Action, Stage, State, Status, allowed_actions
from statemachine.results.preflight import CheckedModel
from statemachine.results.quantize import QuantizeResult
from statemachine.results.scores import FAMILY_TOPIC, SAFETY_TOPIC, Scoring, ScoringStatus
from statemachine.results.stress import StressReport
from statemachine.standing import Standing
from statemachine.submission import Submission


class Record(Standing, Spec):
    """The spec, with revisions pinned, and what became of it. What is not measured is null."""

    submission_id: str
    resource_name: str
    status: Status
    state: State
    allowed_actions: tuple[Action, ...]
    timestamp: datetime
    teardown_at: datetime | None
    error: Failure | None
    warnings: tuple[str, ...]
    model_architecture: str | None
    model_num_parameters: int | None
    model_size: str | None
    model_group: str
    artifacts: QuantizeResult | None
    manifest: dict[str, Any] | None
    service_url: str | None
    stress_report: StressReport | None
    model_eval_status: ScoringStatus | None = None
    model_eval_scores: dict[str, float | None] | None = None
    safety_score: float | None = None
    family_friendly_score: float | None = None
    scoring: dict[Stage, Scoring] = Field(default_factory=dict)
    """For each scorer: its status, its error, and each score's standard error and judge."""
    submission_type: str = "basic"
    pinned: bool = False
    rank: int | None = None
    """Its place among the eligible models of its group. Only the leaderboard gives it."""

    @classmethod
    def of(
        cls, submission: Submission, standing: Standing | None = None, *, scoring: bool = True
    ) -> "Record":
        """`scoring` says whether the scorers are turned on."""
        spec, preflight, artifacts = submission.spec, submission.preflight, submission.artifacts
        model, reward = (preflight.model, preflight.reward) if preflight else (None, None)
        shown: dict[str, Any] = {
            "model_name": spec.model_name or submission.submission_id,
            "revision": _pinned(model) or spec.revision,
            "reward_revision": _pinned(reward) or spec.reward_revision,
        }
        return cls(
            **(vars(spec) | shown | _scores(submission) | (vars(standing) if standing else {})),
            submission_id=submission.submission_id,
            resource_name=submission.resource_name,
            status=submission.status,
            state=submission.state,
            allowed_actions=allowed_actions(submission.state, scoring=scoring),
            timestamp=submission.timestamp,
            teardown_at=submission.teardown_at,
            error=submission.error,
            warnings=(preflight.warnings if preflight else ())
            + (artifacts.model.notes if artifacts else ()),
            model_architecture=model.architecture if model else None,
            model_num_parameters=model.num_parameters if model else None,
            model_size=size_label(model.num_parameters) if model else None,
            model_group=spec.model_repo,
            artifacts=artifacts,
            manifest=submission.template.manifest if submission.template else None,
            service_url=submission.service.url if submission.service else None,
            stress_report=submission.stress_report,
            scoring=submission.scoring,
            pinned=submission.pinned,
        )


def _scores(submission: Submission) -> dict[str, Any]:
    shown: dict[str, Any] = {}
    if evaluation := submission.scoring.get(Stage.MODEL_EVAL):
        shown["model_eval_status"] = evaluation.status
        if scores := evaluation.scores:
            shown["model_eval_scores"] = {topic: scores.of(topic) for topic in scores.topics}
    if (safety := submission.scoring.get(Stage.SAFETY)) and safety.scores:
        shown["safety_score"] = safety.scores.of(SAFETY_TOPIC)
        shown["family_friendly_score"] = safety.scores.of(FAMILY_TOPIC)
    return shown


def _pinned(model: CheckedModel | None) -> str | None:
    return model.commit if model and not is_folder(model.repo) else None


def size_label(parameters: int) -> str:
    """The usual name of a model's size: "7B", "1.5B", "135M"."""
    if parameters >= 999_500_000:
        billions = parameters / 1e9
        return f"{round(billions, 1):g}B" if billions < 3 else f"{billions:.0f}B"
    if parameters >= 999_500:
        return f"{parameters / 1e6:.0f}M"
    return f"{max(parameters / 1e3, 1):.0f}K"


def parse_submission(data: object) -> SubmissionRequest:
    """Validates a submission, which may be a whole record. Raises InvalidInput."""
    if isinstance(data, dict):
        derived = Record.model_fields.keys() - Spec.model_fields.keys()
        if "submission_id" in data and data.get("model_name") == data["submission_id"]:
            derived.add("model_name")
        data = {key: value for key, value in data.items() if key not in derived}
    return validate(SubmissionRequest, data)
