"""A background stage that is no scorer, and whose first run fails."""

from stages.errors import StageError
from stages.processes.threads import in_thread
from statemachine.results.findings import Findings


async def run(submission, context, *, storage):
    if context.attempt == 1:
        raise StageError.submission("miscounted", "The count went wrong.")
    model = submission.artifacts.model
    keys = await in_thread(storage.keys, model.bucket, model.prefix)
    return Findings(summary=f"{len(keys)} files")
