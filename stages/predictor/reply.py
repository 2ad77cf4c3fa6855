"""One candidate reply as it grows: its text, where it stops, and how likely it was."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from stages.models.prompting.vocabulary import Vocabulary
from statemachine.inputs.chat import FinishReason
from statemachine.text import storable

_INCOMPLETE = "\ufffd"


@dataclass(frozen=True)
class StopConditions:
    tokens: Collection[int]
    words: Sequence[str]
    max_tokens: int


class Reply:
    def __init__(
        self,
        vocabulary: Vocabulary,
        stops: StopConditions,
        listener: Callable[[str], None] | None = None,
    ) -> None:
        """The listener hears the text in pieces, each as soon as nothing can take it back."""
        self._vocabulary, self._stops, self._listener = vocabulary, stops, listener
        self._longest_word = max(map(len, stops.words), default=0)
        self._spelled = ""
        """With special tokens spelled out, since a stopping word may name one."""
        self._hidden: list[tuple[int, int]] = []
        self._pending: list[int] = []
        """Tokens that end in the middle of a character, and whose text is not final."""
        self._settled = 0
        self._heard = 0
        self._logprob = 0.0
        self.tokens = 0
        self.finish_reason: FinishReason = "stop"

    @property
    def text(self) -> str:
        return self._visible(len(self._spelled))

    @property
    def mean_logprob(self) -> float:
        """A sum would always favour the shortest reply."""
        return self._logprob / max(self.tokens, 1)

    def add(self, token: int, logprob: float) -> bool:
        self.tokens += 1
        self._logprob += logprob
        wants_more = token not in self._stops.tokens and self._extend(token)
        if wants_more and self.tokens >= self._stops.max_tokens:
            self.finish_reason, wants_more = "length", False
        if self._listener:
            certain = self._visible(self._certain()) if wants_more else self.text
            if len(certain) > self._heard:
                self._listener(certain[self._heard :])
                self._heard = len(certain)
        return wants_more

    def _extend(self, token: int) -> bool:
        """False once a stopping word is complete."""
        search_from = max(0, self._settled - self._longest_word)
        if (special := self._vocabulary.special.get(token)) is not None:
            self._hidden.append((len(self._spelled), len(self._spelled) + len(special)))
            self._spelled += special
            self._pending.clear()
        else:
            self._pending.append(token)
            piece = self._vocabulary.continuation(self._pending)
            # Byte fallback turns a whole run of bytes into U+FFFD while its last one is missing.
            grown = self._spelled[: self._settled] + storable(piece.rstrip(_INCOMPLETE))
            self._spelled = max(grown, self._spelled, key=len)
            if not piece.endswith(_INCOMPLETE):
                self._pending.clear()
        if not self._pending:
            self._settled = len(self._spelled)
        found = [self._spelled.find(word, search_from) for word in self._stops.words]
        if starts := [start for start in found if start >= 0]:
            self._spelled = self._spelled[: min(starts)]
        return not starts

    def _certain(self) -> int:
        """The length of the text that can't turn out to be the start of a stopping word."""
        spelled = self._spelled[: self._settled]
        for start in range(max(0, len(spelled) - self._longest_word + 1), len(spelled)):
            if any(word.startswith(spelled[start:]) for word in self._stops.words):
                return start
        return len(spelled)

    def _visible(self, end: int) -> str:
        spelled, parts, start = self._spelled[:end], [], 0
        for hide_from, hide_to in self._hidden:
            parts.append(spelled[start:hide_from])
            start = hide_to
        return ("".join(parts) + spelled[start:]).strip()
