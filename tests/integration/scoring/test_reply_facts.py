"""What every model's replies show without a judge."""

from tests.hosted_server import ScriptedServer, delta, events
from tests.integration.owners.calls import logged_in
from tests.tiny_models import CHATML, write_model
from tests.yard import eventually


async def test_random_weights_are_marked_before_anyone_approves_them(start_yard, tmp_path):
    # A reply that ends within a few tokens is not noise. Of this many, such replies are never half.
    yard = await start_yard(quick=False, scoring=False, stress_requests=18)
    await yard.http("PUT", "/api/v1/gates", {"items": [{"name": "ok", "type": "approval"}]})
    name = await yard.submit(write_model(tmp_path / "model", chat_template=CHATML))

    async def held():
        return (record := await yard.record(name))["gates"] and record

    record = await eventually(held)

    assert (record["reply_facts"]["writes_noise"], record["reply_facts"]["replies"]) == (True, 19)
    assert "writes noise" in record["warnings"][0]
    assert "It writes noise." in (await yard.cli("gates")).out
    async with logged_in(yard, yard.key) as visitor:
        for page in ("/gates", "/submissions", f"/submissions/{name}"):
            assert "writes noise" in (await visitor.get(page)).text, page


async def test_a_sweeps_table_marks_the_variant_that_writes_noise(start_yard):
    yard = await start_yard(quick=False, scoring=False, service_check_interval_s=3600)

    async with ScriptedServer.running() as server:
        server.say = lambda body: "soup " * 40 if body.get("temperature") == 1.6 else "Paris."
        base = await yard.deploy("", **server.fields)
        swept = await yard.cli("sweep", base, "--grid", "generation_params.temperature=0.4,1.6")

    cool, hot = swept.out.splitlines()[-3:-1]
    assert ("writes noise" in cool, "writes noise" in hot) == (False, True), swept.out


async def test_only_a_model_that_never_ends_its_turn_runs_to_the_limit(start_yard):
    yard = await start_yard(quick=False, scoring=False, service_check_interval_s=3600)
    limit = {"generation_params": {"max_output_tokens": 500}}

    def cut(body):
        return events(delta(content="Well, let me think."), delta("length"))

    async with ScriptedServer.running() as server:
        server.say = cut
        endless = await yard.deploy("", **server.fields | limit)
        server.say = lambda body: "Paris." if len(body["messages"]) == 1 else cut(body)
        wordy = await yard.deploy("", **server.fields | limit)

    shares = [(await yard.record(name))["reply_facts"]["at_limit"] for name in (endless, wordy)]
    assert shares == [1, 0]
