"""The running requests. Each step gives every candidate a token, and reads on in the prompts."""

import contextlib
from collections import deque
from collections.abc import Iterator

from stages.predictor.engines.compiled.attention import PAGE
from stages.predictor.engines.compiled.network import MAX_DRAWS, MAX_ROWS, Draw, Network, Row
from stages.predictor.engines.compiled.request import Request
from stages.predictor.engines.tuned.prefixes import PrefixCache

CHUNK = MAX_ROWS - MAX_DRAWS
"""The prompts' tokens in one step, which is how long a prompt can hold the replies up."""


class Batch:
    """Any thread may append to `waiting`. One thread steps."""

    def __init__(self, network: Network, room_bytes: int, prefix_bytes: int) -> None:
        self._network, self._room = network, room_bytes // network.pool.page_bytes
        self._prefixes = PrefixCache(PAGE, prefix_bytes // network.pool.page_bytes)
        self.waiting: deque[Request] = deque()
        self._running: list[Request] = []
        self._steps = 0

    @property
    def busy(self) -> bool:
        return bool(self._running or self.waiting)

    def step(self, threads: int) -> None:
        try:
            self._admit()
            self._compute(threads)
        except Exception as error:  # No one request caused it, and none may wait for ever.
            for request in self._running:
                request.end(error)
        self._running = [request for request in self._running if not request.ended.is_set()]

    def _admit(self) -> None:
        """In order of arrival, so that small requests can't keep a large one out."""
        for request in (*self._running, *self.waiting.copy()):
            with _alone(request):
                request.job.check()
            if request.ended.is_set():
                (self._running if request in self._running else self.waiting).remove(request)
        while self.waiting and self._has_room_for(self.waiting[0]):
            self._running.append(request := self.waiting.popleft())
            request.start_from(self._prefixes.find(request.job.prompt))

    def _has_room_for(self, newcomer: Request) -> bool:
        together = [*self._running, newcomer]
        return not self._running or (
            sum(request.most_pages for request in together) <= self._room
            and sum(request.candidates for request in together) <= MAX_DRAWS
        )

    def _compute(self, threads: int) -> None:
        pool, room = self._network.pool, CHUNK
        giving: list[Row] = []  # the rows that give logits
        silent: list[Row] = []
        draws: list[Draw] = []
        takers: list[tuple[Request, slice]] = []
        # The oldest prompt and the shortest go first in turns, so that neither waits for the other.
        self._steps += 1
        shortest_first = sorted(self._running, key=lambda request: request.unread)
        for request in self._running if self._steps % 2 else shortest_first:
            with _alone(request):
                if request.unread:
                    rows = request.prompt_rows(room, pool)
                    room -= len(rows)
                    if request.unread:
                        silent += rows
                        continue
                    silent, rows = silent + rows[:-1], rows[-1:]
                else:
                    rows = request.reply_rows(pool)
                takers.append((request, slice(len(draws), len(draws) + request.candidates)))
                draws += request.draws(len(giving))
                giving += rows
        if not giving and not silent:
            return
        drawn = self._network.step(giving + silent, len(giving), draws, threads)
        for request, its_own in takers:
            with _alone(request):
                if not request.generated:
                    self._prefixes.remember(request.job.prompt, request.pages.held.__getitem__)
                request.take(drawn[its_own])
                if not request.candidates:
                    request.end()


@contextlib.contextmanager
def _alone(request: Request) -> Iterator[None]:
    """What goes wrong here ends this request, and no other."""
    try:
        yield
    except Exception as error:
        request.end(error)
