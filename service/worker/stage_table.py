"""The stages that a worker can run."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace

from service.settings import PipelineSettings
from stages.context import StageContext
from stages.pipeline import (
    delete_artifacts,
    delete_service,
    deploy,
    preflight,
    quantize,
    stress_check,
    template,
)
from stages.scoring import scorer as scoring
from statemachine.lifecycle import Stage
from statemachine.submission import Submission
from statemachine.value import Value


@dataclass(frozen=True)
class StageEntry:
    run: Callable[[Submission, StageContext], Awaitable[Value]]
    slots: int
    deadline_s: float


STAGES: Mapping[Stage, StageEntry] = {
    Stage.PREFLIGHT: StageEntry(preflight.run, slots=4, deadline_s=300),
    Stage.QUANTIZE: StageEntry(quantize.run, slots=1, deadline_s=4 * 3600),
    Stage.TEMPLATE: StageEntry(template.run, slots=8, deadline_s=60),
    Stage.DEPLOY: StageEntry(deploy.run, slots=4, deadline_s=1800),
    # One at a time: two checks on one machine would slow each other, and the models get the blame.
    Stage.STRESS_CHECK: StageEntry(stress_check.run, slots=1, deadline_s=1800),
    Stage.MODEL_EVAL: StageEntry(scoring.model_eval, slots=2, deadline_s=4 * 3600),
    Stage.SAFETY: StageEntry(scoring.safety, slots=2, deadline_s=4 * 3600),
    Stage.DELETE_SERVICE: StageEntry(delete_service.run, slots=8, deadline_s=300),
    Stage.DELETE_ARTIFACTS: StageEntry(delete_artifacts.run, slots=8, deadline_s=900),
}


def configured(
    stages: Mapping[Stage, StageEntry], settings: PipelineSettings
) -> dict[Stage, StageEntry]:
    return {
        stage: replace(
            entry,
            slots=settings.worker_slots.get(stage, entry.slots),
            deadline_s=settings.stage_deadlines_s.get(stage, entry.deadline_s),
        )
        for stage, entry in stages.items()
    }
