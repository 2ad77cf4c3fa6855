"""A service sleeps as a stopped InferenceService, which keeps its address and has no pods."""

import asyncio
import re
from collections.abc import Collection, Sequence

from stages.runtimes.kubernetes.api import Json
from stages.runtimes.kubernetes.autoscaling import url_of
from stages.runtimes.kubernetes.diagnosis import condition, is_ready
from stages.runtimes.protocol import idle_s_at

STOP = "serving.kserve.io/stop"


def is_stopped(service: Json) -> bool:
    return bool(service["metadata"].get("annotations", {}).get(STOP) == "true")


def stopping(stopped: bool) -> Json:
    """A merge patch."""
    return {"metadata": {"annotations": {STOP: "true" if stopped else None}}}


async def idle_s_of(pods: Sequence[Json]) -> float | None:
    """That of the pod which was used last. None unless all that are ready have said."""
    serving = [pod for pod in pods if is_ready(pod) and pod["status"].get("podIP")]
    found = await asyncio.gather(*(idle_s_at(str(url_of(pod))) for pod in serving))
    said = [idle_s for idle_s in found if idle_s is not None]
    return min(said) if said and len(said) == len(found) else None


def lacking(pods: Sequence[Json]) -> set[str]:
    """The resources for want of which the scheduler has placed one of these on no node."""
    said = " ".join(condition(pod, "PodScheduled").get("message", "") for pod in pods)
    return set(re.findall(r"Insufficient ([\w./-]*\w)", said))


def requests_any(pods: Sequence[Json], resources: Collection[str]) -> bool:
    containers = (container for pod in pods for container in pod["spec"]["containers"])
    asked = (container.get("resources", {}).get("requests", {}) for container in containers)
    return any(resource in resources for each in asked for resource in each)
