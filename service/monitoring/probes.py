"""Answers the readiness probe, and gives Prometheus the process's and the fleet's figures."""

import asyncio
import contextlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from prometheus_client import Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from service.errors import Outage
from service.monitoring.fleet_monitor import FleetMonitor
from service.monitoring.kafka_watch import KafkaWatch
from service.monitoring.metrics import Metrics
from service.store.database import Database
from service.store.figures import Fleet
from statemachine.lifecycle import Stage

Label = TypeVar("Label", bound=str)

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_PATIENCE_S = 3
# Either can then report the other's death, and a large pool of workers adds no load.
_FLEET_ROLES = frozenset({"api", "manager"})


@dataclass
class _Page(Collector):
    metrics: list[Metric]

    def collect(self) -> list[Metric]:
        return self.metrics


@dataclass(frozen=True)
class Probes:
    _metrics: Metrics
    _database: Database
    _fleet: FleetMonitor
    _kafka: KafkaWatch | None

    async def require_ready(self) -> None:
        await self._database.ping()

    async def scrape(self) -> bytes:
        up, found = {"postgresql": False}, list[Metric]()

        async def ask_database() -> None:
            with contextlib.suppress(Outage):
                await self._database.ping()
                up["postgresql"] = True
                if _FLEET_ROLES.intersection(self._metrics.roles):
                    found.extend(_fleet_gauges(await self._fleet.fleet()))

        # Not a timeout around the call, which would go on to wait for a frozen server to cancel it.
        asking = asyncio.create_task(ask_database())
        try:
            if (await asyncio.wait([asking], timeout=_PATIENCE_S))[0]:
                asking.result()
        finally:
            asking.cancel()

        if self._kafka and (reading := self._kafka.last_reading()):
            up["kafka"] = reading.error is None
        found.append(
            _gauge("dependency_up", "1 if `postgresql`, or `kafka`, answers.", "dependency", up)
        )
        own = _without_creation_times(self._metrics.registry.collect())
        return generate_latest(_Page([*own, *found]))


def _without_creation_times(metrics: Iterable[Metric]) -> Iterator[Metric]:
    """They would double the counters' series, and the library's own switch is global."""
    for metric in metrics:
        metric.samples = [s for s in metric.samples if s.name != f"{metric.name}_created"]
        yield metric


def _fleet_gauges(fleet: Fleet) -> Iterator[Metric]:
    yield _gauge("fleet_submissions", "Submissions in each state.", "state", fleet.states)

    for name, meaning, figure in (
        ("tasks_running", "Tasks that a worker holds.", "running"),
        ("tasks_waiting", "Tasks that wait for a slot, or for a retry's delay.", "waiting"),
        ("tasks_failing", "Unfinished tasks that have failed three times or more.", "failing"),
        (
            "longest_wait_seconds",
            "How long the oldest waiting task has been due.",
            "longest_wait_s",
        ),
    ):
        values = {stage: getattr(queue, figure) for stage, queue in fleet.queues.items()}
        yield _gauge(f"fleet_{name}", meaning, "stage", values)

    alive = [worker for worker in fleet.workers if worker.alive]
    workers = {"alive": len(alive), "silent": len(fleet.workers) - len(alive)}
    yield _gauge("fleet_workers", "Workers that are `alive`, or went `silent`.", "status", workers)
    slots = {stage: sum(worker.slots.get(stage, 0) for worker in alive) for stage in Stage}
    yield _gauge("fleet_slots", "Slots of the workers that are alive.", "stage", slots)

    if outbox := fleet.outbox:
        yield GaugeMetricFamily(
            "modelyard_fleet_outbox_events", "Events that Kafka lacks.", outbox.events
        )
        yield GaugeMetricFamily(
            "modelyard_fleet_outbox_age_seconds",
            "Age of the oldest unpublished event.",
            outbox.oldest_s,
        )
    if fleet.kafka:
        lag = GaugeMetricFamily(
            "modelyard_fleet_consumer_lag_messages",
            "Messages that the managers have yet to commit.",
            labels=["group", "topic"],
        )
        for behind in fleet.kafka.lags:
            lag.add_metric([behind.group, behind.topic], behind.messages)
        yield lag


def _gauge(name: str, meaning: str, label: str, values: Mapping[Label, float]) -> Metric:
    gauge = GaugeMetricFamily(f"modelyard_{name}", meaning, labels=[label])
    for key, value in values.items():
        gauge.add_metric([key], value)
    return gauge
