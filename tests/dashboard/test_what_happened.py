"""The pages say what really happened, and what to do about it."""

import re

import pytest
from playwright.async_api import expect

from statemachine.results.stress import Speed
from tests import quick_stages
from tests.dashboard.battles import report
from tests.dashboard.visitor import new_key
from tests.hosted_server import ScriptedServer, error
from tests.integration.gateway.fleet import ask, deployed, put, usage, who_answers
from tests.integration.gateway.observations import observe
from tests.integration.hosted.using import health
from tests.yard import eventually

RESTARTS = "Modelyard restarts a predictor that has crashed."
WRAPPED = """all => all
    .filter(each => each.offsetHeight > 2 * parseFloat(getComputedStyle(each).fontSize))
    .map(each => each.textContent)"""
CUT_CHOICES = """all => all.filter(select => {
    const given = select.offsetWidth;
    select.style.width = "max-content";
    return select.offsetWidth > given;
}).map(select => select.name)"""


@pytest.fixture
async def yard(fleet, start_yard):
    return await start_yard(**fleet.options)


def rows(tab, prefix):
    return tab.locator(f'[id^="{prefix}-"]')


def ids_of(tab, prefix):
    return rows(tab, prefix).evaluate_all("all => all.map(each => each.id)")


async def test_the_overview_goes_from_first_steps_to_traffic_winners_and_an_incident(
    fleet, yard, browse
):
    tab = await browse(yard, "/")
    await expect(tab.locator("#first-steps")).to_contain_text("What to do next")
    a, b = await deployed(yard, 2, tags=["new"])
    await put(yard, routes=[a], challengers={"tag": "new", "share": 0})
    await put(yard, "spare", routes=[a], fallbacks=[b])
    await report(yard, b, a, 30, 10)
    await who_answers(yard)
    fleet.troubles[a] = 503
    assert await who_answers(yard, "spare") == b
    await observe(yard, a, "down")
    assert [(await ask(yard)).status for _ in range(3)] == [503] * 3
    await expect(incident := tab.locator(f"#incident-{a}")).to_contain_text("going on")
    for notice in ("#dead-support", "#unhealthy"):
        await expect(tab.locator(notice)).to_contain_text(RESTARTS)
    await observe(yard, a, "ready")

    await expect(incident.locator(".badge")).to_have_text("over")
    await expect(incident).to_contain_text(
        "3 requests failed. It was passed over for another model 1 time."
    )
    await expect(rows(tab, "leader")).to_contain_text([b, a])
    await expect(tab.locator(f"#leader-{b}")).to_contain_text("support as a challenger")
    assert await ids_of(tab, "traffic") == ["traffic-support", "traffic-spare"]
    await expect(tab.locator("#first-steps")).to_be_empty()
    for path in ("/", "/?window=week", "/endpoints/support"):
        await tab.goto(yard.url + path)
        await expect(tab.locator(".legend").first).to_have_text("requests 4errors 3")
    assert tab.errors == []

    async def callers_are_told():
        return all([RESTARTS in (await ask(yard, name)).json["detail"] for name in ("support", a)])

    await observe(yard, a, "down")
    await eventually(callers_are_told)


async def test_a_crash_is_one_incident_that_counts_each_request_once(fleet, start_yard, browse):
    async def deploy(submission, context):
        shared = {"name": "shared"} if submission.spec.tags else {}
        return (await fleet.deploy(submission, context)).model_copy(update=shared)

    yard = await start_yard(**fleet.options | {"stages": {"deploy": deploy}})
    others, (a, b) = await deployed(yard, 11), await deployed(yard, 2, tags=["variant"])
    await put(yard, routes=[b], fallbacks=[a, others[0]])
    fleet.troubles |= dict.fromkeys((others[0], a, b), 400)
    assert [(await ask(yard, name)).status for name in [a] * 6 + ["support"]] == [400] * 7
    for name in (others[0], a, b, *others[1:]):
        await observe(yard, name, "down")
    await ask(yard, "nowhere")  # An unknown name makes the gateway read the database.
    assert [(await ask(yard, name)).status for name in ("support", "support", a)] == [503] * 3
    by_model = await usage(yard, "submission")

    tab = await browse(yard, "/")
    await expect(rows(tab, "incident").locator(".strong")).to_have_text(
        ["3 requests failed."] + ["0 requests failed."] * 9
    )
    await expect(tab.locator(f"#incident-{a}")).to_contain_text("and 1 variant on its predictor")
    assert (by_model[a]["errors"], "" in by_model) == (7, False)
    for by in ("submission", "endpoint", "key"):
        await tab.goto(f"{yard.url}/usage?by={by}")
        await expect(tab.locator("#usage-total .number").first).to_have_text("10")


async def test_an_endpoint_that_fails_and_a_hosted_model_that_is_down(start_yard, browse):
    async def chats(count, status):
        assert [(await ask(yard)).status for _ in range(count)] == [status] * count
        await usage(yard, "endpoint")  # It is written behind the replies.
        await tab.reload()

    async with ScriptedServer.running() as server:
        yard = await start_yard(quick=False, scoring=False, service_check_interval_s=0.5)
        name = await yard.deploy("", **server.fields)
        await put(yard, routes=[name])
        tab = await browse(yard, "/")
        alarm = tab.locator("#failing-support")

        server.say = lambda body: error(400)
        await chats(6, 400)
        await expect(alarm).to_have_count(0)
        server.say = lambda body: error(500)
        await chats(2, 503)
        await expect(alarm).to_have_count(0)
        await chats(2, 503)
        await expect(alarm).to_contain_text(re.compile(f"failed 4 of its last 4 .*{name}", re.S))
        await expect(tab.locator("#all-well")).to_have_count(0)
        assert "support failed 4 of its last 4" in (await yard.diagnosis())["services"].detail

        server.listing = lambda: error(503)
        await health(yard, name, "down")
        said = [(await ask(yard, each)).json["detail"] for each in ("support", name)]
        for path, notice in (
            ("/", "#dead-support"),
            ("/", "#unhealthy header"),
            ("/endpoints/support", "#split .notice"),
            (f"/submissions/{name}", "#health"),
        ):
            await tab.goto(yard.url + path)
            said.append(await tab.locator(notice).inner_text())
        assert [text for text in said if "so check its server" not in text] == []
        assert [text for text in said if re.search("restarts|restarted|redeploy", text)] == []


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
    await tab.get_by_label("Routes").fill(f"{a}=abc\n\nnobody_v1=-1")
    await tab.get_by_role("button", name="Save").click()
    await expect(tab.get_by_role("alert").locator("b")).to_have_text(
        ["Routes, item 1, weight", "Routes, item 2, weight"]
    )
    await tab.get_by_label("Routes").fill(f"{a}\nnobody_v1")
    await tab.get_by_role("button", name="Save").click()
    await expect(tab.get_by_role("alert")).to_contain_text(
        "Routes, item 2: There is no submission 'nobody_v1'. The Submissions page shows them."
    )
    await expect(tab.get_by_label("Routes")).to_have_attribute("aria-invalid", "true")
    await tab.get_by_label("Their share").fill("7")
    await tab.get_by_role("button", name="Save").click()
    await expect(tab.get_by_role("alert")).to_contain_text("Their share: ")

    await tab.get_by_role("link", name="Usage").click()
    await expect(tab.get_by_role("heading", name="Usage")).to_be_visible()
    await tab.go_back()
    await expect(tab.get_by_label("Their share")).to_have_value("7")
    await tab.set_viewport_size({"width": 390, "height": 800})
    assert await tab.locator("select").evaluate_all(CUT_CHOICES) == []
    await tab.goto(f"{yard.url}/datasets/nothing")
    await expect(tab.get_by_role("alert").get_by_role("link")).to_have_text("Datasets")

    await tab.goto(f"{yard.url}/compare?a={a}&b={a.replace('chat', 'caht')}")
    await expect(tab.get_by_label("Version B")).to_have_accessible_description(
        re.compile(f"no such submission. Did you mean {a}")
    )
    await deployed(yard, 4)
    await tab.goto(f"{yard.url}/compare?a={a}&b={a.replace('_', '-')}")
    await expect(tab.locator("#b-note a").first).to_have_text(a)
    refreshed = await tab.request.get(tab.url, headers={"X-Fragment": "page"})
    assert refreshed.ok

    await yard.http("PUT", "/api/v1/datasets/faq", [{"input": "Hi", "expect": {"rubric": "Kind"}}])
    sweep = {"Base submission": a, "Values to try": "generation_params.top_p=0.5"}
    for path, button, typed, wrong in (
        ("/sweeps/new", "Start the sweep", sweep, {"Base submission": "nobody_v1"}),
        ("/sweeps/new", "Start the sweep", sweep, {"Values to try": "generation_params.top_p=7"}),
        ("/sweeps/new", "Start the sweep", sweep, {"Changes for all of them": "quantization=7"}),
        ("/tournaments/new", "Start", {"Judge": ""}, {"Models": f"{a}\nnobody_v1"}),
        ("/tournaments/new", "Start", {"Models": ""}, {"Judge": "nobody"}),
        ("/evaluations/new", "Start", {"Models": a, "Judge of the rubrics": ""}, {"Revision": "9"}),
        (
            "/evaluations/new",
            "Start",
            {"Models": a, "Revision": ""},
            {"Judge of the rubrics": "nobody"},
        ),
        ("/judges/new", "Train", {"Name": "ours"}, {"Only this endpoint": "nowhere"}),
    ):
        await tab.goto(yard.url + path)
        for label, text in (typed | wrong).items():
            await tab.get_by_label(label, exact=True).fill(text)
        await tab.get_by_role("button", name=button).click()
        [label] = wrong
        await expect(tab.get_by_role("alert").locator("b")).to_contain_text(label)
        await expect(tab.get_by_label(label, exact=True)).to_have_attribute("aria-invalid", "true")

    await put(yard, routes=[a])
    await tab.goto(f"{yard.url}/submissions/act?action=teardown&id={a}")
    await tab.get_by_role("button", name="Tear down").click()
    await expect(tab.get_by_role("alert")).to_contain_text("tick “Stop it even so”")


async def test_an_approval_shows_an_earlier_rejection_and_a_service_that_is_down(yard, browse):
    await yard.http("PUT", "/api/v1/gates", {"items": [{"name": "review", "type": "approval"}]})
    await yard.wait_for(held := await yard.submit(), "gate.holding")
    await yard.act(held, "reject", reason="It is rude.")
    await yard.wait(held, "failed")
    await yard.act(held, "retry")
    await yard.wait_for(held, "gate.holding", count=2)
    await observe(yard, held, "down")

    tab = await browse(yard, "/gates")

    await expect(tab.locator(f"#held-{held} .notice")).to_contain_text(
        ["Its service is down", re.compile(r"was rejected before\s+at review.*It is rude")]
    )


async def test_usage_has_totals_and_sorts_and_filters_forgive_spaces_and_case(fleet, yard, browse):
    key = (await new_key(yard, "Ada Lovelace"))["secret"]
    made = await yard.http("POST", "/api/v1/submissions", {"model_repo": "acme/chat"}, key=key)
    await yard.wait(a := made.json["submission_id"], "deployed")
    [b] = await deployed(yard, 1)
    await who_answers(yard, a, key=key)
    fleet.troubles[b] = 500
    for _ in range(2):
        await ask(yard, b)

    by_tokens = await usage(yard, "key", sort="total_tokens")
    assert [each["total_tokens"] for each in by_tokens.values()] == [10, 0]
    tab = await browse(yard, "/usage?by=key")
    await expect(tab.locator("#usage bdi")).to_have_text(["operator", "Ada Lovelace"])
    await expect(tab.locator("#usage-total .number")).to_have_text(["3", "2", "0", "7", "3", "10"])
    await tab.set_viewport_size({"width": 390, "height": 800})
    await tab.get_by_role("link", name="Tokens", exact=True).click()
    await expect(tab.locator("#usage bdi")).to_have_text(["Ada Lovelace", "operator"])
    await expect(tab.locator("#usage-total .number").last).to_be_in_viewport(ratio=0.9)

    for path, label, typed in (
        ("/submissions", "Developer", " ada  lovelace "),
        ("/leaderboard", "Developer", " ada  lovelace "),
        ("/events", "Actor", "ADA LOVELACE "),
        ("/events", "Submission", f" {a.upper()}"),
    ):
        await tab.goto(yard.url + path)
        await expect(found := tab.locator("#list")).to_contain_text(b)
        await (field := tab.get_by_role("textbox", name=label)).fill(typed)
        await field.press("Enter")
        await expect(found).not_to_contain_text(b)
        await expect(found).to_contain_text(a)


async def test_variants_show_their_settings_like_latencies_and_a_shared_predictor(
    start_yard, browse
):
    async def stress_check(submission, context):
        report = await quick_stages.stress_check(submission, context)
        measured = {
            "percentiles": {"50": 0.111 if submission.parent_id else 0.777},
            "speed": Speed(prompt_tokens_per_s=900, reply_tokens_per_s=40),
        }
        return report.model_copy(update=measured | {"light_after": submission.parent_id})

    async def model_eval(submission, context):
        return quick_stages.scores_of(submission, context, user_preference=5)

    yard = await start_yard(stages={"stress_check": stress_check, "model_eval": model_eval})
    base = await yard.deploy("shared/a-chat-model-with-a-name-of-the-usual-length")
    swept = await yard.cli("sweep", base, "--grid", "generation_params.temperature=0.25,0.5")
    assert (swept.out.count("0.78 s*"), "0.11" in swept.out) == (2, False)
    assert "* Measured on a sibling" in swept.out
    variant, sibling = (base.replace("_v1", f"_v{number}") for number in (2, 3))
    record = await yard.record(variant)

    tab = await browse(yard, f"/submissions/{base}")
    await expect(speed := tab.locator("#speed")).to_have_text(
        "It reads 900 and writes 40 tokens a second. Its median latency is 777 ms."
    )
    await expect(speed).to_be_in_viewport()
    for path in (f"/sweeps/{record['sweep_id']}", "/submissions"):
        await tab.goto(yard.url + path)
        await expect(tab.get_by_text("777 ms*")).to_have_count(2)
        await expect(tab.get_by_text("111 ms")).to_have_count(0)
    for path in ("/submissions", "/leaderboard"):
        await tab.goto(yard.url + path)
        await expect(tab.locator(f"#row-{variant}")).to_contain_text("temperature=0.25")
        await expect(tab.locator(f"#row-{sibling}")).to_contain_text("temperature=0.5")
    await expect(tab.get_by_role("columnheader", name="Preference")).to_be_visible()
    await expect(tab.get_by_role("columnheader", name=re.compile("Fun|character"))).to_have_count(0)
    assert (
        await tab.locator(f"#row-{variant} :is(.badge, .subject > *)").evaluate_all(WRAPPED) == []
    )

    other = await yard.deploy(dedicated=True)
    assert sibling in record["shares_with"]
    [warning] = (await put(yard, routes=[base], fallbacks=[variant, other]))["warnings"]
    assert f"{variant} shares the predictor of the route {base}" in warning
    await tab.goto(f"{yard.url}/endpoints/support")
    await expect(tab.locator("#split .notice")).to_contain_text("so both go down together")
    assert (await put(yard, routes=[base]))["warnings"] == []
    rolled_back = await yard.http("POST", "/api/v1/endpoints/support/rollback", {})
    assert rolled_back.json["warnings"] == [warning]

    for routes in ([base], [base, f"{other}=0"]):
        [warning] = (await put(yard, routes=routes, fallbacks=[base]))["warnings"]
        assert f"{base} is also the only route" in warning
    for routes in ([base, other], [f"{base}=0", other], [f"{variant}=0", other]):
        assert (await put(yard, routes=routes, fallbacks=[base]))["warnings"] == []
