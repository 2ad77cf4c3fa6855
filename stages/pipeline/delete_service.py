"""Delete service: stop the submission's service, and check that it is gone."""

from stages.context import TaskContext
from stages.runtimes.protocol import JobRunner, Runtime
from statemachine.results.service import DeleteResult
from statemachine.submission import Submission


async def run(
    submission: Submission, context: TaskContext, *, runtime: Runtime, jobs: JobRunner
) -> DeleteResult:
    # A Job whose worker died may still be uploading, and the artifacts are deleted next.
    await jobs.stop(submission.resource_name, up_to=context.task)
    deleted = await runtime.delete(submission.resource_name, up_to=context.task)
    context.log("The service is gone." if deleted else "No service was running.")
    return DeleteResult(deleted=deleted)
