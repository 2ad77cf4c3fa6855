"""The order in which a predictor serves its callers, and who loses a place when it is full."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from stages.predictor.waiting import QueueFull, RequestQueue


async def served(arrivals, places):
    """A letter is a user's key, and a dot is Modelyard. All arrive while the first one runs."""
    order, go = [], threading.Event()
    with ThreadPoolExecutor(1) as executor:
        queue = RequestQueue(executor, 1, places)

        async def ask(name):
            try:
                await queue.run(lambda _: (go.wait(), order.append(name)), name.strip(".") or None)
            except QueueFull:
                return name
            return ""

        asking = asyncio.gather(*map(ask, arrivals))
        asyncio.get_running_loop().call_soon(go.set)
        refused = "".join(await asking)
    assert queue.admitted == 0
    return "".join(order), refused


@pytest.mark.parametrize(
    ("arrivals", "places", "order", "refused"),
    [
        pytest.param("aaaaaa", 4, "aaaaa", "a", id="a lone key may use every place"),
        pytest.param("aaaabbc", 9, "aabcaba", "", id="keys take turns"),
        pytest.param("aaaaabbb", 4, "aabab", "aab", id="a newcomer gets an equal share"),
        pytest.param("abcd", 2, "abc", "d", id="a key keeps its only place"),
        pytest.param("...ab", 9, ".ab..", "", id="users go first"),
        pytest.param("...aa.", 2, ".aa", "...", id="users take the places of Modelyard"),
        pytest.param("ab", 0, "a", "b", id="no queue"),
    ],
)
async def test_the_queue_is_shared(arrivals, places, order, refused):
    assert await served(arrivals, places) == (order, refused)


async def test_a_scorer_is_not_starved_by_users_who_never_pause():
    order = []
    with ThreadPoolExecutor(1) as executor:
        queue = RequestQueue(executor, 1, places=4)

        async def ask(name, times):
            for _ in range(times):
                await queue.run(lambda _: order.append(name), name)

        await asyncio.gather(ask("a", 10), ask("b", 10), ask(None, 1))

    assert order.index(None) == 1 + 4


async def test_checks_do_not_join_a_users_batch_and_start_together_after_it():
    order, go, both = [], threading.Event(), threading.Barrier(2, timeout=60)
    with ThreadPoolExecutor(8) as executor:
        queue = RequestQueue(executor, 8, places=4)
        first = asyncio.create_task(queue.run(lambda _: (go.wait(), order.append("a")), "a"))
        checks = asyncio.gather(
            *(queue.run(lambda _: (both.wait(), order.append(".")), None) for _ in range(2))
        )

        await asyncio.create_task(queue.run(lambda _: order.append("b"), "b"))
        assert (order, queue.admitted) == (["b"], 3)
        go.set()
        await asyncio.gather(first, checks)

    assert "".join(order) == "ba.."
