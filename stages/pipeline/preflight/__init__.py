"""The preflight stage: pins the repos' commits, and refuses what could never be served."""

from stages.context import StageContext
from stages.models.hub.access import Access
from stages.pipeline.preflight.job import PreflightJob
from statemachine.results.preflight import PreflightResult
from statemachine.submission import Submission


async def run(submission: Submission, context: StageContext) -> PreflightResult:
    job = PreflightJob(spec=submission.spec, access=Access.of(context.settings, context.hf_token))
    return await job.run(context.log, context.settings.child_environment())
