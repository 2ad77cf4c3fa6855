"""The dashboard in Chromium."""

import asyncio
import re

from playwright.async_api import expect

from stages.chat.role_play import RolePlayInput
from stages.scoring.transcript import Transcript
from tests import quick_stages
from tests.dashboard.visitor import HOSTILE


async def mark(tab):
    """Leaves a mark that a reload would wipe."""
    await expect(tab.locator("#connection")).to_have_text("Live")
    await tab.evaluate("window.marked = true")


async def test_a_model_is_submitted_watched_chatted_with_voted_on_and_torn_down(
    start_yard, browse, tiny_model
):
    yard = await start_yard(quick=False, scoring=False)
    brief = {"max_output_tokens": 8, "max_input_tokens": 256}
    rival = await yard.submit(tiny_model, generation_params=brief)
    tab = await browse(yard, "/")

    await tab.get_by_role("link", name="Submit a model").first.click()
    await tab.get_by_label("Model repo").fill(str(tiny_model))
    await tab.get_by_label("Display name").fill(HOSTILE)
    await tab.get_by_label("Max output tokens").fill("0")
    await tab.get_by_role("button", name="Submit").click()
    await expect(tab.get_by_label("Max output tokens")).to_be_focused()
    await expect(tab.get_by_label("Max output tokens")).to_have_attribute("aria-invalid", "true")
    tab.errors[:] = [error for error in tab.errors if "status of 422" not in error]
    await tab.get_by_label("Max output tokens").fill("8")
    await tab.keyboard.press("Enter")

    await expect(tab.locator("#status")).to_contain_text("pending")
    await mark(tab)
    # Eight tokens of random weights may or may not be enough to count as noise.
    status = tab.locator("#status .badge").first
    await expect(status).to_have_text("deployed")
    await expect(tab.locator("h1")).to_have_text(HOSTILE)
    await expect(tab.locator("[data-outcome=succeeded]")).to_have_count(5)
    await expect(tab.locator("#stress")).to_contain_text("p99")
    await expect(tab.locator("#log")).to_contain_text("succeeded in")

    await tab.get_by_text("Character and seed").click()
    await tab.get_by_label("Seed").fill("7")
    for count, message in enumerate((HOSTILE, "And then?"), start=1):
        await tab.get_by_label("Message").fill(message)
        await tab.keyboard.press("Enter")
        await expect(tab.locator(".turn")).to_have_count(count)
    turn = tab.locator(".turn").last
    await turn.locator("summary").click()
    await expect(turn.locator(".candidates tbody tr")).to_have_count(4)
    assert f"User: {HOSTILE}\nMara: " in await turn.get_by_label("formatted prompt").text_content()
    assert await tab.evaluate("[window.marked, window.hacked]") == [True, None]
    own_page = tab.url

    await yard.wait(rival, "deployed")
    await tab.get_by_role("link", name="Vote", exact=True).click()
    await tab.get_by_role("button", name="Get two replies").click()
    await expect(tab.locator(".contender")).to_have_count(2)
    assert "local-tiny" not in await tab.content()
    await tab.get_by_role("button", name="A is better").click()
    await expect(tab.locator("#battle")).to_contain_text(rival)
    await expect(tab.locator("#battle")).to_contain_text(own_page.rpartition("/")[2])
    await expect(tab.locator("#battle")).to_contain_text(re.compile(r"to [\d,]+\)\.\s+Unranked"))
    await tab.get_by_role("link", name="Leaderboard", exact=True).click()
    await expect(tab.get_by_role("img", name="95% interval")).to_have_count(2)

    await tab.get_by_role("link", name="Submissions", exact=True).click()
    await expect(tab.locator(f"#row-{rival}")).to_contain_text("unranked")

    await tab.set_viewport_size({"width": 375, "height": 700})
    for path in ("/", "/submissions", "/submissions/new", "/events", "/leaderboard", "/vote", ""):
        await tab.goto(yard.url + path if path else own_page)
        assert (path, await tab.evaluate("document.documentElement.scrollWidth")) == (path, 375)

    for page in await tab.get_by_label("Pages").get_by_role("link").all():
        await expect(page).to_be_in_viewport(ratio=1)

    await tab.get_by_role("link", name="Tear down").click()
    await expect(tab.locator("tbody")).to_contain_text(re.compile("Deletes its service|stay, for"))
    await tab.get_by_role("button", name="Tear down", exact=True).click()
    await expect(status).to_have_text("torndown")
    await tab.goto(f"{yard.url}/submissions?q=tiny")
    await tab.get_by_label("Select all").check()
    await tab.get_by_role("button", name="Tear down selected").click()
    await tab.get_by_role("button", name="Tear down", exact=True).click()
    await expect(tab.locator("h1")).to_have_text("Teardown: 1 of 1 accepted")
    await tab.get_by_role("link", name="Back to submissions").click()
    await expect(tab.locator("#list .tone-torndown")).to_have_count(2)
    assert tab.url.endswith("?q=tiny")
    assert yard.stored_keys() == []
    assert tab.errors == []


async def test_many_tabs_catch_up_after_a_lost_connection_and_notice_a_logout(
    api, start_yard, browse
):
    replica = await start_yard(roles=["api"])
    tabs = [await browse(api, "/submissions") for _ in range(7)]
    for tab in tabs:
        await mark(tab)

    await api.stop()
    await expect(tabs[0].locator("#connection")).to_have_text("Reconnecting")
    await expect(tabs[0].locator("#outages")).to_contain_text("Modelyard has not answered since")
    missed = await replica.submit()
    await api.start(["api"])

    for tab in tabs:
        await expect(tab.locator(f"#row-{missed}")).to_be_visible()
        await expect(tab.locator("#connection")).to_have_text("Live")
        assert await tab.evaluate("window.marked")
    await tabs[0].get_by_role("button", name="Log out").click()
    await expect(tabs[1].locator("#connection")).to_contain_text("Logged out")


async def test_updates_leave_alone_what_the_user_is_doing(start_yard, browse):
    yard = await start_yard(roles=["api"], max_live_per_developer=100)
    first = await yard.submit()
    listing, log = await browse(yard, "/submissions"), await browse(yard, "/events")
    await listing.get_by_label("Search").fill("half a wo")
    await listing.get_by_label(f"Select {first}", exact=True).check()
    await log.locator("#event-1 summary").click()
    await expect(log.locator("#event-1 pre")).to_contain_text('"specversion"')

    # More than a page, which would push both rows off it.
    await asyncio.gather(*(yard.submit() for _ in range(55)))
    last = await yard.submit("acme/last")

    await expect(listing.locator(f"#row-{last}")).to_be_visible()
    await expect(listing.get_by_label(f"Select {first}", exact=True)).to_be_checked()
    await expect(listing.get_by_label(f"Select {first}", exact=True)).to_be_focused()
    await expect(listing.get_by_label("Search")).to_have_value("half a wo")
    await expect(log.locator("#list")).to_contain_text(last)
    await expect(log.locator("#event-1 pre")).to_be_visible()

    await log.get_by_role("button", name="Pause").click()
    await listing.locator(f"#row-{last} .subject a").select_text()
    later = await yard.submit("acme/later")
    await expect(listing.locator("#statuses")).to_contain_text(re.compile(r"All\s+58"))
    assert await listing.evaluate("getSelection().toString()") == last
    assert later not in await log.content() + await listing.content()

    await log.get_by_role("button", name="Resume").click()
    await listing.evaluate("getSelection().empty()")
    for tab in (log, listing):
        await expect(tab.locator("#list")).to_contain_text(later)
    assert log.errors == []


async def test_acting_keeps_the_page_and_nothing_kept_is_left_untrue(start_yard, browse):
    async def safety(submission, context, *, keep_transcripts):
        said = {"conversation": RolePlayInput(), "reply": f"Run {context.attempt}"}
        await keep_transcripts([Transcript(topic="safety", score=1, **said)])
        return await quick_stages.safety(submission, context)

    yard = await start_yard(stages={"safety": safety})
    own = await yard.deploy()
    tab = await browse(yard, f"/submissions/{own}")
    await tab.get_by_label("Message").fill("half a wo")
    await tab.locator("#topic-safety-safety summary").click()
    await expect(tab.get_by_label("Transcripts")).to_contain_text("Run 1")

    await tab.get_by_role("button", name="Pin").click()
    await expect(tab.locator("#status")).to_contain_text("pinned")
    await tab.get_by_role("button", name="Evaluate").click()

    await expect(tab.get_by_label("Transcripts")).to_contain_text("Run 2")
    await expect(tab.get_by_label("Transcripts")).to_be_visible()
    await expect(tab.get_by_label("Message")).to_have_value("half a wo")

    await tab.goto(f"{yard.url}/events?since=2020-01-01")
    await tab.get_by_label("Type").select_option("stage")
    await tab.get_by_role("button", name="Filter").click()
    await tab.wait_for_url(re.compile("type=stage&since=2020-01-01T00"))
    await tab.go_back()
    await expect(tab.get_by_label("Type")).to_have_value("")
    # Playwright turns off the cache that keeps a page whole, so its event is sent by hand.
    await tab.get_by_label("Actor").fill("ada")
    await tab.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    await expect(tab.get_by_label("Actor")).to_have_value("")

    await tab.goto(f"{yard.url}/submissions?status=deployed")
    await yard.deploy("acme/other")
    await tab.get_by_label(f"Select {own}").check()
    await yard.act(own, "teardown")
    await expect(tab.locator(f"#row-{own}")).to_contain_text("no longer in this list")
    await expect(tab.locator(f"#row-{own}")).not_to_contain_text("deployed")
    assert tab.errors == []
