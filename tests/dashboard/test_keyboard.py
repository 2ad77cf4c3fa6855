"""The dashboard without a mouse, and at a phone's width."""

import pytest
from playwright.async_api import expect

from tests.dashboard.battles import report
from tests.integration.evaluations.running import echoes, evaluate, reached
from tests.integration.gateway.fleet import deployed, put, who_answers

PHONE = {"width": 375, "height": 700}
WATCH_THE_FOCUS = """() => {
    const controls = "a[href], button, input, select, textarea, summary, [tabindex='0']";
    const start = (control) => control.outerHTML.slice(0, 120);
    const usable = (control) =>
        control.checkVisibility() && !control.matches(":disabled, [type=radio]:not(:checked)");
    const named = ({ textContent, ariaLabel, labels }) =>
        [textContent, ariaLabel, labels?.[0]?.textContent].some((text) => text?.trim());
    const left = new Set([...document.querySelectorAll(controls)].filter(usable));
    const faults = [...left].filter((c) => !named(c)).map((c) => `no name: ${start(c)}`);
    document.addEventListener("focusin", ({ target }) => {
        left.delete(target);
        const { outlineStyle } = getComputedStyle(target);
        if (outlineStyle === "none") faults.push(`no ring: ${start(target)}`);
    });
    window.unreached = () => [...left].filter((control) => control.isConnected).map(start);
    window.faults = faults;
    return left.size;
}"""

CUT_OFF = """(parts) => {
    const box = (part) => part.getBoundingClientRect();
    const shown = (all) => [...document.querySelectorAll(all)].filter((p) => box(p).width);
    const cut = shown(parts).filter((p) => box(p).right > box(p.closest(".card, body")).right + 1);
    const crowded = shown(".axis text").filter(
        (label, n, all) => label.parentNode === all[n + 1]?.parentNode
            && box(label).right > box(all[n + 1]).left);
    return [...cut, ...crowded].map((part) => `unreadable: ${part.outerHTML.slice(0, 120)}`);
}"""


@pytest.fixture
async def yard(fleet, start_yard):
    return await start_yard(**fleet.options)


async def press(tab, control, key="Enter"):
    """Tabs on until the control has the focus."""
    await expect(control).to_be_visible()
    for _ in range(100):
        if await control.evaluate("(control) => control === document.activeElement"):
            return await tab.keyboard.press(key)
        await tab.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {control}")


async def test_on_every_page_tab_reaches_each_control_and_a_phone_fits_it(yard, browse):
    a, b = await deployed(yard, 2)
    grid = {"base": a, "grid": {"generation_params.temperature": [0.5]}}
    sweep = (await yard.http("POST", "/api/v1/sweeps", grid)).json
    await yard.wait(sweep["items"][0]["submission_id"], "deployed")
    await put(yard, routes=[b])
    await put(yard, routes=[a], fallbacks=[b])
    await who_answers(yard)
    await report(yard, a, b, 30, 20)
    await echoes(yard, 2)
    evaluation = await reached(yard, await evaluate(yard, a, b, at_least=0.5))
    await yard.http("PUT", "/api/v1/gates", {"items": [{"type": "approval"}]})
    await yard.wait_for(held := await yard.submit(), "gate.holding")
    paths = f"""/ /submissions /submissions/new /submissions/{a} /submissions/{held}
        /submissions/act?action=teardown&id={a} /sweeps/new?base={a} /sweeps/{sweep["id"]}
        /compare?a={a}&b={b} /endpoints /endpoints/support /edit-endpoint?name=support /gates
        /gates/edit /usage /events?type=gate /events/dead-letters /leaderboard /tournaments
        /feedback /vote /evaluations /evaluations/new /evaluations/{evaluation["id"]}?show=all"""
    tab, faults = await browse(yard, "/"), {}

    for path in paths.split():
        assert (await tab.goto(yard.url + path)).ok, path
        left = await tab.evaluate(WATCH_THE_FOCUS)
        for _ in range(20):  # A field for a time has a stop for each of its parts.
            for _ in range(left):
                await tab.keyboard.press("Tab")
            if not (left := await tab.evaluate("unreached().length")):
                break
        found = await tab.evaluate("[...faults, ...unreached()]")
        wide = tab.viewport_size
        found += await tab.evaluate(CUT_OFF, "th, td")
        await tab.set_viewport_size(PHONE)
        found += await tab.evaluate(CUT_OFF, "button, .button")
        if (width := await tab.evaluate("document.documentElement.scrollWidth")) > PHONE["width"]:
            found.append(f"{width} pixels wide")
        await tab.set_viewport_size(wide)
        faults |= {path: found} if found else {}

    assert faults == {}


async def test_an_operator_approves_rolls_back_and_votes_with_keys_alone(yard, browse):
    a, b = await deployed(yard, 2)
    await put(yard, routes=[a])
    await put(yard, routes=[b])
    await yard.http("PUT", "/api/v1/gates", {"items": [{"type": "approval"}]})
    await yard.wait_for(held := await yard.submit(), "gate.holding")
    tab = await browse(yard, "/")

    await press(tab, tab.get_by_role("link", name="Skip to content"))
    await expect(tab.locator("main")).to_be_focused()
    await press(tab, tab.get_by_role("link", name="1 model waiting for approval"))
    await press(tab, tab.get_by_role("button", name="Approve"), "Space")
    await expect(tab.locator("#queue")).to_contain_text("No model waits")
    assert (await yard.record(held))["status"] == "deployed"

    await press(tab, tab.get_by_role("link", name="Endpoints", exact=True))
    await press(tab, tab.get_by_role("link", name="support").first)
    await press(tab, tab.get_by_role("button", name="Roll back"))
    await expect(tab.locator("#revision-3")).to_contain_text("rolled back to revision 1")

    await press(tab, tab.get_by_role("link", name="Vote", exact=True))
    await press(tab, tab.get_by_label("Message"))
    await expect(tab.locator("#battle")).to_be_focused()
    await tab.keyboard.press("Tab")
    await expect(tab.get_by_role("button", name="A is better")).to_be_focused()
    await tab.keyboard.press("Enter")
    await expect(tab.locator("#battle")).to_contain_text("Your vote is counted")
    assert tab.errors == []
