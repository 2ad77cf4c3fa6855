"""What the kernels may assume of a processor."""

import functools
from dataclasses import dataclass

from llvmlite import binding


@dataclass(frozen=True)
class Cpu:
    name: str
    features: frozenset[str]
    """In LLVM's notation, such as `+avx2` and `-avx512f`."""

    @staticmethod
    @functools.cache
    def host() -> "Cpu":
        features = binding.get_host_cpu_features().flatten().split(",")
        return Cpu(binding.get_host_cpu_name(), frozenset(features))

    def has(self, *names: str) -> bool:
        return all(f"+{name}" in self.features for name in names)

    @property
    def lanes(self) -> int:
        """The 32-bit numbers in a vector."""
        return 16 if self.has("avx512bw") else 8 if self.has("avx2") else 4

    @property
    def sums(self) -> int:
        """How many vectors of running sums leave enough registers for the operands."""
        return 16 if self.lanes == 16 or not self.has("sse2") else 8

    @property
    def integer_input_bits(self) -> int:
        """Of the inputs that it multiplies fastest by integer weights. 32 stands for float32.

        Before VNNI, the instruction for int8 saturates, and the one for int16 is as fast.
        """
        if self.has("avx512vnni", "avx512vl") or (self.lanes == 8 and self.has("avxvnni")):
            return 8
        return 16 if self.has("sse2") else 32

    @property
    def bfloat16_input_bits(self) -> int:
        """The same for weights in bfloat16."""
        return 16 if self.lanes == 16 and self.has("avx512bf16") else 32
