"""The quantize stage: puts the model and the reward model in their buckets."""

from collections.abc import Awaitable, Callable, Sequence

from pydantic import SecretStr

from stages.context import TaskContext
from stages.models.config import Role
from stages.models.hub.access import Access
from stages.processes.threads import in_thread
from stages.quantize.job import Order, QuantizeJob, Stored
from stages.runtimes.protocol import JobRunner
from stages.settings.hub import HubSettings
from stages.storage.s3 import Location, Storage
from statemachine.inputs.spec import Profile
from statemachine.results.preflight import CheckedModel
from statemachine.results.quantize import Artifact, QuantizeResult
from statemachine.submission import Submission

LiveArtifacts = Callable[[str], Awaitable[Sequence[Artifact]]]
"""Gives other submissions' artifacts of a commit. Their owners may delete them at any moment."""

_MAX_SIBLINGS = 3


async def run(
    submission: Submission,
    context: TaskContext,
    *,
    settings: HubSettings,
    storage: Storage,
    jobs: JobRunner,
    hf_token: SecretStr | None,
    live_artifacts: LiveArtifacts,
) -> QuantizeResult:
    name = submission.resource_name
    orders = await jobs.under_way(name, context.task)
    orders = orders or await _plan(submission, context.attempt, storage, live_artifacts)
    job = QuantizeJob(orders=orders, access=Access.of(settings, hf_token))
    outcome = await jobs.run(name, job, context)
    model, *reward = map(_artifact, orders, outcome.stored)
    return QuantizeResult(model=model, reward=reward[0] if reward else None)


async def _plan(
    submission: Submission, attempt: int, storage: Storage, live_artifacts: LiveArtifacts
) -> tuple[Order, ...]:
    checked, settings = submission.preflight, storage.settings
    assert checked
    home = f"{submission.resource_name}/"
    await in_thread(_clear_earlier_attempts, storage, home, attempt)

    async def order(model: CheckedModel, role: Role, profile: Profile, bucket: str) -> Order:
        siblings = [
            Location(bucket=bucket, prefix=other.prefix)
            for other in await live_artifacts(model.commit)
            if (other.bucket, other.profile) == (bucket, profile)
        ]
        destination = Location(bucket=bucket, prefix=f"{home}{attempt}/")
        return Order.of(model, role, profile, destination, siblings[:_MAX_SIBLINGS])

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
