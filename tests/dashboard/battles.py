"""Battles with known results."""


async def report(yard, a, b, wins, losses):
    winners = enumerate("a" * wins + "b" * losses)
    items = [{"id": f"{a}{b}{n}", "model_a": a, "model_b": b, "winner": w} for n, w in winners]
    await yard.http("POST", "/api/v1/battle-results", {"items": items})
