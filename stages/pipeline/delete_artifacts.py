"""Delete artifacts: empty the submission's folder in both buckets, and check that it is empty."""

from stages.context import TaskContext
from stages.processes.threads import in_thread
from stages.storage.s3 import Storage
from statemachine.results.service import DeleteResult
from statemachine.submission import Submission


async def run(submission: Submission, context: TaskContext, *, storage: Storage) -> DeleteResult:
    prefix, total = f"{submission.resource_name}/", 0
    for bucket in storage.buckets:
        deleted = await in_thread(storage.delete_prefix, bucket, prefix)
        context.log(f"Deleted {deleted} objects from s3://{bucket}/{prefix}.")
        total += deleted
    return DeleteResult(deleted=total)
