"""Template: describe the service that would run the submission's artifacts."""

from stages.context import TaskContext
from stages.runtimes.protocol import Runtime
from stages.settings import StageSettings
from stages.sharing.services import manifest_of, service_key
from statemachine.results.service import TemplateResult
from statemachine.submission import Submission


async def run(
    submission: Submission, context: TaskContext, *, runtime: Runtime, settings: StageSettings
) -> TemplateResult:
    return TemplateResult(
        manifest=manifest_of(submission, runtime, submission.resource_name),
        service_key=service_key(submission, runtime, settings),
    )
