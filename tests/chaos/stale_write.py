"""Makes a worker write to a task that another worker has taken from it."""

import contextlib
import itertools
import signal

from tests.chaos import checker
from tests.chaos.rig import Rig
from tests.yard import eventually

_HELD = "SELECT id, attempt, worker FROM tasks WHERE lease_until IS NOT NULL"


async def write_without_a_fence(folder):
    """The evidence of a run in which a superseded attempt has ended a task."""
    options = {"managers": 1, "workers": 2, "linger_s": 1, "lease_s": 2, "sweep_interval_s": 1}
    async with Rig.running(folder, fencing=False, max_attempts=1000, **options) as rig:
        for number in itertools.count():
            if not await rig.query("SELECT FROM tasks WHERE NOT applied"):
                await rig.publish("submissions", {"model_repo": f"acme/chat{number}"})
            if await _overtake(rig, *(await eventually(lambda: rig.query(_HELD)))[0]):
                break
        await eventually(lambda: rig.query("SELECT WHERE NOT EXISTS (SELECT FROM outbox)"))
        return await checker.gather(rig.settings, rig.witnesses)


async def _overtake(rig, task, attempt, worker):
    """False if either worker had finished the task before it was frozen."""

    def task_where(condition):
        sql = f"SELECT outcome ->> 'attempt' FROM tasks WHERE id = $1 AND ({condition})"
        return eventually(lambda: rig.query(sql, task))

    first, second = sorted(rig.workers, key=lambda w: not worker.endswith(f":{w.process.pid}"))
    with contextlib.ExitStack() as until_the_end:
        with _frozen(first):
            await task_where(f"attempt > {attempt} OR outcome IS NOT NULL")
            until_the_end.enter_context(_frozen(second))
        [(winner,)] = await task_where("outcome IS NOT NULL")
        [(latest,)] = await rig.query("SELECT attempt FROM tasks WHERE id = $1", task)
    return int(winner) < latest


@contextlib.contextmanager
def _frozen(role):
    role.signal(signal.SIGSTOP)
    try:
        yield
    finally:
        role.signal(signal.SIGCONT)
