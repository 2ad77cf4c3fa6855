"""A team that moved in with a release carries on with this version."""

import asyncpg
import pytest
import standardwebhooks

from tests.compatibility.application_history import WEBHOOK_SECRET, call
from tests.compatibility.releases import each_release_from
from tests.compatibility.team_history import (
    CUSTOMER,
    DESK_KEY,
    FILE,
    HOSTED,
    SLEEPER,
    TEAM_KEY,
    VOTES,
)
from tests.hosted_server import ScriptedServer
from tests.integration.apply.files import apply, send, steps
from tests.integration.owners.calls import complete
from tests.receiver import Receiver
from tests.yard import eventually

pytestmark = pytest.mark.empty_database

each_release = each_release_from("0.3.0")


@each_release
async def test_its_models_answer_by_name_and_the_hosted_one_keeps_its_key(
    upgrade, direct_database_url
):
    async def has_woken():
        return await complete(yard, DESK_KEY, "desk") == SLEEPER

    async with ScriptedServer.running() as server:
        connection = await asyncpg.connect(direct_database_url)
        await connection.execute(
            """UPDATE public.submissions SET record = replace(record::text, $1, $2)::jsonb
               WHERE id = $3""",
            "http://127.0.0.1:0/v1",
            server.url,
            HOSTED,
        )
        await connection.close()
        yard = await upgrade()

        assert await complete(yard, TEAM_KEY, "today") == HOSTED
        await eventually(has_woken)
        assert await complete(yard, DESK_KEY, "today") == 403
        await yard.stop()


@each_release
async def test_its_file_still_owns_what_it_made_and_a_webhook_keeps_its_secret(upgrade):
    yard = await upgrade()

    async with Receiver.running() as receiver:
        await call(yard, "PUT", "webhooks/ci", {"url": f"{receiver.url}/ci", "types": ["file"]})
        assert set(steps(await send(yard, FILE, key=TEAM_KEY), "action").values()) == {"none"}
        await apply(yard, FILE | {"gates": []}, key=TEAM_KEY, prune=True)
        await receiver.takes("ci", 1)

    [request, *_] = receiver.requests["ci"]
    standardwebhooks.Webhook(WEBHOOK_SECRET).verify(request.body, request.headers)
    assert "faq" not in [gate["name"] for gate in (await call(yard, "GET", "gates"))["items"]]


@each_release
async def test_its_judge_still_judges_and_its_users_can_still_be_forgotten(upgrade):
    yard = await upgrade(roles=["api"])
    [[response_id]] = await yard.database.fetch("SELECT id FROM responses")

    async def is_stored():
        response = await yard.http("GET", f"/v1/responses/{response_id}", key=DESK_KEY)
        sample = await call(yard, "GET", "datasets/real", key=TEAM_KEY)
        return response.status == 200, bool(sample["cases"])

    tested = await call(yard, "POST", "judges/ours/test", VOTES, key=TEAM_KEY)
    assert (tested["agreement"], tested["pairs"]) == (1, 80)
    assert await is_stored() == (True, True)
    await call(yard, "DELETE", "conversations", user_id=CUSTOMER, key=DESK_KEY)
    assert await is_stored() == (False, False)
