"""The containers that a GPU pod has beside the predictor: vLLM, and the one that fetches for it."""

import json
from urllib.parse import urlsplit

from stages.predictor.config import PredictorConfig
from stages.runtimes.kubernetes import pods
from stages.runtimes.kubernetes.api import Json
from stages.runtimes.kubernetes.fetch import DRAFT_FOLDER
from stages.runtimes.kubernetes.gpus import GPU_SHARE, MAX_SEQUENCES, Split, max_sequences
from stages.runtimes.kubernetes.sizing import VLLM_URL, vllm_size
from stages.settings import StageSettings
from stages.settings.pod_extras import OWN_VOLUMES, flag_of

CONTAINER = "vllm"
VOLUMES = (
    {"name": "models", "emptyDir": {}},
    {"name": "shared-memory", "emptyDir": {"medium": "Memory"}},
)

_MODELS = OWN_VOLUMES["models"]
_FETCH = ("python", "-m", "stages.runtimes.kubernetes.fetch")
_OFFLINE = {"VLLM_NO_USAGE_STATS": "1", "VLLM_HOST_IP": "127.0.0.1", "HF_HUB_OFFLINE": "1"}
_GUESSES = 4
_GUESSING_SEQUENCES = 16
"""With more in a batch, a GPU has no spare arithmetic with which to check guesses."""


def server(config: PredictorConfig, split: Split, settings: StageSettings) -> Json:
    params, address = config.generation_params, urlsplit(VLLM_URL)
    extras = settings.extras_of("vllm")
    options = {
        "--served-model-name": config.submission_id,
        "--host": address.hostname,
        "--port": address.port,
        "--max-model-len": params.total_tokens,
        "--max-num-seqs": max_sequences(params, settings),
        "--tensor-parallel-size": split.tensor,
        "--pipeline-parallel-size": split.pipeline,
        "--gpu-memory-utilization": GPU_SHARE,
    }
    if config.draft and settings.predictor_speculate:
        options["--speculative-config"] = _speculation(split)
    theirs = set(map(flag_of, extras.args))
    ours = [f"{flag}={value}" for flag, value in options.items() if flag not in theirs]
    return pods.container(
        CONTAINER,
        settings.kube_vllm_image,
        ["vllm", "serve", _MODELS, *ours, *extras.args],
        pods.variables(_OFFLINE),
        vllm_size(config, split.gpus).resources,
        extras,
        mounts=("models", "shared-memory"),
    )


def _speculation(split: Split) -> str:
    """Only for a draft, since vLLM refuses `min_p` and `logit_bias` while it speculates."""
    schedule = [[1, _GUESSING_SEQUENCES, _GUESSES], [_GUESSING_SEQUENCES + 1, MAX_SEQUENCES, 0]]
    return json.dumps(
        {
            "method": "draft_model",
            "model": f"{_MODELS}/{DRAFT_FOLDER}",
            "num_speculative_tokens": _GUESSES,
            "num_speculative_tokens_per_batch_size": schedule,
            "draft_tensor_parallel_size": split.tensor,
            "use_heterogeneous_vocab": split.draft_rows_differ,
        }
    )


def fetcher(model_uri: str, settings: StageSettings, draft_uri: str | None = None) -> Json:
    """Ours rather than KServe's, which checks no hashes and mounts into one container only."""
    # Under this name KServe adds no second one, and reports this one's failures.
    return pods.container(
        "storage-initializer",
        settings.kube_image,
        [*_FETCH, model_uri, _MODELS, pods.TERMINATION_LOG, *filter(None, [draft_uri])],
        pods.s3_variables(settings),
        {"cpu": "2", "memory": "1Gi"},
        settings.extras_of("predictor"),
        mounts=("models",),
    )
