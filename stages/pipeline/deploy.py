"""Deploy: start the templated service, and wait until it is ready."""

from stages.context import TaskContext
from stages.runtimes.protocol import Runtime
from statemachine.results.service import DeployResult
from statemachine.submission import Submission


async def run(submission: Submission, context: TaskContext, *, runtime: Runtime) -> DeployResult:
    assert submission.template
    return await runtime.deploy(submission.template.manifest, context.task, context.log)
