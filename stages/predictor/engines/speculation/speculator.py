"""Chooses each step's guesses, from n-grams and from a draft model.

A guess is made only if the tokens that it is expected to add are worth more than its time, at the
rate at which tokens are coming now. So it stops guessing by itself where the batch is large, the
text does not repeat, or the draft is slow or wrong.
"""

import functools
import math
import time
from collections import Counter
from collections.abc import Hashable, Sequence
from operator import itemgetter

from stages.predictor.engines.backend import MAX_CANDIDATES, Backend
from stages.predictor.engines.protocol import Job
from stages.predictor.engines.sampler import Candidate, Logits
from stages.predictor.engines.speculation.draft import Draft
from stages.predictor.engines.speculation.estimates import TILE_ROWS, Acceptance, Costs
from stages.predictor.engines.speculation.guesser import Guess, Guesser, Trial
from stages.predictor.engines.speculation.ngrams import as_text, look_up

_MOST_GUESSES = TILE_ROWS - 1
"""For one sequence in a step."""
_LONGEST_REST = 7
_DRAFT_PRIOR = 0.6
_CONFIDENCE_LEVELS = 8


class Speculator:
    def __init__(self, backend: Backend, draft: Backend | None = None) -> None:
        self._backend, self._draft = backend, draft and Draft(draft)
        self._acceptance = Acceptance()
        self._costs = functools.cache(Costs)
        self._passes: list[float] = []
        """The seconds of each of the draft's passes in this step."""
        self._fruitless = self._rest = 0

    def guesser(self, job: Job, candidate: Candidate) -> Guesser | None:
        """None for a reply that must be repeatable, where a step's size changes its rounding."""
        is_repeatable = job.sampling.greedy or job.sampling.seed is not None
        if is_repeatable and not self._backend.batch_invariant:
            return None
        return Guesser(job, candidate, as_text([*job.prompt, *candidate.tokens]))

    def guess(self, guessers: Sequence[Guesser], rows: Counter[object]) -> None:
        """`rows` has each request's sequences in the step, whether they guess or not."""
        self._acceptance.step()
        self._passes = []
        if self._rest:
            self._rest -= 1
            return
        costs, most = self._costs(rows.total()), self._most_guesses(rows)
        going = list(guessers)
        while going := [each for each in going if len(each.guesses) < most and each.to_come > 1]:
            best = {each: self._from_ngrams(each) for each in going}
            if self._draft:
                best |= self._from_draft(self._draft, best, costs, _reaches(guessers))
            going = []
            for guesser, guess in best.items():
                if guess and guesser.reach * guess.chance > costs.least_chance:
                    guesser.add(guess)
                    going.append(guesser)
        _, count = costs.best(_reaches(guessers))
        ranked = sorted(((r, each) for each in guessers for r in each.reaches), key=itemgetter(0))
        for _, guesser in ranked[: len(ranked) - count]:
            guesser.keep(len(guesser.guesses) - 1)
        # In a large batch of a small model, even looking for guesses takes time that shows.
        self._fruitless = 0 if count or rows.total() < TILE_ROWS else self._fruitless + 1
        self._rest = min(self._fruitless, _LONGEST_REST)

    def timed(self, guessers: Sequence[Guesser], sequences: int, seconds: float) -> None:
        """Takes the time of the forward pass that checked the guesses."""
        reaches = _reaches(guessers)
        self._costs(sequences).add(len(reaches), sum(reaches), seconds, self._passes)

    def settle(self, guesser: Guesser) -> None:
        """Learns from the tokens that its candidate has drawn, and forgets the guesses."""
        job, known = guesser.job, len(guesser.text) - len(guesser.guesses)
        drawn = guesser.candidate.tokens[known - len(job.prompt) :]
        for place, token, kind in guesser.trials:
            if place < len(drawn):
                self._acceptance.add(kind, right=drawn[place] == token)
        job.speculation.guessed += len(guesser.guesses)
        job.speculation.accepted += sum(map(int.__eq__, guesser.guesses, drawn))
        guesser.keep(0)
        guesser.trials.clear()
        guesser.text += as_text(drawn)
        guesser.drafted = min(guesser.drafted, len(guesser.text) - 1)

    def release(self, guesser: Guesser) -> None:
        if self._draft:
            self._draft.release(guesser)

    def trim(self, *, at_rest: bool) -> None:
        if self._draft:
            self._draft.cache.trim(at_rest=at_rest)

    def _most_guesses(self, rows: Counter[object]) -> int:
        for most in range(_MOST_GUESSES, 0, -1):
            if self._backend.decode_rows([n * (most + 1) for n in rows.values()]) <= MAX_CANDIDATES:
                return most
        return 0

    def _from_ngrams(self, guesser: Guesser) -> Guess | None:
        if not (found := look_up(guesser.text)):
            return None
        token, length = found
        return self._tried(guesser, token, ("n-gram", length), length / (length + 4))

    def _from_draft(
        self, draft: Draft, repeats: dict[Guesser, Guess | None], costs: Costs, made: list[float]
    ) -> dict[Guesser, Guess | None]:
        """One pass, if it is expected to do enough better than the n-grams."""
        without, hoped = {}, {}
        for guesser, repeat in repeats.items():
            without[guesser] = guesser.reach * repeat.chance if repeat else 0.0
            chance = self._acceptance.chance(_kind(guesser, "draft"), _DRAFT_PRIOR)
            if guesser.reach * chance > max(without[guesser], costs.least_chance):
                hoped[guesser] = guesser.reach * chance
        alone, helped = (costs.best([*made, *x.values()])[0] for x in (without, without | hoped))
        if helped - alone <= costs.draft_pass:
            return {}
        if not made:
            draft.catch_up(list(hoped))
        started = time.perf_counter()
        logits = draft.next_logits(list(hoped))
        found = {each: self._drawn(each, row, repeats[each]) for each, row in logits.items()}
        if found:
            self._passes.append(time.perf_counter() - started)
        return found

    def _drawn(self, guesser: Guesser, logits: Logits, repeat: Guess | None) -> Guess | None:
        """The draft's token, or the n-grams' if that is likelier."""
        vocabulary = self._backend.shape.vocabulary
        token = guesser.candidate.guess(logits, len(guesser.guesses), vocabulary)
        guesser.trials.append(Trial(len(guesser.guesses), token, _kind(guesser, "draft")))
        if token is None:
            return repeat
        confidence = math.exp(logits.blocks.item(token) - logits.logsumexp)
        agrees = repeat is not None and repeat.token == token
        kind = "draft", int(confidence * _CONFIDENCE_LEVELS), agrees
        guess = self._tried(guesser, token, kind, 0.25 + 0.7 * confidence)
        return repeat if repeat and repeat.chance > guess.chance else guess

    def _tried(self, guesser: Guesser, token: int, kind: Hashable, prior: float) -> Guess:
        kind = _kind(guesser, kind)
        guesser.trials.append(Trial(len(guesser.guesses), token, kind))
        return Guess(token, self._acceptance.chance(kind, prior))


def _reaches(guessers: Sequence[Guesser]) -> list[float]:
    return [reach for each in guessers for reach in each.reaches]


def _kind(guesser: Guesser, source: Hashable) -> Hashable:
    job = guesser.job
    return source, job.sampling.greedy, job.sampling.temperature > 1, job.grammar is None
