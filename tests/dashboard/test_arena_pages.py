"""The Vote page's conversation, the leaderboard, tournaments and feedback."""

import json
import re

from playwright.async_api import expect

from tests.dashboard.battles import report
from tests.dashboard.visitor import HOSTILE
from tests.integration.gateway.fleet import ask, deployed, put
from tests.integration.scoring.chat_server import ChatServer
from tests.integration.scoring.judge_server import JudgeServer


async def test_a_voter_holds_a_conversation_and_a_lost_answer_leaves_nobody_stuck(
    start_yard, browse
):
    async with ChatServer.running_on_loopback() as server:
        yard = await start_yard(stages={"deploy": server.deploy}, service_check_interval_s=3600)
        model, _ = await deployed(yard, 2)
        server.say = lambda model, request: f"{model}\n{HOSTILE}"
        tab = await browse(yard, "/vote")
        for field in ("memory", "bot_name"):  # No model is given a character unasked.
            await expect(tab.locator(f"#talk [name={field}]")).to_have_value("")

        async def say(message):
            await tab.get_by_label("Message").fill(message)
            await tab.keyboard.press("Enter")
            await expect(tab.locator("#battle .said.user").last).to_have_text(message)
            await expect(tab.get_by_label("Message")).to_be_empty()
            return await tab.locator("[name=reply_b]").input_value()

        async def lose_the_answer(route):
            await route.fetch()
            await route.abort()

        chosen = await say("One")
        await tab.route("**/vote/battle-*", lose_the_answer, times=1)
        await tab.get_by_role("button", name="B is better").click()
        await expect(tab.get_by_role("alert")).to_contain_text("does not answer")
        await tab.get_by_role("button", name="A is better").click()
        await expect(tab.locator("#battle")).to_contain_text("goes on from reply B")
        await say("Two")
        await tab.get_by_role("button", name="Both are bad").click()
        await expect(tab.locator("#battle")).to_contain_text("Neither reply joins")
        await say("Three")

        history = [
            turn["content"] for turn in server.asked[-1][1]["messages"] if turn["role"] != "system"
        ]
        assert history == ["One", chosen, "Three"]
        assert (await yard.record(model))["num_battles"] == 2

        await tab.goto(f"{yard.url}/submissions/{model}")
        await tab.get_by_label("Message").fill("Hello")
        await tab.keyboard.press("Enter")
        await tab.get_by_role("button", name="Bad reply").click()
        await expect(tab.locator("#fact-Feedback")).to_contain_text("0% up")
        await expect(tab.get_by_role("button", pressed=True)).to_have_text("Bad reply")
        assert await tab.evaluate("window.hacked") is None


async def test_the_leaderboard_sorts_marks_and_explains(fleet, start_yard, visit):
    yard = await start_yard(**fleet.options)
    first, second, doubtful, weak = await deployed(yard, 4)
    await report(yard, first, second, 210, 200)
    await report(yard, first, doubtful, 40, 20)
    await report(yard, first, weak, 190, 10)
    record = await yard.wait(weak, "inactive")
    visitor = await visit(yard, yard.key)

    page = await visitor.get("/leaderboard?sort=num_battles")

    assert page.values("id", "row-") == [f"row-{m}" for m in (doubtful, weak, second, first)]
    assert page.values("id", "group-") == [f"group-{first}"]
    assert (page.text.count("can serve"), page.text.count("at risk")) == (3, 1)
    why = rf"Retired as underperforming: rating {record['celo_rating']:.0f} .* after 200 battles"
    assert re.search(why, page.text)
    assert page.text.count("figures of that day") == 1
    assert re.search(r"0\.90†.*† Unvalidated", page.text, re.DOTALL)
    assert "Did you mean num_battles" in (await visitor.get("/leaderboard?sort=num_batles")).text


async def test_a_tournament_is_started_and_comments_are_read(fleet, start_yard, visit):
    async with JudgeServer.running_on_loopback() as judge:
        judge.say = lambda material: json.dumps({"winner": "tie"})
        yard = await start_yard(**fleet.options, **judge.settings)
        models = await deployed(yard, 2)
        visitor = await visit(yard, yard.key)

        refused = await visitor.post("/tournaments/new", {"models": HOSTILE, "messages": "Hi"})
        assert (refused.status, refused.fields["models"]) == (404, HOSTILE)
        assert (await visitor.post("/tournaments/new", {"messages": "Hi\r\n\r\nBye"})).status == 303
        await yard.wait_for(None, "tournament.changed", status="done")

    page = await visitor.get("/tournaments")
    assert all(words in page.text for words in (*models, "is unvalidated", "have not voted"))
    assert "Judge's rating" in (await visitor.get(f"/submissions/{models[0]}")).text

    said = {"rating": "down", "comment": HOSTILE}
    reply = await ask(yard, models[0], user_id="al", store=True)
    await yard.http("POST", "/api/v1/feedback", said | {"inference_id": reply.json["inference_id"]})
    assert HOSTILE in (await visitor.get("/feedback")).text
    assert json.loads((await visitor.get("/feedback.jsonl")).html)["label"] is False
    gone = await visitor.post("/feedback/forget", {"user_id": "al"})
    assert "Deleted 1 conversation and 1 comment." in gone.text


async def test_an_endpoint_with_no_model_and_a_gates_refusal_show(fleet, start_yard, visit):
    yard = await start_yard(**fleet.options)
    gone, other = await deployed(yard, 2)
    await put(yard, routes=[gone])
    await put(yard, routes=[gone], fallbacks=[other])
    await yard.act(gone, "deactivate", force=True)
    refusal = await yard.http("POST", "/api/v1/endpoints/support/rollback")
    assert (refusal.status, "No model would be left" in refusal.json["detail"]) == (409, True)
    await yard.act(other, "deactivate", force=True)
    assert (await ask(yard)).status == 503
    await yard.http("PUT", "/api/v1/gates", {"items": [{"name": "review", "type": "approval"}]})
    await yard.wait_for(held := await yard.submit(), "gate.holding")
    await yard.act(held, "reject")
    visitor = await visit(yard, yard.key)

    overview = (await visitor.get("/")).text

    assert "support has no deployed model" in overview
    assert "1 submission, 0 platform" in overview
    endpoints = (await visitor.get("/endpoints")).text
    assert "1 request failed, with no model" in endpoints
    assert "No route or fallback can answer" in endpoints
    assert "support has no deployed model" in (await yard.diagnosis())["services"].detail
