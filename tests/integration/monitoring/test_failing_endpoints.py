"""Which stored usage makes an endpoint count as failing."""

import time

from service.fleet.store.fleet import FleetStore
from service.gateway.store.usage import Account, Counts, UsageStore
from tests.integration.gateway.fleet import deployed, put

# By minutes ago: the server's errors, the replies, and the callers' mistakes.
FAILING = {
    "all-fail": {0: (3, 0, 0)},
    "most-fail": {0: (7, 3, 0)},
    "seldom-called": {0: (1, 0, 0), 1: (1, 0, 0), 2: (1, 0, 0)},
    "was-busy-and-well": {0: (5, 0, 0), 1: (0, 900, 0)},
    "among-mistakes": {0: (0, 0, 50), 1: (4, 0, 50)},
}
WELL = {
    "mistakes": {0: (0, 0, 50)},
    "two-errors": {0: (2, 0, 0)},
    "half-fail": {0: (5, 5, 0)},
    "recovered": {0: (0, 1, 0), 1: (900, 0, 0)},
    "mostly-recovered": {0: (1, 9, 0), 1: (900, 0, 0)},
    "long-ago": {6: (900, 0, 0)},
    "deleted": {0: (9, 0, 0)},
}


async def test_an_endpoint_is_failing_while_its_latest_requests_mostly_fail(fleet, start_yard):
    yard = await start_yard(**fleet.options)
    [model], rows, now = await deployed(yard, 1), {}, int(time.time())
    for name, minutes in (FAILING | WELL).items():
        await put(yard, name, routes=[model])
        for ago, (failed, replies, mistakes) in minutes.items():
            at, errors = now - 60 * ago, failed + mistakes
            counts = Counts(at, requests=errors + replies, errors=errors, server_errors=failed)
            counts.latencies[1] = replies
            rows[at // 60 * 60, Account(model, name, "key")] = counts
    await yard.http("DELETE", "/api/v1/endpoints/deleted")
    await UsageStore(yard.database).write("a-gateway", rows)

    found = {each.name: each for each in await FleetStore(yard.database).failing_endpoints()}

    assert found.keys() == FAILING.keys()
    most = found["most-fail"]
    assert (most.failed, most.requests, most.models) == (7, 10, [model])
