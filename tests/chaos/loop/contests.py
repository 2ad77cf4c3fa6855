"""Challengers that are to be promoted, rolled back or left waiting, each on its own endpoint."""

import asyncio
import time

from tests.chaos.loop.ledger import Contest

KINDS = ("better", "equal", "failing", "disliked")
_VOTES, _CHATS_OF_A_WAIT = 80, 60
_ENDED = """SELECT FROM promotions WHERE submission_id = $1 AND state <> 'stepping'"""
_RECORDED = "SELECT count(*) FROM battle_results WHERE model_a = $1"


async def contest(team, kind, number, dice):
    name, call = f"contest-{number}", team.client.call
    main, challenger = await asyncio.gather(
        team.deploy(team.outside.hosted(f"main-{number}")),
        team.deploy(team.outside.hosted(f"{kind}-{number}") | {"tags": [name]}),
    )
    record = team.ledger.contests[challenger] = Contest(kind, name)
    if kind == "failing":
        record.harm = team.outside.failed_at[f"{kind}-{number}"]
    config = {
        "routes": [{"submission_id": main}],
        "fallbacks": [team.cast["steady"]],
        "challengers": {"share": 0, "tag": name, "promote": "auto"},
    }
    await call("PUT", f"endpoints/{name}", config)
    await team.client.until_routed(name)
    await _vote(team, record, challenger, main, dice)
    while (await team.rig.query(_RECORDED, challenger))[0][0] < _VOTES:
        await asyncio.sleep(0.5)
    chats = 0
    while not await team.rig.query(_ENDED, challenger):
        await asyncio.gather(*(_chat(team, record, challenger) for _ in range(10)))
        await asyncio.sleep(0.4)
        if (chats := chats + 10) >= _CHATS_OF_A_WAIT and kind == "equal":
            break
    record.ended = True
    await call("DELETE", f"endpoints/{name}", allow=(404,))
    for model in (main, challenger):
        await team.client.act(model, "teardown")


async def _vote(team, record, challenger, main, dice):
    """The equal one wins two in a row and loses two, so votes that counted often would show."""
    results = []
    for number in range(_VOTES):
        wins = number % 4 < 2 if record.kind == "equal" else number % 8 > 0
        record.votes[battle := f"{record.endpoint}-{number}"] = wins
        models = {"model_a": challenger, "model_b": main}
        results.append({"id": battle, "winner": "a" if wins else "b"} | models)
    for result in results[::4] * 2:
        await team.rig.publish("battles", result)
    dice.shuffle(results)
    for start in range(0, _VOTES, 20):
        await team.client.call("POST", "battle-results", {"items": results[start : start + 20]})


async def _chat(team, record, challenger):
    inference_id, model = await team.client.chat(record.endpoint)
    if inference_id and record.kind == "disliked":
        record.harm += [time.time()] * (model == challenger)
        thumb = {"inference_id": inference_id, "rating": "down" if model == challenger else "up"}
        await team.client.call("POST", "feedback", thumb)
