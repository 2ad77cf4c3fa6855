"""A submission as users read it, and the way back from that to a new submission."""

from datetime import datetime
from typing import Any

from pydantic import Field

from statemachine.failure import Failure
from statemachine.health import Health, Waiting
from statemachine.inputs import chaiverse
from statemachine.inputs.replicas import Replicas
from statemachine.inputs.repos import is_folder
from statemachine.inputs.requests import Action
from statemachine.inputs.spec import Profile, Spec, SubmissionRequest
from statemachine.inputs.validation import validate
from statemachine.lifecycle import (
    BLOCKING_STAGES,
    BUILT_IN_STAGES,
    MODEL_EVAL,
    SAFETY,
    SCORERS,
    Stage,
    State,
    Status,
)
from statemachine.policy import Policy
from statemachine.results.gates import GateVerdict
from statemachine.results.preflight import NO_LICENCE, Source
from statemachine.results.quantize import QuantizeResult
from statemachine.results.reply_facts import WRITES_NOISE, ReplyFacts
from statemachine.results.scores import FAMILY_TOPIC, SAFETY_TOPIC, Scores
from statemachine.results.stress import StressReport
from statemachine.standing import FeedbackTotals, JudgeStanding, Standing
from statemachine.submission import RunStatus, Submission
from statemachine.value import Value


class Scoring(Value):
    """Where one scorer stands."""

    status: RunStatus
    scores: Scores | None = None
    """While it runs again, and if that fails, those of the run before."""
    error: Failure | None = None


class StageReport(Value):
    status: RunStatus
    result: dict[str, Any] | None = None
    error: Failure | None = None


class Record(Standing, Spec):
    """The spec, with revisions pinned, and what became of it. What is not measured is null."""

    submission_id: str
    resource_name: str
    parent_id: str | None = None
    """The submission that it was resubmitted or swept from."""
    sweep_id: str | None = None
    shares_with: tuple[str, ...] = ()
    """The other submissions on its service."""
    weights_hash: str | None = None
    """The same for submissions that serve the same weights. Null until preflight has passed."""
    status: Status
    state: State
    health: Health | None = None
    """What was last observed of its service. Null without one."""
    waiting: Waiting | None = None
    """What holds its stage up, if anything does."""
    queued_since: datetime | None = None
    """Set while it is pending and no worker has had a free slot for its stage."""
    allowed_actions: tuple[Action, ...]
    timestamp: datetime
    teardown_at: datetime | None
    error: Failure | None
    warnings: tuple[str, ...]
    model_architecture: str | None
    model_num_parameters: int | None
    model_size: str | None
    model_group: str
    tool_format: str | None = None
    """The form in which it was trained to call tools, or `none`. Null if that is not known."""
    applied_quantization: Profile | None = None
    """What was done, where `quantization` is what was asked for. Null until weights are stored."""
    artifacts: QuantizeResult | None
    manifest: dict[str, Any] | None
    service_url: str | None
    stress_report: StressReport | None
    reply_facts: ReplyFacts | None = None
    """What its replies in the stress check show without a judge."""
    model_eval_status: RunStatus | None = None
    model_eval_scores: dict[str, float | None] | None = None
    safety_score: float | None = None
    family_friendly_score: float | None = None
    scoring: dict[Stage, Scoring] = Field(default_factory=dict)
    """For each scorer: its status, its error, and each score's standard error and judge."""
    stages: dict[Stage, StageReport] = Field(default_factory=dict)
    """What became of any other stage: one whose result has no field of its own here."""
    submission_type: str = "basic"
    """`basic`, `blend` or `hosted`."""
    licence: str | None = None
    """From the model card. Null if that names none."""
    gates: dict[str, GateVerdict] = Field(default_factory=dict)
    """By name, each gate's verdict on its latest deployment: by whom, when and why."""
    endpoints: tuple[str, ...] = ()
    """Those that have it as a route or a fallback."""
    replicas: Replicas | None = None
    feedback: FeedbackTotals | None = None
    """Users' thumbs on its replies."""
    judge_rating: float | None = None
    """From tournaments, in which a judge decides. It is kept apart from `celo_rating`."""
    judge_standing: JudgeStanding | None = None
    unvalidated_scores: tuple[str, ...] = ()
    """The topics whose judge has not been shown to agree with people. See `scoring`."""
    pinned: bool = False
    rank: int | None = None
    """Its place among the eligible models of its group. Only the leaderboard gives it."""

    @property
    def writes_noise(self) -> bool:
        return bool(self.reply_facts and self.reply_facts.writes_noise)

    @classmethod
    def of(
        cls, submission: Submission, standing: Standing | None = None, policy: Policy | None = None
    ) -> "Record":
        spec, preflight, artifacts = submission.spec, submission.preflight, submission.artifacts
        model, reward = (preflight.model, preflight.reward) if preflight else (None, None)
        shown: dict[str, Any] = {
            "model_name": spec.model_name or submission.submission_id,
            "generation_params": submission.known_params,
            "revision": _pinned(model) or spec.revision,
            "reward_revision": _pinned(reward) or spec.reward_revision,
            "draft_revision": _pinned(preflight.draft if preflight else None)
            or spec.draft_revision,
        }
        if spec.hosted:
            shown["quantization"] = Profile.NONE
        if preflight and preflight.judge:
            shown["reward_revision"] = preflight.judge.name
        if model and model.base and not spec.blend:
            shown |= {"base_repo": model.base.repo, "base_revision": _pinned(model.base)}
        facts = submission.stress_report.reply_facts if submission.stress_report else None
        record = cls(
            **(vars(spec) | shown | _scores(submission) | (vars(standing) if standing else {})),
            submission_id=submission.submission_id,
            resource_name=submission.resource_name,
            parent_id=submission.parent_id,
            sweep_id=submission.sweep_id,
            weights_hash=model.weights_hash(spec.quantization) if model else None,
            status=submission.status,
            state=submission.state,
            health=submission.health,
            allowed_actions=(policy or Policy()).allowed_actions(submission.state, spec),
            timestamp=submission.timestamp,
            teardown_at=submission.teardown_at,
            error=submission.error,
            warnings=(preflight.warnings if preflight else ())
            + (artifacts.model.notes if artifacts else ()),
            model_architecture=model.architecture if model else None,
            model_num_parameters=model.num_parameters if model else None,
            model_size=size_label(model.num_parameters) if model else None,
            model_group=spec.hosted.model if spec.hosted else spec.model_repo,
            submission_type="hosted" if spec.hosted else "basic",
            tool_format=model.preview.tool_format if model and model.preview else None,
            applied_quantization=artifacts.model.applied_profile if artifacts else None,
            artifacts=artifacts,
            manifest=submission.manifest,
            service_url=submission.service.url if submission.service else None,
            stress_report=submission.stress_report,
            reply_facts=facts,
            stages=_other_stages(submission),
            pinned=submission.pinned,
            waiting=submission.held,
            licence=_licence(submission),
            gates=submission.verdicts,
            replicas=submission.replicas,
        )
        record = record.model_copy(update=_OF_A_BLEND) if spec.blend else record
        if facts and facts.writes_noise:
            return record.model_copy(update={"warnings": (WRITES_NOISE, *record.warnings)})
        return record


# Its size is its largest member's. These others would be true of only one member.
_OF_A_BLEND = dict.fromkeys(
    (
        "weights_hash",
        "model_architecture",
        "tool_format",
        "applied_quantization",
        "artifacts",
        "manifest",
        "service_url",
    )
) | {"submission_type": "blend", "model_group": "blend", "revision": "main", "warnings": ()}


def _licence(submission: Submission) -> str | None:
    checked = (part.preflight for part in submission.parts())
    models = (each.model for each in checked if each and each.model)
    names = dict.fromkeys(name for model in models for name in model.licences or ())
    return None if set(names) <= {NO_LICENCE} else ", ".join(names)


def _scores(submission: Submission) -> dict[str, Any]:
    scores = submission.scores()
    scoring = {
        stage: Scoring(status=run.status, scores=scores.get(stage), error=run.error)
        for stage, run in submission.background.items()
        if stage in SCORERS
    }
    topics = {name: found for own in scores.values() for name, found in own.topics.items()}
    scored = {name: found for name, found in topics.items() if found.score is not None}
    unvalidated = tuple(sorted(name for name, found in scored.items() if not found.validated))
    shown: dict[str, Any] = {"scoring": scoring, "unvalidated_scores": unvalidated}
    if MODEL_EVAL in scoring:
        shown["model_eval_status"] = scoring[MODEL_EVAL].status
    if evaluation := scores.get(MODEL_EVAL):
        shown["model_eval_scores"] = {topic: evaluation.of(topic) for topic in evaluation.topics}
    if safety := scores.get(SAFETY):
        shown["safety_score"] = safety.of(SAFETY_TOPIC)
        shown["family_friendly_score"] = safety.of(FAMILY_TOPIC)
    return shown


def _other_stages(submission: Submission) -> dict[Stage, StageReport]:
    reports = {
        stage: StageReport(status=RunStatus.SUCCESS, result=result.model_dump(mode="json"))
        for stage in BLOCKING_STAGES
        if stage not in BUILT_IN_STAGES and (result := submission.result_of(stage))
    }
    runs = submission.background
    return reports | {s: StageReport(**vars(runs[s])) for s in runs if s not in SCORERS}


def _pinned(model: Source | None) -> str | None:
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
    if not isinstance(data, dict):
        return validate(SubmissionRequest, data)
    fields, repeats = chaiverse.split_record(data)
    derived = Record.model_fields.keys() - Spec.model_fields.keys()
    if "submission_id" in data and data.get("model_name") == data["submission_id"]:
        derived.add("model_name")
    if data.get("hosted") and data.get("quantization") == Profile.NONE:
        derived.add("quantization")
    request = validate(SubmissionRequest, {k: v for k, v in fields.items() if k not in derived})
    chaiverse.refuse_contradictions(request, repeats)
    return request
