"""What every engine is asked, and how it answers."""

import math
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Protocol

from stages.chat.speculation import Speculation

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Likeliest = Sequence[tuple[int, float]]
"""Tokens with their log-probabilities, the likeliest first."""


class Unloadable(Exception):
    """The model's files are at fault. The message names the culprit and the fix."""


class NotFinite(Exception):
    """A model computed NaN or infinity. The argument says which model."""


class EngineUnavailable(Exception):
    """The server behind the engine is at fault."""


class Unenforceable(Exception):
    """An answer can't be held to its grammar. The message says why."""


class Abandoned(Exception):
    """Nobody waits for the answer any more."""


@dataclass(frozen=True)
class Sampling:
    """As vLLM defines them."""

    max_tokens: int
    temperature: float = 1.0
    top_p: float = 1.0
    min_p: float = 0.0
    top_k: int = 0
    presence_penalty: float = 0.0
    frequency_penalty: float = 0.0
    repetition_penalty: float = 1.0
    """Over the prompt and the generated tokens. The other two count only the generated ones."""
    seed: int | None = None
    min_tokens: int = 0
    """No stop token is drawn before so many others, unless a grammar allows nothing else."""
    logit_bias: Mapping[int, float] = field(default_factory=dict)
    top_logprobs: int = 0

    @property
    def greedy(self) -> bool:
        return self.temperature == 0 or self.top_p == 0 or self.top_k == 1


class Continuation(Protocol):
    def add(self, token: int, logprob: float) -> bool:
        """Takes the next token, and says whether it wants another.

        The log-probability is after a grammar's mask, and before biases, penalties and temperature.
        """

    def expect(self, likeliest: Likeliest) -> None:
        """Called before each `add`, if the job asks for `top_logprobs`."""


def deliver(
    continuation: Continuation, token: int, logprob: float | None, likeliest: Likeliest
) -> bool:
    if logprob is None or math.isnan(logprob):
        raise NotFinite("The model")
    if likeliest:
        continuation.expect(likeliest)
    return continuation.add(token, logprob)


class Matcher(Protocol):
    """Follows one continuation through a grammar. Both methods raise Unenforceable."""

    def consume(self, tokens: Sequence[int]) -> None:
        """Takes the next tokens."""

    def mask_after(self, tokens: Sequence[int]) -> "NDArray[np.float32]":
        """Takes all tokens so far. Gives 0 for each that may follow, and else minus infinity."""


class Constraint(Protocol):
    """A compiled grammar. Only a job that has one needs llguidance."""

    lark: str

    def matcher(self) -> Matcher: ...


class _Unheard:
    def add(self, token: int, logprob: float) -> bool:
        return False

    def expect(self, likeliest: Likeliest) -> None:
        pass


@dataclass(frozen=True)
class Job:
    prompt: Sequence[int]
    sampling: Sampling
    continuations: Sequence[Continuation]
    stop_tokens: Sequence[int] = ()
    stop_words: Sequence[str] = ()
    """Where the continuations will stop, for an engine that can't be told token by token."""
    abandoned: threading.Event = field(default_factory=threading.Event)
    cache_salt: str = ""
    """Jobs share cached prompts only if their salts are equal."""
    grammar: Constraint | None = None
    """Every continuation keeps to it, and gets a stop token only once it is complete."""
    echo: Continuation | None = None
    """It is given the prompt's own tokens, from the second on."""
    speculation: Speculation = field(default_factory=Speculation)

    def check(self) -> None:
        if self.abandoned.is_set():
            raise Abandoned

    def echo_alone(self) -> "Job":
        """No engine reads a prompt without drawing a token."""
        sampling = replace(self.sampling, max_tokens=1)
        return replace(self, sampling=sampling, continuations=[_Unheard()], grammar=None)


class Engine(Protocol):
    description: str
    notes: list[str]
    """What was tried at start-up and given up, for the log."""
    concurrency: int
    """How many threads may call `generate` at once."""

    def generate(self, job: Job) -> int:
        """Feeds every continuation until it has enough. Returns the prompt tokens it had cached."""
