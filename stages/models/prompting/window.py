"""A model's input window, and how much of a text fits in it."""

from collections.abc import Callable
from dataclasses import dataclass

from stages.errors import StageError
from stages.models.prompting.vocabulary import Vocabulary

_CHARACTERS_PER_TOKEN = 48
"""Text is cut to this many per token before it is encoded, so that a megabyte costs no more."""


def largest_fitting(limit: int, fits: Callable[[int], bool]) -> int:
    """The largest count up to the limit that fits, or 0. Small counts, being cheap, go first."""
    low, high = 0, limit + 1
    while high - low > 1:
        count = min(4 * low + 4, (low + high) // 2)
        low, high = (count, high) if fits(count) else (low, count)
    return low


@dataclass(frozen=True)
class Window:
    vocabulary: Vocabulary
    size: int

    @property
    def characters(self) -> int:
        return self.size * _CHARACTERS_PER_TOKEN

    def encode(self, marked: str) -> list[int]:
        """With exactly one BOS, whether the tokenizer adds it, the template has it, or both."""
        vocabulary = self.vocabulary
        ids, bos = vocabulary.encode(marked), vocabulary.id_of("bos_token")
        if ids[: len(vocabulary.opening)] != vocabulary.opening:
            ids = vocabulary.opening + ids
        while ids[:2] == [bos, bos]:
            del ids[0]
        return ids

    def fits(self, marked: str) -> bool:
        return len(marked) <= self.characters and len(self.encode(marked)) <= self.size

    def start_of(self, marked: str, fits: Callable[[str], bool]) -> str:
        """The longest start of the text that fits, in whole tokens."""
        cuts = self.vocabulary.cuts(marked[: self.characters + 32])
        cuts = [cut for cut in cuts if cut <= self.characters]
        return marked[: cuts[largest_fitting(len(cuts) - 1, lambda n: fits(marked[: cuts[n]]))]]

    def end_of(self, marked: str, fits: Callable[[str], bool]) -> str:
        """The longest end of the text that fits, in whole tokens."""
        marked = marked[-self.characters - 32 :]
        cuts = [c for c in self.vocabulary.cuts(marked)[::-1] if len(marked) - c <= self.characters]
        return marked[cuts[largest_fitting(len(cuts) - 1, lambda n: fits(marked[cuts[n] :]))] :]

    def too_small(self, what: str) -> StageError:
        return StageError.submission(
            "window_too_small",
            f"{what} alone takes more than the {self.size} tokens of the input window. "
            "Shorten it, or raise `generation_params.max_input_tokens`.",
        )
