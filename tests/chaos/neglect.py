"""A run whose settings break two promises: one attempt for each task, and hourly health checks."""

import random

from tests.chaos import checker
from tests.chaos.chat import Chat
from tests.chaos.load import Sent
from tests.chaos.more_faults import MoreFaults
from tests.chaos.rig import Rig
from tests.yard import eventually

_SETTINGS = {"max_attempts": 1, "service_check_interval_s": 3600, "sweep_interval_s": 1}


async def violations_under_neglect(folder):
    """It fails a sound submission, and kills a service whose death then goes unnoticed."""
    async with Rig.running(folder, managers=1, workers=1, apis=1, linger_s=0, **_SETTINGS) as rig:
        sent, [worker] = Sent(), rig.workers

        async def submit(name, status):
            await rig.publish("submissions", {"model_repo": f"acme/{name}", "request_id": name})
            sent.submissions[name] = "fine"
            await eventually(lambda: rig.query("SELECT FROM submissions WHERE status = $1", status))

        await submit("served", "deployed")
        # A worker checks every service when it starts. This one's S3 key will be refused.
        worker.kill()
        worker.environment["MODELYARD_S3_SECRET_KEY"] = "not the key"
        worker.start()
        await eventually(lambda: rig.query("SELECT FROM service_checks"))
        async with Chat.running(rig, seed=1) as chat:
            faults = MoreFaults(rig, 1, 0, [], chat)
            await faults.kill_service_in_use(random.Random(1))
            await submit("blamed", "failed")
            await eventually(lambda: any(map(_failing_for_too_long, chat.seen.watches)))
        evidence = await checker.gather(rig.settings, rig.witnesses)
    return checker.violations(evidence, sent, faults.killed_services, chat.seen)


def _failing_for_too_long(watch):
    failed = [sent for sent, status in watch.chats if status != 200]
    return failed and any(
        asked > failed[0] + checker.HEALTH_LAG_S and answered < failed[-1]
        for asked, answered, _ in watch.readings
    )
