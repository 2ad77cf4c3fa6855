"""Probes, which every role can serve."""

from service.api.operation import Call, Routes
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
    """200 while PostgreSQL answers. Without Kafka the sweep carries the work."""
    await call.parts.database.ping()
    return Health()
