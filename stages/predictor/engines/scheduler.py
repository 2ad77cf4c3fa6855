"""Continuous batching: takes jobs from many threads, and has one thread compute them together.

A step gives every running candidate a token, and computes a chunk of the prompts. A sequence takes
pages as it grows. When there are none left, the newest sequence is preempted: it gives up its
pages, waits at the head of the queue, and is later recomputed from its tokens.

A request that has a grammar computes its masks on a thread of its own, during the forward pass. If
they are late, it sits out steps until they are ready, and the others go on.

A step that computes no prompt may also check guesses, and then gives a candidate several tokens.
"""

import threading
import time
from collections import Counter, defaultdict, deque
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from itertools import islice

from stages.predictor.engines.backend import MAX_CANDIDATES, Backend, Chunk
from stages.predictor.engines.protocol import Abandoned, Job, NotFinite
from stages.predictor.engines.sampler import Candidate, Logits, candidates_of, tell
from stages.predictor.engines.speculation.guesser import Guesser
from stages.predictor.engines.speculation.speculator import Speculator

_MASK_WAIT_S = 0.001
"""How long a step waits for masks that are not ready when its logits are."""


@dataclass(eq=False)
class Request:
    job: Job
    digests: list[bytes]
    """Of the prompt's pages that the prefix cache may hold."""
    sequences: int
    """Those that are running or waiting."""
    cached: int | None = None
    """The prompt's tokens that were found in the prefix cache, once it has started."""
    error: Exception | None = None
    ended: threading.Event = field(default_factory=threading.Event)
    unechoed: int = 0
    """The prompt's last tokens, which the job's `echo` is yet to be given."""
    masker: ThreadPoolExecutor | None = None
    masks: Future[None] | None = None
    """The latest that it asked for."""

    def is_ready(self) -> bool:
        return not self.masks or self.masks.done()


@dataclass(eq=False)
class _Sequence:
    """A prompt and one candidate. Until their first tokens, the candidates share one sequence."""

    request: Request
    candidates: list[Candidate]
    pages: list[int] = field(default_factory=list)
    computed: int = 0
    held: list[Logits] | None = None
    """Those of its last token and of the guesses after it, while its masks are late."""
    guesser: Guesser | None = None
    unchecked: deque[int] = field(default_factory=deque)
    """The guesses that follow its last token."""

    @property
    def length(self) -> int:
        return len(self.request.job.prompt) + len(self.candidates[0].tokens)

    @property
    def pending(self) -> int:
        return self.length - self.computed

    def tokens(self, start: int, stop: int) -> list[int]:
        prompt, generated = self.request.job.prompt, self.candidates[0].tokens
        first, end = max(start - len(prompt), 0), max(stop - len(prompt), 0)
        return [*prompt[start:stop], *generated[first:end]]


class Scheduler:
    """Any thread may add a job. One thread steps."""

    def __init__(self, backend: Backend, concurrency: int) -> None:
        self.backend, self._cache, self.concurrency = backend, backend.cache, concurrency
        self._running: list[_Sequence] = []
        """The oldest first. All are older than those that wait."""
        self._waiting = deque[_Sequence]()
        self._stepper = ThreadPoolExecutor(1, "scheduler")
        self._steps = 0
        self._speculator: Speculator | None = None

    def speculate(self, draft: Backend | None = None) -> None:
        """Has it guess from n-grams, and from the draft if there is one. Call it before any job."""
        self._speculator = Speculator(self.backend, draft)

    @property
    def busy(self) -> bool:
        return bool(self._running or self._waiting)

    def generate(self, job: Job) -> int:
        request = self.add(job)
        self._stepper.submit(self._step_until_idle)
        request.ended.wait()
        if request.error:
            raise request.error
        return request.cached or 0

    def rest(self) -> Future[None]:
        """Has the caches give memory back, once no job is left."""
        return self._stepper.submit(self._trim, at_rest=True)

    def add(self, job: Job) -> Request:
        prompt, cache = job.prompt, self._cache
        if not prompt or not 0 <= min(prompt) <= max(prompt) < self.backend.shape.vocabulary:
            raise IndexError("The prompt is empty, or has a token that the model lacks.")
        if len(prompt) + job.sampling.max_tokens > (most := cache.capacity * cache.page_tokens):
            raise ValueError(f"The prompt and its reply may pass the cache's {most} tokens.")
        candidates = candidates_of(job)
        firsts = range(0, len(candidates), MAX_CANDIDATES)
        whole_blocks = prompt[: len(prompt) - len(prompt) % self.backend.block]
        # An echo needs the logits of every token, which the prefix cache does not hold.
        digests = [] if job.echo else cache.digests(whole_blocks, job.cache_salt)
        request = Request(job, digests, len(firsts), unechoed=len(prompt) - 1 if job.echo else 0)
        if job.grammar:
            request.masker = ThreadPoolExecutor(1, "masks")
        self._waiting.extend([_Sequence(request, candidates[i:][:MAX_CANDIDATES]) for i in firsts])
        return request

    def step(self) -> None:
        self._steps += 1
        for sequence in (*self._running, *self._waiting.copy()):
            if sequence.request.job.abandoned.is_set():
                sequence.request.error = Abandoned()
        self._resume()
        self._retire()
        try:
            self._grow()
            self._admit()
            self._compute()
        except Exception as error:  # No one request caused it, and none may wait for ever.
            for sequence in self._running:
                sequence.request.error = error
        self._retire()

    def _step_until_idle(self) -> None:
        while self.busy:
            self.step()
        self._trim(at_rest=False)

    def _trim(self, *, at_rest: bool) -> None:
        self._cache.trim(at_rest=at_rest)
        if self._speculator:
            self._speculator.trim(at_rest=at_rest)

    def _retire(self) -> None:
        for queue in (self._running, self._waiting):
            for sequence in queue.copy():
                request = sequence.request
                if request.error or not sequence.candidates:
                    queue.remove(sequence)
                    self._release(sequence)
                    request.sequences -= 1
                    if not request.sequences:
                        if request.masker:
                            request.masker.shutdown(wait=False)
                        request.ended.set()

    def _grow(self) -> None:
        """Finds room for each running sequence's next token, at the newest ones' expense."""
        served = 0
        while served < len(self._running):
            sequence = self._running[served]
            if self._cache.reserve(sequence.pages, sequence.computed, sequence.length):
                served += 1
            else:
                self._waiting.appendleft(preempted := self._running.pop())
                self._release(preempted)

    def _release(self, sequence: _Sequence) -> None:
        self._cache.release(sequence.pages)
        if self._speculator and sequence.guesser:
            self._speculator.release(sequence.guesser)
        sequence.held, sequence.guesser, sequence.unchecked = None, None, deque()

    def _admit(self) -> None:
        """In order of arrival, so that small requests can't keep a large one out."""
        cache, block = self._cache, self.backend.block
        while self._waiting and self._may_join(sequence := self._waiting[0]):
            request, found = sequence.request, cache.find(sequence.request.digests)
            # The last token has to be computed, for its logits.
            cached = min(len(found) * cache.page_tokens, sequence.length - 1) // block * block
            pages = cache.share(found[: cached // cache.page_tokens])
            # With a page to spare for each candidate, it is not preempted at once.
            spare = len(self._running) + len(sequence.candidates) if self._running else 0
            if not cache.reserve(pages, cached, sequence.length, spare):
                cache.release(pages)
                return
            sequence.pages, sequence.computed = pages, cached
            request.cached = cached if request.cached is None else request.cached
            self._running.append(self._waiting.popleft())

    def _may_join(self, newcomer: _Sequence) -> bool:
        candidates = Counter[Request]()
        for sequence in (*self._running, newcomer):
            candidates[sequence.request] += len(sequence.candidates)
        is_seeded = any(request.job.sampling.seed is not None for request in candidates)
        if is_seeded and len(candidates) > 1 and not self.backend.batch_invariant:
            return False
        return self.backend.decode_rows(candidates.values()) <= MAX_CANDIDATES

    def _compute(self) -> None:
        if not (plan := self._plan()):
            masks = {each.request.masks for each in self._running if each.request.masks}
            wait(masks, _MASK_WAIT_S, FIRST_COMPLETED)
            return
        masked, guessers = self._start_masks(plan), self._guess(plan)
        chunks = [self._chunk(sequence, count) for sequence, count in plan]
        started = time.perf_counter()
        logits = iter(self.backend.forward(chunks))
        if self._speculator and guessers:
            self._speculator.timed(guessers, len(plan), time.perf_counter() - started)
        late = wait(masked, _MASK_WAIT_S).not_done if masked else ()
        for (sequence, count), chunk in zip(plan, chunks, strict=True):
            rows = list(islice(logits, chunk.outputs))
            sequence.computed += count
            if sequence.request.unechoed:
                self._echo(sequence.request, chunk.start, rows)
            rows = rows[-1 - len(sequence.unchecked) :]
            if not sequence.pending and sequence.request.masks in late:
                sequence.held = [row.copy() for row in rows]
            elif not sequence.pending:
                self._advance(sequence, rows)

    def _guess(self, plan: list[tuple[_Sequence, int]]) -> list[Guesser]:
        """A step with a prompt in it has no arithmetic to spare."""
        speculator, sequences = self._speculator, [sequence for sequence, _ in plan]
        if not speculator or any(s.pending > 1 or not s.candidates[0].tokens for s in sequences):
            return []
        for each in sequences:
            each.guesser = each.guesser or speculator.guesser(each.request.job, each.candidates[0])
        guessers = [each.guesser for each in sequences if each.guesser]
        speculator.guess(guessers, Counter(each.request for each in sequences))
        for each in sequences:
            if each.guesser and (guesses := each.guesser.guesses):
                stop, spare = each.length + len(guesses), len(self._running) - 1
                if self._cache.reserve(each.pages, each.computed, stop, spare):
                    each.unchecked.extend(guesses)
                else:
                    each.guesser.keep(0)
        return guessers

    def _start_masks(self, plan: list[tuple[_Sequence, int]]) -> list[Future[None]]:
        """One task for each request, since its candidates' matchers share a lock."""
        drawing = defaultdict[Request, list[Candidate]](list)
        for sequence, count in plan:
            if sequence.request.masker and count == sequence.pending:
                drawing[sequence.request] += sequence.candidates
        masked = []
        for request, candidates in drawing.items():
            assert request.masker
            if unready := [each for each in candidates if each.lacks_mask]:
                request.masks = request.masker.submit(_compute_masks, request, unready)
                masked.append(request.masks)
        return masked

    def _resume(self) -> None:
        """Draws the tokens whose masks were late. A request's sequences go on together."""
        masks = {each.request.masks for each in self._running if each.held}
        ready = {each for each in masks if each and each.done()}
        for sequence in self._running.copy() if ready else ():
            if sequence.held and sequence.request.masks in ready:
                rows, sequence.held = sequence.held, None
                self._advance(sequence, rows)

    def _plan(self) -> list[tuple[_Sequence, int]]:
        """How many tokens of each sequence this step computes."""
        late = {each.request for each in self._running if each.held}
        # A sequence that was preempted has dropped its logits, and its masks may still be late.
        ready = [s for s in self._running if s.request not in late and s.request.is_ready()]
        plan = [(sequence, 1) for sequence in ready if sequence.pending == 1]
        prompts = [sequence for sequence in ready if sequence.pending > 1]
        # The oldest prompt and the shortest go first in turns, so neither waits for the other.
        if self._steps % 2 == 0:
            prompts.sort(key=lambda sequence: sequence.pending)
        room = self.backend.prefill_tokens(len(plan))
        spare_outputs = MAX_CANDIDATES - len(ready)
        for sequence in prompts:
            count = min(sequence.pending, room)
            is_whole = count in (sequence.pending, self.backend.block)
            if count and sequence.request.unechoed:
                count, is_whole = min(count, spare_outputs + 1), True
                spare_outputs -= count - 1
            if count and (is_whole or self.backend.batch_invariant):
                plan.append((sequence, count))
                room -= count
        return plan

    def _chunk(self, sequence: _Sequence, count: int) -> Chunk:
        start, stop = sequence.computed, sequence.computed + count
        outputs = count if sequence.request.unechoed else int(stop == sequence.length)
        tokens, guesses = [*sequence.tokens(start, stop), *sequence.unchecked], sequence.unchecked
        self._cache.clear(sequence.pages, start, stop := start + len(tokens))
        pages = sequence.pages[: -(-stop // self._cache.page_tokens)]
        return Chunk(tokens, start, pages, outputs + len(guesses), sequence.request, len(guesses))

    def _echo(self, request: Request, start: int, rows: list[Logits]) -> None:
        """A prompt that was preempted gives its first logits twice."""
        job = request.job
        assert job.echo
        try:
            for position, row in enumerate(rows, start + 1):
                if request.unechoed and position == len(job.prompt) - request.unechoed:
                    tell(job.echo, job.prompt[position], row, job.sampling.top_logprobs)
                    request.unechoed -= 1
        except NotFinite as error:
            request.error = error

    def _advance(self, sequence: _Sequence, rows: list[Logits]) -> None:
        """Draws a token from each row, for as long as those tokens are the guesses."""
        request, guesses = sequence.request, sequence.unchecked
        self._draw(sequence, rows[0])
        for place in range(1, len(rows)):
            going_on = sequence.candidates and not request.error
            if not going_on or sequence.candidates[0].tokens[-1] != guesses.popleft():
                break
            sequence.computed += 1
            if request.masker:
                request.masks = request.masker.submit(_compute_masks, request, sequence.candidates)
                if wait([request.masks], _MASK_WAIT_S).not_done:
                    sequence.held = [row.copy() for row in rows[place:]]
                    return
            self._draw(sequence, rows[place])
        guesses.clear()
        if self._speculator and sequence.guesser:
            self._speculator.settle(sequence.guesser)

    def _draw(self, sequence: _Sequence, logits: Logits) -> None:
        """Draws a token for each candidate. Those that go on then have a sequence each."""
        request = sequence.request
        if request.error:
            return
        if not sequence.candidates[0].tokens:
            self._cache.remember(request.digests, sequence.pages)
        try:
            going_on = [each for each in sequence.candidates if each.advance(logits)]
        except Exception as error:  # It ends this request, and no other.
            request.error = error
            return
        sequence.candidates = going_on[:1]
        for candidate in reversed(going_on[1:]):
            pages = self._cache.share(sequence.pages)
            fork = _Sequence(request, [candidate], pages, sequence.computed)
            self._running.insert(self._running.index(sequence) + 1, fork)
            request.sequences += 1


def _compute_masks(request: Request, candidates: list[Candidate]) -> None:
    try:
        for candidate in candidates:
            request.job.check()
            candidate.compute_mask()
    except Exception as error:
        request.error = error
