"""Deploy: start the templated service, and wait until it is ready."""

from stages.context import StageContext
from statemachine.results.service import DeployResult
from statemachine.submission import Submission


async def run(submission: Submission, context: StageContext) -> DeployResult:
    assert submission.template
    return await context.runtime.deploy(submission.template.manifest, context.task, context.log)
