"""Stored weights as a resource: the numbered folders of one name, in one bucket."""

from dataclasses import dataclass
from functools import partial

from stages.processes.threads import in_thread
from stages.quantize.job import RECIPE
from stages.sharing.holdings import Holdings, Need
from stages.storage.artifacts import matches_its_hashes
from stages.storage.s3 import Location, Storage
from statemachine.inputs.spec import Profile
from statemachine.resources import Phase, Resource, ResourceKind, key_of
from statemachine.results.preflight import CheckedModel
from statemachine.results.quantize import Artifact

WEIGHT_KINDS = (ResourceKind.MODEL, ResourceKind.REWARD, ResourceKind.DRAFT)


@dataclass(frozen=True)
class SharedWeights:
    holdings: Holdings
    storage: Storage

    async def take(self, kind: ResourceKind, model: CheckedModel, profile: Profile) -> Resource:
        """Whole weights, or a place for this attempt to store them.

        `model` is what the submission's own preflight found, which is its proof of access.
        """
        spec, bucket = self.holdings.submission.spec, bucket_of(self.storage, kind)
        key = key_of(spec.developer_uid, model.repo, model.weights_hash(profile), bucket, RECIPE)
        need = Need(kind, None if spec.dedicated else key, self.holdings.attempt)
        while True:
            weights = await self.holdings.take(need, self._remove)
            if weights.phase is Phase.MAKING or await self._is_whole(weights):
                return weights
            # Never mended in place: another holder's service may yet load what is there.
            await self.holdings.amend(kind, lambda _: {"key": None})
            await self.let_go(kind)

    async def clear_place(self, weights: Resource) -> Location:
        """Deletes what earlier attempts left. Never a later one's: this may be the stale one."""
        await in_thread(self.storage.ensure_buckets)
        bucket = bucket_of(self.storage, weights.kind)
        await self.holdings.amend(
            weights.kind, lambda held: {"buckets": tuple(sorted({*held.buckets, bucket}))}
        )
        await in_thread(delete_generations, self.storage, weights, weights.generation - 1)
        prefix = f"{weights.name}/{weights.generation}/"
        return Location(bucket=bucket, prefix=prefix)

    async def stored(self, kind: ResourceKind, artifact: Artifact) -> None:
        await self.holdings.made(kind, artifact=artifact, listing=await self._listing(artifact))

    async def let_go(self, kind: ResourceKind) -> int:
        return await self.holdings.let_go(kind, self._remove)

    async def _remove(self, weights: Resource) -> int:
        return await in_thread(delete_generations, self.storage, weights, weights.generation)

    async def _is_whole(self, weights: Resource) -> bool:
        assert weights.artifact
        damaged = self.holdings.submission.damaged_artifacts
        if damaged and weights.artifact in damaged.stored:
            return False
        if (listing := await self._listing(weights.artifact)) == weights.listing:
            return True
        # The same bytes get other ETags when they are restored, or copied to another server.
        if whole := await in_thread(matches_its_hashes, self.storage, weights.artifact):
            await self.holdings.amend(weights.kind, lambda _: {"listing": listing})
        return whole

    async def _listing(self, artifact: Artifact) -> str:
        return key_of(await in_thread(self.storage.etags, artifact.bucket, artifact.prefix))


def bucket_of(storage: Storage, kind: ResourceKind) -> str:
    models, rewards = storage.buckets
    return rewards if kind is ResourceKind.REWARD else models


def folders_of(storage: Storage, kind: ResourceKind) -> set[str]:
    is_draft, suffix = kind is ResourceKind.DRAFT, ResourceKind.DRAFT.suffix
    names = storage.folders(bucket_of(storage, kind))
    return {name for name in names if name.endswith(suffix) == is_draft}


def delete_generations(storage: Storage, weights: Resource, up_to: int) -> int:
    """Wherever they were written, and in today's bucket, to which they may have been copied."""
    buckets = {bucket_of(storage, weights.kind), *weights.buckets}
    if weights.artifact:
        buckets.add(weights.artifact.bucket)
    return sum(_delete_in(storage, bucket, f"{weights.name}/", up_to) for bucket in sorted(buckets))


def _delete_in(storage: Storage, bucket: str, home: str, up_to: int) -> int:
    folders = storage.folders(bucket, home) if up_to else ()
    doomed = [f"{home}{name}/" for name in folders if name.isdecimal() and int(name) <= up_to]
    return sum(map(partial(storage.delete_prefix, bucket), doomed))
