"""Runs a draft model behind the sequences that it guesses for, with a paged cache of its own."""

from collections.abc import Sequence

from stages.predictor.engines.backend import Backend, Chunk
from stages.predictor.engines.sampler import Logits
from stages.predictor.engines.speculation.guesser import Guesser

_NEAR_TOKENS = 16
"""A sequence that the draft lags by no more catches up within a pass."""
_READ_PER_TOKEN = 32
"""The tokens that the draft may read for each that it can then help with."""
_LEAST_REPLY = 64
"""A reply is expected to go on for as long as it has so far, and at least for this long."""


class Draft:
    """It reads a prompt only after the reply has begun, so the first token waits for nothing."""

    def __init__(self, backend: Backend) -> None:
        self._backend, self.cache = backend, backend.cache

    def catch_up(self, guessers: Sequence[Guesser]) -> None:
        """Reads one chunk, for the first that is far behind and has enough of its reply to come."""
        for guesser in guessers:
            if _lag(guesser) <= _NEAR_TOKENS:
                continue
            if not guesser.drafted:
                job = guesser.job
                guesser.digests = guesser.digests or self.cache.digests(job.prompt, job.cache_salt)
                guesser.draft_pages = self.cache.share(self.cache.find(guesser.digests))
                guesser.drafted = len(guesser.draft_pages) * self.cache.page_tokens
            to_come = min(guesser.to_come, max(len(guesser.candidate.tokens), _LEAST_REPLY))
            if not _NEAR_TOKENS < _lag(guesser) <= _READ_PER_TOKEN * to_come:
                continue
            stop = min(guesser.drafted + self._backend.prefill_tokens(0), len(guesser.text) - 1)
            if chunk := self._chunk(guesser, stop, outputs=0):
                self._backend.forward([chunk])
                return

    def next_logits(self, guessers: Sequence[Guesser]) -> dict[Guesser, Logits]:
        """After their guesses, for those that are near enough and find room in the cache."""
        chunks, room = {}, self._backend.prefill_tokens(0)
        for guesser in guessers:
            if (lag := _lag(guesser)) > min(_NEAR_TOKENS, room):
                continue
            if chunk := self._chunk(guesser, len(guesser.text), outputs=1):
                chunks[guesser], room = chunk, room - lag
        logits = self._backend.forward(list(chunks.values())) if chunks else ()
        return dict(zip(chunks, logits, strict=True))

    def release(self, guesser: Guesser) -> None:
        self._remember(guesser)
        self.cache.release(guesser.draft_pages)

    def _chunk(self, guesser: Guesser, stop: int, outputs: int) -> Chunk | None:
        start, pages = guesser.drafted, guesser.draft_pages
        if start <= len(guesser.job.prompt) + _NEAR_TOKENS:
            self._remember(guesser)
        # Room for all of its lag, or several sequences could each hold a part and none go on.
        if not self.cache.reserve(pages, start, len(guesser.text)):
            return None
        self.cache.clear(pages, start, stop)
        guesser.drafted = stop
        # The two embeddings may be padded to different sizes.
        last = self._backend.shape.vocabulary - 1
        tokens = [min(ord(each), last) for each in guesser.text[start:stop]]
        used = pages[: -(-stop // self.cache.page_tokens)]
        return Chunk(tokens, start, used, outputs, id(guesser.job))

    def _remember(self, guesser: Guesser) -> None:
        full = guesser.drafted // self.cache.page_tokens
        self.cache.remember(guesser.digests or (), guesser.draft_pages[:full])


def _lag(guesser: Guesser) -> int:
    return len(guesser.text) - guesser.drafted
