"""One request on its way through torch's batch: its prompt, its sampler and its candidates."""

from collections.abc import Sequence

import torch
from torch import Tensor

from stages.predictor.engines import batching
from stages.predictor.engines.protocol import Continuation, Job, deliver
from stages.predictor.engines.sampler import Sampler
from stages.predictor.engines.tuned.buffer import KeyValueBuffer


class Request(batching.Request):
    def __init__(self, job: Job, continuations: Sequence[Continuation], uniforms: Tensor) -> None:
        super().__init__(job)
        self.rows, self.read = len(continuations), 0
        self.buffer: KeyValueBuffer | None = None
        """Its keys and values, while it has no lane."""
        self._sampler = Sampler(job.sampling, uniforms)
        self._alive = dict(enumerate(continuations))
        self._undelivered: list[tuple[Tensor, Tensor]] = []
        self.tokens = torch.empty(0)
        """Each candidate's newest."""

    @property
    def unread(self) -> int:
        return len(self.job.prompt) - self.read

    def slots_after(self, steps: int) -> int:
        return len(self.job.prompt) + steps * self.rows

    def draw(self, logits: Tensor, steps_per_look: int) -> None:
        """The candidates get their first tokens at once, and later ones several at a time."""
        self.tokens, logprobs = self._sampler.sample(logits.expand(self.rows, -1))
        self._undelivered.append((self.tokens, logprobs))
        self.generated += 1
        last = self.generated == self.job.sampling.max_tokens
        if last or self.generated == 1 or len(self._undelivered) == steps_per_look:
            self._deliver()
        if last or not self._alive:
            self.end()

    def _deliver(self) -> None:
        parts = zip(*self._undelivered, strict=True)
        ids, scores = (torch.stack(part, 1).tolist() for part in parts)
        self._undelivered.clear()
        for row, continuation in list(self._alive.items()):
            drawn = zip(ids[row], scores[row], strict=True)
            if not all(deliver(continuation, *entry) for entry in drawn):
                del self._alive[row]
