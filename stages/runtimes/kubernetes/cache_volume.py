"""A volume on which a service's pods keep its weights and kernels, for the pods that follow."""

import copy
import math

from stages.runtimes.kubernetes.api import Json, Kind, KubeApi
from stages.runtimes.kubernetes.ownership import GENERATION, Owned, labels_for
from stages.settings.pod_extras import OWN_VOLUMES

CLAIMS = Kind("api/v1", "persistentvolumeclaims")
_VOLUME = "modelyard-cache"
_PACKED = 1.3
"""The most room that packed weights take, for each byte that is stored."""


class CacheVolume:
    """Each generation has its own, so that none waits for an earlier one's to go."""

    def __init__(self, api: KubeApi, name: str, generation: int) -> None:
        self._api, self._generation = api, generation
        self._name, self._labels = f"{name}-cache-{generation}", labels_for(name, "cache")

    def mounted_in(self, manifest: Json) -> Json:
        mounted = copy.deepcopy(manifest)
        pod, path = mounted["spec"]["predictor"], OWN_VOLUMES[_VOLUME]
        predictor = pod["containers"][0]
        pod["volumes"].append({"name": _VOLUME, "persistentVolumeClaim": {"claimName": self._name}})
        pod["securityContext"] = {"fsGroup": predictor["securityContext"]["runAsUser"]}
        predictor["volumeMounts"].append({"name": _VOLUME, "mountPath": path})
        predictor["command"] += ["--cache-dir", f"{path}/weights"]
        predictor["command"] += ["--kernel-dir", f"{path}/kernels"]
        # The first pod holds the download and the packed weights at once.
        both = f"{math.ceil((1 + _PACKED) * _disk_mib(manifest))}Mi"
        for amounts in predictor["resources"].values():
            amounts["ephemeral-storage"] = both
        return mounted

    async def create(self, manifest: Json, service: Json, storage_class: str) -> None:
        """It belongs to the service, so Kubernetes removes it too, whoever deletes that."""
        owner = {field: service[field] for field in ("apiVersion", "kind")}
        owner |= {field: service["metadata"][field] for field in ("name", "uid")}
        labels = self._labels | {GENERATION: str(self._generation)}
        size = f"{math.ceil(_PACKED * _disk_mib(manifest) / 1024)}Gi"
        spec = {
            "accessModes": ["ReadWriteMany"],
            "storageClassName": storage_class,
            "resources": {"requests": {"storage": size}},
        }
        metadata = {"name": self._name, "labels": labels, "ownerReferences": [owner]}
        await self._api.create(CLAIMS, {"metadata": metadata, "spec": spec})

    async def delete(self) -> None:
        """With those of earlier generations. It returns once they are gone."""
        await Owned(self._api, CLAIMS, self._name, self._labels).delete(self._generation)


def _disk_mib(manifest: Json) -> int:
    """What the predictor downloads, and a gibibyte."""
    requests = manifest["spec"]["predictor"]["containers"][0]["resources"]["requests"]
    return int(requests["ephemeral-storage"].removesuffix("Mi"))
