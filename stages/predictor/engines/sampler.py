"""Draws the next token of each candidate, in vLLM's order of steps.

Penalties, then temperature, then min_p, top_k and top_p. On a GPU nothing here waits for the host.
"""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor

from stages.predictor.engines.protocol import MIN_TEMPERATURE, Continuation, Job, Sampling, deliver

_NUCLEUS_GUESS = 512
_RUN = 64


def draws(job: Job) -> Tensor:
    """One uniform number for each step of each candidate, whatever becomes of the others."""
    generator = torch.Generator()
    if job.sampling.seed is None:
        generator.seed()
    else:  # torch's generator reads only the low 32 bits of a seed
        generator.manual_seed(job.sampling.seed % 4_294_967_291)
    shape = (len(job.continuations), job.sampling.max_tokens)
    return torch.rand(shape, generator=generator).mul_(1 - 1e-6)


def largest(logits: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """`topk`, but it first rules out the runs of tokens whose best is not good enough."""
    rows, width = logits.shape
    if width % _RUN or count * _RUN * 4 > width or logits.is_cuda:
        return logits.topk(count)
    runs = logits.view(rows, -1, _RUN)
    best = runs.amax(-1).topk(count, sorted=False).indices
    values, places = runs.gather(1, best[..., None].expand(-1, -1, _RUN)).flatten(1).topk(count)
    return values, best.gather(1, places // _RUN) * _RUN + places % _RUN


class Sampler:
    def __init__(self, sampling: Sampling, draws: Tensor) -> None:
        self._sampling = sampling
        self._draws = draws
        self._step = 0
        self._counts: Tensor | None = None

    def keep(self, rows: Tensor) -> None:
        self._draws = self._draws[rows]
        if self._counts is not None:
            self._counts = self._counts[rows]

    def sample(self, logits: Tensor) -> tuple[Tensor, Tensor]:
        """A token for each row, and the log-probability that the model gave it."""
        sampling = self._sampling
        scores = logprobs = logits.log_softmax(-1, dtype=torch.float32)
        if self._counts is not None:
            scores = logprobs.sub(self._counts, alpha=sampling.frequency_penalty)
            scores.sub_(self._counts.sign(), alpha=sampling.presence_penalty)
        tokens = scores.argmax(-1, keepdim=True) if sampling.greedy else self._draw(scores)
        if sampling.presence_penalty or sampling.frequency_penalty:
            if self._counts is None:
                self._counts = torch.zeros_like(logprobs)
            self._counts.scatter_add_(1, tokens, torch.ones_like(tokens, dtype=torch.float32))
        self._step += 1
        return tokens[:, 0], logprobs.gather(1, tokens)[:, 0]

    def _draw(self, scores: Tensor) -> Tensor:
        sampling, tokens = self._sampling, None
        if 0 < sampling.top_k < scores.shape[1]:
            scores, tokens = largest(scores, sampling.top_k)
        # The likeliest token has weight 1, so min_p is a threshold on the weights.
        weights = scores - scores.amax(-1, keepdim=True)
        weights = weights.div_(max(sampling.temperature, MIN_TEMPERATURE)).exp_()
        if sampling.min_p:
            weights.masked_fill_(weights < sampling.min_p, 0)
        if sampling.top_p < 1:
            wanted = weights.sum(-1, keepdim=True) * sampling.top_p
            if tokens is None:
                weights, tokens = _nucleus(weights, wanted)
            beyond = weights.cumsum(-1)[:, :-1] >= wanted
            weights[:, 1:].masked_fill_(beyond, 0)
        running = weights.cumsum(-1)
        target = running[:, -1:] * self._draws[:, self._step, None]
        # The clamp is for NaN, which `decode` reports once it sees the log-probability.
        chosen = torch.searchsorted(running, target, right=True).clamp_(max=running.shape[1] - 1)
        return chosen if tokens is None else tokens.gather(1, chosen)


def _nucleus(weights: Tensor, wanted: Tensor) -> tuple[Tensor, Tensor]:
    """Enough of the largest weights, in order. Sorting them all takes as long as the model does."""
    if not weights.is_cuda and weights.shape[1] > _NUCLEUS_GUESS:
        values, tokens = weights.topk(_NUCLEUS_GUESS)
        if (values.sum(-1, keepdim=True) >= wanted).all():
            return values, tokens
    return weights.sort(descending=True)


def decode(
    job: Job,
    continuations: Sequence[Continuation],
    sampler: Sampler,
    logits: Tensor,
    step: Callable[[Tensor, Tensor | None], Tensor],
) -> None:
    """Samples from the prompt's logits onward, and drops each candidate as it finishes.

    `step` takes the new tokens, and the rows that they continue if any were dropped.
    """
    logits = logits.expand(len(continuations), -1)
    for remaining in reversed(range(job.sampling.max_tokens)):
        job.check()
        tokens, logprobs = sampler.sample(logits)
        drawn = zip(continuations, tokens.tolist(), logprobs.tolist(), strict=True)
        alive = [row for row, entry in enumerate(drawn) if deliver(*entry)]
        if not alive or not remaining:
            return
        kept = None
        if len(alive) < len(continuations):
            continuations = [continuations[row] for row in alive]
            kept = torch.tensor(alive, device=tokens.device)
            tokens = tokens[kept]
            sampler.keep(kept)
        logits = step(tokens, kept)
