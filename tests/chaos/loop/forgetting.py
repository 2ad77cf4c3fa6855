"""Users whose text is stored in every way that there is, and who then ask to be forgotten."""

import asyncio
from datetime import UTC, datetime, timedelta

PLANS = ("leaves", "leaves in mid-chat", "stays")


async def use_and_leave(team, plan, number, dice):
    call, user, text = team.client.call, f"person-{number}", f"secret-{number}-text"
    messages = [{"role": "user", "content": text}]

    def chat(endpoint):
        return {"model": endpoint, "messages": messages, "user": user}

    first, second = [await call("POST", "/v1/chat/completions", chat("private")) for _ in range(2)]
    await call("POST", "feedback", {"inference_id": first["id"], "rating": "up", "comment": text})
    response = {"model": "private", "input": text, "user": user, "store": True}
    await call("POST", "/v1/responses", response)
    models = [team.cast["steady"], team.cast["careful-examinee"]]
    battle = {"messages": messages, "user_id": user, "store": True, "models": models}
    await call("POST", "battles", battle)
    if plan == "stays":
        return
    if plan == "leaves":
        await _sample_and_evaluate(team, number)
    else:
        in_flight = asyncio.create_task(team.client.once("/v1/chat/completions", chat("slow")))
        arrived = asyncio.create_task(team.outside.arrived[text].wait())
        await asyncio.wait([in_flight, arrived], return_when=asyncio.FIRST_COMPLETED)
        arrived.cancel()
    await asyncio.sleep(dice.uniform(0, 1))
    deleted = await call("DELETE", f"conversations?user_id={user}")
    team.ledger.forgotten[text] = deleted
    late = {"inference_id": second["id"], "rating": "up", "comment": text}
    await team.rig.publish("feedback", late)
    await call("POST", "feedback", late | {"inference_id": first["id"]})
    if plan != "leaves":
        team.outside.released[text].set()
        await in_flight


async def _sample_and_evaluate(team, number):
    """The user is forgotten while the cases are being answered, or just after."""
    name, call = f"sample-{number}", team.client.call
    since = datetime.now(UTC) - timedelta(minutes=1)
    sample = {"endpoint": "private", "count": 1000, "since": since.isoformat()}
    if await call("POST", f"datasets/{name}/sample", sample, allow=(409, 422)):
        team.ledger.sampled += 1
        body = {"dataset": name, "models": [team.cast["steady"]]}
        await call("POST", "evaluations", body, once=name, allow=(409, 422))
