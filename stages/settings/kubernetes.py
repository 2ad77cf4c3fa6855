"""What the operator decides about the pods that Modelyard starts."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from stages.processes.environment import EnvironmentSettings

_AsJson = BeforeValidator(lambda value: json.loads(value) if isinstance(value, str) else value)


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
    kube_node_selector: Annotated[dict[str, str], _AsJson] = Field(default_factory=dict)
    """The predictors' node selector, as a JSON object."""
    kube_tolerations: Annotated[list[dict[str, Any]], _AsJson] = Field(default_factory=list)
    """The predictors' tolerations, as a JSON list."""
    kube_replicas: int = Field(1, ge=1)
    """Pods of each InferenceService."""
