"""What the scheduler asks of a forward pass, whether on the compiled kernels or on torch."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from stages.models.shape import ModelShape
from stages.predictor.engines.cache import PagedCache
from stages.predictor.engines.sampler import Logits

MAX_CANDIDATES = 64
"""In one step. It is also the most tokens whose logits a step gives."""


class Chunk(NamedTuple):
    """The tokens of one sequence that a step computes."""

    tokens: Sequence[int]
    start: int
    """The position of the first."""
    pages: Sequence[int]
    """The sequence's pages, up to the one for the last token."""
    outputs: int
    """How many of the last tokens give their logits."""
    request: object = None
    """Chunks of the same request share most of their pages."""
    guesses: int = 0
    """How many of the last tokens are guesses. Only one token is before them."""


class Backend(Protocol):
    shape: ModelShape
    cache: PagedCache
    batch_invariant: bool
    """Whether a token gives the same bits whatever else is in its step."""
    block: int
    """Prompts are cached in multiples of this many tokens. Without invariance, also computed."""

    def decode_rows(self, candidates: Collection[int]) -> int:
        """The rows, with any padding, that requests with so many candidates each need in a step."""

    def prefill_tokens(self, decoding: int) -> int:
        """The tokens of prompts that a step may compute beside that many single tokens."""

    def forward(self, chunks: Sequence[Chunk]) -> Sequence[Logits]:
        """Stores the chunks in their pages. Gives the logits of their outputs, in order.

        They are valid until the next call.
        """
