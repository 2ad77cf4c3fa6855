"""Runs each model service as a KServe InferenceService."""

import asyncio
import contextlib
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import cast

import structlog

from stages.errors import StageError
from stages.predictor.config import PredictorConfig
from stages.runtimes.kubernetes.api import PODS, SERVICES, Json, KubeApi
from stages.runtimes.kubernetes.autoscaling import Stabilizer, pods_needed
from stages.runtimes.kubernetes.cache_volume import CacheVolume
from stages.runtimes.kubernetes.diagnosis import (
    condition,
    crash,
    exit_error,
    is_ready,
    obstacle,
    restarts_of,
    why_none_is_ready,
)
from stages.runtimes.kubernetes.inference_service import COMPONENT, inference_service, with_key
from stages.runtimes.kubernetes.ownership import (
    COMPONENT_LABEL,
    MANAGED,
    RESOURCE,
    Owned,
    generation_of,
    is_leaving,
    labels_for,
)
from stages.runtimes.kubernetes.sleep import idle_s_of, is_stopped, lacking, requests_any, stopping
from stages.runtimes.kubernetes.vllm_log import add_vllms_reason
from stages.runtimes.protocol import Manifest, Observation
from stages.settings import StageSettings
from statemachine.inputs.replicas import Replicas
from statemachine.results.service import DeployResult
from statemachine.submission import Submission

logger = structlog.get_logger()

# The mark of a scaled service. KServe would copy a label to the pods, and so restart them.
_SCALER = "modelyard-replicas"
_SLEEPER = "modelyard-sleep"
_RESCHEDULED_S = 20
"""An idle pod ends in a few seconds, and the scheduler tries a waiting one again within 10 s."""
_STALLS = {"ProgressDeadlineExceeded": "deadline_exceeded", "FailedCreate": "pod_refused"}


class KServeRuntime:
    """An InferenceService is replaced, and not edited until it is ready.

    KServe copies `observedGeneration` from the Deployment or Knative Service beneath it, so only
    for an unedited object does it say whether the status is about this spec.
    """

    shares_our_machine = False

    def __init__(self, api: KubeApi, settings: StageSettings) -> None:
        self.api, self._settings = api, settings
        self._stabilizer = Stabilizer(settings.kube_scale_down_s)
        self._evicted_at = -float("inf")

    def template(self, submission: Submission, predictor: PredictorConfig) -> Manifest:
        return inference_service(submission, predictor, self._settings)

    async def deploy(
        self,
        manifest: Manifest,
        generation: int,
        log: Callable[[str], None],
        ahead: Sequence[Manifest] = (),
        *,
        key_digest: str,
    ) -> DeployResult:
        owned = self._owned(cast(Json, manifest)["metadata"]["name"])
        volume = CacheVolume(self.api, owned.name, generation)
        storage_class = self._settings.kube_cache_storage_class
        if service := await owned.adopt(generation):
            log(f"Adopted the InferenceService {owned.name} that an earlier attempt applied.")
        else:
            body = with_key(volume.mounted_in(manifest) if storage_class else manifest, key_digest)
            service = await owned.create(body, ("spec", "predictor"), generation)
            log(f"Applied the InferenceService {owned.name} in {self.api.namespace}.")
        if storage_class:
            await volume.create(manifest, service, storage_class)
        async with owned.watching(service) as states:
            async for service, pods in states:
                if url := _address_if_ready(service, pods):
                    return DeployResult(url=url, generation=generation)
                await self._explain(pods)
                if error := next(filter(None, map(crash, pods)), None) or _reported(service):
                    # Its status would keep showing this failure to the next attempt.
                    await owned.delete(generation)
                    raise error
                if error := next(filter(None, map(obstacle, pods)), None):
                    raise error
        raise AssertionError("the states never end")

    def has_room(
        self, manifest: Manifest, ahead: Sequence[Manifest], without: Collection[str] = ()
    ) -> bool:
        """The cluster's scheduler decides that."""
        return True

    async def in_the_way(
        self, name: str, manifest: Manifest, ahead: Sequence[Manifest], spare: Sequence[str]
    ) -> list[str] | None:
        """One at a time, since only the scheduler can tell whether that was enough."""
        pods = await self._pods()
        if not (lacked := lacking(pods[name])):
            return None
        if time.monotonic() - self._evicted_at < _RESCHEDULED_S:
            return []
        if victim := next((each for each in spare if requests_any(pods[each], lacked)), None):
            self._evicted_at = time.monotonic()
        return [victim] if victim else None

    async def idle_s(self, generations: Mapping[str, int]) -> dict[str, float]:
        pods = await self._pods()
        found = await asyncio.gather(*(idle_s_of(pods[name]) for name in generations))
        return {name: s for name, s in zip(generations, found, strict=True) if s is not None}

    async def sleep(self, name: str, generation: int) -> None:
        """KServe removes the pods, each of which first finishes its chats."""
        if service := await self._set_stopped(name, generation, True):
            with contextlib.suppress(StageError, TimeoutError):
                async with (
                    asyncio.timeout(_RESCHEDULED_S),
                    self._owned(name).watching(service) as states,
                ):
                    async for service, pods in states:
                        if not (pods and is_stopped(service)):
                            return

    async def wake(
        self,
        name: str,
        manifest: Manifest,
        generation: int,
        ahead: Sequence[Manifest],
        *,
        key_digest: str,
    ) -> None:
        if not (service := await self._set_stopped(name, generation, False)):
            raise StageError.platform("wake_failed", f"The InferenceService {name} is gone.")
        async with self._owned(name).watching(service) as states:
            async for service, pods in states:
                if is_stopped(service):
                    raise StageError.platform("wake_failed", f"{name} was stopped again.")
                if any(map(is_ready, pods)) and condition(service, "Ready").get("status") == "True":
                    return
                await self._explain(pods)
                if error := next(filter(None, [*map(crash, pods), *map(obstacle, pods)]), None):
                    raise error

    async def delete(self, name: str, up_to: int) -> int:
        deleted = await self._owned(name).delete(up_to)
        if self._settings.kube_cache_storage_class:
            await CacheVolume(self.api, name, up_to).delete()
        return deleted

    async def observe(self, generations: Mapping[str, int]) -> dict[str, Observation]:
        """Kubernetes restarts a pod that dies, so only a missing service is gone."""
        self._stabilizer.keep_only(set(generations.items()))
        if not generations:
            return {}
        services = await self.api.find(SERVICES, MANAGED)
        present = {
            (s["metadata"]["name"], generation_of(s)): s for s in services if not is_leaving(s)
        }
        pods = defaultdict[tuple[str, int], list[Json]](list)
        found = await self.api.find(PODS, MANAGED | {COMPONENT_LABEL: COMPONENT})
        await self._explain([pod for pod in found if not is_ready(pod)])
        for pod in found:
            if not is_leaving(pod):
                pods[pod["metadata"]["labels"].get(RESOURCE, ""), generation_of(pod)].append(pod)
        return {
            name: self._observation(present[name, generation], pods[name, generation])
            if (name, generation) in present
            else Observation(f"Someone deleted the InferenceService {name}.", gone=True)
            for name, generation in generations.items()
        }

    async def scale(self, name: str, generation: int, replicas: Replicas | None) -> None:
        service, default = await self._owned(name).get(), self._settings.kube_replicas
        if not service or generation_of(service) != generation:
            return
        wanted, spec = replicas or Replicas(min=default, max=default), service["spec"]["predictor"]
        least = wanted.min
        # Knative counts the requests itself, and would restart the pods for each new minimum.
        if wanted.min < wanted.max and self._settings.kube_mode == "Standard":
            needed = await pods_needed(await self.api.find(PODS, labels_for(name, COMPONENT)))
            settled = self._stabilizer.settle((name, generation), spec["minReplicas"], needed)
            least = min(max(wanted.min, settled), wanted.max)
        counts = {"minReplicas": least, "maxReplicas": wanted.max}
        if not counts.items() <= spec.items():
            logger.info("scaling", service=name, min=least, max=wanted.max)
            await self.api.amend(SERVICES, service, {"spec": {"predictor": counts}}, _SCALER)

    async def names(self) -> set[str]:
        return {service["metadata"]["name"] for service in await self.api.find(SERVICES, MANAGED)}

    async def ping(self) -> None:
        await self.api.ping()

    def _owned(self, name: str) -> Owned:
        return Owned(self.api, SERVICES, name, labels_for(name, COMPONENT))

    async def _pods(self) -> defaultdict[str, list[Json]]:
        """By their service."""
        pods = defaultdict[str, list[Json]](list)
        for pod in await self.api.find(PODS, MANAGED | {COMPONENT_LABEL: COMPONENT}):
            pods[pod["metadata"]["labels"].get(RESOURCE, "")].append(pod)
        return pods

    async def _set_stopped(self, name: str, generation: int, stopped: bool) -> Json | None:
        """None if this generation is gone."""
        while (service := await self._owned(name).get()) and generation_of(service) == generation:
            if is_stopped(service) == stopped:
                return service
            await self.api.amend(SERVICES, service, stopping(stopped), _SLEEPER)
        return None

    async def _explain(self, pods: Sequence[Json]) -> None:
        await asyncio.gather(*(add_vllms_reason(self.api, pod) for pod in pods))

    def _observation(self, service: Json, pods: list[Json]) -> Observation:
        if is_stopped(service):
            return Observation(asleep=True)
        metadata, spec = service["metadata"], service["spec"]["predictor"]
        counts = spec.get("minReplicas", 0), spec.get("maxReplicas", 0)
        ours = any(each.get("manager") == _SCALER for each in metadata.get("managedFields", ()))
        scaled = ours and set(counts) != {self._settings.kube_replicas}
        return Observation(
            None if any(map(is_ready, pods)) else why_none_is_ready(metadata["name"], pods),
            restarts=sum(map(restarts_of, pods)),
            replicas=Replicas(min=counts[0], max=counts[1]) if scaled else None,
        )


def _address_if_ready(service: Json, pods: list[Json]) -> str | None:
    status = service.get("status", {})
    current = status.get("observedGeneration", 0) >= service["metadata"]["generation"]
    # KServe says Ready for as long as the rollout once succeeded, even while every pod crashes.
    serving = any(map(is_ready, pods))
    if current and serving and condition(service, "Ready").get("status") == "True":
        return str(status.get("address", {}).get("url", "")).rstrip("/")
    return None


def _reported(service: Json) -> StageError | None:
    """A failure that KServe saw, on a pod that may be gone or may never have been made."""
    name, status = service["metadata"]["name"], service.get("status", {})
    failure = status.get("modelStatus", {}).get("lastFailureInfo") or {}
    if failure.get("exitCode"):
        return exit_error(f"A container of {name}", failure)
    for kind in ("PredictorReady", "Ready"):
        ready = condition(service, kind)
        if ready.get("status") == "False" and (code := _STALLS.get(ready.get("reason", ""))):
            return StageError.platform(code, f"{name} did not start: {ready.get('message', '')}")
    if failure.get("reason"):
        message = f"KServe refused {name} ({failure['reason']}): {failure.get('message', '')}"
        return StageError.platform("kserve_refused", message)
    return None
