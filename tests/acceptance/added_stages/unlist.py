"""A clean-up stage."""

from statemachine.results.findings import Findings


async def run(submission, context):
    return Findings(summary=f"{submission.submission_id} is off the list")
