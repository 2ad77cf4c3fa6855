"""A blocking stage for only some submissions, which needs their service."""

from stages.runtimes.protocol import answers
from statemachine.results.findings import Findings


async def run(submission, context):
    up = await answers(f"{submission.service.url}/healthz", timeout_s=30)
    return Findings(summary="calibrated", details={"service_answers": up})
