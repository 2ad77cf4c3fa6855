"""The InferenceService, built as data."""

import copy

from stages.errors import StageError
from stages.predictor.access import DIGEST_VARIABLE
from stages.predictor.config import CONFIG_VARIABLE, PredictorConfig
from stages.predictor.drain import DRAIN_PATH
from stages.processes.environment import PREFIX
from stages.runtimes.kubernetes import pods, vllm
from stages.runtimes.kubernetes.api import Json
from stages.runtimes.kubernetes.gpus import split_for
from stages.runtimes.kubernetes.ownership import labels_for
from stages.runtimes.kubernetes.sizing import VLLM_URL, Size, predictor_size
from stages.settings import StageSettings
from stages.settings.pod_extras import PodExtras
from stages.settings.predictor import PredictorSettings
from statemachine.results.quantize import Artifact
from statemachine.submission import Submission

COMPONENT = "predictor"

_PORT = 8080
_START_S = 1800
_DRAIN_S = 120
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
    split, labels = split_for(submission, settings), labels_for(name, COMPONENT)
    size = predictor_size(submission, settings, generates=not split)
    predictor = _predictor(config, settings, size, beside_vllm=bool(split))
    extras = settings.extras_of("predictor")
    draft_uri = storage_uri(config.draft) if config.draft else None
    if split:
        extras |= settings.kube_vllm_extras or PodExtras()
        containers = [predictor, vllm.server(config, split, settings)]
        pod = pods.pod_spec(containers, [*vllm.VOLUMES, *extras.volumes])
        pod["initContainers"] = [vllm.fetcher(storage_uri(config.model), settings, draft_uri)]
    else:
        pod = pods.pod_spec([predictor], extras.volumes)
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
    if draft_uri:
        annotations["modelyard/draft-uri"] = draft_uri
    # Only Modelyard calls a predictor, so it gets no public route.
    private = {"networking.kserve.io/visibility": "cluster-local"}
    if settings.kube_mode == "Knative":
        private["networking.knative.dev/visibility"] = "cluster-local"
        annotations["serving.knative.dev/progress-deadline"] = f"{_start_s(settings)}s"
        at_once = settings.predictor_vllm_concurrency if split else settings.predictor_batch
        scaling: Json = {"scaleMetric": "concurrency", "scaleTarget": at_once}
    else:
        # Knative drains a pod itself. vLLM must wait for the predictor's chats too.
        scaling = {"terminationGracePeriodSeconds": _DRAIN_S}
        for container in pod["containers"]:
            container["lifecycle"] = {"preStop": {"httpGet": {"path": DRAIN_PATH, "port": _PORT}}}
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
                **pods.metadata(labels, extras),
                "minReplicas": settings.kube_replicas,
                "maxReplicas": settings.kube_replicas,
                "timeout": 600,
                **scaling,
                **pod,
                # Knative refuses these fields, even empty, unless its operator allows them.
                **{field: value for field, value in placement.items() if value},
            }
        },
    }


def with_key(manifest: Json, key_digest: str) -> Json:
    """It is added at each start, so that manifests compare equal whatever their service's name."""
    keyed = copy.deepcopy(manifest)
    keyed["spec"]["predictor"]["containers"][0]["env"] += pods.variables(
        {DIGEST_VARIABLE: key_digest}
    )
    return keyed


def _start_s(settings: StageSettings) -> int:
    return max(_START_S, round(settings.predictor_vllm_wait_s))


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
        values[f"{PREFIX}PREDICTOR_VLLM_WAIT_S"] = str(_start_s(settings))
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

    extras = settings.extras_of("predictor")
    # KServe looks for its predictor under this name, and in first place.
    return pods.container(
        "kserve-container", settings.kube_image, command, env, size.resources, extras
    ) | {
        "ports": [{"containerPort": _PORT, "protocol": "TCP"}],
        "readinessProbe": probe("/readyz", periodSeconds=2, failureThreshold=5),
        "livenessProbe": probe(
            "/healthz", initialDelaySeconds=30, periodSeconds=10, failureThreshold=6
        ),
    }
