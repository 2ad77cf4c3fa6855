"""Template: describe the service that will run the submission's artifacts."""

from stages.context import TaskContext
from stages.predictor.config import PredictorConfig
from stages.runtimes.protocol import Runtime
from statemachine.results.service import TemplateResult
from statemachine.submission import Submission


async def run(submission: Submission, context: TaskContext, *, runtime: Runtime) -> TemplateResult:
    spec, preflight, artifacts = submission.spec, submission.preflight, submission.artifacts
    assert preflight
    assert artifacts
    predictor = PredictorConfig(
        submission_id=submission.submission_id,
        model=artifacts.model,
        reward=artifacts.reward,
        formatter=spec.formatter,
        reward_formatter=spec.reward_formatter,
        generation_params=preflight.fit(spec.generation_params),
    )
    return TemplateResult(manifest=runtime.template(submission, predictor))
