"""Answers the readiness probe, and gives Prometheus the process's and the fleet's figures."""

import asyncio
import contextlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from prometheus_client import Metric, generate_latest
from prometheus_client.registry import Collector

from service.errors import Outage
from service.monitoring.fleet_gauges import fleet_gauges, gauge
from service.monitoring.fleet_monitor import FleetMonitor
from service.monitoring.kafka_watch import KafkaWatch
from service.monitoring.metrics import Metrics
from service.store.database import Database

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
                    found.extend(fleet_gauges(await self._fleet.fleet()))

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
            gauge("dependency_up", "1 if `postgresql`, or `kafka`, answers.", "dependency", up)
        )
        own = _without_creation_times(self._metrics.registry.collect())
        return generate_latest(_Page([*own, *found]))


def _without_creation_times(metrics: Iterable[Metric]) -> Iterator[Metric]:
    """They would double the counters' series, and the library's own switch is global."""
    for metric in metrics:
        metric.samples = [s for s in metric.samples if s.name != f"{metric.name}_created"]
        yield metric
