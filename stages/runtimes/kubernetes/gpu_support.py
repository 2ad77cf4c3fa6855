"""Which weights vLLM 0.32 can run on which GPUs, by their compute capability."""

from stages.errors import StageError
from statemachine.inputs.spec import Profile
from statemachine.results.layout import Coding
from statemachine.results.preflight import CheckedModel

_TURING, _AMPERE, _HOPPER, _BLACKWELL = 7.5, 8.0, 9.0, 10.0
_NO_FLOAT16 = ("Gemma2For", "Gemma3For", "Glm4For")
"""They overflow in it, so vLLM runs them in float32 on a GPU that has no bfloat16."""


def float_bytes(model: CheckedModel, capability: float | None) -> int:
    lacks_bfloat16 = capability is not None and capability < _AMPERE
    return 4 if lacks_bfloat16 and model.architecture.startswith(_NO_FLOAT16) else 2


def check_support(model: CheckedModel, profile: Profile, capability: float | None) -> None:
    """It judges what will be stored: a model that passes through unquantized runs anywhere."""
    if not model.layout:
        return
    for coding in model.layout.codings:
        why, profiles = _never(coding), "a profile"
        if capability is not None and (obstacle := _obstacle(coding, model, capability)):
            why = why or f"{obstacle[0]}, and the cluster's GPUs have {capability:.1f}"
            profiles = obstacle[1]
        if not why:
            continue
        if model.layout.as_published:
            what = f"{model.repo}, which is already quantized"
            fix = f"Submit the original model, and set quantization to {profiles}."
        else:
            what, fix = f"{model.repo} as {profile}", f"Set quantization to {profiles}."
        raise StageError.submission("unsupported_on_gpus", f"vLLM can't run {what}: {why}. {fix}")


def _never(coding: Coding) -> str | None:
    if coding.reordered:
        return "it has no kernel for groups that are reordered by their activations (actorder)"
    if coding.packed:
        return None
    if not coding.symmetric:
        return "it takes weights with zero points only when they are packed integers"
    if coding.weights.startswith("int") and not coding.activations:
        return "it takes integer weights with float activations only when they are packed"
    return None


def _obstacle(coding: Coding, model: CheckedModel, capability: float) -> tuple[str, str] | None:
    """The reason, and the profiles that would run.

    FP8 has no limit of its own: below 8.9, vLLM keeps the weights and computes in 16 bits.
    """
    if capability < _TURING:
        return f"quantized weights need a compute capability of {_TURING} or more", "none"
    if float_bytes(model, capability) == 4:
        needs = f"bfloat16, and so a compute capability of {_AMPERE} or more"
        return f"a quantized {model.architecture} needs {needs}", "none"
    kinds, others = (coding.weights, coding.activations), "fp8, w4a16 or none"
    if kinds == ("int8", "int8") and not coding.packed and capability >= _BLACKWELL:
        return f"int8 activations need a compute capability below {_BLACKWELL} (Blackwell)", others
    if kinds == ("int4", "float8") and capability != _HOPPER:
        return f"int4 with fp8 activations needs a compute capability of {_HOPPER} (Hopper)", others
    return None
