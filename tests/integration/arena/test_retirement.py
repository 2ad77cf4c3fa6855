"""Auto deactivation, through the DeploymentManager."""

import asyncio
import json

from tests.older_keys import older_key


async def three(yard, report):
    models = first, second, _ = [await yard.deploy() for _ in range(3)]
    await report(yard, first, second, 100, 100)
    return models


async def findings(yard):
    return [v["finding"] for v in (await yard.http("GET", "/api/v1/retirements")).json["items"]]


async def test_many_processes_retire_a_loser_once(start_yard, report):
    yard, *others = [await start_yard(roles=r) for r in (["api", "manager", "worker"], ["api"])]
    first, _, loser = await three(yard, report)

    await asyncio.gather(*(report(api, first, loser, 95, 5) for api in (yard, *others)))
    await asyncio.gather(*(api.stores.retirement.run_once() for api in (yard, *others) * 2))

    [change] = await yard.data(loser, "status.changed", to="inactive")
    [action] = await yard.data(loser, "action.accepted")
    assert (change["actor"], change["request_id"]) == ("auto-deactivation", action["request_id"])
    await yard.wait_for(loser, "stage.succeeded", stage="delete_service")


async def test_a_redeployed_model_gets_a_fresh_chance_and_can_lose_it(start_yard, report):
    yard = await start_yard()
    first, _, loser = await three(yard, report)
    await report(yard, first, loser, 950, 50)
    await yard.wait(loser, "inactive")

    await yard.act(loser, "redeploy")
    await yard.wait(loser, "deployed")
    await report(yard, first, loser, 30, 30)
    await yard.stores.retirement.run_once()

    assert await findings(yard) == ["not_shown_below"] * 3
    assert (await yard.record(loser))["num_battles"] == 1060
    await report(yard, first, loser, 300)
    again = await yard.wait_for(loser, "status.changed", count=2, to="inactive")
    assert "after 360 battles" in again["reason"]


async def test_a_pin_is_the_operators_and_spares_a_loser_until_it_is_lifted(start_yard, report):
    yard = await start_yard()
    first, _, loser = await three(yard, report)
    path = f"/api/v1/submissions/{loser}/pin"
    key = (await older_key(yard, "operator")).secret
    assert (await yard.http("PUT", path, key=key)).status == 403
    assert (await yard.http("PUT", "/api/v1/submissions/none/pin")).status == 404

    assert (await yard.cli("pin", loser)).out == f"{loser} is pinned.\n"
    await report(yard, first, loser, 190, 10)
    await yard.stores.retirement.run_once()

    assert (await findings(yard))[2] == "pinned"
    assert (await yard.http("DELETE", path)).json["pinned"] is False
    await yard.wait(loser, "inactive")
    assert [change["pinned"] for change in await yard.data(loser, "pin.changed")] == [True, False]


async def test_a_dry_run_says_so_once_and_changes_nothing(start_yard, report):
    yard = await start_yard(auto_deactivation="dry_run")
    first, _, loser = await three(yard, report)

    await report(yard, first, loser, 190, 10)
    await yard.wait_for(loser, "retirement.proposed")
    await yard.stores.retirement.run_once()

    [proposal] = await yard.data(loser, "retirement.proposed")
    verdict = json.loads((await yard.cli("retirements", "--json")).out)[2]
    assert (verdict["finding"], verdict["reason"]) == ("retire", proposal["reason"])
    assert (await yard.record(loser))["status"] == "deployed"


async def test_results_that_nobody_weighed_are_weighed_at_the_next_start(start_yard, report):
    yard = await start_yard(auto_deactivation="off")
    first, _, loser = await three(yard, report)
    await report(yard, first, loser, 190, 10)
    await yard.stores.retirement.run_once()
    assert (await yard.record(loser))["status"] == "deployed"

    await start_yard(roles=["manager"])

    await yard.wait(loser, "inactive")
