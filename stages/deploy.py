"""Deploy: start the templated service, and wait until it is ready."""

from stages.context import StageContext
from stages.runtimes.local import LocalManifest
from statemachine.results.service import DeployResult
from statemachine.submission import Submission


async def run(submission: Submission, context: StageContext) -> DeployResult:
    assert submission.template
    manifest = LocalManifest.model_validate(submission.template.manifest)
    return await context.runtime.deploy(manifest, context.task, context.log)
