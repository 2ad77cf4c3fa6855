"""Chooses each step's guesses, from n-grams and from a draft model.

A guess is made only if the tokens that it is expected to add are worth more than its time, at the
rate at which tokens are coming now. So it stops guessing by itself where the batch is large, the
text does not repeat, or the draft is slow or wrong.
"""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from stages.predictor.engines.backend import MAX_CANDIDATES, Backend
from stages.predictor.engines.protocol import Job
from stages.predictor.engines.sampler import Candidate, Logits
from stages.predictor.engines.speculation.draft import Draft
from stages.predictor.engines.speculation.estimates import Acceptance, Costs
from stages.predictor.engines.speculation.guesser import Guess, Guesser, Trial
from stages.predictor.engines.speculation.ngrams import as_text, look_up

MOST_GUESSES = 7
"""For one sequence in a step. With its last token they fill a tile of the compiled kernels."""
_DRAFT_PRIOR = 0.6
_CONFIDENCE_LEVELS = 8


class Speculator:
    def __init__(self, backend: Backend, draft: Backend | None = None) -> None:
        self._backend, self._draft = backend, draft and Draft(draft)
        self._acceptance = Acceptance()
        self._costs = defaultdict[int, Costs](Costs)
        self._passes: list[float] = []
        """The seconds of each of the draft's passes in this step."""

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
        costs, most = self._costs[rows.total().bit_length()], self._most_guesses(rows)
        going = list(guessers) if costs.least_chance < 1 else []
        while going := [each for each in going if len(each.guesses) < most and each.to_come > 1]:
            best = {each: self._from_ngrams(each) for each in going}
            if self._draft:
                best |= self._from_draft(self._draft, best, costs, rows.total())
            going = []
            for guesser, guess in best.items():
                if guess and guesser.reach * guess.chance > costs.least_chance:
                    guesser.add(guess)
                    going.append(guesser)

    def timed(self, guessers: Sequence[Guesser], sequences: int, seconds: float) -> None:
        """Takes the time of the forward pass that checked the guesses."""
        guesses = sum(len(each.guesses) for each in guessers) / sequences
        expected = sum(each.expected for each in guessers) / sequences
        self._costs[sequences.bit_length()].add(sequences, guesses, expected, seconds, self._passes)

    def settle(self, guesser: Guesser) -> None:
        """Learns from the tokens that its candidate has drawn, and forgets the guesses."""
        job, known = guesser.job, len(guesser.text) - len(guesser.guesses)
        drawn = guesser.candidate.tokens[known - len(job.prompt) :]
        for place, token, kind in guesser.trials:
            if place < len(drawn):
                self._acceptance.add(kind, right=drawn[place] == token)
        job.speculation.guessed += len(guesser.guesses)
        job.speculation.accepted += sum(map(int.__eq__, guesser.guesses, drawn))
        guesser.withdraw()
        guesser.text += as_text(drawn)
        guesser.drafted = min(guesser.drafted, len(guesser.text) - 1)

    def release(self, guesser: Guesser) -> None:
        if self._draft:
            self._draft.release(guesser)

    def trim(self) -> None:
        if self._draft:
            self._draft.cache.trim()

    def _most_guesses(self, rows: Counter[object]) -> int:
        for most in range(MOST_GUESSES, 0, -1):
            if self._backend.decode_rows([n * (most + 1) for n in rows.values()]) <= MAX_CANDIDATES:
                return most
        return 0

    def _from_ngrams(self, guesser: Guesser) -> Guess | None:
        if not (found := look_up(guesser.text)):
            return None
        token, length = found
        return self._tried(guesser, token, ("n-gram", length), length / (length + 4))

    def _from_draft(
        self, draft: Draft, repeats: dict[Guesser, Guess | None], costs: Costs, sequences: int
    ) -> dict[Guesser, Guess | None]:
        """One pass, if it is expected to do enough better than the n-grams."""
        gains = {}
        for guesser, repeat in repeats.items():
            chance = self._acceptance.chance(_kind(guesser, "draft"), _DRAFT_PRIOR)
            without = max(guesser.reach * repeat.chance if repeat else 0, costs.least_chance)
            if (gain := guesser.reach * chance - without) > 0:
                gains[guesser] = gain
        if sum(gains.values()) <= costs.least_yield * sequences:
            return {}
        if not any(each.guesses for each in repeats):
            draft.catch_up(list(gains))
        started = time.perf_counter()
        logits = draft.next_logits(list(gains))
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


def _kind(guesser: Guesser, source: Hashable) -> Hashable:
    job = guesser.job
    return source, job.sampling.greedy, job.sampling.temperature > 1, job.grammar is None
