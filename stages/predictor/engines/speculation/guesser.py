"""What speculative decoding keeps for one candidate."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from stages.predictor.engines.protocol import Job
from stages.predictor.engines.sampler import Candidate


class Guess(NamedTuple):
    token: int
    chance: float
    """That it is right, if those before it are."""


class Trial(NamedTuple):
    """A guess is scored even if it was not worth checking."""

    place: int
    token: int | None
    kind: Hashable


@dataclass(eq=False)
class Guesser:
    job: Job
    candidate: Candidate
    text: str
    """The prompt, the tokens and the guesses, with a character for each."""
    guesses: list[int] = field(default_factory=list)
    trials: list[Trial] = field(default_factory=list)
    reaches: list[float] = field(default_factory=list)
    """For each guess, the chance that it is accepted."""
    draft_pages: list[int] = field(default_factory=list)
    digests: list[bytes] | None = None
    """Of the prompt's pages in the draft's cache."""
    drafted: int = 0
    """The tokens that the draft has computed."""

    @property
    def to_come(self) -> int:
        """The most tokens that may follow the guesses."""
        return self.job.sampling.max_tokens - (len(self.text) - len(self.job.prompt))

    @property
    def reach(self) -> float:
        """The chance that all the guesses are accepted."""
        return self.reaches[-1] if self.reaches else 1.0

    def add(self, guess: Guess) -> None:
        self.guesses.append(guess.token)
        self.text += chr(guess.token)
        self.reaches.append(self.reach * guess.chance)

    def keep(self, count: int) -> None:
        """Takes back all but the first guesses."""
        if (surplus := len(self.guesses) - count) > 0:
            self.text = self.text[:-surplus]
            del self.guesses[count:], self.reaches[count:]
