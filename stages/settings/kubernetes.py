"""What the operator decides about the pods that Modelyard starts."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from stages.processes.environment import EnvironmentSettings, variable_of
from stages.settings.pod_extras import Extras, FromJson, PodExtras

_Target = Literal["job", "predictor", "vllm"]


class KubernetesSettings(EnvironmentSettings):
    runtime: Literal["local", "kserve"] = "local"
    """`local` for processes on this machine, or `kserve` for InferenceServices and Jobs."""
    kube_config: Path | None = None
    """A kubeconfig file. By default the pod's ServiceAccount, else `KUBECONFIG`."""
    kube_namespace: str = Field("modelyard-run", pattern=r"^[a-z0-9]([-a-z0-9]*[a-z0-9])?$")
    """Where InferenceServices and Jobs go. KServe's host names leave it 14 characters."""
    kube_mode: Literal["Standard", "Knative"] = "Standard"
    """KServe's deployment mode: `Standard` or `Knative`."""
    kube_image: str = "modelyard:latest"
    """Modelyard's image, for predictors and Jobs."""
    kube_vllm_image: str = "vllm/vllm-openai:v0.32.0"
    """The image that generates on GPUs."""
    kube_gpu_memory_gb: float | None = Field(None, gt=0)
    """The memory of one of the cluster's GPUs. Without it, every model runs on CPUs."""
    kube_gpu_capability: float | None = Field(None, ge=5, lt=20)
    """Their compute capability, such as `8.9`. With it, preflight refuses what they can't run."""
    kube_gpu_chats: int = Field(4, ge=1)
    """Full-length chats that a model's GPUs should hold at once. vLLM queues any more."""
    kube_gpu_min_parameters: float = Field(1e9, ge=0)
    """Smaller models run on CPUs even so."""
    kube_node_selector: Annotated[dict[str, str], FromJson] = Field(default_factory=dict)
    """The predictors' node selector, as a JSON object."""
    kube_tolerations: Annotated[list[dict[str, Any]], FromJson] = Field(default_factory=list)
    """The predictors' tolerations, as a JSON list."""
    kube_replicas: int = Field(1, ge=1)
    """Pods of each InferenceService."""
    kube_scale_down_s: float = Field(300, ge=0)
    """How long a service keeps the pods that its queue no longer needs."""
    kube_cache_storage_class: str | None = None
    """A StorageClass that offers `ReadWriteMany`. With it, each service gets a volume for
    [its weights and kernels](predictors.md#what-a-predictor-keeps-on-disk), and wakes sooner."""
    kube_pod_extras: Extras = None
    """[Environment, volumes and labels](kubernetes.md#adding-to-the-pods) for all pods, as JSON."""
    kube_job_extras: Extras = None
    """The same for the quantizer's Jobs alone."""
    kube_predictor_extras: Extras = None
    """The same for the predictor's container, and the one that fetches weights for vLLM."""
    kube_vllm_extras: Extras = None
    """The same for vLLM's container, which also takes `args`."""

    @model_validator(mode="after")
    def _extras_fit_together(self) -> Self:
        for target in ("pod", "job", "predictor", "vllm"):
            name = f"kube_{target}_extras"
            if not (own := getattr(self, name)):
                continue
            if own.args and target != "vllm":
                raise ValueError(
                    f"{variable_of(name)} has args, which only vLLM takes. Modelyard's own "
                    "programs are set by env. Move vLLM's to MODELYARD_KUBE_VLLM_EXTRAS."
                )
            for lost in ((self.kube_pod_extras or PodExtras()) | own).mounts_without_a_volume():
                raise ValueError(
                    f"{variable_of(name)} mounts the volume {lost}, which is not among its "
                    "volumes or those of MODELYARD_KUBE_POD_EXTRAS. Add it there."
                )
        predictors = {volume["name"]: volume for volume in self.extras_of("predictor").volumes}
        for volume in self.extras_of("vllm").volumes:
            if predictors.get(volume["name"], volume) != volume:
                raise ValueError(
                    "The predictor and vLLM share a pod, and their extras have two different "
                    f"volumes named {volume['name']}. Rename one."
                )
        return self

    def extras_of(self, target: _Target) -> PodExtras:
        own: PodExtras | None = getattr(self, f"kube_{target}_extras")
        return (self.kube_pod_extras or PodExtras()) | (own or PodExtras())
