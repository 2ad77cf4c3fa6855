"""1,000 models and 1,000,000 battles behind a real API: `python -m benchmarks.arena.refit`."""

import asyncio
import json
import statistics
import time
from datetime import UTC, datetime

import asyncpg
import numpy as np

from benchmarks.arena.voters import play
from benchmarks.servers import api, postgres, timed_get
from service.arena.fit import fit
from service.store.database import Database
from service.store.schema import migrate
from statemachine.inputs.spec import Spec
from statemachine.submission import Submission

MODELS, BATTLES, REPEATS = 1000, 1_000_000, 5


def name(model):
    return f"acme-chat_v{model + 1}"


async def store(url, results):
    async with Database.open(url) as database:
        await migrate(database)
    spec, now = Spec(model_repo="acme/chat", developer_uid="ada"), datetime.now(UTC)
    connection = await asyncpg.connect(url)
    for model in map(name, range(MODELS)):
        names = dict.fromkeys(("submission_id", "resource_name", "request_id"), model)
        submission = Submission(**names, spec=spec, timestamp=now, state="deployed")
        await connection.execute(
            "INSERT INTO submissions (id, resource_name, developer_uid, state, status, record)"
            " VALUES ($1, $1, 'ada', 'deployed', 'deployed', $2)",
            model,
            submission.model_dump_json(),
        )
    winners = {1: "a", 0: "b", 0.5: "tie"}
    rows = enumerate(zip(results.a.tolist(), results.b.tolist(), results.points, strict=True))
    await connection.copy_records_to_table(
        "battle_results",
        columns=("id", "model_a", "model_b", "winner"),
        records=((str(n), name(a), name(b), winners[points]) for n, (a, b, points) in rows),
    )
    await connection.execute("VACUUM ANALYZE")
    await connection.execute("CHECKPOINT")
    await connection.close()


async def beside_probes(session, probe, latencies):
    """The time that the leaderboard takes, while another route is asked again and again."""
    leaderboard = asyncio.create_task(timed_get(session, "/api/v1/leaderboard"))
    while not leaderboard.done():
        latencies.append(await timed_get(session, probe))
        await asyncio.sleep(0.01)
    return leaderboard.result()


def spread(seconds):
    return {"median_s": round(statistics.median(seconds), 4), "max_s": round(max(seconds), 4)}


async def measure(url):
    cold, warm, health, record = [], [], [], []
    for _ in range(REPEATS):
        async with api(url) as session:
            cold.append(await beside_probes(session, "/healthz", health))
    async with api(url) as session:
        await timed_get(session, "/api/v1/leaderboard")
        for n in range(REPEATS):
            result = {"id": f"new-{n}", "model_a": name(0), "model_b": name(1), "winner": "a"}
            async with session.post("/api/v1/battle-results", json={"items": [result]}):
                pass
            warm.append(await beside_probes(session, f"/api/v1/submissions/{name(0)}", record))
        unchanged = [await timed_get(session, "/api/v1/leaderboard") for _ in range(20)]
    return {
        "leaderboard_in_a_new_process": spread(cold),
        "healthz_meanwhile": spread(health),
        "leaderboard_after_a_new_result": spread(warm),
        "one_record_meanwhile": spread(record),
        "leaderboard_with_no_new_result": spread(unchanged),
    }


async def main():
    numbers = np.random.default_rng(1)
    a = numbers.integers(MODELS, size=BATTLES)
    b = (a + numbers.integers(1, MODELS, size=BATTLES)) % MODELS
    results = play(numbers.normal(1000, 100, MODELS), a, b, 0.1, numbers)
    fits = []
    for _ in range(REPEATS):
        started = time.perf_counter()
        fit(results)
        fits.append(time.perf_counter() - started)

    async with postgres() as url:
        await store(url, results)
        served = await measure(url)
    report = {"models": MODELS, "battles": BATTLES, "fit_alone": spread(fits)}
    print(json.dumps(report | served, indent=2))


if __name__ == "__main__":
    asyncio.run(main())
