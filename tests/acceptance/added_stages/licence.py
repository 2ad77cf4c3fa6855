"""A blocking stage, which refuses one model once and is cut off from its registry once."""

from stages.errors import StageError
from statemachine.results.findings import Findings


async def run(submission, context):
    if context.attempt == 1 and submission.spec.model_name == "refused":
        raise StageError.submission("unlicensed", "Add a licence.")
    if context.attempt == 1 and submission.spec.model_name == "cut off":
        raise StageError.platform("registry_unavailable", "The registry did not answer.")
    return Findings(summary=f"{submission.preflight.model.repo} may be served")
