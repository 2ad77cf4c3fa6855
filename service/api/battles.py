"""Battle results from applications with their own chat UI."""

from service.access import Role
from service.api.operation import Call, Routes
from service.api.submissions import origin_of
from statemachine.events import BattlesRecorded
from statemachine.requests import BattleResults

routes = Routes()


@routes.add(
    "POST", "/api/v1/battle-results", role=Role.OPERATOR, body=BattleResults, reply=BattlesRecorded
)
async def record_battle_results(call: Call) -> BattlesRecorded:
    """Store results, once per id."""
    results, origin = await call.body(BattleResults), origin_of(call)
    return await call.parts.battles.record(results.items, origin.key, origin.actor)
