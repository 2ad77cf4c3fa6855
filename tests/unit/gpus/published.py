"""Well-known models as preflight would find them, from their configs' numbers and no weights."""

from stages.models.blueprints import blueprint
from stages.models.checkpoint import Checkpoint
from stages.models.config import ModelConfig, Role
from stages.models.fit import fit_blueprint
from stages.models.hub.tensors import StoredTensor
from stages.predictor.config import PredictorConfig
from stages.quantize.forecast import forecast
from stages.runtimes.kubernetes.inference_service import inference_service
from stages.settings import StageSettings
from statemachine.inputs.spec import Profile
from tests.submissions import make_submission

_KEYS = (
    *("model_type", "num_hidden_layers", "hidden_size", "intermediate_size"),
    *("num_attention_heads", "num_key_value_heads", "head_dim", "vocab_size"),
)
CONFIGS = {
    name: dict(zip(_KEYS, numbers, strict=True))
    for name, numbers in {
        "SmolLM2-360M": ("llama", 32, 960, 2560, 15, 5, 64, 49152),
        "Llama-3.2-1B": ("llama", 16, 2048, 8192, 32, 8, 64, 128256),
        "Llama-3-8B": ("llama", 32, 4096, 14336, 32, 8, 128, 128256),
        "Llama-3-70B": ("llama", 80, 8192, 28672, 64, 8, 128, 128256),
        "Llama-3-405B": ("llama", 126, 16384, 53248, 128, 8, 128, 128256),
        "Llama-2-13B": ("llama", 40, 5120, 13824, 40, 40, 128, 32000),
        "Mixtral-8x7B": ("mixtral", 32, 4096, 14336, 32, 8, 128, 32000),
        "Phi-3-medium": ("phi3", 40, 5120, 17920, 40, 10, 128, 32064),
        "Qwen2.5-7B": ("qwen2", 28, 3584, 18944, 28, 4, 128, 152064),
        "Qwen2.5-72B": ("qwen2", 80, 8192, 29568, 64, 8, 128, 152064),
        "Gemma-3-27B": ("gemma3_text", 62, 5376, 21504, 32, 16, 128, 262208),
    }.items()
}
CONFIGS["Llama-3.2-1B"]["tie_word_embeddings"] = True
CONFIGS["Mixtral-8x7B"]["num_local_experts"] = 8
CONFIGS["Gemma-3-27B"]["sliding_window"] = 1024


def submission_of(name, profile="w8a8", uploaded_as=None, **generation_params):
    """`uploaded_as` is the repo's own quantization_config."""
    values = CONFIGS[name] | {"quantization_config": uploaded_as}
    architecture = f"{values['model_type'].removesuffix('_text').title()}ForCausalLM"
    config = ModelConfig(values, values["model_type"], architecture)
    plan = blueprint(config, Role.MODEL)
    fit = fit_blueprint(plan, plan.shapes)
    tensors = [StoredTensor(name, "BF16", shape, "file", 0) for name, shape in plan.shapes.items()]
    layout = forecast(Checkpoint(config, tensors, fit, 0, [], []), Profile(profile))
    source = {"repo": f"acme/{name}", "commit": "c" * 40}
    model = source | {"architecture": architecture, "num_parameters": fit.parameters}
    stored = source | {"bucket": "models", "prefix": "acme-chat-v1/1/", "profile": profile}
    return make_submission(
        quantization=profile,
        generation_params=generation_params,
        preflight={"model": model | {"size_bytes": 2 * fit.parameters, "layout": layout}},
        artifacts={"model": stored | {"size_bytes": layout.stored_bytes}},
    )


def on_gpus(gigabytes=24, **settings):
    return StageSettings(runtime="kserve", kube_gpu_memory_gb=gigabytes, **settings)


def pod_of(submission, settings):
    manifest = inference_service(submission, PredictorConfig.of(submission), settings)
    return manifest["spec"]["predictor"]


def vllm_flags(pod):
    return dict(word.split("=") for word in pod["containers"][1]["command"][3:])
