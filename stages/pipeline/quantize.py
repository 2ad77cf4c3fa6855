"""The quantize stage: puts the model and the reward model in their buckets."""

from stages.context import StageContext
from stages.models.config import Role
from stages.models.hub.access import Access
from stages.processes.threads import in_thread
from stages.quantize.job import Order, QuantizeJob, Stored
from stages.storage.s3 import Location, Storage
from statemachine.inputs.spec import Profile
from statemachine.results.preflight import CheckedModel
from statemachine.results.quantize import Artifact, QuantizeResult
from statemachine.submission import Submission

_MAX_SIBLINGS = 3


async def run(submission: Submission, context: StageContext) -> QuantizeResult:
    name = submission.resource_name
    orders = await context.jobs.under_way(name, context.task) or await _plan(submission, context)
    job = QuantizeJob(orders=orders, access=Access.of(context.settings, context.hf_token))
    outcome = await context.jobs.run(name, job, context)
    model, *reward = map(_artifact, orders, outcome.stored)
    return QuantizeResult(model=model, reward=reward[0] if reward else None)


async def _plan(submission: Submission, context: StageContext) -> tuple[Order, ...]:
    checked, settings = submission.preflight, context.settings
    assert checked
    home = f"{submission.resource_name}/"
    await in_thread(_clear_earlier_attempts, context.storage, home, context.attempt)

    async def order(model: CheckedModel, role: Role, profile: Profile, bucket: str) -> Order:
        siblings = [
            Location(bucket=bucket, prefix=other.prefix)
            for other in await context.live_artifacts(model.commit)
            if (other.bucket, other.profile) == (bucket, profile)
        ]
        return Order(
            repo=model.repo,
            commit=model.commit,
            role=role,
            profile=profile,
            destination=Location(bucket=bucket, prefix=f"{home}{context.attempt}/"),
            siblings=tuple(siblings[:_MAX_SIBLINGS]),
        )

    profile = submission.spec.quantization
    orders = [await order(checked.model, Role.MODEL, profile, settings.s3_model_bucket)]
    if checked.reward:
        # Never quantized: it ranks replies by small differences, which rounding would reorder.
        bucket = settings.s3_reward_bucket
        orders.append(await order(checked.reward, Role.REWARD, Profile.NONE, bucket))
    return tuple(orders)


def _clear_earlier_attempts(storage: Storage, home: str, attempt: int) -> None:
    """Never a later one's: this attempt may be the one that has lost its lease."""
    storage.ensure_buckets()
    for bucket in storage.buckets:
        for name in storage.folders(bucket, home):
            if name.isdecimal() and int(name) < attempt:
                storage.delete_prefix(bucket, f"{home}{name}/")


def _artifact(order: Order, stored: Stored) -> Artifact:
    assert isinstance(order.destination, Location)
    return Artifact(
        bucket=order.destination.bucket,
        prefix=order.destination.prefix,
        repo=order.repo,
        commit=stored.manifest.commit,
        profile=order.profile,
        size_bytes=stored.manifest.size_bytes,
        notes=stored.manifest.notes,
        copied_from=stored.copied_from,
    )
