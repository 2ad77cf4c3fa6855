"""One chaos run: load and faults together, then calm, then the checker."""

import asyncio
import contextlib
import time
from collections import Counter
from dataclasses import dataclass

from tests.chaos import checker
from tests.chaos.faults import DECK, Faults
from tests.chaos.load import Load, Sent
from tests.chaos.rig import Rig

# Short timers, so that a run meets many lapsed leases and retries. Attempts never run out,
# so that a sound submission that fails is a violation.
SETTINGS = {
    "lease_s": 2,
    "sweep_interval_s": 1,
    "retry_delay_s": 0.1,
    "max_attempts": 1000,
    "kafka_session_timeout_s": 3,
    "service_check_interval_s": 5,
    "orphan_sweep_interval_s": 5,
}
_CALM_TIMEOUT_S = 120
_BUSY = """SELECT (SELECT count(*) FROM tasks WHERE NOT applied)
    + (SELECT count(*) FROM outbox) + head - published, head FROM relay"""


@dataclass
class Report:
    evidence: checker.Evidence
    sent: Sent
    faults: Counter
    killed_services: set
    seconds: float

    @property
    def violations(self):
        return checker.violations(self.evidence, self.sent, self.killed_services)

    def summary(self):
        evidence = self.evidence
        started = evidence.of("stage.started")
        return {
            "submissions": len(evidence.records),
            "actions": len(self.sent.actions),
            "faults": self.faults.total(),
            "faults_by_kind": dict(sorted(self.faults.items())),
            "final_statuses": Counter(row["status"] for row in evidence.records.values()),
            "events": len(evidence.log),
            "events_delivered_again": len(evidence.topics["events"]) - len(evidence.log),
            "repeated_attempts": len(started)
            - len({(e["submission_id"], e["task"]) for e in started}),
            "orphans_deleted": len(evidence.of("orphan.deleted")),
            "seconds": round(self.seconds),
            "violations": self.violations,
        }


async def run_chaos(folder, *, seed, submissions, faults, kinds=DECK, linger_s=0.3, fencing=True):
    started = time.monotonic()
    async with Rig.running(folder, linger_s=linger_s, fencing=fencing, **SETTINGS) as rig:
        load, dealer = Load(rig, seed, submissions), Faults(rig, seed, faults, kinds)
        # Out of time, the checker says what was stuck.
        with contextlib.suppress(TimeoutError):
            async with (
                asyncio.timeout(120 + submissions + 15 * faults),
                asyncio.TaskGroup() as group,
            ):
                group.create_task(load.run(lambda: (dealer.begun + 2) / (faults + 1)))
                group.create_task(dealer.deal(load.progress))
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_CALM_TIMEOUT_S):
                await _calm(rig)
        evidence = await checker.gather(rig.settings, rig.witnesses)
    seconds = time.monotonic() - started
    return Report(evidence, load.sent, dealer.done, dealer.killed_services, seconds)


async def _calm(rig):
    """Waits until nothing is under way, and the monitor and the orphan sweep have had a turn."""
    last, since = None, time.monotonic()
    while time.monotonic() - since < SETTINGS["orphan_sweep_interval_s"] + 3:
        [(busy, head)] = await rig.query(_BUSY)
        if busy or head != last:
            last, since = head, time.monotonic()
        await asyncio.sleep(0.25)
