"""What every pod that Modelyard starts has in common. It passes the restricted level."""

from collections.abc import Mapping, Sequence

from stages.processes.environment import PREFIX
from stages.runtimes.kubernetes.api import Json
from stages.settings import StageSettings
from stages.settings.pod_extras import OWN_VOLUMES, PodExtras, by_key
from stages.settings.storage import StorageSettings

SERVICE_ACCOUNT = "modelyard-run"
S3_SECRET = "modelyard-s3"
SCRATCH = OWN_VOLUMES["scratch"]
TERMINATION_LOG = "/dev/termination-log"

_USER = 2000  # the non-root user of vLLM's image, and of ours
_S3_KEYS = (f"{PREFIX}S3_ACCESS_KEY", f"{PREFIX}S3_SECRET_KEY")


def variables(values: Mapping[str, str]) -> list[Json]:
    # The kubelet replaces $(NAME) with that variable's value, so a template could read S3's key.
    return [{"name": name, "value": value.replace("$", "$$")} for name, value in values.items()]


def s3_variables(settings: StageSettings) -> list[Json]:
    """The keys come from a Secret, which is optional: the ServiceAccount may grant access."""
    plain = settings.as_variables(StorageSettings)
    return variables({name: value for name, value in plain.items() if name not in _S3_KEYS}) + [
        {
            "name": key,
            "valueFrom": {"secretKeyRef": {"name": S3_SECRET, "key": key, "optional": True}},
        }
        for key in _S3_KEYS
    ]


def container(
    name: str,
    image: str,
    command: Sequence[str],
    env: Sequence[Json],
    resources: Mapping[str, str],
    extras: PodExtras,
    mounts: Sequence[str] = (),
) -> Json:
    """Requests equal limits: KServe would fill a missing limit with its own small default."""
    own_mounts = [{"name": name, "mountPath": OWN_VOLUMES[name]} for name in ("scratch", *mounts)]
    return {
        "name": name,
        "image": image,
        "command": list(command),
        "env": by_key("name", variables({"HOME": SCRATCH}), env, extras.env),
        **({"envFrom": extras.env_from} if extras.env_from else {}),
        "resources": {"requests": dict(resources), "limits": dict(resources)},
        "volumeMounts": own_mounts + extras.volume_mounts,
        "terminationMessagePolicy": "FallbackToLogsOnError",
        "securityContext": {
            "runAsNonRoot": True,
            "runAsUser": _USER,
            "runAsGroup": 0,
            "allowPrivilegeEscalation": False,
            "readOnlyRootFilesystem": True,
            "capabilities": {"drop": ["ALL"]},
            "seccompProfile": {"type": "RuntimeDefault"},
        },
    }


def pod_spec(containers: Sequence[Json], volumes: Sequence[Json]) -> Json:
    return {
        "serviceAccountName": SERVICE_ACCOUNT,
        "automountServiceAccountToken": False,
        "enableServiceLinks": False,
        "containers": list(containers),
        "volumes": [{"name": "scratch", "emptyDir": {}}, *volumes],
    }


def metadata(labels: Mapping[str, str], extras: PodExtras) -> Json:
    annotations = {"annotations": extras.annotations} if extras.annotations else {}
    return {"labels": extras.labels | dict(labels), **annotations}
