"""The quantize stage: puts each of a submission's models in its bucket, unless it is there."""

from collections.abc import Awaitable, Callable, Sequence

from pydantic import SecretStr

from stages.context import TaskContext
from stages.models.config import Role
from stages.models.hub.access import Access
from stages.quantize.job import Order, QuantizeJob, Stored
from stages.runtimes.protocol import JobRunner
from stages.settings.hub import HubSettings
from stages.sharing.holdings import Holdings
from stages.sharing.weights import SharedWeights
from stages.storage.s3 import Location, Storage
from statemachine.inputs.spec import Profile
from statemachine.resources import Resource, ResourceKind
from statemachine.results.quantize import Artifact, QuantizeResult
from statemachine.submission import Submission

LiveArtifacts = Callable[[str], Awaitable[Sequence[Artifact]]]
"""Gives other submissions' artifacts of a commit. Their owners may delete them at any moment."""

_MAX_SIBLINGS = 3
_KINDS = {
    Role.MODEL: ResourceKind.MODEL,
    Role.REWARD: ResourceKind.REWARD,
    Role.DRAFT: ResourceKind.DRAFT,
}


async def run(
    submission: Submission,
    context: TaskContext,
    *,
    settings: HubSettings,
    storage: Storage,
    jobs: JobRunner,
    holdings: Holdings,
    hf_token: SecretStr | None,
    live_artifacts: LiveArtifacts,
) -> QuantizeResult:
    assert submission.preflight
    wanted = {Role.MODEL: (submission.checked_model, submission.spec.quantization)}
    if reward := submission.preflight.reward:
        # Never quantized: it ranks replies by small differences, which rounding would reorder.
        wanted[Role.REWARD] = reward, Profile.NONE
    if draft := submission.preflight.draft:
        wanted[Role.DRAFT] = draft, submission.spec.quantization

    shared, artifacts, missing = SharedWeights(holdings, storage), {}, dict[Role, Resource]()
    for role, (model, profile) in wanted.items():
        weights = await shared.take(_KINDS[role], model, profile)
        if weights.artifact:
            artifacts[role] = weights.artifact
            context.log(f"The {role} is already in s3://{weights.artifact.bucket}/{weights.name}/.")
        else:
            missing[role] = weights

    async def order(role: Role) -> Order:
        (model, profile), destination = wanted[role], await shared.clear_place(missing[role])
        siblings = [
            Location(bucket=other.bucket, prefix=other.prefix)
            for other in await live_artifacts(model.commit)
            if (other.bucket, other.profile) == (destination.bucket, profile)
            and other.subfolder == model.subfolder
        ]
        siblings = list(dict.fromkeys(siblings))[:_MAX_SIBLINGS]
        return Order.of(model, role, profile, destination, siblings)

    name = submission.resource_name
    orders = await jobs.under_way(name, context.task)
    if orders and not _are_for(orders, missing):
        await jobs.stop(name, context.task)
        orders = None
    if missing:
        orders = orders or tuple([await order(role) for role in missing])
        job = QuantizeJob(orders=orders, access=Access.of(settings, hf_token))
        for done, stored in zip(orders, (await jobs.run(name, job, context)).stored, strict=True):
            artifacts[done.role] = _artifact(done, stored)
            await shared.stored(_KINDS[done.role], artifacts[done.role])
    return QuantizeResult(
        model=artifacts[Role.MODEL],
        reward=artifacts.get(Role.REWARD),
        draft=artifacts.get(Role.DRAFT),
    )


def _are_for(orders: Sequence[Order], missing: dict[Role, Resource]) -> bool:
    """Whether a job that an earlier attempt left running still writes where it should."""
    return [order.role for order in orders] == list(missing) and all(
        isinstance(order.destination, Location)
        and missing[order.role].takes_prefix(order.destination.prefix)
        for order in orders
    )


def _artifact(order: Order, stored: Stored) -> Artifact:
    assert isinstance(order.destination, Location)
    return Artifact(
        bucket=order.destination.bucket,
        prefix=order.destination.prefix,
        repo=order.repo,
        commit=stored.manifest.commit,
        subfolder=order.subfolder,
        profile=order.profile,
        quantized_layers=stored.manifest.quantized_tensors,
        skipped_layers=stored.manifest.skipped_layers,
        size_bytes=stored.manifest.size_bytes,
        notes=stored.manifest.notes,
        copied_from=stored.copied_from,
    )
