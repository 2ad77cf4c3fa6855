"""Gives the reward model one thread, and joins the requests that wait for it into batches."""

import contextlib
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from stages.predictor.footprint import REWARD_BATCH

if TYPE_CHECKING:
    from stages.predictor.reward import RewardModel

_PADDING = 1.25
"""The longest sequence of a batch over its shortest. Padding costs as much as text does."""


@dataclass(eq=False)
class _Request:
    sequences: Sequence[Sequence[int]]
    check: Callable[[], None]
    apart: bool
    scores: Future[list[float]] = field(default_factory=Future)


class RewardBatches:
    def __init__(self, model: "RewardModel") -> None:
        self._model, self._scorer = model, ThreadPoolExecutor(1, "reward")
        self._waiting: deque[_Request] = deque()

    def score(
        self, sequences: Sequence[Sequence[int]], check: Callable[[], None], *, seeded: bool
    ) -> list[float]:
        """A seeded request runs apart, since company changes the last bits of torch's results.

        So does one whose candidates share a prefix, which is the larger saving.
        """
        apart = seeded or (self._model.shares_prefix and len(sequences) > 1)
        self._waiting.append(request := _Request(sequences, check, apart))
        self._scorer.submit(self._score_the_oldest)
        return request.scores.result()

    def _score_the_oldest(self) -> None:
        if not self._waiting:
            return
        batch = [self._waiting.popleft()]
        for request in self._waiting.copy():
            if _go_together([*batch, request]):
                self._waiting.remove(request)
                batch.append(request)
        if len(batch) > 1:
            with contextlib.suppress(Exception):  # Apart, only the one at fault will fail.
                self._score_together(batch)
                return
        for request in batch:
            try:
                request.check()
                request.scores.set_result(self._model.score(request.sequences, request.check))
            except Exception as error:
                request.scores.set_exception(error)

    def _score_together(self, batch: Sequence[_Request]) -> None:
        sequences = [sequence for request in batch for sequence in request.sequences]
        scores = iter(self._model.score(sequences, lambda: None))
        for request in batch:
            request.scores.set_result([next(scores) for _ in request.sequences])


def _go_together(requests: Sequence[_Request]) -> bool:
    lengths = [len(sequence) for request in requests for sequence in request.sequences]
    return (
        not any(request.apart for request in requests)
        and len(lengths) <= REWARD_BATCH
        and max(lengths) <= _PADDING * min(lengths)
    )
