"""The pages say what really happened, and what to do about it."""

import re

import pytest
from playwright.async_api import expect

from tests import quick_stages
from tests.dashboard.battles import report
from tests.dashboard.visitor import new_key
from tests.integration.gateway.fleet import ask, deployed, put, usage, who_answers
from tests.integration.gateway.observations import observe
from tests.yard import eventually


@pytest.fixture
async def yard(fleet, start_yard):
    return await start_yard(**fleet.options)


def squeezed(page):
    return " ".join(page.text.split())


async def test_the_overview_goes_from_first_steps_to_traffic_winners_and_an_incident(
    fleet, yard, visit
):
    operator = await visit(yard, yard.key)
    assert "What to do next" in (await operator.get("/")).text
    a, b = await deployed(yard, 2)
    await put(yard, routes=[a])
    await put(yard, "spare", routes=[a], fallbacks=[b])
    await report(yard, b, a, 30, 10)
    await who_answers(yard)
    fleet.troubles[a] = 503
    assert await who_answers(yard, "spare") == b
    await observe(yard, a, "down")
    assert [(await ask(yard)).status for _ in range(3)] == [503] * 3
    assert "going on" in (await operator.get("/")).text
    await observe(yard, a, "ready")

    async def shows_the_winner():
        return page if (page := await operator.get("/")).values("id", "leader-") else None

    page = await eventually(shows_the_winner)

    assert page.values("id", "leader-") == [f"leader-{b}", f"leader-{a}"]
    assert page.values("id", "traffic-") == ["traffic-support", "traffic-spare"]
    assert "requests 4errors 3" in page.text
    assert "3 requests failed, and 1 went on to another model." in page.text
    assert ("going on" in page.text, "What to do next" in page.text) == (False, False)
    assert "requests 4errors 3" in (await operator.get("/?window=week")).text
    assert "requests 4errors 3" in (await operator.get("/endpoints/support")).text


async def test_an_endpoint_shows_how_to_call_it_every_change_and_the_way_back(yard, browse):
    a, b = await deployed(yard, 2)
    await put(yard, routes=[b])
    await put(yard, routes=[a], sticky="none", store_conversations=True)
    await yard.act(b, "deactivate")
    tab = await browse(yard, "/endpoints/support")
    await expect(tab.locator("#calling")).to_contain_text(f"curl {yard.url}/v1/chat/completions")
    for change in ("Route drawn for each: request, was user", "conversations: on, was off"):
        await expect(tab.locator("#revision-2")).to_contain_text(change)

    await (button := tab.get_by_role("button", name="Roll back")).click()
    await expect(refusal := tab.locator("#refusal")).to_contain_text(f"{b} is inactive")
    await expect(refusal).to_be_in_viewport(ratio=0.9)
    above, below = await button.bounding_box(), await refusal.bounding_box()
    assert 0 < below["y"] - above["y"] < 60

    await yard.http("DELETE", "/api/v1/endpoints/support")
    await tab.goto(f"{yard.url}/endpoints")
    await tab.locator("#deleted").get_by_role("link", name="support").click()
    await tab.get_by_role("button", name="Restore it").click()
    await expect(tab.locator("#revision-4")).to_contain_text("rolled back to revision 2")
    assert await who_answers(yard) == a


async def test_mistakes_name_their_fields_and_back_returns_to_a_refused_form(yard, browse):
    [a] = await deployed(yard, 1)
    tab = await browse(yard, "/edit-endpoint")
    await tab.get_by_label("Name").fill("support")
    await tab.get_by_label("Routes").fill(f"{a}\nnobody_v1")
    await tab.get_by_role("button", name="Save").click()
    await expect(tab.get_by_role("alert")).to_contain_text("Routes, item 2: There is no")
    await expect(tab.get_by_label("Routes")).to_have_attribute("aria-invalid", "true")
    await tab.get_by_label("Their share").fill("7")
    await tab.get_by_role("button", name="Save").click()
    await expect(tab.get_by_role("alert")).to_contain_text("Their share: ")

    await tab.get_by_role("link", name="Usage").click()
    await expect(tab.get_by_role("heading", name="Usage")).to_be_visible()
    await tab.go_back()
    await expect(tab.get_by_label("Their share")).to_have_value("7")

    await tab.goto(f"{yard.url}/compare?a={a}&b={a.replace('chat', 'caht')}")
    await expect(tab.get_by_label("Version B")).to_have_accessible_description(
        re.compile(f"no such submission. Did you mean {a}")
    )
    await put(yard, routes=[a])
    await tab.goto(f"{yard.url}/submissions/act?action=teardown&id={a}")
    await tab.get_by_role("button", name="Tear down").click()
    await expect(tab.get_by_role("alert")).to_contain_text("tick “Stop it even so”")


async def test_an_approval_shows_an_earlier_rejection_and_a_service_that_is_down(yard, visit):
    await yard.http("PUT", "/api/v1/gates", {"items": [{"name": "review", "type": "approval"}]})
    await yard.wait_for(held := await yard.submit(), "gate.holding")
    await yard.act(held, "reject", reason="It is rude.")
    await yard.wait(held, "failed")
    await yard.act(held, "retry")
    await yard.wait_for(held, "gate.holding", count=2)
    await observe(yard, held, "down")

    text = squeezed(await (await visit(yard, yard.key)).get("/gates"))

    assert re.search("Its service is down.*was rejected before at review.*It is rude", text)


async def test_usage_has_totals_and_sorts(fleet, yard, visit):
    a, b = await deployed(yard, 2)
    key = (await new_key(yard, "ada"))["secret"]
    await who_answers(yard, a, key=key)
    fleet.troubles[b] = 500
    for _ in range(2):
        await ask(yard, b)

    by_tokens = await usage(yard, "key", sort="total_tokens")
    page = await (await visit(yard, yard.key)).get("/usage?by=key&sort=total_tokens")

    assert [(u["name"], u["total_tokens"]) for u in by_tokens.values()] == [
        ("ada", 10),
        ("operator", 0),
    ]
    assert list(await usage(yard, "key")) == list(by_tokens)[::-1]
    assert page.values("id", "usage-") == [f"usage-{name}" for name in (*by_tokens, "total")]
    assert re.search(r"Total\s*3\s*2\s*0\s*7\s*3\s*10", page.text)


async def test_filters_forgive_spaces_and_case(yard, visit):
    key = (await new_key(yard, "Ada Lovelace"))["secret"]
    made = await yard.http("POST", "/api/v1/submissions", {"model_repo": "acme/chat"}, key=key)
    await yard.wait(name := made.json["submission_id"], "deployed")
    await deployed(yard, 1)
    operator = await visit(yard, yard.key)

    for path in ("/submissions", "/leaderboard"):
        page = await operator.get(path, params={"developer_uid": " ada  lovelace "})
        assert page.values("id", "row-") == [f"row-{name}"]
    for query in ({"actor": "ADA LOVELACE "}, {"submission_id": f" {name.upper()}"}):
        assert name in (await operator.get("/events", params=query)).text.partition("happened")[2]


async def test_variants_show_their_settings_like_latencies_and_a_shared_predictor(
    start_yard, visit
):
    async def stress_check(submission, context):
        report = await quick_stages.stress_check(submission, context)
        p50 = {"50": 0.111 if submission.parent_id else 0.777}
        return report.model_copy(update={"percentiles": p50, "light_after": submission.parent_id})

    yard = await start_yard(stages={"stress_check": stress_check})
    base = await yard.deploy("shared/chat")
    grid = {"base": base, "grid": {"generation_params.temperature": [0.25, 0.5]}}
    made = (await yard.http("POST", "/api/v1/sweeps", grid)).json["items"]
    first, second = [(await yard.wait(r["submission_id"], "deployed")) for r in made]
    operator = await visit(yard, yard.key)

    for path in ("/submissions", "/leaderboard"):
        text = (await operator.get(path)).text
        assert (text.count("temperature=0.25"), text.count("temperature=0.5")) == (1, 1)
    for path in ("/submissions", f"/sweeps/{first['sweep_id']}"):
        text = (await operator.get(path)).text
        assert (text.count("777 ms*"), "111 ms" in text) == (2, False)

    variant, other = first["submission_id"], await yard.deploy(dedicated=True)
    assert second["submission_id"] in (await yard.record(variant))["shares_with"]
    [warning] = (await put(yard, routes=[base], fallbacks=[variant, other]))["warnings"]
    assert f"{variant} shares the predictor of the route {base}" in warning
    assert "so both go down together" in (await operator.get("/endpoints/support")).text
    assert (await put(yard, routes=[base]))["warnings"] == []
    rolled_back = await yard.http("POST", "/api/v1/endpoints/support/rollback", {})
    assert rolled_back.json["warnings"] == [warning]
