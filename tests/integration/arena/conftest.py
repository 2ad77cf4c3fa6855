import itertools

import pytest


@pytest.fixture
def report():
    """Reports a series of results between two models, each under a new id."""
    ids = itertools.count()

    async def send(yard, a, b, wins, losses=0, ties=0):
        winners = ["a"] * wins + ["b"] * losses + ["tie"] * ties
        items = [{"id": next(ids), "model_a": a, "model_b": b, "winner": w} for w in winners]
        reply = await yard.http("POST", "/api/v1/battle-results", {"items": items})
        assert (reply.status, reply.json["recorded"]) == (200, len(items)), reply.json

    return send
