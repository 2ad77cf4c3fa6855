"""Claims the jobs of one kind, and runs each under a lease."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic

import structlog

from service.errors import Outage
from service.jobs.store import A, Claim, Done, JobStore
from service.loop import Loop, until_one_ends
from service.settings import Settings
from stages.backoff import Backoff
from stages.errors import Hopeless, StageError
from stages.processes.tasks import cancelling
from statemachine.failure import Fault

log = structlog.get_logger()

_POLL_S = 2
_MAX_SNOOZE_S = 15


class Snooze(Exception):
    """Something that the job needs is away. It waits, and spends no attempt."""


class Job(Generic[A]):
    """One attempt at a job, as its handler sees it."""

    def __init__(self, store: JobStore[A], claim: Claim) -> None:
        self._store, self._claim = store, claim
        self.id, self.args = claim.id, store.args_type.model_validate(claim.args)
        self.done = self.total = 0
        self.has_advanced = False

    @property
    def waited_s(self) -> float:
        """Since the first wait after the last checkpoint."""
        return self._claim.waited_s

    def report(self, done: int, total: int, *, advanced: bool = True) -> None:
        """Sets the progress. A waiting job is running again once it has advanced."""
        self.done, self.total = done, total
        self.has_advanced |= advanced

    async def advance(self) -> None:
        """Counts one more piece of work that is stored, and resets the failures and the wait."""
        self.report(min(self.done + 1, self.total), self.total)
        if self._claim.failures or self._claim.waited_s:
            await self._store.reset_waits(self._claim)

    async def checkpoints(self) -> dict[str, Any]:
        return await self._store.checkpoints(self._claim)

    async def save_checkpoint(self, key: str, value: object) -> None:
        """Keeps a JSON value for later attempts, and resets the job's failures and its wait."""
        await self._store.save_checkpoint(self._claim, key, value)


@dataclass(frozen=True)
class JobWorker(Generic[A]):
    """A handler runs at least once, and fails as a stage does."""

    _store: JobStore[A]
    _handler: Callable[[Job[A]], Awaitable[Done]]
    _settings: Settings
    _is_draining: Callable[[], bool] = lambda: False

    async def run(self) -> None:
        """One job at a time."""
        await Loop(f"{self._store.args_type.kind} jobs", self.run_due, lambda: _POLL_S).run()

    async def run_concurrently(
        self, enqueue_due: Callable[[], Awaitable[None]] | None = None, interval_s: float = 1
    ) -> None:
        """Every due job at once, for jobs that mostly wait. Each poll begins with `enqueue_due`."""
        running: set[asyncio.Task[None]] = set()

        async def attempt(claim: Claim) -> None:
            with contextlib.suppress(Outage):
                await self._attempt(claim)

        async def start_due() -> None:
            if enqueue_due:
                await enqueue_due()
            while claim := await self._claim():
                running.add(task := asyncio.create_task(attempt(claim)))
                task.add_done_callback(running.discard)

        async with cancelling(running):
            await Loop(f"{self._store.args_type.kind} jobs", start_due, lambda: interval_s).run()

    async def run_due(self) -> None:
        while claim := await self._claim():
            await self._attempt(claim)

    async def _claim(self) -> Claim | None:
        return None if self._is_draining() else await self._store.claim(self._settings.lease_s)

    async def _attempt(self, claim: Claim) -> None:
        try:
            job = Job(self._store, claim)
            await until_one_ends(self._work(job, claim), self._heartbeat(job, claim))
        except Outage:
            raise  # The job is claimed again when its lease runs out.
        except Exception as error:
            await self._retry_or_fail(claim, error)

    async def _work(self, job: Job[A], claim: Claim) -> None:
        if claim.status == "pending":
            await self._store.move(claim, "running", "a worker took it up")
        try:
            done = await self._handler(job)
        except Exception:
            await self._save_progress(job, claim)
            raise
        await self._save_progress(job, claim)
        await self._store.finish(claim, done)

    async def _save_progress(self, job: Job[A], claim: Claim) -> None:
        """An attempt may end before its first heartbeat."""
        if job.total:
            await self._store.heartbeat(claim, self._settings.lease_s, job.done, job.total)

    async def _heartbeat(self, job: Job[A], claim: Claim) -> None:
        """Returns when the job is no longer this worker's."""
        lease_s, is_waiting = self._settings.lease_s, claim.status == "waiting"
        while True:
            await asyncio.sleep(min(lease_s / 4, 1))
            with contextlib.suppress(Outage):
                if not await self._store.heartbeat(claim, lease_s, job.done, job.total):
                    return
                if is_waiting and job.has_advanced:
                    await self._store.move(claim, "running", "the wait is over")
                    is_waiting = False

    async def _retry_or_fail(self, claim: Claim, error: Exception) -> None:
        settings, reason = self._settings, str(error)
        waits, is_final = isinstance(error, Snooze), isinstance(error, Hopeless)
        if isinstance(error, StageError):
            waits = error.failure.waiting_on is not None
            is_final |= error.failure.fault is Fault.SUBMISSION
        elif not waits:
            log.exception("a job raised", job=claim.id)
            reason = "It broke off. The worker's log says why."
        if waits and claim.waited_s < settings.outage_patience_s:
            delay_s = Backoff(settings.retry_delay_s, _MAX_SNOOZE_S).delay_after_s(claim.waited_s)
            await self._store.release(claim, reason, delay_s, failed=False)
        elif waits or is_final or claim.failures + 1 >= settings.max_attempts:
            await self._store.move(claim, "failed", reason)
        else:
            delay_s = Backoff.between_attempts(settings.retry_delay_s).delay_s(claim.failures)
            await self._store.release(claim, reason, delay_s, failed=True)
