"""Delete artifacts: let go of the weights, and check that what nobody else holds is gone."""

from stages.context import TaskContext
from stages.processes.threads import in_thread
from stages.scoring.reply_cache import CACHE_FOLDER
from stages.sharing.holdings import Holdings
from stages.sharing.weights import WEIGHT_KINDS, SharedWeights, bucket_of
from stages.storage.s3 import Storage
from statemachine.resources import ResourceKind
from statemachine.results.quantize import Artifact
from statemachine.results.service import DeleteResult
from statemachine.submission import Submission


async def run(
    submission: Submission, context: TaskContext, *, storage: Storage, holdings: Holdings
) -> DeleteResult:
    total = 0
    for kind in WEIGHT_KINDS:
        if kind is ResourceKind.DRAFT and not submission.spec.draft_repo:
            continue
        deleted = await SharedWeights(holdings, storage).let_go(kind)
        current, prefix = bucket_of(storage, kind), f"{holdings.own_name(kind)}/"
        # The bucket may have been renamed since the weights were stored.
        artifact: Artifact | None = getattr(submission.artifacts, kind, None)
        bucket = artifact.bucket if artifact else current
        if await holdings.name_is_in_use(kind):
            context.log(f"Other submissions still hold the weights in s3://{bucket}/{prefix}.")
            prefix += CACHE_FOLDER
        for each in sorted({bucket, current}):
            deleted += await in_thread(storage.delete_prefix, each, prefix)
        context.log(f"Deleted {deleted} objects from s3://{bucket}/.")
        total += deleted
    return DeleteResult(deleted=total)
