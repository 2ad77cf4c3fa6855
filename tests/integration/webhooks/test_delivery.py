"""What a receiver is sent, and that it misses nothing."""

import asyncio
from datetime import timedelta

import standardwebhooks

from service.log.store.events import EventLog
from service.store import outbox
from stages.errors import StageError
from statemachine.events import PinChanged, PromotionChanged, StageLog
from tests import quick_stages
from tests.dashboard.visitor import new_key
from tests.integration.monitoring.scrapes import Scrape
from tests.receiver import SECRET
from tests.yard import eventually


def pin(actor):
    return PinChanged(submission_id="acme_v1", pinned=True, actor=str(actor))


async def log(yard, *events):
    async with yard.database.transaction() as connection:
        await outbox.append(connection, events)


def actors(events):
    return [event["data"]["actor"] for event in events]


async def standing(yard, name, condition):
    async def holds():
        hook = (await yard.http("GET", f"/api/v1/webhooks/{name}")).json
        return hook if condition(hook) else None

    return await eventually(holds)


async def test_a_receiver_gets_the_log_from_now_on_signed_and_in_order(yard, receiver):
    await log(yard, pin("earlier"))
    start = (await receiver.subscribe(yard, "all", secret=f"  {SECRET}\n"))["position"]
    await receiver.subscribe(yard, "ci", types="modelyard.status.changed")
    await yard.act(submission_id := await yard.deploy(), "teardown")
    await yard.wait(submission_id, "torndown")

    logged = await yard.events(after=start)
    assert (await receiver.takes("all", len(logged)))[: len(logged)] == logged
    statuses = [event["data"]["to"] for event in await receiver.takes("ci", 4)]
    assert statuses == ["pending", "deployed", "tearing_down", "torndown"]
    for request in receiver.requests["all"]:
        event = standardwebhooks.Webhook(SECRET).verify(request.body, request.headers)
        assert request.headers["webhook-id"] == event["id"]
        assert request.headers["Content-Type"] == "application/cloudevents+json"


async def test_failures_are_one_subscription_and_only_narrows_it(start_yard, receiver):
    async def preflight(submission, context):
        if "bad" in submission.spec.model_repo:
            raise StageError.submission("broken", "Its <b>weights</b> are broken.")
        return await quick_stages.preflight(submission, context)

    yard = await start_yard(stages={"preflight": preflight})
    await receiver.subscribe(yard, "all", types=["failures"])
    only = {"developer_uid": "ada", "tag": "Support"}
    await receiver.subscribe(yard, "ours", types=["failures"], only=only, format="slack")
    good, failed = await yard.deploy(developer_uid="ada", tags=["support"]), []
    for developer, tag in (("bo", "support"), ("ada", "sales"), ("ada", "support")):
        failed.append(await yard.submit("acme/bad", developer_uid=developer, tags=[tag]))
        await yard.wait(failed[-1], "failed")
    step = {"submission_id": good, "endpoint": "help", "against": "old_v1", "share": 0}
    await log(
        yard,
        *(PromotionChanged(**step, state=s, reason="It lost") for s in ("stepping", "rolled_back")),
    )

    assert [event["subject"] for event in await receiver.takes("all", 4)] == [*failed, good]
    assert [message["text"] for message in await receiver.takes("ours", 2)] == [
        f"{failed[2]} failed: Its &lt;b&gt;weights&lt;/b&gt; are broken. "
        f"<{yard.url}/submissions/{failed[2]}|Open in Modelyard>",
        f"{good} was rolled back on help: It lost. <{yard.url}/endpoints/help|Open in Modelyard>",
    ]


async def test_an_event_that_commits_late_is_not_passed_over(yard, receiver):
    await receiver.subscribe(yard, "ci", types=["pin"])
    async with yard.database.transaction() as slow:
        await outbox.append(slow, [pin("slow")])
        await log(yard, pin("quick"))
        await receiver.takes("ci", 1)

    assert actors(await receiver.takes("ci", 2)) == ["quick", "slow"]


async def test_dead_receivers_delay_no_other_and_catch_up_after_a_restart(start_yard, receiver):
    yard = await start_yard(lease_s=5)
    receiver.answers = {"hung": asyncio.Event(), "down": {"status": 503}}
    for name in ("hung", "down", "well"):
        await receiver.subscribe(yard, name, types=["pin"])
    sent = [str(number) for number in range(120)]
    await log(yard, *map(pin, sent))

    assert actors(await receiver.takes("well", 120)) == sent
    await receiver.is_asked("hung")
    failure = (await standing(yard, "down", lambda hook: hook["failing"]))["failure"]
    first = receiver.taken["well"][0]
    assert failure["reason"] == "The receiver answered 503."
    assert failure["position"] == int(first["sequence"])
    assert {request.headers["webhook-id"] for request in receiver.requests["down"]} == {first["id"]}
    assert len(await yard.database.fetch("SELECT FROM jobs")) == 3
    assert (await Scrape.of(yard)).sum("fleet_webhooks_failing") == 1

    await yard.stop()
    receiver.answers.pop("hung").set()
    receiver.answers.clear()
    await yard.start()

    assert actors(await receiver.takes("down", 120)) == sent
    await eventually(lambda: list(dict.fromkeys(actors(receiver.taken["hung"]))) == sent)
    await yard.wait_for(None, "webhook.recovered", name="down")
    assert (await Scrape.of(yard)).sum("fleet_webhooks_failing") == 0
    assert len(await yard.data(None, "webhook.failing", name="down")) == 1


async def test_two_workers_send_each_event_once(start_yard, receiver):
    yard = await start_yard(lease_s=120)
    await start_yard(roles=["worker"], lease_s=120)
    await receiver.subscribe(yard, "ci", types=["pin"])
    for number in range(1, 5):
        await log(yard, pin(number), pin(-number))
        await receiver.takes("ci", 2 * number)

    assert receiver.taken["ci"] == await yard.events(type="pin")


async def test_retention_keeps_the_lines_that_a_receiver_has_yet_to_get(yard, receiver):
    async def prune():
        await yard.stores.rollups.catch_up()
        await yard.stores.pruning.step(timedelta(0), 1000, only_published=False)
        return len(await yard.events(type="stage.log"))

    receiver.answers = {"lines": {"status": 500}, "pins": {"status": 500}}
    await receiver.subscribe(yard, "lines", types=["stage"])
    await receiver.subscribe(yard, "pins", types=["pin"])
    line = StageLog(submission_id="acme_v1", stage="deploy", task=1, attempt=1, message="Hello")
    await log(yard, pin("first"), line, line, pin("last"))

    assert await prune() == 2
    del receiver.answers["lines"]
    assert len(await receiver.takes("lines", 2)) == 2

    async def is_pruned():
        return await prune() == 0

    await eventually(is_pruned)

    receiver.answers["lines"] = {"status": 500}
    await log(yard, line, pin("last"))
    await standing(yard, "lines", lambda hook: hook["failure"])
    assert await prune() == 1

    async def is_pruned_after_a_day():
        since = "jsonb_set(failure, '{since}', to_jsonb(now() - interval '25 hours'))"
        await yard.database.fetch(f"UPDATE webhooks SET failure = {since}")
        return await is_pruned()

    await eventually(is_pruned_after_a_day)


async def test_only_an_event_that_is_shown_to_be_at_fault_is_skipped(start_yard, receiver):
    def refusing(status):
        return lambda event: "bad" in event["data"]["actor"] and status

    def positions(name):
        return {request.json["sequence"] for request in receiver.requests[name]}

    yard = await start_yard(retry_delay_s=0.001)
    receiver.refuses = {"picky": refusing(422), "broken": refusing(500), "all": lambda _: 400}
    for name in receiver.refuses:
        await receiver.subscribe(yard, name, types=["pin"])
    await log(yard, *map(pin, ["first", "bad", "bad too", "last"]))

    await yard.wait_for(None, "webhook.recovered", name="picky")
    bad = [int(e["sequence"]) for e in await yard.events(type="pin") if "bad" in e["data"]["actor"]]
    await yard.wait_for(None, "webhook.skipped", name="picky", position=bad[1])
    assert list(dict.fromkeys(actors(receiver.taken["picky"]))) == ["first", "last"]
    skipped = await yard.data(None, "webhook.skipped")
    assert [(each["name"], each["position"]) for each in skipped] == [("picky", n) for n in bad]
    assert skipped[0]["reason"] == "The receiver answered 422."
    assert (actors(receiver.taken["broken"]), len(positions("broken"))) == (["first"], 2)

    del receiver.refuses["all"]
    assert {*actors(await receiver.takes("all", 4))} == {"first", "bad", "bad too", "last"}


async def test_any_failure_of_one_event_is_got_past_once_the_patience_is_over(start_yard, receiver):
    yard = await start_yard(retry_delay_s=0.001, outage_patience_s=0)
    receiver.refuses["ci"] = lambda event: event["data"]["actor"] == "bad" and 500
    await receiver.subscribe(yard, "ci", types=["pin"])
    await log(yard, pin("bad"), pin("next"), pin("last"))

    assert actors(await receiver.takes("ci", 2)) == ["next", "last"]
    assert len(await yard.data(None, "webhook.skipped")) == 1


async def test_retry_after_is_honoured_and_resume_ends_the_wait_skips_and_repeats(yard, receiver):
    async def resume(**body):
        return await yard.http("POST", "/api/v1/webhooks/ci/resume", body)

    receiver.answers["ci"] = {"status": 429, "headers": {"Retry-After": "3000"}}
    await receiver.subscribe(yard, "ci", types=["pin"])
    await log(yard, pin("refused"), pin("next"))
    stuck = (await standing(yard, "ci", lambda hook: hook["failure"]))["failure"]["position"]
    [[wait]] = await yard.database.fetch("SELECT retry_at - now() FROM webhooks")
    assert timedelta(seconds=2800) < wait <= timedelta(seconds=3000)

    receiver.answers.clear()
    await resume(after=stuck)
    assert actors(await receiver.takes("ci", 1)) == ["next"]
    await standing(yard, "ci", lambda hook: hook["position"] > stuck + 1)
    await resume(after=0)
    assert actors(await receiver.takes("ci", 3)) == ["next", "refused", "next"]
    assert (await resume(after=10**9)).json["errors"][0]["field"] == "after"


async def test_a_change_keeps_what_waits_and_sends_no_history(yard, receiver):
    await receiver.subscribe(yard, "ci", types=["drain"])
    await log(yard, pin("before it was wanted"))
    receiver.answers = {"ci": {"status": 307, "headers": {"Location": f"{receiver.url}/moved"}}}
    await receiver.subscribe(yard, "ci", types=["drain", "pin"])
    await log(yard, pin("waits"))
    failure = (await standing(yard, "ci", lambda hook: hook["failure"]))["failure"]
    assert "redirect" in failure["reason"]

    await receiver.subscribe(yard, "ci", types=["pin"], url=f"{receiver.url}/new")

    assert actors(await receiver.takes("new", 1)) == ["waits"]
    assert not receiver.requests["moved"]


async def test_a_subscriber_gets_what_its_owner_may_read_at_that_moment(yard, receiver):
    ada, olga = await new_key(yard, "ada"), await new_key(yard, "olga", "operator")
    await new_key(yard, "olga")
    await receiver.subscribe(yard, "team", ada["secret"], types=["key", "pin"])
    await receiver.subscribe(yard, "audit", olga["secret"], types=["key", "pin"])
    await new_key(yard, "bo")
    await log(yard, pin("first"))
    assert [e["type"] for e in await receiver.takes("team", 1)] == ["modelyard.pin.changed"]
    assert (await receiver.takes("audit", 2))[0]["type"] == "modelyard.key.created"

    receiver.answers["team"] = held = asyncio.Event()
    await log(yard, pin("in flight"), pin("behind it"))
    await receiver.is_asked("team", 2)
    await receiver.takes("audit", 4)
    for key in (ada, olga):
        await yard.http("DELETE", f"/api/v1/keys/{key['id']}")
    held.set()
    team = await standing(yard, "team", lambda hook: hook["failing"])
    audit = await standing(yard, "audit", lambda hook: hook["failing"])

    assert "ada, has no developer's key" in team["failure"]["reason"]
    assert "olga, who is no longer an operator" in audit["failure"]["reason"]
    assert actors(receiver.taken["team"]) == ["first", "in flight"]
    assert olga["id"] not in str(receiver.taken["audit"])
    await new_key(yard, "ada")
    assert (await receiver.subscribe(yard, "audit", types=["key", "pin"]))["changed"] == ["owner"]
    assert actors(await receiver.takes("team", 3))[2] == "behind it"
    await eventually(lambda: olga["id"] in str(receiver.taken["audit"]))


async def test_a_url_that_left_the_allow_list_is_called_no_more(start_yard, receiver):
    api = await start_yard(roles=["api"], hosted_urls=receiver.url)
    await receiver.subscribe(api, "team", (await new_key(api, "ada"))["secret"])
    await EventLog(api.database).add(pin("ada"))
    await start_yard(roles=["worker"])

    failure = (await standing(api, "team", lambda hook: hook["failure"]))["failure"]
    assert "MODELYARD_HOSTED_URLS" in failure["reason"]
    assert not receiver.requests
