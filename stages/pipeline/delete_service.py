"""Delete service: let go of the service, and check that it is gone unless another holds it."""

from functools import partial

from stages.context import TaskContext
from stages.runtimes.protocol import JobRunner, Runtime
from stages.sharing.holdings import Holdings
from stages.sharing.services import remove_service
from statemachine.resources import ResourceKind
from statemachine.results.service import DeleteResult
from statemachine.submission import Submission


async def run(
    submission: Submission,
    context: TaskContext,
    *,
    runtime: Runtime,
    jobs: JobRunner,
    holdings: Holdings,
) -> DeleteResult:
    # A Job whose worker died may still be uploading, and the artifacts are deleted next.
    await jobs.stop(submission.resource_name, up_to=context.task)
    deleted = await holdings.let_go(ResourceKind.SERVICE, partial(remove_service, runtime))
    if not await holdings.name_is_in_use(ResourceKind.SERVICE):
        deleted += await runtime.delete(submission.resource_name, up_to=context.task)
    context.log("The service is gone." if deleted else "No service was running for it alone.")
    return DeleteResult(deleted=deleted)
