"""Starts and stops the three roles, alone or together."""

import asyncio
import contextlib
import gc
from collections.abc import AsyncIterator, Callable, Collection, Iterator
from functools import partial
from typing import Literal
from weakref import WeakValueDictionary

from service.bus.relay import Relay
from service.bus.subscription import Subscription
from service.bus.topics import INBOUND, INBOX_GROUP, MANAGER_GROUP, Topic
from service.components import Components
from service.errors import Outage
from service.inbox import Inbox
from service.loop import Job, Loop, in_background, persist
from service.manager.outcomes import Sweep, advance_announced
from service.monitoring.presence import present
from service.monitoring.retention import Retention
from service.store.schema import migrate
from service.store.tasks import Task
from service.web.api.app import serve_http
from service.web.api.log_tail import LogTail
from service.worker.orphan_sweep import OrphanSweep
from service.worker.reporter import Reporter
from service.worker.service_monitor import ServiceMonitor
from service.worker.worker import Worker
from stages.context import StageContext
from statemachine.lifecycle import Stage

RoleName = Literal["api", "manager", "worker"]
ALL_ROLES: tuple[RoleName, ...] = ("api", "manager", "worker")
DEFAULT_PORT = 8400

_SWEEP_WITHOUT_KAFKA_S = 0.25
_ROLL_UP_INTERVAL_S = 5
_OBJECTS_PER_COLLECTION = 20_000


@contextlib.asynccontextmanager
async def run_roles(parts: Components, roles: Collection[RoleName]) -> AsyncIterator[None]:
    """The roles run until the block ends. Then the API stops first and the relay last."""
    await persist("migrate", partial(migrate, parts.database), through=Outage)
    # A batch holds thousands of objects at once, and the default collects at every 700.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    process = _Process(parts)
    parts.metrics.start(roles)
    async with contextlib.AsyncExitStack() as stack:
        await stack.enter_async_context(process.relaying())
        if "manager" in roles or "api" in roles:
            await stack.enter_async_context(process.retiring())
        if "manager" in roles:
            await stack.enter_async_context(process.managing())
        if "worker" in roles:
            await stack.enter_async_context(process.working())
        if "api" in roles or parts.settings.port:
            await stack.enter_async_context(process.serving(roles))
        yield


class _Process:
    def __init__(self, parts: Components) -> None:
        self._parts = parts
        self._relay = Relay(parts.outbox, parts.cluster) if parts.cluster else None
        self._turns = WeakValueDictionary[str, asyncio.Lock]()

    def sweep_interval_s(self) -> float | None:
        """The sweep is slow while Kafka carries the work, and quick while it has to."""
        interval_s = self._parts.settings.sweep_interval_s
        if interval_s and not (self._relay and self._relay.connected):
            return min(interval_s, _SWEEP_WITHOUT_KAFKA_S)
        return interval_s or None

    @contextlib.asynccontextmanager
    async def relaying(self) -> AsyncIterator[None]:
        if not (relay := self._relay):
            yield
            return
        loop = Loop("relay", relay.run_once, self.sweep_interval_s)
        self._parts.database.on_events.append(loop.wake)
        relay.on_published.append(self._parts.metrics.count_published)
        try:
            async with in_background(loop.run()):
                yield
        finally:
            # The last events hand this worker's tasks to the others; and the lease is freed.
            if relay.connected:
                with contextlib.suppress(Outage, TimeoutError):
                    await asyncio.wait_for(relay.run_once(), 2)
            await relay.close()

    @contextlib.asynccontextmanager
    async def retiring(self) -> AsyncIterator[None]:
        """Whichever role stores a result weighs it, so that nothing has to poll for results."""
        parts, loop = self._parts, self._parts.retirement.loop
        with contextlib.ExitStack() as stack:
            for listeners in (parts.battles.on_results, parts.ratings.on_stale):
                listeners.append(loop.wake)
                stack.callback(listeners.remove, loop.wake)
            async with in_background(loop.run()):
                yield

    @contextlib.asynccontextmanager
    async def managing(self) -> AsyncIterator[None]:
        async with in_background(*self._manager_jobs(), *self._log_upkeep()):
            yield

    @contextlib.asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        parts, settings = self._parts, self._parts.settings
        worker = Worker(parts.stages, parts.tasks, settings, self._context, self.sweep_interval_s)
        slots = {stage: entry.slots for stage, entry in parts.stages.items()}
        parts.metrics.watch_slots(slots, worker.busy)
        worker.on_ending.append(parts.metrics.count_attempt)
        async with (
            present(parts.fleet, worker.name, slots),
            in_background(*self._worker_jobs(worker)),
        ):
            yield

    @contextlib.asynccontextmanager
    async def serving(self, roles: Collection[RoleName]) -> AsyncIterator[None]:
        parts, tail = self._parts, LogTail(self._parts.events)
        parts.database.on_events.append(tail.loop.wake)
        port = parts.settings.port or DEFAULT_PORT
        async with (
            in_background(*self._http_jobs(tail, roles)),
            serve_http(parts, port, tail, with_api="api" in roles),
        ):
            yield

    def _http_jobs(self, tail: LogTail, roles: Collection[RoleName]) -> Iterator[Job]:
        parts = self._parts
        yield tail.loop.run()
        if parts.kafka_watch:  # only where a page or a scrape can ask about it
            yield parts.kafka_watch.loop.run()
        if parts.cluster and "api" in roles and "worker" not in roles:
            yield Subscription(parts.cluster, [Topic.EVENTS], None, tail.hear).run()

    def _manager_jobs(self) -> Iterator[Job]:
        parts = self._parts
        if parts.settings.sweep_interval_s:
            sweep = Sweep(parts.manager, parts.submissions, parts.tasks)
            yield Loop("sweep", sweep.run_once, self.sweep_interval_s).run()
        if parts.cluster:
            inbox = Inbox(parts.manager, parts.battles, parts.refusals)
            advance = partial(advance_announced, parts.manager)
            yield Subscription(parts.cluster, INBOUND, INBOX_GROUP, inbox.handle).run()
            yield Subscription(parts.cluster, [Topic.OUTCOMES], MANAGER_GROUP, advance).run()

    def _log_upkeep(self) -> Iterator[Job]:
        parts = self._parts
        yield Loop("roll up", parts.rollups.catch_up, lambda: _ROLL_UP_INTERVAL_S).run()
        if (retention_s := parts.settings.log_retention_s) != "forever":
            retention = Retention(parts.pruning, retention_s, has_kafka=bool(parts.cluster))
            yield Loop("prune", retention.run_once, retention.interval_s).run()

    def _worker_jobs(self, worker: Worker) -> Iterator[Job]:
        parts, settings = self._parts, self._parts.settings
        yield worker.run()
        if parts.cluster:
            yield Subscription(parts.cluster, [Topic.STAGES], None, worker.hear).run()
        if Stage.DEPLOY in parts.stages:
            monitor = ServiceMonitor(
                parts.manager, parts.submissions, parts.runtime, settings.service_patience_s
            )
            yield Loop("monitor", monitor.run_once, lambda: settings.service_check_interval_s).run()
        if Stage.DELETE_ARTIFACTS in parts.stages:
            orphans = OrphanSweep(parts.submissions, parts.events, parts.storage, parts.runtime)
            yield Loop("orphans", orphans.run_once, lambda: settings.orphan_sweep_interval_s).run()

    def _context(
        self, task: Task, reporter: Reporter, handing_over: Callable[[], bool]
    ) -> StageContext:
        parts = self._parts
        # Only these two read the Hub; and a lost key must not keep the others from cleaning up.
        reads_hub = task.stage in (Stage.PREFLIGHT, Stage.QUANTIZE)
        if token := parts.cipher.unseal(task.sealed_token if reads_hub else None):
            reporter.secrets.append(token.get_secret_value())
        return StageContext(
            settings=parts.settings,
            storage=parts.storage,
            runtime=parts.runtime,
            jobs=parts.jobs,
            handing_over=handing_over,
            task=task.number,
            attempt=task.attempt,
            hf_token=token,
            log=reporter.log,
            progress=reporter.progress,
            live_artifacts=parts.submissions.live_artifacts,
            keep_transcripts=partial(parts.transcripts.keep, task),
            predictor_turn=self._turns.setdefault(task.submission.submission_id, asyncio.Lock()),
        )
