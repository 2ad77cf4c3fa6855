"""What evaluations and tournaments ask is counted, and held to the key's daily limit."""

from tests.integration.evaluations.running import echoes, evaluate, reached
from tests.integration.owners.calls import call
from tests.integration.scoring.judge_server import JudgeServer
from tests.yard import eventually


async def used(yard, by, name):
    rows = (await call(yard, yard.key, "GET usage", by=by))["items"]
    [row] = [row for row in rows if row["id"] == name]
    return row["requests"], row["prompt_tokens"] + row["completion_tokens"]


def tokens(evaluation):
    [model] = evaluation["models"]
    return model["prompt_tokens"] + model["completion_tokens"]


async def test_their_tokens_are_counted_and_stop_at_the_daily_limit(start_lab, server, one_day):
    async with JudgeServer.running_on_loopback() as judge:
        judge.say = lambda material: '{"winner": "A"}'
        lab = await start_lab(**judge.settings, evaluation_concurrency=1)
        model, other = [await lab.deploy(developer_uid="ada") for _ in range(2)]
        await echoes(lab, 5, key=lab.ada)
        whole = await reached(lab, await evaluate(lab, model))
        assert await used(lab, "submission", model) == (5, tokens(whole))
        assert await used(lab, "key", "key-operator") == (5, tokens(whole))

        limit = {"name": "ada", "tokens_per_day": tokens(whole) // 5 * 3}
        key = await call(lab, lab.key, "POST keys", limit, 201)
        cut = await evaluate(lab, model, key=key["secret"])
        cut = await reached(lab, cut, "failed", "tokens for today")
        assert await used(lab, "key", key["id"]) == (3, tokens(cut))
        refusal = await evaluate(lab, model, key=key["secret"], status=429)
        assert refusal["code"] == "tokens_spent"
        await call(lab, key["secret"], "POST tournaments", {}, 429)

        match = await call(lab, lab.ada, "POST tournaments", {"conversations": ["a", "b"]}, 202)

        async def has_ended():
            return (await call(lab, lab.ada, f"GET tournaments/{match['id']}"))["status"] == "done"

        await eventually(has_ended)
        assert (await used(lab, "submission", other))[0] == 2
