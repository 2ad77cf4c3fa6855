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
    def multiplies_int8(self) -> bool:
        """The older instructions for this saturate, so they are no use."""
        wide = self.has("avx512vnni", "avx512vl")
        return wide or (self.lanes == 8 and self.has("avxvnni"))

    @property
    def multiplies_bfloat16(self) -> bool:
        return self.lanes == 16 and self.has("avx512bf16")
