"""A challenger that wins takes the main route's place in steps, or is rolled back."""

import asyncio

import pytest

from service.arena.promotion import Promoter
from service.gateway.store.trials import TrialStore
from statemachine.health import HealthState
from tests.integration.gateway.fleet import ask, deployed, put, usage, who_answers
from tests.integration.gateway.observations import observe
from tests.yard import eventually

AUTO = {"challengers": {"share": 0, "tag": "new", "promote": "auto"}}
AN_HOUR_PASSES = """
    UPDATE promotions SET (started_at, time) = (
        started_at - interval '1 hour', time - interval '1 hour')"""

LONG_AGO = """
    WITH checked AS (
        INSERT INTO service_checks SELECT id, now() + interval '1 hour' FROM submissions
        ON CONFLICT (submission_id) DO UPDATE SET valid_until = excluded.valid_until
    )
    UPDATE submissions
    SET record = jsonb_set(record, '{health,since}', to_jsonb(now() - interval '1 hour'))"""


@pytest.fixture
def contested(fleet, start_yard, report):
    """An endpoint whose challenger has just won its battles."""

    async def start(challengers=None, developer="operator", chats_before=0, **settings):
        options = fleet.options | {"promotion_step_s": 0, "promotion_step_requests": 5} | settings
        yard = await start_yard(**options)
        await start_yard(**options, roles=["manager"])
        main, yard.side = await deployed(yard, 2)
        [challenger] = await deployed(yard, 1, tags="new", developer_uid=developer)
        challengers = AUTO["challengers"] | (challengers or {})
        await put(yard, routes=[f"{main}=8", f"{yard.side}=2"], challengers=challengers)
        await report(yard, challenger, main, 30, 25)
        [waiting] = (await yard.http("GET", "/api/v1/endpoints/support/promotions")).json["items"]
        assert (waiting["state"], "won 30 and lost 25" in waiting["reason"]) == ("waiting", True)
        assert await chat(yard, chats_before) <= {200}
        await report(yard, challenger, main, 60, 15)
        await yard.wait_for(challenger, "promotion.changed", state="stepping")
        await gateway_catches_up(yard)
        return yard, main, challenger

    return start


async def gateway_catches_up(yard):
    """It reads all endpoints again when it is asked for one that it lacks."""
    assert (await ask(yard, "unknown")).status == 404


async def chat(yard, users):
    """With named users, the routes are drawn alike in every run."""
    replies = await asyncio.gather(*(ask(yard, user_id=user) for user in range(users)))
    return {reply.status for reply in replies}


async def user_of(yard, model):
    user = 0
    while await who_answers(yard, user_id=user) != model:
        user += 1
    return user


async def weights(yard):
    history = (await yard.http("GET", "/api/v1/endpoints/support/history")).json["items"]
    return [[route["weight"] for route in revision["routes"]] for revision in reversed(history)]


async def chat_until(yard, challenger, state, after_each=None):
    async def has_ended():
        for reply in await asyncio.gather(*(ask(yard) for _ in range(4))):
            assert reply.status == 200
            if after_each:
                await after_each(reply.json)
        return await yard.data(challenger, "promotion.changed", state=state)

    return (await eventually(has_ended))[0]


async def test_a_winner_takes_the_main_routes_share_in_steps_and_a_rollback_is_final(contested):
    yard, main, challenger = await contested()
    assert await weights(yard) == [[8, 2], [6, 2, 2]]

    await chat_until(yard, challenger, "promoted")

    assert await weights(yard) == [[8, 2], [6, 2, 2], [4, 4, 2], [0.8, 7.2, 2], [8, 2]]
    endpoint = (await yard.http("GET", "/api/v1/endpoints/support")).json
    assert (endpoint["routes"][0]["submission_id"], endpoint["actor"]) == (
        challenger,
        "auto-promotion",
    )
    assert "promoted" in (await yard.cli("endpoints", "show", "support")).out
    await yard.http("POST", "/api/v1/endpoints/support/rollback")
    assert (await weights(yard))[-1] == [8, 2]
    assert challenger not in {await who_answers(yard) for _ in range(10)}
    [done] = (await yard.http("GET", "/api/v1/endpoints/support/promotions")).json["items"]
    assert (done["state"], done["against"], done["share"]) == ("promoted", main, 0)


async def test_replies_at_one_step_do_not_count_for_the_next(contested):
    yard, _, challenger = await contested(promotion_step_s=600)
    promoter = Promoter(yard.database, ratings=None, settings=yard.settings)
    user = await user_of(yard, challenger)

    async def share_an_hour_after(replies):
        await gateway_catches_up(yard)
        for _ in range(replies):
            assert await who_answers(yard, user_id=user) == challenger
        await usage(yard, "submission")  # This writes the counts.
        await yard.database.fetch(AN_HOUR_PASSES)
        await promoter.run_once()
        return (await yard.database.fetch("SELECT share FROM promotions"))[0]["share"]

    assert await share_an_hour_after(15) == 0.5
    assert await share_an_hour_after(0) == 0.5
    assert await share_an_hour_after(4) == 0.5
    assert await share_an_hour_after(1) == 0.9


async def test_one_that_fails_requests_is_rolled_back_and_no_caller_notices(contested, fleet):
    yard, _, challenger = await contested()
    fleet.troubles[challenger] = 500

    rolled_back = await chat_until(yard, challenger, "rolled_back")

    assert rolled_back["reason"].startswith("it failed ")
    assert await weights(yard) == [[8, 2], [6, 2, 2], [8, 2]]


async def test_one_that_users_dislike_is_rolled_back(contested):
    yard, _, challenger = await contested(promotion_step_requests=10**6)
    [step] = (await yard.http("GET", "/api/v1/endpoints/support/promotions")).json["items"]
    assert step["waits_for"] == "1,000,000 replies, of which it has 0"

    async def give_thumb(reply):
        rating = "down" if reply["submission_id"] == challenger else "up"
        body = {"inference_id": reply["inference_id"], "rating": rating}
        await yard.http("POST", "/api/v1/feedback", body)

    rolled_back = await chat_until(yard, challenger, "rolled_back", give_thumb)

    assert "thumbs were down" in rolled_back["reason"]
    await yard.cli("endpoints", "set", "support", "--challengers", "new=1")
    assert challenger not in {await who_answers(yard) for _ in range(10)}


async def test_one_that_is_deactivated_is_rolled_back(contested):
    yard, _, challenger = await contested()

    await yard.act(challenger, "deactivate", force=True)

    await yard.wait_for(
        challenger, "promotion.changed", state="rolled_back", reason="it is inactive"
    )


async def test_a_persons_change_of_the_routes_stops_it_and_stands(contested):
    yard, main, challenger = await contested()

    await put(yard, routes=[main], **AUTO)

    await yard.wait_for(challenger, "promotion.changed", state="stopped")
    assert (await weights(yard))[-1] == [1]
    assert await who_answers(yard) == main


async def state_after_a_look(yard):
    await usage(yard, "submission")  # This writes the counts.
    await Promoter(yard.database, ratings=None, settings=yard.settings).run_once()
    return (await yard.database.fetch("SELECT state FROM promotions"))[0]["state"]


@pytest.mark.parametrize(("trouble", "status"), [(400, 400), (422, 422), (500, 503), ("drop", 503)])
async def test_requests_that_no_model_answers_are_not_held_against_it(
    trouble, status, contested, fleet
):
    yard, main, challenger = await contested(promotion_step_s=600)
    assert await chat(yard, 60) == {200}
    fleet.troubles = dict.fromkeys((main, yard.side, challenger), trouble)

    assert await chat(yard, 60) == {status}

    assert await state_after_a_look(yard) == "stepping"


async def test_nor_are_failures_that_the_main_route_has_begun_to_have_too(contested, fleet):
    yard, main, challenger = await contested(chats_before=300, promotion_step_s=600)
    fleet.troubles = dict.fromkeys((main, challenger), 500)

    assert await chat(yard, 100) == {200}

    assert await state_after_a_look(yard) == "stepping"


@pytest.mark.parametrize("found", ["down", "unreachable"])
async def test_nor_are_failures_while_the_main_route_is_spared_its_own(found, contested, fleet):
    yard, main, challenger = await contested(promotion_step_s=600)
    assert await chat(yard, 100) == {200}
    user = await user_of(yard, main)
    fleet.troubles = {main: 503, challenger: 500}
    assert await who_answers(yard, user_id=user) == yard.side
    if found == "down":
        await observe(yard, main, HealthState.DOWN)
        await gateway_catches_up(yard)

    assert await chat(yard, 100) == {200}

    assert await state_after_a_look(yard) == "stepping"


async def test_its_failures_count_while_a_third_route_is_down(contested, fleet):
    yard, _, challenger = await contested(promotion_step_s=600)
    await observe(yard, yard.side, HealthState.DOWN)
    await gateway_catches_up(yard)
    fleet.troubles[challenger] = 500

    assert await chat(yard, 100) == {200}

    assert await state_after_a_look(yard) == "rolled_back"


async def test_old_trials_are_kept_only_while_a_promotion_reads_them(contested):
    yard, _, challenger = await contested(promotion_step_s=10**6)
    await yard.database.fetch(AN_HOUR_PASSES.replace("1 hour", "1 day"))
    await yard.database.fetch(
        "INSERT INTO trials SELECT 'support', now() - hours * interval '1 hour', '', '', 1, '{}',"
        " hours, 0, '[]' FROM unnest('{0, 25, 30}'::int[]) hours"
    )

    async def hours_kept():
        await TrialStore(yard.database).expire()
        return {row["tries"] for row in await yard.database.fetch("SELECT tries FROM trials")}

    assert await hours_kept() == {0, 25}
    await yard.act(challenger, "deactivate", force=True)
    await yard.wait_for(challenger, "promotion.changed", state="rolled_back")
    assert await hours_kept() == {0}


async def test_one_that_refuses_what_the_main_route_answers_is_rolled_back(contested, fleet):
    yard, _, challenger = await contested()
    fleet.troubles[challenger] = 400

    assert (await chat_until(yard, challenger, "rolled_back"))["reason"].startswith("it failed ")


async def test_one_that_is_slow_is_rolled_back(contested, fleet):
    yard, _, challenger = await contested(promotion_step_s=600)
    users = {user: await who_answers(yard, user_id=user) for user in range(60)}
    own = next(user for user, model in users.items() if model == challenger)
    fleet.troubles[challenger], fleet.asked[challenger] = "hang", 0
    held = [asyncio.create_task(ask(yard, user_id=own)) for _ in range(60)]
    await eventually(lambda: fleet.asked[challenger] == 60)
    await asyncio.sleep(1)
    fleet.released[challenger].set()
    await asyncio.gather(*held)

    assert await state_after_a_look(yard) == "rolled_back"
    [event] = await yard.data(challenger, "promotion.changed", state="rolled_back")
    assert "slower than the main route's" in event["reason"]


async def test_a_restart_of_both_only_pauses_it_and_staying_down_alone_ends_it(contested):
    yard, main, challenger = await contested(promotion_step_s=600)
    for name in (challenger, main):
        await observe(yard, name, HealthState.DOWN)
        assert await state_after_a_look(yard) == "stepping"
    await yard.database.fetch(LONG_AGO)
    await observe(yard, main, HealthState.READY)
    assert await state_after_a_look(yard) == "stepping"
    await observe(yard, main, HealthState.ASLEEP)

    await yard.database.fetch(LONG_AGO)

    assert await state_after_a_look(yard) == "rolled_back"
    [event] = await yard.data(challenger, "promotion.changed", state="rolled_back")
    assert event["reason"].startswith("its service was down for 3,6")


async def test_one_users_thumbs_do_not_sink_it(contested):
    yard, main, challenger = await contested(promotion_step_s=600)
    angry, content = await user_of(yard, challenger), await user_of(yard, main)

    # They take turns, so that a slow spell of the machine does not fall on one model.
    for user in [*range(50), *[angry, content] * 40]:
        reply = await ask(yard, user_id=user)
        thumb = {"inference_id": reply.json["inference_id"]}
        thumb["rating"] = "down" if user == angry else "up"
        assert (await yard.http("POST", "/api/v1/feedback", thumb)).status < 300

    assert await state_after_a_look(yard) == "stepping"


async def test_a_rollback_lifts_no_other_ban(contested):
    banned = [f"earlier_v{n}" for n in range(32)]
    yard, _, challenger = await contested({"exclude": banned})

    await yard.act(challenger, "deactivate", force=True)

    await yard.wait_for(challenger, "promotion.changed", state="rolled_back")
    endpoint = (await yard.http("GET", "/api/v1/endpoints/support")).json
    assert endpoint["challengers"]["exclude"] == [*banned, challenger]
    assert (await put(yard, **endpoint))["revision"] == endpoint["revision"]


async def test_a_stranger_who_is_no_longer_allowed_is_rolled_back_though_a_route(contested):
    yard, _, challenger = await contested({"from": "anyone"}, "eve")
    endpoint = (await yard.http("GET", "/api/v1/endpoints/support")).json

    await put(yard, **endpoint | AUTO)

    reason = "challengers.from does not allow the models of eve"
    await yard.wait_for(challenger, "promotion.changed", state="rolled_back", reason=reason)
    assert (await weights(yard))[-1] == [8, 2]
