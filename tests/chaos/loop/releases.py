"""Models that meet the gates. Each is sound, or has a flaw for which one gate must refuse it."""

import asyncio

from tests.chaos.loop.ledger import GATES

PLANS = ("managed", "hosted", *GATES)


async def release(team, plan, number, dice):
    flaw, tags = plan if plan in GATES else None, list(GATES)
    if plan == "faq":
        fields = team.outside.hosted(f"careless-{number}")
    elif plan == "hosted":
        fields = team.outside.hosted(f"careful-{number}")
    else:
        fields = team.managed(f"release{number}", real=plan == "managed")
    if "generation_params" in fields:
        tags.remove("faq")  # A real model's weights are random.
    fields |= {"model_name": "unsafe"} if flaw == "safe" else {}
    fields["tags"] = tags + ["unlawful"] * (flaw == "legal")
    model = await team.submit(fields, sound=not flaw)
    team.ledger.flaws[model] = flaw
    await _review(team, model, flaw, dice)
    if dice.random() < 0.5:  # It then has to pass them all again.
        for action in ["retry"] if flaw else ["deactivate", "redeploy"]:
            await team.client.act(model, action)
        await _review(team, model, flaw, dice)
    await team.client.act(model, "teardown")


async def _review(team, model, flaw, dice):
    def is_ours_to_decide(record):
        return record["status"] != "pending" or (record["waiting"] or {}).get("on") == "approval"

    path = f"submissions/{model}"
    await team.client.until(path, is_ours_to_decide)
    await asyncio.sleep(dice.uniform(0, 3))
    if flaw == "review":
        await team.client.act(model, "reject", gate="review")
    else:
        team.ledger.consents[model, "review"] += 1
        await team.client.act(model, "approve", gate="review")
    await team.client.until(path, lambda record: record["status"] != "pending")
