"""Endpoints, gates, usage and blends in the dashboard."""

import pytest
from playwright.async_api import expect

from tests.dashboard.visitor import HOSTILE, new_key
from tests.integration.gateway.fleet import deployed, put, who_answers


@pytest.fixture
async def yard(fleet, start_yard):
    return await start_yard(**fleet.options)


async def test_an_endpoint_is_made_watched_edited_and_rolled_back(yard, browse):
    a, b = await deployed(yard, 2)
    tab = await browse(yard, "/endpoints")
    await tab.get_by_role("link", name="New endpoint").click()
    await tab.get_by_label("Name").fill("support")
    await tab.get_by_label("Routes").fill(a)
    await tab.get_by_role("button", name="Save").click()
    await tab.get_by_label("Message").fill("Hello")
    await tab.get_by_role("button", name="Send").click()
    await expect(tab.locator("#turns")).to_contain_text(f"from {a}")

    await tab.get_by_role("link", name="Edit").click()
    await tab.get_by_label("Routes").fill(f"{b} = 3\n\n{a}=0\n")
    await tab.get_by_role("button", name="Save").click()
    await expect(tab.locator("#revision-2")).to_contain_text(f"{b} 100%")
    assert [await who_answers(yard) for _ in range(3)] == [b] * 3
    await expect(tab.locator(f"#support-{b}")).to_contain_text("75%")
    await tab.get_by_role("button", name="Roll back").click()
    await expect(tab.locator("#revision-3")).to_contain_text("rolled back to revision 1")
    assert (await who_answers(yard), tab.errors) == (a, [])


async def test_a_second_click_on_roll_back_does_not_undo_the_first(yard, browse):
    a, b = await deployed(yard, 2)
    for route in (a, b):
        await put(yard, routes=[route])
    tab = await browse(yard, "/endpoints/support")

    await tab.get_by_role("button", name="Roll back").first.click()
    await expect(tab.locator("#revision-3")).to_be_visible()
    await tab.get_by_role("button", name="Roll back").first.click()

    await expect(tab.locator("#refusal")).to_contain_text("has made revision 3")
    assert await who_answers(yard) == a


async def test_a_stale_form_shows_what_changed_and_a_repeated_one_acts_once(yard, visit):
    a, b = await deployed(yard, 2)
    await put(yard, routes=[a], challengers={"share": 0.1, "tag": "new", "from": "anyone"})
    operator = await visit(yard, yard.key)
    form = (await operator.get("/edit-endpoint?name=support")).fields
    deletion = (await operator.get("/endpoints/support/delete")).fields
    names = ["Doe, Jane", HOSTILE]
    await put(yard, routes=[a], challengers={"share": 0.1, "tag": "new", "from": names})

    assert (await operator.post("/endpoints/support/delete", deletion)).status == 412
    stale = await operator.post("/edit-endpoint", form | {"fallbacks": b})
    assert (stale.status, "developers: now Doe, Jane" in stale.text) == (412, True)
    for _ in range(2):
        assert (await operator.post("/edit-endpoint", stale.fields)).status == 303
    saved = (await yard.http("GET", "/api/v1/endpoints/support")).json
    assert (saved["revision"], saved["fallbacks"], saved["challengers"]["from"]) == (3, [b], names)
    page = await operator.get("/endpoints/support")
    assert "come from Doe, Jane" in page.text
    assert page.values("onerror") == stale.values("onerror") == []

    taken = await operator.post("/edit-endpoint", form | {"revision": "0"})
    assert (taken.status, "Give another name" in taken.text) == (412, True)
    for path, fields in (("rollback", {"revision": 3, "to": 2}), ("delete", {"revision": 4})):
        for _ in range(2):
            assert (await operator.post(f"/endpoints/support/{path}", fields)).status == 303
    history = (await yard.http("GET", "/api/v1/endpoints/support/history")).json["items"]
    assert (history[0]["revision"], history[0]["deleted"]) == (5, True)


async def test_a_held_model_is_tried_and_approved_from_the_queue(yard, browse):
    tab = await browse(yard, "/gates/edit")
    await tab.get_by_label("The list").fill("- {name: review, type: approval}")
    await tab.get_by_role("button", name="Save").click()
    await expect(tab.locator("#gates")).to_contain_text("review")
    name = await yard.submit()
    await tab.get_by_role("link", name="Try it").click()
    await tab.get_by_label("Message").fill("Hello")
    await tab.get_by_role("button", name="Send").click()
    await expect(tab.locator("#turns .bot")).to_contain_text(name)

    await tab.get_by_role("link", name="Overview").click()
    await tab.get_by_role("link", name="1 model waiting for approval").click()
    await tab.get_by_role("button", name="Approve").click()
    await expect(tab.locator("#queue")).to_contain_text("No model waits")
    assert ((await yard.record(name))["status"], tab.errors) == ("deployed", [])


async def test_forms_keep_their_input_and_refuse_to_undo_an_unseen_change(yard, visit):
    a, b = await deployed(yard, 2)
    await put(yard, routes=[a])
    operator = await visit(yard, yard.key)
    form = (await operator.get("/edit-endpoint?name=support")).fields
    await put(yard, routes=[b])
    for change, status in (({"routes": HOSTILE}, 422), ({"routes": f"{a}=2"}, 412)):
        page = await operator.post(
            "/edit-endpoint", form | {"revision": "1" if status == 412 else "2"} | change
        )
        assert (page.status, page.fields["routes"]) == (status, change["routes"])
    secret = "whsec_" + "A" * 32
    page = await operator.post("/gates/edit", {"gates": f"- {{type: webhok, secret: {secret}}}"})
    assert (page.status, "Did you mean webhook" in page.text, secret in page.html) == (
        422,
        True,
        False,
    )

    confirm = await operator.get(f"/submissions/act?action=deactivate&id={b}")
    assert "is in use by support" in confirm.text
    assert (await operator.post("/submissions/act", confirm.fields)).status == 409
    assert (
        await operator.post("/submissions/act", confirm.fields | {"force": "true"})
    ).status == 303
    assert (await operator.post("/endpoints/support/delete", {"revision": "2"})).status == 303
    assert "deleted" in (await operator.get("/endpoints/support")).text


async def test_every_page_shows_a_blend_and_keeps_text_as_text(yard, visit):
    members, operator = await deployed(yard, 2), await visit(yard, yard.key)
    form = (await operator.get("/submissions/new")).fields
    made = await operator.post(
        "/submissions/new", form | {"blend": ", ".join(members), "model_name": HOSTILE}
    )
    await yard.wait(blend := made.headers["Location"].rpartition("/")[2], "deployed")
    await put(yard, routes=[blend], challengers={"share": 0.1, "tag": "<b>"}, reason=HOSTILE)
    key = (await new_key(yard, HOSTILE, "viewer"))["secret"]
    await who_answers(yard, key=key)
    await yard.http("PUT", "/api/v1/gates", {"items": [{"type": "approval"}], "reason": HOSTILE})
    await yard.wait_for(held := await yard.submit(model_name=HOSTILE), "gate.holding")

    paths = [
        "/",
        "/endpoints",
        "/endpoints/support",
        "/gates",
        "/events",
        "/submissions",
        "/leaderboard",
    ]
    paths += [f"/usage?by={by}" for by in ("submission", "endpoint", "key")]
    paths += [f"/submissions/{blend}", f"/submissions/{held}", f"/compare?a={blend}&b={held}"]
    for visitor in (operator, viewer := await visit(yard, key)):
        for path in paths:
            page = await visitor.get(path)
            assert (path, page.status, page.values("onerror")) == (path, 200, [])
    assert "Approve" not in (await viewer.get("/gates")).text
    again = await operator.get(f"/submissions/new?from={blend}")
    assert (await operator.post(f"/submissions/new?from={blend}", again.fields)).status == 303
