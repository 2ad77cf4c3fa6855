"""Why a pod is not running, and whose fault that is."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta

from stages.errors import StageError
from stages.processes.last_words import last_words
from stages.runtimes.kubernetes.api import Json
from stages.runtimes.kubernetes.vllm import CONTAINER as VLLM_CONTAINER
from statemachine.failure import Failure

_PULL_FAILURES = ("ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull")
_KILLED = 137
_VLLM_REFUSES_THE_MODEL = re.compile(r"not supported|unsupported|must be divisible", re.IGNORECASE)
_BLAMES_THE_NODE = re.compile(r"driver|NCCL|PTX|NVML|^error: ", re.IGNORECASE)
_GPU_IS_FULL = re.compile(r"out of memory|available (KV cache )?memory|free memory", re.IGNORECASE)


def condition(item: Json, kind: str) -> Json:
    conditions = item.get("status", {}).get("conditions") or []
    return next((entry for entry in conditions if entry["type"] == kind), {})


def _containers(pod: Json) -> Iterator[Json]:
    for field in ("initContainerStatuses", "containerStatuses"):
        yield from pod.get("status", {}).get(field, [])


def is_ready(pod: Json) -> bool:
    return condition(pod, "Ready").get("status") == "True"


def restarts_of(pod: Json) -> int:
    return sum(container.get("restartCount", 0) for container in _containers(pod))


def why_none_is_ready(service: str, pods: Sequence[Json]) -> str:
    """One sentence. An evicted pod stays listed, so its successor's trouble comes first."""
    newest_first = sorted(pods, key=lambda pod: pod["metadata"]["creationTimestamp"], reverse=True)
    if cause := next(filter(None, map(_why_not_ready, sorted(newest_first, key=_failed))), None):
        return cause
    if pods:
        return f"The pod {newest_first[0]['metadata']['name']} is not ready."
    return f"The InferenceService {service} has no pod."


def _failed(pod: Json) -> bool:
    return bool(pod.get("status", {}).get("phase") == "Failed")


def _why_not_ready(pod: Json) -> str | None:
    name, status = pod["metadata"]["name"], pod.get("status", {})
    if _failed(pod) and status.get("reason"):
        said = last_words(status.get("message", "")).rstrip(".") or "it gave no reason"
        return f"Kubernetes ended the pod {name} ({status['reason']}): {said}."
    if error := obstacle(pod):
        return error.failure.message
    for container in _containers(pod):
        state = container.get("state", {})
        ended = state.get("terminated") or container.get("lastState", {}).get("terminated")
        # An init container that has done its work counts as ready.
        if ended and not container.get("ready"):
            looping = state.get("waiting", {}).get("reason") == "CrashLoopBackOff"
            loop = " is in a crash loop (CrashLoopBackOff): it" if looping else ""
            return f"The container {container['name']} in the pod {name}{loop} {_how_it(ended)}."
    return None


def _how_it(ended: Json) -> str:
    if ended.get("reason") == "OOMKilled":
        return "ran out of memory (OOMKilled)"
    line = last_words(output := ended.get("message", ""))
    with contextlib.suppress(ValueError):
        line = last_words(Failure.model_validate_json(output).message)
    said = f', and its last words were "{line}"' if line else ""
    return f"exited with status {ended.get('exitCode')}{said}"


def obstacle(pod: Json) -> StageError | None:
    """What keeps a pod from starting. It may clear by itself, as when a node is added."""
    name, scheduling = pod["metadata"]["name"], condition(pod, "PodScheduled")
    if scheduling.get("reason") == "Unschedulable" and not _awaits_volume(pod):
        return StageError.platform(
            "unschedulable",
            f"No node can take the pod {name}: {scheduling.get('message', '')} "
            "Add a node, or check MODELYARD_KUBE_NODE_SELECTOR and MODELYARD_KUBE_TOLERATIONS.",
        )
    for status in _containers(pod):
        waiting = status.get("state", {}).get("waiting", {})
        detail = waiting.get("message") or waiting.get("reason")
        if waiting.get("reason") in _PULL_FAILURES:
            return StageError.platform(
                "image_pull_failed",
                f"The image {status['image']} can't be pulled: {detail}. Check its name, and the "
                "imagePullSecrets of the pod's ServiceAccount.",
            )
        if waiting.get("reason") in ("CreateContainerConfigError", "CreateContainerError"):
            return StageError.platform("pod_refused", f"The pod {name} can't be set up: {detail}.")
    return None


def _awaits_volume(pod: Json) -> bool:
    """A new pod can't be scheduled until its volume has been provisioned."""
    age = datetime.now(UTC) - datetime.fromisoformat(pod["metadata"]["creationTimestamp"])
    message = condition(pod, "PodScheduled").get("message", "")
    return "persistentvolumeclaim" in message.lower() and age < timedelta(minutes=2)


def crash(pod: Json) -> StageError | None:
    """Why one of a pod's containers died, also if it has been started again since."""
    where, status = f"the pod {pod['metadata']['name']}", pod.get("status", {})
    for container in _containers(pod):
        for state in ("state", "lastState"):
            if (ended := container.get(state, {}).get("terminated")) and ended["exitCode"]:
                return exit_error(f"{container['name']} in {where}", ended, container["name"])
    if status.get("phase") == "Failed":
        reason = status.get("message") or status.get("reason")
        return StageError.platform("pod_evicted", f"Kubernetes ended {where}: {reason}")
    return None


def exit_error(culprit: str, ended: Json, container: str = "") -> StageError:
    """From a container's terminated state, or KServe's `lastFailureInfo`."""
    message = ended.get("message", "").strip()
    with contextlib.suppress(ValueError):
        return StageError(Failure.model_validate_json(message))  # Our programs say it themselves.
    killed = ended.get("reason") == "OOMKilled" or ended.get("exitCode") == _KILLED
    of_vllm = container == VLLM_CONTAINER
    # Modelyard chose the sizes, so the model is not to blame for a lack of memory.
    if of_vllm and not killed and _GPU_IS_FULL.search(message):
        return StageError.platform(
            "out_of_memory",
            f"{culprit} ran out of GPU memory: {message[-1500:].rstrip('.')}. Check "
            "MODELYARD_KUBE_GPU_MEMORY_GB, or raise MODELYARD_KUBE_GPU_CHATS to get more GPUs.",
        )
    if killed or "out of memory" in message.lower():
        return StageError.platform(
            "out_of_memory",
            f"{culprit} ran out of memory. Compare the manifest's limits with the model.",
        )
    text = f"{culprit} exited with status {ended.get('exitCode')}: {message[-1500:]}"
    if of_vllm and _VLLM_REFUSES_THE_MODEL.search(message) and not _BLAMES_THE_NODE.search(message):
        return StageError.submission("weights_unloadable", text)
    return StageError.platform("container_crashed", text)
