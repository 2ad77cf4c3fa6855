"""Draining a worker from the overview."""

from playwright.async_api import expect

from tests.dashboard.visitor import new_key
from tests.yard import eventually


async def test_an_operator_drains_a_worker_and_resumes_it(start_yard, visit, browse):
    yard = await start_yard()
    operator = await visit(yard, yard.key)
    developer = await visit(yard, (await new_key(yard, "ada"))["secret"])

    async def workers():
        return (await yard.http("GET", "/api/v1/workers")).json["items"]

    async def button(visitor):
        page = await visitor.get("/")
        return [a["value"] for _, a in page.elements if a.get("name") == "draining"]

    [worker] = await eventually(workers)
    drain = {"worker": worker["name"], "draining": "true"}
    assert (await button(operator), await button(developer)) == (["true"], [])
    assert (await developer.post("/workers/drain", drain)).status == 403
    assert (await operator.post("/workers/drain", drain | {"worker": "gone"})).status == 404

    async def has_status(status):
        return (await workers())[0]["status"] == status

    tab = await browse(yard, "/")
    await tab.get_by_role("button", name="Drain").click()
    await eventually(lambda: has_status("drained"))
    name = await yard.submit()

    await expect(tab.locator("#no-taker")).to_contain_text("That holds up 1 task.")
    await expect(tab.get_by_role("link", name="Stuck tasks")).to_contain_text(
        "1 waiting for a worker"
    )
    await expect(tab.locator("#all-well")).to_have_count(0)
    await tab.goto(f"{yard.url}/submissions/{name}")
    await tab.locator("#no-taker").get_by_role("link", name="Resume one").click()
    await tab.get_by_role("button", name="Resume").click()
    await expect(tab.locator("#no-taker")).to_have_count(0)
    assert (await has_status("alive"), tab.errors) == (True, [])
    await yard.wait(name, "deployed")
