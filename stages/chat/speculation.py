"""What speculative decoding did for a reply. The engines import this, so it needs no library."""

from dataclasses import dataclass, field


@dataclass(unsafe_hash=True)
class Speculation:
    """The guessed tokens that a model checked, and those that it accepted.

    They depend on the load, so they make no two replies differ.
    """

    guessed: int = field(default=0, compare=False)
    accepted: int = field(default=0, compare=False)
