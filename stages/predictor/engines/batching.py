"""Takes requests from many threads, and has one thread compute them together."""

import contextlib
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from torch import Tensor

from stages.predictor.engines.protocol import MAX_GENERATED, Continuation, Job
from stages.predictor.engines.sampler import draws


class Request(ABC):
    def __init__(self, job: Job) -> None:
        self.job = job
        self.ended = threading.Event()
        self.error: BaseException | None = None
        self.cached = self.generated = 0

    @property
    @abstractmethod
    def unread(self) -> int:
        """The tokens of the prompt that are yet to be computed."""

    def end(self, error: BaseException | None = None) -> None:
        self.error = error
        self.ended.set()


R = TypeVar("R", bound=Request)


class Batch(ABC, Generic[R]):
    """Any thread may append to `waiting`. One thread steps."""

    def __init__(self) -> None:
        self.waiting: deque[R] = deque()
        self._running: list[R] = []
        self._stepper = ThreadPoolExecutor(1, "batch")
        self._steps = 0

    @property
    def busy(self) -> bool:
        return bool(self._running or self.waiting)

    def run(self, requests: Iterable[R]) -> int:
        """Computes one after the other. Returns the tokens that the first found cached."""
        cached = []
        for request in requests:
            self.waiting.append(request)
            self._stepper.submit(self._step_until_idle)
            request.ended.wait()
            if request.error:
                raise request.error
            cached.append(request.cached)
        return cached[0]

    def step(self) -> None:
        self._steps += 1
        try:
            self._admit()
            self._compute()
        except Exception as error:  # No one request caused it, and none may wait for ever.
            for request in self._running:
                if not request.ended.is_set():
                    request.end(error)
        self._running = [request for request in self._running if not request.ended.is_set()]

    @abstractmethod
    def _fit_together(self, requests: Sequence[R]) -> bool: ...

    @abstractmethod
    def _start(self, request: R) -> None: ...

    @abstractmethod
    def _compute(self) -> None:
        """Gives every candidate a token, and reads on in the prompts."""

    def _in_reading_order(self) -> list[R]:
        """The oldest prompt and the shortest go first in turns, so neither waits for the other."""
        shortest_first = sorted(self._running, key=lambda request: request.unread)
        return self._running if self._steps % 2 else shortest_first

    def _step_until_idle(self) -> None:
        while self.busy:
            self.step()

    def _admit(self) -> None:
        """In order of arrival, so that small requests can't keep a large one out."""
        for request in (*self._running, *self.waiting.copy()):
            with alone(request):
                request.job.check()
            if request.ended.is_set():
                (self._running if request in self._running else self.waiting).remove(request)
        while self.waiting and (
            not self._running or self._fit_together([*self._running, self.waiting[0]])
        ):
            self._running.append(request := self.waiting.popleft())
            self._start(request)


@contextlib.contextmanager
def alone(request: Request) -> Iterator[None]:
    """What goes wrong here ends this request, and no other."""
    try:
        yield
    except Exception as error:
        request.end(error)


def waves(job: Job, vocabulary: int, most: int) -> Iterator[tuple[Sequence[Continuation], Tensor]]:
    """The candidates that are decoded at once, each with its uniform numbers."""
    if not job.prompt or not 0 <= min(job.prompt) <= max(job.prompt) < vocabulary:
        raise IndexError("The prompt is empty, or has a token that the model lacks.")
    uniforms, size = draws(job), min(max(1, MAX_GENERATED // job.sampling.max_tokens), most)
    for first in range(0, len(job.continuations), size):
        yield job.continuations[first : first + size], uniforms[first : first + size]
