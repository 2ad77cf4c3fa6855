"""Probes and metrics, which every role can serve."""

from aiohttp import web

from service.monitoring.scrape import CONTENT_TYPE, scrape
from service.web.api.operation import Call, Routes
from statemachine.value import Value

routes = Routes()


class Health(Value):
    status: str = "ok"


@routes.add("GET", "/healthz", role=None, reply=Health)
async def healthz(call: Call) -> Health:
    """200 while the process runs."""
    return Health()


@routes.add("GET", "/readyz", role=None, reply=Health)
async def readyz(call: Call) -> Health:
    """200 while PostgreSQL answers. Work goes on without Kafka."""
    await call.parts.database.ping()
    return Health()


@routes.add("GET", "/metrics", role=None, reply="text/plain")
async def metrics(call: Call) -> web.Response:
    """Metrics for Prometheus. 200 during an outage too, which they then report."""
    parts = call.parts
    page = await scrape(parts.metrics, parts.database, parts.fleet_monitor, parts.kafka_watch)
    return web.Response(body=page, headers={"Content-Type": CONTENT_TYPE})
