"""The InferenceService, built as data."""

from urllib.parse import urlsplit

from stages.errors import StageError
from stages.predictor.config import CONFIG_VARIABLE, PredictorConfig
from stages.processes.environment import PREFIX
from stages.runtimes.kubernetes import pods
from stages.runtimes.kubernetes.api import Json
from stages.runtimes.kubernetes.ownership import labels_for
from stages.runtimes.kubernetes.sizing import (
    GPU_SHARE,
    VLLM_URL,
    Size,
    gpus_for,
    predictor_size,
    vllm_size,
)
from stages.settings import StageSettings
from stages.settings.predictor import PredictorSettings
from statemachine.results.quantize import Artifact
from statemachine.submission import Submission

COMPONENT = "predictor"
VLLM_CONTAINER = "vllm"

_PORT = 8080
_MODELS = "/mnt/models"
_FETCH = ("python", "-m", "stages.kubernetes.fetch")
_START_S = 1800
_MAX_VARIABLE_BYTES = 120_000  # Linux starts no process that has a variable over 128 KiB.


def storage_uri(artifact: Artifact) -> str:
    """It ends in "/", or x-v1 would stand for x-v10 too."""
    return f"s3://{artifact.bucket}/{artifact.prefix.rstrip('/')}/"


def inference_service(
    submission: Submission, config: PredictorConfig, settings: StageSettings
) -> Json:
    name, namespace = submission.resource_name, settings.kube_namespace
    if len(host := f"{name}-predictor-{namespace}") > 63:
        raise StageError.platform(
            "name_too_long",
            f"KServe needs {host} to fit 63 characters. Shorten MODELYARD_KUBE_NAMESPACE.",
        )
    gpus, labels = gpus_for(submission, settings), labels_for(name, COMPONENT)
    size = predictor_size(submission, settings, generates=not gpus)
    predictor = _predictor(config, settings, size, beside_vllm=bool(gpus))
    pod = (
        _with_vllm(predictor, config, settings, vllm_size(submission, gpus))
        if gpus
        else pods.pod_spec([predictor])
    )
    placement = {
        "nodeSelector": settings.kube_node_selector,
        "tolerations": settings.kube_tolerations,
    }
    annotations = {
        "serving.kserve.io/deploymentMode": settings.kube_mode,
        "modelyard/submission-id": submission.submission_id,
        "modelyard/model-uri": storage_uri(config.model),
    }
    if config.reward:
        annotations["modelyard/reward-uri"] = storage_uri(config.reward)
    # A predictor has no keys of its own, so it must not get a public route.
    private = {"networking.kserve.io/visibility": "cluster-local"}
    if settings.kube_mode == "Knative":
        private["networking.knative.dev/visibility"] = "cluster-local"
        annotations["serving.knative.dev/progress-deadline"] = f"{_START_S}s"
    return {
        "apiVersion": "serving.kserve.io/v1beta1",
        "kind": "InferenceService",
        "metadata": {
            "name": name,
            "namespace": namespace,
            "labels": labels | private,
            "annotations": annotations,
        },
        "spec": {
            "predictor": {
                "labels": dict(labels),
                "minReplicas": settings.kube_replicas,
                "maxReplicas": settings.kube_replicas,
                "timeout": 600,
                **pod,
                # Knative refuses these fields, even empty, unless its operator allows them.
                **{field: value for field, value in placement.items() if value},
            }
        },
    }


def _resources(size: Size) -> dict[str, str]:
    return {
        "cpu": str(size.cpus),
        "memory": pods.mebibytes(size.memory),
        "ephemeral-storage": pods.mebibytes(size.disk),
    } | ({"nvidia.com/gpu": str(size.gpus)} if size.gpus else {})


def _predictor(
    config: PredictorConfig, settings: StageSettings, size: Size, *, beside_vllm: bool
) -> Json:
    values = settings.as_variables(PredictorSettings)
    for of_another_server in ("PREDICTOR_VLLM_URL", "PREDICTOR_VLLM_API_KEY"):
        values.pop(PREFIX + of_another_server, None)
    # A container sees all of its node's cores, whatever its limit.
    values |= {f"{PREFIX}PREDICTOR_THREADS": str(size.cpus), f"{PREFIX}PREDICTOR_DEVICE": "cpu"}
    if beside_vllm:
        values[f"{PREFIX}PREDICTOR_VLLM_URL"] = VLLM_URL
        values[f"{PREFIX}PREDICTOR_VLLM_WAIT_S"] = str(_START_S)
    values[CONFIG_VARIABLE] = config.model_dump_json()
    if len(values[CONFIG_VARIABLE].encode()) > _MAX_VARIABLE_BYTES:
        raise StageError.submission(
            "templates_too_long",
            "On Kubernetes, templates and stopping words must fit 120 kB together. Shorten them.",
        )
    command = ["python", "-m", "stages.predictor", "--host", "0.0.0.0", "--port", str(_PORT)]
    command += ["--work-dir", f"{pods.SCRATCH}/work", "--failure-file", pods.TERMINATION_LOG]
    env = pods.s3_variables(settings) + pods.variables(values)

    def probe(path: str, **timing: int) -> Json:
        return {"httpGet": {"path": path, "port": _PORT}, "timeoutSeconds": 5, **timing}

    # KServe looks for its predictor under this name, and in first place.
    return pods.container(
        "kserve-container", settings.kube_image, command, env, _resources(size)
    ) | {
        "ports": [{"containerPort": _PORT, "protocol": "TCP"}],
        "readinessProbe": probe("/readyz", periodSeconds=2, failureThreshold=5),
        "livenessProbe": probe(
            "/healthz", initialDelaySeconds=30, periodSeconds=10, failureThreshold=6
        ),
    }


def _with_vllm(
    predictor: Json, config: PredictorConfig, settings: StageSettings, size: Size
) -> Json:
    params, address = config.generation_params, urlsplit(VLLM_URL)
    options = {
        "--served-model-name": config.submission_id,
        "--host": address.hostname,
        "--port": address.port,
        "--max-model-len": params.max_input_tokens + params.max_output_tokens,
        "--tensor-parallel-size": size.gpus,
        "--gpu-memory-utilization": GPU_SHARE,
    }
    offline = {"VLLM_NO_USAGE_STATS": "1", "VLLM_HOST_IP": "127.0.0.1", "HF_HUB_OFFLINE": "1"}
    vllm = pods.container(
        VLLM_CONTAINER,
        settings.kube_vllm_image,
        ["vllm", "serve", _MODELS, *(f"{flag}={value}" for flag, value in options.items())],
        pods.variables(offline),
        _resources(size),
        mounts={"models": _MODELS, "shared-memory": "/dev/shm"},
    )
    # Ours rather than KServe's, which checks no hashes and mounts into one container only.
    # Under this name KServe adds no second one, and reports this one's failures.
    fetch = pods.container(
        "storage-initializer",
        settings.kube_image,
        [*_FETCH, storage_uri(config.model), _MODELS, pods.TERMINATION_LOG],
        pods.s3_variables(settings),
        {"cpu": "2", "memory": "1Gi"},
        mounts={"models": _MODELS},
    )
    volumes = [
        {"name": "models", "emptyDir": {}},
        {"name": "shared-memory", "emptyDir": {"medium": "Memory"}},
    ]
    return pods.pod_spec([predictor, vllm], volumes) | {"initContainers": [fetch]}
