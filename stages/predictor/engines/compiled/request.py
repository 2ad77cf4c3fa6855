"""One request on its way through the batch: its pages, its candidates and their next rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from stages.predictor.engines import batching
from stages.predictor.engines.compiled.layout import PAGE
from stages.predictor.engines.compiled.memory import PagePool, Pages, pages_for
from stages.predictor.engines.compiled.network import Draw, Row
from stages.predictor.engines.protocol import MIN_TEMPERATURE, Continuation, Job, deliver


@dataclass
class _Candidate:
    continuation: Continuation
    uniforms: list[float]
    tokens: NDArray[np.int64]
    address: int
    """Of the tokens."""
    pages: Pages | None = None


class Request(batching.Request):
    """Its pages stay as long as it does, since a step may use them after it has ended."""

    def __init__(
        self, job: Job, continuations: Sequence[Continuation], uniforms: list[list[float]]
    ) -> None:
        super().__init__(job)
        self._stored, sampling = 0, job.sampling
        tokens = np.zeros((len(continuations), sampling.max_tokens), np.int64)
        self._candidates = [
            _Candidate(continuation, own_uniforms, own_tokens, own_tokens.ctypes.data)
            for continuation, own_uniforms, own_tokens in zip(
                continuations, uniforms, tokens, strict=True
            )
        ]
        self._longest = pages_for(len(job.prompt) + sampling.max_tokens - 1)
        self.pages = Pages([], self._longest)
        self._settings = (
            0.0 if sampling.greedy else 1 / min(max(sampling.temperature, MIN_TEMPERATURE), 1e30),
            sampling.min_p,
            min(sampling.top_k, 2**24),
            sampling.top_p,
            sampling.presence_penalty,
            sampling.frequency_penalty,
        )
        shared = len(job.prompt) // PAGE
        self.most_pages = shared + len(continuations) * (self._longest - shared)

    @property
    def candidates(self) -> int:
        """Those that have not finished."""
        return len(self._candidates)

    @property
    def unread(self) -> int:
        return len(self.job.prompt) - self._stored

    def start_from(self, cached: Sequence[Tensor]) -> None:
        self.pages = Pages(cached, self._longest)
        self.cached = self._stored = len(cached) * PAGE

    def prompt_rows(self, most: int, pool: PagePool) -> list[Row]:
        """The next part of the prompt, which then counts as computed."""
        positions = range(self._stored, self._stored + min(most, self.unread))
        self.pages.reach(positions.stop, pool)
        self._stored, prompt, table = positions.stop, self.job.prompt, self.pages.address
        return [(prompt[position], position, table) for position in positions]

    def reply_rows(self, pool: PagePool) -> list[Row]:
        """Each candidate's newest token."""
        if self.generated == 1:
            self._fork(pool)
        rows, position = [], self._stored + self.generated - 1
        for candidate in self._candidates:
            assert candidate.pages
            candidate.pages.reach(position + 1, pool)
            rows.append(
                (candidate.tokens.item(self.generated - 1), position, candidate.pages.address)
            )
        return rows

    def draws(self, first_row: int) -> list[Draw]:
        """The first tokens of all candidates come from one row, the prompt's last."""
        step, apart = self.generated, int(self.generated > 0)
        return [
            (first_row + index * apart, each.address, step, each.uniforms[step], *self._settings)
            for index, each in enumerate(self._candidates)
        ]

    def take(self, drawn: Sequence[tuple[int, float]]) -> None:
        """Gives each candidate its token, and drops those that have finished."""
        going_on = []
        for candidate, (token, logprob) in zip(self._candidates, drawn, strict=True):
            candidate.tokens[self.generated] = token
            if deliver(candidate.continuation, token, logprob):
                going_on.append(candidate)
        self.generated += 1
        self._candidates = going_on if self.generated < self.job.sampling.max_tokens else []

    def _fork(self, pool: PagePool) -> None:
        """Candidates share the prompt's full pages, and each writes on in a copy of the last."""
        first, *others = self._candidates
        first.pages, full = self.pages, self._stored // PAGE
        for candidate in others:
            candidate.pages = Pages(self.pages.held[:full], self._longest)
            candidate.pages.reach(self._stored, pool)
            if self._stored % PAGE:
                candidate.pages.held[full].numpy()[:] = self.pages.held[full].numpy()
