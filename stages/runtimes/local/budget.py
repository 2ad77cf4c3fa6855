"""Whether another predictor fits in this machine's memory, and on which GPU."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from stages.errors import Hopeless, StageError
from stages.processes.memory import memory_limit
from stages.runtimes.local.gpus import Gpu, Gpus, find_gpus
from stages.settings import StageSettings
from statemachine.failure import Dependency


@dataclass(frozen=True)
class Claim:
    memory_bytes: int
    gpu_bytes: int = 0
    gpu: str | None = None
    """Set once the predictor has been started on one."""
    float32_gpu_bytes: int = 0
    """On a card that has no bfloat16, such as the T4."""

    def on(self, gpu: Gpu) -> int:
        return self.gpu_bytes if gpu.has_bfloat16 else max(self.gpu_bytes, self.float32_gpu_bytes)


class Budget:
    def __init__(self, settings: StageSettings) -> None:
        self._settings = settings

    @property
    def memory_bytes(self) -> float:
        gigabytes = self._settings.memory_budget_gb
        return gigabytes * 1e9 if gigabytes else 0.7 * memory_limit()

    @cached_property
    def gpus(self) -> Gpus:
        return Gpus() if self._settings.predictor_device == "cpu" else find_gpus()

    def place(self, claim: Claim, others: Mapping[str, Claim]) -> str | None:
        """Its GPU, if it is to have one. Raises StageError if it does not fit beside the others."""
        self._check_memory(claim.memory_bytes, sum(c.memory_bytes for c in others.values()))
        gpus, is_demanded = self.gpus.usable, self._settings.predictor_device == "cuda"
        if is_demanded and self.gpus.unusable and not gpus:
            message = f"MODELYARD_PREDICTOR_DEVICE is cuda. {self.gpus.unusable[0]}"
            raise Hopeless.platform("no_usable_gpu", f"{message} Set it to auto, to use the CPU.")
        if not (claim.gpu_bytes and gpus):
            return None
        sizes = {name: gpu.bytes * self._settings.gpu_memory_share for name, gpu in gpus.items()}
        free = {
            name: size - sum(other.gpu_bytes for other in others.values() if other.gpu == name)
            for name, size in sizes.items()
        }

        def roomiest(one: Claim) -> str | None:
            """Of the cards that could hold it alone, the one on which it leaves the most."""
            large_enough = (name for name in gpus if one.on(gpus[name]) <= sizes[name])
            return max(large_enough, key=lambda name: free[name] - one.on(gpus[name]), default=None)

        for ahead in sorted(others.values(), key=lambda other: -other.gpu_bytes):
            if not ahead.gpu and (taken := roomiest(ahead)):
                free[taken] -= ahead.on(gpus[taken])
        best = roomiest(claim)
        shown = best or max(sizes, key=sizes.__getitem__)
        needs = f"The predictor needs {claim.on(gpus[shown]) / 1e9:.1f} GB of a GPU's memory"
        if best and claim.on(gpus[best]) > free[best]:
            raise _waiting(f"{needs}, and other models leave too little of each.")
        if is_demanded and not best:
            raise Hopeless.platform(
                "over_memory_budget",
                f"{needs}, and the largest has {sizes[shown] / 1e9:.1f} GB for predictors "
                "(MODELYARD_GPU_MEMORY_SHARE). Lower max_input_tokens, or take a smaller model.",
            )
        return best

    def _check_memory(self, needed: int, used: int) -> None:
        budget = self.memory_bytes
        needs = f"The predictor needs {needed / 1e9:.1f} GB of memory"
        setting = f"{budget / 1e9:.1f} GB (MODELYARD_MEMORY_BUDGET_GB)"
        if needed > budget:
            raise Hopeless.platform(
                "over_memory_budget",
                f"{needs}, and the whole budget is {setting}. Raise it, or take a smaller model.",
            )
        if used + needed > budget:
            raise _waiting(f"{needs}, and other models hold {used / 1e9:.1f} of {setting}.")


def _waiting(reason: str) -> StageError:
    message = (
        f"{reason} There is room once one of them sleeps, or is deactivated or torn down. "
        "An endpoint's routes and fallbacks sleep only if they have a sleep_after_s."
    )
    return StageError.waiting(Dependency.MEMORY, "waiting_for_memory", message)
