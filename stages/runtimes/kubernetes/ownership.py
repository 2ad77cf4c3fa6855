"""Objects that are ours: one name for each submission, our labels, and a generation."""

import contextlib
import copy
from collections.abc import AsyncGenerator, AsyncIterator

from stages.errors import StageError
from stages.runtimes.kubernetes.api import PODS, Json, Kind, KubeApi
from stages.runtimes.protocol import superseded

MANAGED = {"app.kubernetes.io/managed-by": "modelyard"}
RESOURCE = "modelyard/resource"
COMPONENT_LABEL = "app.kubernetes.io/component"
GENERATION = "modelyard/generation"


def labels_for(resource_name: str, component: str) -> dict[str, str]:
    return MANAGED | {RESOURCE: resource_name, COMPONENT_LABEL: component}


def generation_of(item: Json) -> int:
    label = item["metadata"].get("labels", {}).get(GENERATION, "")
    return int(label) if label.isdecimal() else 0


def is_leaving(item: Json) -> bool:
    return "deletionTimestamp" in item["metadata"]


class Owned:
    """One InferenceService or Job, with its pods."""

    def __init__(self, api: KubeApi, kind: Kind, name: str, labels: dict[str, str]) -> None:
        self._api, self._kind, self.name, self._labels = api, kind, name, labels

    async def get(self) -> Json | None:
        """The object, if it exists and is ours."""
        item = await self._api.get(self._kind, self.name)
        return item if item and self._is_ours(item) else None

    async def adopt(self, generation: int) -> Json | None:
        """This generation's object, if there is one. Otherwise the name is left free for it."""
        item = await self._api.get(self._kind, self.name)
        if item and not self._is_ours(item):
            raise StageError.platform(
                "name_taken",
                f"{self._kind.plural}/{self.name} exists in {self._api.namespace} without "
                "Modelyard's labels, so it is left alone. Remove it, or resubmit.",
            )
        if item and generation_of(item) > generation:
            raise superseded(self.name)
        if item and generation_of(item) == generation and not is_leaving(item):
            return item
        await self.delete(generation if item else generation - 1)
        return None

    async def create(self, manifest: Json, pod_metadata: tuple[str, ...], generation: int) -> Json:
        """`pod_metadata` is the path to the part whose labels the pods get."""
        body = holder = copy.deepcopy(manifest)
        for step in pod_metadata:
            holder = holder[step]
        for labels in (body["metadata"]["labels"], holder["labels"]):
            labels[GENERATION] = str(generation)
        # A manager for each generation, and no force: a stale worker's apply is then a conflict.
        if not (item := await self._api.apply(self._kind, body, f"modelyard-{generation}")):
            raise superseded(self.name)
        return item

    async def delete(self, up_to: int) -> int:
        """Returns once the object and its pods are gone, finalizers and all."""
        deleted = set()
        async with contextlib.aclosing(self._api.follow(self._labels, self._kind, PODS)) as states:
            async for items, pods in states:
                doomed = [item for item in items if generation_of(item) <= up_to]
                for item in doomed:
                    if (uid := item["metadata"]["uid"]) not in deleted:
                        await self._api.delete(self._kind, item["metadata"]["name"], uid)
                        deleted.add(uid)
                if not doomed and all(generation_of(pod) > up_to for pod in pods):
                    break
        return len(deleted)

    @contextlib.asynccontextmanager
    async def watching(self, item: Json) -> AsyncIterator[AsyncIterator[tuple[Json, list[Json]]]]:
        """The object and its pods, as they change. Raises if someone deletes it."""
        labels = self._labels | {GENERATION: str(generation_of(item))}

        async def states() -> AsyncGenerator[tuple[Json, list[Json]], None]:
            async for items, pods in changes:
                same = [it for it in items if it["metadata"]["uid"] == item["metadata"]["uid"]]
                if not same or is_leaving(same[0]):
                    message = f"Someone deleted {self._kind.plural}/{self.name} while it started."
                    raise StageError.platform("deleted_by_another", message)
                yield same[0], [pod for pod in pods if not is_leaving(pod)]

        async with (
            contextlib.aclosing(self._api.follow(labels, self._kind, PODS)) as changes,
            contextlib.aclosing(states()) as stream,
        ):
            yield stream

    def _is_ours(self, item: Json) -> bool:
        labels: dict[str, str] = item["metadata"].get("labels", {})
        return self._labels.items() <= labels.items()
