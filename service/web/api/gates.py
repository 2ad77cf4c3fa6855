"""The list of gates."""

from service.operations.gates import GateList, GateOperations
from service.operations.role_checks import role_for
from service.web.api.routes import Routes
from service.web.call import Call
from statemachine.gates.kinds import GatesRequest

routes = Routes()


@routes.add("GET", "/api/v1/gates", reply=GateList)
async def list_gates(call: Call, *, gates: GateOperations) -> GateList:
    """List the gates that a model has to pass before it is deployed."""
    return await gates.read(call.key)


@routes.add(
    "PUT", "/api/v1/gates", role=role_for(GateOperations.replace), body=GatesRequest, reply=GateList
)
async def put_gates(call: Call, *, gates: GateOperations) -> GateList:
    """Replace the list of gates."""
    return await gates.replace(call.key, await call.body(GatesRequest))
