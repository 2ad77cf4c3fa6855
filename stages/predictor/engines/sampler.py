"""Draws a candidate's tokens from the logits of any local engine, in vLLM's order of steps.

The grammar and the biases, then penalties, then temperature, then min_p, top_k and top_p. Each
filter is a threshold, so tokens of equal score stay or go together. It uses numpy, since torch
would wake threads of its own, which spin beside the compiled kernels'.

Scores come in blocks, each with its maximum. A filter reads only the blocks that reach its
threshold, and a draw from the whole vocabulary picks a block first, so nothing is sorted.

A draw is a race (the Gumbel-max trick), whose noise depends on the seed, the position and the token
alone. A draft model that runs the same race therefore tends to draw the same token.
"""

import itertools
import math
import random
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stages.predictor.engines.protocol import Continuation, Job, NotFinite, Unenforceable, deliver

if TYPE_CHECKING:
    from torch import Tensor

Scores = NDArray[np.float32]

BLOCK = 64
_HUGE = 1e30
"""As a factor or a score it acts as infinity does, but it gives no NaN."""
_LOWEST = float(np.finfo(np.float32).min)
_GAMMA = np.uint64(0x9E3779B97F4A7C15)
_MIXING = np.array([(30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)], np.uint64)
"""SplitMix64's constants."""
_RUNNERS, _RACES = 2**24, 2**12
"""The most in one race, and for one position."""
_IN_A_BLOCK = np.arange(BLOCK)


def sum_weights(blocks: Scores, peak: float, scale: float) -> Scores:
    """For each block, the sum of `exp((score - peak) * scale)`."""
    weights = blocks - peak
    with np.errstate(over="ignore"):
        weights *= scale
    sums: Scores = np.einsum("ij->i", np.exp(weights, out=weights))  # Faster than `sum`.
    return sums


class Logits(NamedTuple):
    """With the passes over the whole vocabulary, which a backend makes faster than numpy."""

    blocks: Scores
    """A row for each `BLOCK` tokens. The last is padded with minus infinity."""
    maxima: Scores
    """Of each block."""
    logsumexp: float
    """A token's log-probability is its logit less this."""
    sum_weights: Callable[[Scores, float, float], Scores] = sum_weights

    def copy(self) -> "Logits":
        """A backend uses its buffers again."""
        return self._replace(blocks=self.blocks.copy(), maxima=self.maxima.copy())


def logits_on_host(rows: "Tensor") -> list[Logits]:
    from torch.nn import functional  # The compiled engine runs without torch.

    if missing := -rows.shape[1] % BLOCK:
        rows = functional.pad(rows, (0, missing), value=-math.inf)
    blocks = rows.float().unflatten(1, (-1, BLOCK))
    maxima, totals = blocks.amax(2), blocks.logsumexp((1, 2))
    return list(map(Logits, blocks.cpu().numpy(), maxima.cpu().numpy(), totals.tolist()))


class _Kept:
    """The tokens whose scores reach a floor."""

    def __init__(self, scores: Logits, floor: float) -> None:
        [self._blocks] = (scores.maxima >= floor).nonzero()
        some = scores.blocks.take(self._blocks, 0).ravel()
        [self._places] = (some >= floor).nonzero()
        self.scores: Scores = some.take(self._places)

    def token(self, index: int) -> int:
        row, column = divmod(self._places.item(index), BLOCK)
        return self._blocks.item(row) * BLOCK + column

    @property
    def tokens(self) -> NDArray[np.int64]:
        return self._blocks.take(self._places // BLOCK) * BLOCK + self._places % BLOCK


def tell(continuation: Continuation, token: int, logits: Logits, top_logprobs: int) -> bool:
    """Gives it the token, with the log-probabilities of these logits. Returns its answer."""
    total, likeliest = logits.logsumexp, []
    if top_logprobs:
        kept = _Kept(logits, _kth_largest(logits.maxima, top_logprobs))
        places = np.argsort(-kept.scores, kind="stable")[:top_logprobs].tolist()
        likeliest = [(kept.token(place), kept.scores.item(place) - total) for place in places]
        if missing := top_logprobs - len(likeliest):  # A grammar allows no others.
            ruled_out = np.flatnonzero(logits.blocks[0] == -np.inf)[:missing].tolist()
            likeliest += [(each, -math.inf) for each in ruled_out]
    logprob = logits.blocks.item(token) - total if math.isfinite(total) else None
    return deliver(continuation, token, logprob, likeliest)


class Candidate:
    """One continuation of a job. Its tokens depend on its own logits and seed alone."""

    def __init__(self, job: Job, index: int) -> None:
        self._continuation, self._sampling = job.continuations[index], job.sampling
        seed = job.sampling.seed
        self._key = random.Random(None if seed is None else f"{seed}/{index}").getrandbits(64)
        penalised = job.prompt if job.sampling.repetition_penalty != 1 else ()
        self._in_prompt = np.fromiter(set(penalised), np.int64)
        self._counts = Counter[int]()
        self._biased_tokens = np.fromiter(job.sampling.logit_bias, np.int64)
        self._biases = np.fromiter(job.sampling.logit_bias.values(), np.float32)
        self._stop_tokens = np.array(job.stop_tokens, np.int64)
        self._matcher = job.grammar and job.grammar.matcher()
        self._mask: Scores | None = None
        self.tokens: list[int] = []

    @property
    def lacks_mask(self) -> bool:
        return self._mask is None

    def compute_mask(self) -> None:
        """Finds the tokens that the grammar allows next. Another thread may do so ahead of time."""
        if self._matcher and self._mask is None:
            self._mask = self._matcher.mask_after(self.tokens)

    def advance(self, logits: Logits) -> bool:
        """Gives the continuation its next token, and says whether another is to follow."""
        if not math.isfinite(logits.logsumexp):
            raise NotFinite("The model")
        if self._matcher:
            logits = self._masked(logits)
        token = self._choose(self._penalised(self._biased(logits)), len(self.tokens))
        self.tokens.append(token)
        self._counts[token] += 1
        wants_more = tell(self._continuation, token, logits, self._sampling.top_logprobs)
        return wants_more and len(self.tokens) < self._sampling.max_tokens

    def guess(self, logits: Logits, ahead: int, vocabulary: int) -> int | None:
        """What it might draw after `ahead` more tokens, from a draft's logits. It changes nothing.

        `vocabulary` is the model's, whose embedding may be padded to another size than the draft's.
        """
        if not math.isfinite(logits.logsumexp):
            return None
        if logits.blocks.size >= vocabulary:
            logits = self._penalised(self._biased(logits))
        token = self._choose(logits, len(self.tokens) + ahead)
        return token if token < vocabulary else None

    def _choose(self, scores: Logits, position: int) -> int:
        if self._sampling.greedy:
            block = int(scores.maxima.argmax())
            return block * BLOCK + int(scores.blocks[block].argmax())
        return self._draw(
            scores, itertools.count(self._key + position * _RACES * _RUNNERS, _RUNNERS)
        )

    def _masked(self, logits: Logits) -> Logits:
        """As in vLLM, log-probabilities are those among the tokens that the grammar allows."""
        self.compute_mask()
        mask, self._mask = self._mask, None
        assert mask is not None
        scores = logits.blocks.flatten()
        # A model and its tokenizer often differ in their numbers of tokens.
        scores[: len(mask)] += mask[: len(scores)]
        scores[len(mask) :] = -np.inf
        logits = _with_scores(logits, scores)
        if (peak := logits.maxima.item(logits.maxima.argmax())) == -math.inf:
            raise Unenforceable("The model has no token with which to go on")
        total = logits.sum_weights(logits.blocks, peak, 1.0).sum()
        return logits._replace(logsumexp=peak + math.log(total))

    def _biased(self, logits: Logits) -> Logits:
        """With `logit_bias` and `min_tokens`."""
        is_early = len(self.tokens) < self._sampling.min_tokens
        if not (is_early or self._sampling.logit_bias):
            return logits
        scores = logits.blocks.flatten()
        scores[self._biased_tokens] += self._biases
        if is_early:
            stops = self._stop_tokens[self._stop_tokens < len(scores)]
            before, scores[stops] = scores[stops], -np.inf
            if scores.max() == -np.inf:
                scores[stops] = before
        return _with_scores(logits, scores)

    def _penalised(self, logits: Logits) -> Logits:
        sampling = self._sampling
        repetition = sampling.repetition_penalty
        if repetition == 1 and not (sampling.presence_penalty or sampling.frequency_penalty):
            return logits
        scores, maxima = logits.blocks.flatten(), logits.maxima.copy()
        seen = generated = np.fromiter(self._counts, np.int64)
        if repetition != 1:
            seen = np.concatenate([self._in_prompt, generated])
            old, factor = scores[seen].astype(np.float64), _clamped(repetition)
            new = np.where(old < 0, old * factor, old / factor).clip(-_HUGE, _HUGE)
            scores[seen] = np.where(old == -np.inf, old, new)
        counts = np.fromiter(self._counts.values(), np.float32)
        scores[generated] -= sampling.frequency_penalty * counts + sampling.presence_penalty
        blocks, changed = scores.reshape(-1, BLOCK), np.bincount(seen // BLOCK).nonzero()
        maxima[changed] = blocks[changed].max(1)
        return logits._replace(blocks=blocks, maxima=maxima)

    def _draw(self, scores: Logits, races: Iterator[int]) -> int:
        """A token's weight is `exp((score - peak) * scale)`, so the likeliest one's is 1.

        top_p works by rejection: a token is out if heavier ones make up the nucleus without it.
        The draw is then repeated among those.
        """
        sampling, (blocks, maxima, *_) = self._sampling, scores
        peak, scale = maxima.item(maxima.argmax()), _clamped(1 / sampling.temperature)

        def weigh(some: Scores, peak: float = peak) -> NDArray[np.float64]:
            weights: NDArray[np.float64] = np.exp((some.astype(np.float64) - peak) * scale)
            return weights

        if sampling.top_k > 0 or sampling.min_p:
            floor = _kth_largest(maxima, sampling.top_k)
            if sampling.min_p:
                floor = max(floor, peak + math.log(sampling.min_p) / scale)
            kept = _Kept(scores, floor)
            [top] = (kept.scores >= _kth_largest(kept.scores, sampling.top_k)).nonzero()
            weights = weigh(kept.scores.take(top))
            token = _race(weights, kept.tokens.take(top), next(races))
        else:
            weights = scores.sum_weights(blocks, peak, scale).astype(np.float64)
            block = _race(weights, np.arange(len(weights)), next(races))
            within = weigh(blocks[block], maxima.item(block))
            token = _race(within, block * BLOCK + _IN_A_BLOCK, next(races))
        if sampling.top_p == 1:
            return token
        total, weight = weights.sum(), math.exp((blocks.item(token) - peak) * scale)
        if total - weight < (nucleus := sampling.top_p * total):
            return token
        kept = _Kept(scores, blocks.item(token))
        weights = weigh(kept.scores)
        weights[kept.scores <= blocks.item(token)] = 0
        while (total := weights.sum()) and total >= nucleus:
            [heavier] = weights.nonzero()
            token = _race(weights.take(heavier), kept.tokens.take(heavier), next(races))
            weights[kept.scores <= blocks.item(token)] = 0
        return token


def _race(weights: NDArray[np.float64], runners: NDArray[np.int64], race: int) -> int:
    """Draws a runner by weight: it finishes after an exponential time, at that rate."""
    bits = (runners.view(np.uint64) + np.uint64(race % 2**64)) * _GAMMA
    for shift, factor in _MIXING:
        bits ^= bits >> shift
        bits *= factor
    bits >>= 12
    return runners.item((weights / np.log((bits + 0.5) * 2.0**-52)).argmin())


def candidates_of(job: Job) -> list[Candidate]:
    return [Candidate(job, index) for index in range(len(job.continuations))]


def _with_scores(logits: Logits, scores: Scores) -> Logits:
    maxima = np.maximum.reduceat(scores, np.arange(0, len(scores), BLOCK))  # Faster than `max`.
    return logits._replace(blocks=scores.reshape(-1, BLOCK), maxima=maxima)


def _clamped(factor: float) -> float:
    return min(max(factor, 1 / _HUGE), _HUGE)


def _kth_largest(scores: Scores, k: int) -> float:
    """The lowest finite score there can be, if there is no such one."""
    if not 0 < k < len(scores):
        return _LOWEST
    scores = scores.copy()
    scores.partition(-k)
    return max(scores.item(-k), _LOWEST)
