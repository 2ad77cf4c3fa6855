"""Deployed, scored, ranked, retired and torn down, with no one watching."""

import asyncio
import re

from tests.integration.scoring.judge_server import JudgeServer, write_topics
from tests.yard import eventually

SHORT = {"max_input_tokens": 128, "max_output_tokens": 4, "best_of": 1}
HELLO = {"chat_history": [{"sender": "User", "message": "Hello"}]}


async def test_the_weakest_of_three_goes_inactive_and_is_torn_down_by_itself(
    start_kafka_yard, tiny_model, tmp_path
):
    async with JudgeServer.running_on_loopback() as judge:
        yard = await start_kafka_yard(
            quick=False,
            sweep_interval_s=0.2,
            inactive_retention_s=1,
            scoring_topics=write_topics(tmp_path),
            **judge.settings,
        )
        fields = {"generation_params": SHORT, "dedicated": True}
        deploying = (yard.deploy(tiny_model, **fields) for _ in range(3))
        best, middle, weakest = models = await asyncio.gather(*deploying)

        async def scored():
            records = [await yard.record(model) for model in models]
            statuses = {own["status"] for r in records for own in r["scoring"].values()}
            assert "failed" not in statuses, records
            return statuses == {"success"}

        await eventually(scored)

    battle = (await yard.http("POST", "/api/v1/battles", HELLO)).json
    voted = await yard.http("POST", f"/api/v1/battles/{battle['id']}/vote", {"winner": "tie"})
    assert {voted.json["model_a"], voted.json["model_b"]} < set(models)
    odds = ((best, middle, "aaabb"), (best, weakest, "aaaaaaaaab"), (weakest, middle, "abbbbb"))
    results = [
        {"id": f"{a}-{b}-{n}", "model_a": a, "model_b": b, "winner": pattern[n % len(pattern)]}
        for n in range(120)
        for a, b, pattern in odds
    ]
    await yard.http("POST", "/api/v1/battle-results", {"items": results[:60]})
    await yard.publish("battles", *results)

    changes = await yard.heard("status", until=lambda seen: seen[-1]["data"]["to"] == "torndown")

    _, _, retired, expired, _ = [c["data"] for c in changes if c["subject"] == weakest]
    assert (retired["to"], retired["actor"]) == ("inactive", "auto-deactivation")
    assert re.match(r"underperforming: rating \d+ \(95% interval \d+ to \d+\)", retired["reason"])
    assert "below the bar of" in retired["reason"]
    assert (expired["to"], expired["actor"]) == ("tearing_down", "retention")

    async def all_counted():
        board = (await yard.http("GET", "/api/v1/leaderboard")).json["items"]
        return sum(record["num_battles"] for record in board) == 2 * 361 and board

    board = await eventually(all_counted)
    assert [(record["submission_id"], record["status"]) for record in board] == [
        (best, "deployed"),
        (middle, "deployed"),
        (weakest, "torndown"),
    ]
    assert board[2]["model_eval_status"] == "success"
    gone = board[2]["resource_name"]
    assert gone not in await yard.runtime.names()
    assert not [key for key in yard.stored_keys() if key.startswith(f"{gone}/")]
