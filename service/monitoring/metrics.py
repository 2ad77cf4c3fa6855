"""What this process counts for Prometheus. Every label has a fixed set of values."""

import asyncio
import time
from collections.abc import Callable, Collection, Mapping, Sized
from functools import cache, partial
from importlib.metadata import version

from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from statemachine.decide import Decision
from statemachine.events import (
    StageCancelled,
    StageFailed,
    StageOutcome,
    StageRetrying,
    StageSucceeded,
    StateChanged,
)
from statemachine.failure import Fault
from statemachine.lifecycle import TRANSITIONS, Stage, State

_REQUEST_BUCKETS_S = (0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 60)
_ATTEMPT_BUCKETS_S = (0.01, 0.1, 0.5, 1, 2.5, 5, 10, 20, 40, 80, 160, 320, 640, 1800, 3600, 14400)
_WAKE_BUCKETS_S = (0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300)
_OUTCOMES = {
    StageSucceeded.type: "succeeded",
    StageFailed.type: "failed",
    StageRetrying.type: "retrying",
    StageCancelled.type: "cancelled",
}
_NEW = "none"
_CLIENT_LEFT = 499


class Metrics:
    def __init__(self, roles: Collection[str]) -> None:
        self.registry = registry = CollectorRegistry()
        self.roles = roles
        counter, gauge = partial(Counter, registry=registry), partial(Gauge, registry=registry)
        ProcessCollector(registry=registry)
        running = gauge(
            "modelyard_role", "1 for each role that this process runs.", ["role", "version"]
        )
        requests = counter(
            "modelyard_http_requests_total",
            "Requests answered. The status is 499 if the client left first.",
            ["method", "route", "status"],
        )
        request_time = Histogram(
            "modelyard_http_request_duration_seconds",
            "Time to answer a request, streams excepted.",
            ["method", "route"],
            buckets=_REQUEST_BUCKETS_S,
            registry=registry,
        )
        self._requests, self._request_time = cache(requests.labels), cache(request_time.labels)
        self._transitions = counter(
            "modelyard_transitions_total",
            "Changes of state that this process committed. A new submission comes from `none`.",
            ["from", "to"],
        )
        self._failures = counter(
            "modelyard_submissions_failed_total", "Submissions that entered `failed`.", ["fault"]
        )
        self._published = counter(
            "modelyard_events_published_total", "Events that Kafka acknowledged, repeats included."
        )
        self._attempts = counter(
            "modelyard_attempts_total",
            "Attempts that ended as `succeeded`, `failed`, `retrying` or `cancelled`.",
            ["stage", "outcome"],
        )
        self._attempt_time = Histogram(
            "modelyard_attempt_duration_seconds",
            "Working time of the attempts that succeeded.",
            ["stage"],
            buckets=_ATTEMPT_BUCKETS_S,
            registry=registry,
        )
        self._wake_time = Histogram(
            "modelyard_wake_duration_seconds",
            "Time for a sleeping service to become ready, with any wait for memory.",
            buckets=_WAKE_BUCKETS_S,
            registry=registry,
        )
        self._slots = gauge(
            "modelyard_worker_slots", "Tasks that this worker may run at once.", ["stage"]
        )
        self._busy = gauge(
            "modelyard_worker_slots_busy", "Tasks that this worker is running.", ["stage"]
        )

        # Prometheus misses the first count of a series that it has not seen at zero.
        for _, source, to in TRANSITIONS:
            self._transitions.labels(source or _NEW, to)
        for fault in Fault:
            self._failures.labels(fault)
        for role in roles:
            running.labels(role, version("modelyard")).set(1)

    def watch_slots(
        self, slots: Mapping[Stage, int], busy: Callable[[], Mapping[Stage, int]]
    ) -> None:
        def in_use(stage: Stage) -> int:
            return busy().get(stage, 0)

        for stage, count in slots.items():
            self._slots.labels(stage).set(count)
            self._busy.labels(stage).set_function(partial(in_use, stage))
            self._attempt_time.labels(stage)
            for outcome in _OUTCOMES.values():
                self._attempts.labels(stage, outcome)

    def count_decision(self, decision: Decision) -> None:
        for event in decision.events:
            if type(event) is StateChanged:  # isinstance is slow on pydantic's classes
                self._transitions.labels(event.from_ or _NEW, event.to).inc()
                if event.to is State.FAILED and (error := decision.submission.error):
                    self._failures.labels(error.fault).inc()

    def count_attempt(self, ending: StageOutcome | StageRetrying) -> None:
        self._attempts.labels(ending.stage, _OUTCOMES[ending.type]).inc()
        if ending.type == StageSucceeded.type:
            self._attempt_time.labels(ending.stage).observe(ending.duration_s)

    def count_wake(self, seconds: float) -> None:
        self._wake_time.observe(seconds)

    def count_published(self, events: Sized) -> None:
        self._published.inc(len(events))

    @web.middleware
    async def count_requests(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        # Both labels come from the route: a client can make up a method as well as a path.
        route = request.match_info.route
        labels = (route.method, route.resource.canonical if route.resource else "unmatched")
        started, status = time.perf_counter(), 500
        try:
            response = await handler(request)
            status = response.status
            if isinstance(response, web.Response):
                self._request_time(*labels).observe(time.perf_counter() - started)
            return response
        except web.HTTPException as error:
            status = error.status
            raise
        except (asyncio.CancelledError, ConnectionError):
            status = _CLIENT_LEFT
            raise
        finally:
            self._requests(*labels, status).inc()
