import functools
import itertools

import pytest

from tests.integration.scoring.chat_server import ChatServer


@pytest.fixture
async def server():
    async with ChatServer.running_on_loopback() as server:
        yield server


@pytest.fixture
def start_arena(server, start_yard):
    """A yard whose models all answer from `server`."""
    options = {"stages": {"deploy": server.deploy}, "service_check_interval_s": 3600}
    return functools.partial(start_yard, **options)


@pytest.fixture
async def yard(start_arena):
    return await start_arena()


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
