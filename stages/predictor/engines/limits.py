"""How large an engine's cache of keys and values may grow. The memory budget reads it too."""

from dataclasses import dataclass, replace

PAGE_SLACK = 128
"""Tokens that a candidate's first and last pages may hold beside its own."""
LARGEST_HEAD = 512
USUAL_REPLY = 256
_UNPAGED_TOKENS = 16_384


@dataclass(frozen=True)
class CacheLimits:
    longest: int = 2048
    """The tokens of a prompt and one candidate."""
    generated: int = 2048
    """The tokens of one candidate."""
    candidates: int = 8
    requests: int = 8
    batch_bytes: int = 2**28
    prefix_bytes: int = 2**27

    def total_bytes(self, token_bytes: int) -> int:
        """Whatever the settings, the longest request fits, with a usual reply in each candidate."""
        least = token_bytes * self._request(min(self.generated, USUAL_REPLY))
        most = token_bytes * self._request(self.generated)
        running = min(self.batch_bytes, self.requests * most)
        return max(least, running + min(self.prefix_bytes, 16 * most))

    @property
    def unpaged_tokens(self) -> int:
        """For the transformers engine, where each candidate has a copy of the prompt."""
        return max(self.longest, min(self.candidates * self.longest, _UNPAGED_TOKENS))

    def for_draft(self) -> "CacheLimits":
        """A draft's tokens take less room, and a sequence that finds none goes on without it."""
        return replace(self, batch_bytes=self.batch_bytes // 4, prefix_bytes=self.prefix_bytes // 4)

    def _request(self, generated: int) -> int:
        return self.longest + (self.candidates - 1) * generated + self.candidates * PAGE_SLACK


DEFAULT_LIMITS = CacheLimits()


def kernels_suit(head_size: int, lanes: int = 16) -> bool:
    """Whether the compiled kernels take such heads, by default on any CPU."""
    return head_size % lanes == 0 and head_size <= LARGEST_HEAD
