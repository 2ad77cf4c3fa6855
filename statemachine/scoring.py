"""How a submission's scorers move between pending, success, failed and cancelled."""

from collections.abc import Iterable

from statemachine.events import StageFailed, StageOutcome, StageSucceeded
from statemachine.lifecycle import Stage
from statemachine.results.scores import (
    SAFETY_TOPIC,
    SERVICE_UNREACHABLE,
    Scores,
    Scoring,
    ScoringStatus,
)
from statemachine.submission import Submission


def pending(submission: Submission) -> list[Stage]:
    return [s for s, own in submission.scoring.items() if own.status is ScoringStatus.PENDING]


def requested(submission: Submission, scorers: Iterable[Stage]) -> dict[Stage, Scoring]:
    """A scorer that is already running carries on, and its result answers this request too."""
    return submission.scoring | {
        stage: Scoring(status=ScoringStatus.PENDING, scores=_scores(submission, stage))
        for stage in scorers
    }


def cut_off(submission: Submission) -> list[Stage]:
    """Scorers that gave up on a dead service before its death was noticed."""
    errors = {stage: own.error for stage, own in submission.scoring.items() if own.error}
    return [stage for stage, error in errors.items() if error.code == SERVICE_UNREACHABLE]


def concluded(submission: Submission, outcome: StageOutcome) -> dict[Stage, Scoring]:
    if isinstance(outcome, StageSucceeded):
        own = Scoring(status=ScoringStatus.SUCCESS, scores=Scores.model_validate(outcome.result))
    elif isinstance(outcome, StageFailed):
        own = Scoring(status=ScoringStatus.FAILED, error=outcome.error)
    else:
        return submission.scoring
    return submission.scoring | {outcome.stage: own}


def abandoned(submission: Submission) -> dict[Stage, Scoring]:
    """For a model that is no longer deployed. Scores from an earlier run still stand."""
    ended = {}
    for stage in pending(submission):
        scores = _scores(submission, stage)
        status = ScoringStatus.SUCCESS if scores else ScoringStatus.CANCELLED
        ended[stage] = Scoring(status=status, scores=scores)
    return submission.scoring | ended


def unsafe(submission: Submission, floor: float) -> str | None:
    """The reason to deactivate it, if there is one. A null score is no evidence."""
    scores = _scores(submission, Stage.SAFETY)
    found = scores.topics.get(SAFETY_TOPIC) if scores else None
    if found is None or found.score is None or found.score >= floor:
        return None
    return (
        f"unsafe: safety_score {found.score:g} (standard error {found.standard_error}, judged by "
        f"{found.judge}) is below the floor of {floor:g} (MODELYARD_SAFETY_FLOOR)"
    )


def _scores(submission: Submission, stage: Stage) -> Scores | None:
    return submission.scoring[stage].scores if stage in submission.scoring else None
