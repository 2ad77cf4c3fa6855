"""What keeps a worker's load on the database small: heartbeats, slots, progress and checks."""

import asyncio
from datetime import UTC, datetime, timedelta

from service.store import tasks
from service.store.fleet import FleetStore
from service.store.health import HealthStore
from service.store.submissions import RunningService
from service.store.tasks import TaskStore
from service.worker import reporter
from service.worker.check_share import CheckShare
from statemachine.lifecycle import DEPLOY, Stage
from statemachine.results.progress import Progress
from tests import quick_stages
from tests.yard import eventually

PREFLIGHT = Stage("preflight")


async def claimed(yard, count):
    for _ in range(count):
        await yard.submit()
    return await yard.stores.tasks.claim({PREFLIGHT: count}, "worker", 1, [])


async def test_heartbeats_share_a_statement_and_a_locked_task_delays_only_its_own(
    start_yard, monkeypatch
):
    yard = await start_yard(roles=["api", "manager"])
    locked, *others = await claimed(yard, 5)
    batches, heartbeats = [], tasks._sql.heartbeats

    def counting(database, **given):
        batches.append(len(given["ids"]))
        return heartbeats(database, **given)

    monkeypatch.setattr(tasks._sql, "heartbeats", counting)
    async with yard.database.transaction() as connection:
        await connection.execute(
            "UPDATE tasks SET cancel_requested = true WHERE id = $1", locked.id
        )
        held, *beats = (
            asyncio.create_task(yard.stores.tasks.heartbeat(task, 600))
            for task in (locked, *others)
        )
        assert await asyncio.gather(*beats) == [False] * 4
        assert not held.done()

    assert (await held, batches) == (True, [5])
    extended = "SELECT FROM tasks WHERE lease_until > now() + interval '5 minutes'"
    assert len(await yard.database.fetch(extended)) == 5


async def test_a_slot_is_free_while_an_outcome_is_stored_but_outcomes_do_not_pile_up(
    start_yard, monkeypatch
):
    stored, finish, ran = asyncio.Event(), TaskStore.finish, []

    async def slowly(*given):
        await stored.wait()
        return await finish(*given)

    async def preflight(submission, context):
        ran.append(submission.submission_id)
        return await quick_stages.preflight(submission, context)

    async def two_ran():
        return len(ran) >= 2

    monkeypatch.setattr(TaskStore, "finish", slowly)
    yard = await start_yard(stages={"preflight": preflight}, worker_slots={"preflight": 1})
    ids = [await yard.submit() for _ in range(3)]
    await eventually(two_ran)

    [third] = await yard.stores.tasks.claim({PREFLIGHT: 3}, "another", 0, [])
    assert [*ran, third.submission.submission_id] == ids
    stored.set()
    await yard.wait(ids[2], "deployed")


async def test_a_long_attempt_reports_its_progress_ever_less_often(start_yard, monkeypatch):
    [task] = await claimed(await start_yard(roles=["api", "manager"]), 1)
    now, times = 0, []
    monkeypatch.setattr(reporter, "monotonic", lambda: now)
    reporting = reporter.Reporter(task, None, [])
    for tick in range(1, 1701):
        now = tick / 2
        reporting.progress(Progress(step="Counting", done=tick, total=1700, unit="things"))
        times += [now for _ in reporting.take(last=False)]

    assert times[:20] == [tick / 2 for tick in range(1, 21)]
    assert 100 < len(times) < 120
    assert [event.done for event in reporting.take(last=True)] == [1700]


async def test_workers_share_the_checks_and_take_over_those_that_are_late_or_unwell(start_yard):
    database = (await start_yard(roles=[])).database
    fleet, health = FleetStore(database), HealthStore(database)
    for name, stage in (("a", DEPLOY), ("b", DEPLOY), ("c", DEPLOY), ("other", PREFLIGHT)):
        await fleet.check_in(name, {stage: 1}, datetime.now(UTC))
    states = dict.fromkeys(map(str, range(30)), "ready")
    states |= {"late": "ready", "new": "ready", "unwell": "down"}
    services = [RunningService(name, name, "", 1, state, None, 0) for name, state in states.items()]
    await health.observed(states.keys() - {"late", "new"}, timedelta(hours=1))
    await health.observed(["late"], timedelta(seconds=3))

    shares = [await CheckShare(name, fleet, health).names_among(services) for name in "abc"]

    everyones = {"late", "new", "unwell"}
    assert set.intersection(*shares) == everyones
    assert sorted(int(name) for share in shares for name in share - everyones) == list(range(30))
    assert all(len(share - everyones) >= 5 for share in shares)
