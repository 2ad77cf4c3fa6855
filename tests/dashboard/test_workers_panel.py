"""Draining a worker from the overview."""

from tests.dashboard.visitor import new_key
from tests.yard import eventually


async def test_an_operator_drains_a_worker_and_resumes_it(start_yard, visit):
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

    assert (await operator.post("/workers/drain", drain)).status == 303
    assert (await workers())[0]["status"] in ("draining", "drained")

    async def offers_to_resume():
        return await button(operator) == ["false"]

    await eventually(offers_to_resume)
    text = (await operator.get("/")).text
    assert ("No worker takes tasks" in text, "Nothing is wrong" in text) == (True, False)
    assert (await operator.post("/workers/drain", drain | {"draining": "false"})).status == 303
    assert (await workers())[0]["status"] == "alive"
