"""Template: describe the service that will run the submission's artifacts."""

from stages.context import StageContext
from stages.predictor.config import PredictorConfig
from stages.predictor.footprint import memory_bytes
from stages.runtimes.local import LocalManifest
from statemachine.results.service import TemplateResult
from statemachine.submission import Submission


async def run(submission: Submission, context: StageContext) -> TemplateResult:
    spec, artifacts = submission.spec, submission.artifacts
    assert artifacts and submission.preflight
    manifest = LocalManifest(
        name=submission.resource_name,
        memory_bytes=memory_bytes(submission),
        predictor=PredictorConfig(
            submission_id=submission.submission_id,
            model=artifacts.model,
            reward=artifacts.reward,
            formatter=spec.formatter,
            reward_formatter=spec.reward_formatter,
            generation_params=submission.preflight.fit(spec.generation_params),
        ),
    )
    context.log(f"The service {manifest.name} asks for {manifest.memory_bytes / 1e9:.1f} GB.")
    return TemplateResult(manifest=manifest.model_dump(mode="json"))
