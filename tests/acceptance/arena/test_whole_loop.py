"""A sweep, an endpoint, voters, a promotion, a retirement and an export, with no one watching."""

import json
import random

from statemachine.text import storable
from tests.yard import eventually

SHORT = {"max_input_tokens": 128, "best_of": 1, "stopping_words": []}


async def test_the_best_variant_is_promoted_the_worst_torn_down_and_the_votes_exported(
    start_kafka_yard, tiny_model, tmp_path
):
    yard = await start_kafka_yard(
        quick=False,
        scoring=False,
        sweep_interval_s=0.2,
        inactive_retention_s=1,
        arena_min_battles=20,
        promotion_step_s=0.2,
        promotion_step_requests=2,
    )

    async def run(*arguments):
        ran = await yard.cli(*arguments)
        assert ran.status == 0, ran.err
        return ran.out

    first = await yard.deploy(tiny_model, generation_params=SHORT | {"max_output_tokens": 12})
    grid = ("--grid", "generation_params.max_output_tokens=1,60", "--set", "tags=[support]")
    await run("sweep", first, *grid)
    variants = (await yard.http("GET", "/api/v1/submissions", tag="support")).json["items"]
    by_length = {r["generation_params"]["max_output_tokens"]: r["submission_id"] for r in variants}
    worst, best = by_length[1], by_length[60]
    options = ("--challengers", "support=0.2", "--promote", "auto", "--store")
    await run("endpoints", "set", "support", "--route", first, *options)
    key = await run(
        "keys", "create", "app", "--role", "viewer", "--endpoint", "support", "--trusted"
    )
    chance, decided = random.Random(0), []

    async def post(path, body):
        return await yard.http("POST", f"/api/v1/{path}", body, key=key.strip())

    async def one_user():
        """These users see only the replies, and nine in ten like the longer one."""
        user = {"user_id": f"user-{chance.randrange(1000)}"}
        user["chat_history"] = [{"sender": "User", "message": f"Hello {chance.randrange(1000)}"}]
        assert (await post("endpoints/support/chat", user)).status == 200
        if (battle := await post("battles", user | {"endpoint": "support"})).status == 201:
            longer = len(battle.json["reply_a"]) > len(battle.json["reply_b"])
            winner = "a" if longer == (chance.random() < 0.9) else "b"
            await post(f"battles/{battle.json['id']}/vote", {"winner": winner})
            decided.append(battle.json[f"reply_{winner}"])
        promoted = await yard.data(best, "promotion.changed", state="promoted")
        return promoted and (await yard.record(worst))["status"] != "deployed"

    await eventually(one_user, timeout_s=240)

    endpoint = (await yard.http("GET", "/api/v1/endpoints/support")).json
    assert endpoint["routes"] == [{"submission_id": best, "weight": 1}]
    await yard.wait(worst, "torndown")
    [retired] = await yard.data(worst, "status.changed", to="inactive")
    assert retired["actor"] == "auto-deactivation"
    await run("export", "preferences", "-o", file := tmp_path / "dpo.jsonl")
    examples = [json.loads(line) for line in file.read_bytes().splitlines()]
    assert [e["chosen"][0]["content"] for e in examples] == list(map(storable, decided))
