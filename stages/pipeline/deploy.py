"""Deploy: start the templated service, and wait until it is ready."""

from collections.abc import Awaitable, Callable, Sequence

from stages.context import TaskContext
from stages.runtimes.protocol import Manifest, Runtime
from statemachine.lifecycle import SERVING_STATES
from statemachine.results.service import DeployResult
from statemachine.submission import Submission


async def run(
    submission: Submission,
    context: TaskContext,
    *,
    runtime: Runtime,
    serving_manifests: Callable[[], Awaitable[Sequence[Manifest]]],
) -> DeployResult:
    assert submission.template
    # After a restart of the machine, what was serving gets its memory back before any newcomer.
    is_newcomer = runtime.shares_our_machine and submission.state not in SERVING_STATES
    ahead = await serving_manifests() if is_newcomer else ()
    return await runtime.deploy(submission.template.manifest, context.task, context.log, ahead)
