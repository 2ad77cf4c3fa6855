"""One chaos run: load and faults together, then calm, then the checker."""

import asyncio
import contextlib
import time
from collections import Counter
from dataclasses import dataclass

from tests.chaos import checker
from tests.chaos.chat import Chat, Seen
from tests.chaos.load import Load, Sent
from tests.chaos.loop.checks import loop_violations
from tests.chaos.loop.faults import LoopFaults
from tests.chaos.loop.figures import chat_figures, exercised
from tests.chaos.loop.ledger import Ledger
from tests.chaos.loop.outside import Outside
from tests.chaos.loop.team import SLEEP_AFTER_S, Team, settings_for
from tests.chaos.rig import Rig

# A short lease, so that a run meets many that lapse. The limit on attempts, the pauses between
# them and the checks of services are the defaults.
SETTINGS = {
    "lease_s": 2,
    "sweep_interval_s": 1,
    "kafka_session_timeout_s": 3,
    "orphan_sweep_interval_s": 5,
}
_SET_UP_TIMEOUT_S, _FINISH_TIMEOUT_S, _CALM_TIMEOUT_S = 600, 300, 180
# So that the monitor and the orphan collector have had a turn.
_QUIET_S = SETTINGS["orphan_sweep_interval_s"] + 3
# What PostgreSQL logs when these faults bite.
_DATABASE_ERRORS = {"read_only": "in a read-only transaction", "disk_full": "No space left"}
_BUSY = """SELECT (SELECT count(*) FROM tasks WHERE NOT applied)
    + (SELECT count(*) FROM jobs WHERE status IN ('pending', 'running', 'waiting'))
    + (SELECT count(*) FROM webhooks WHERE failure IS NOT NULL)
    + (SELECT count(*) FROM outbox) + head - published, head FROM relay"""


@dataclass
class Report:
    evidence: checker.Evidence
    sent: Sent
    faults: Counter
    killed_services: Counter
    frozen_services: set
    seen: Seen
    ledger: Ledger
    has_real_model: bool
    database_errors: dict
    seconds: dict

    @property
    def exercised(self):
        return exercised(self.evidence, self.ledger, real=self.has_real_model)

    @property
    def violations(self):
        found = checker.violations(self.evidence, self.sent, self.killed_services, self.seen)
        return found + self.loop_violations

    @property
    def loop_violations(self):
        harmed = self.frozen_services | set(self.killed_services)
        return [
            *loop_violations(self.evidence, self.ledger, harmed),
            *(f"not exercised: no {what}" for what, count in self.exercised.items() if not count),
        ]

    def summary(self):
        evidence = self.evidence
        started = evidence.of("stage.started")
        watches = self.seen.watches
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
            "resources_joined": sum(
                event["change"] == "joined" for event in evidence.of("resource.changed")
            ),
            "database_errors": self.database_errors,
            "chats_by_status": Counter(str(chat[1]) for w in watches for chat in w.chats),
            "health_readings": Counter(reading[2] for w in watches for reading in w.readings),
            **chat_figures(evidence, self.ledger),
            "exercised": self.exercised,
            "seconds": {phase: round(seconds) for phase, seconds in self.seconds.items()},
            "violations": self.violations,
        }


async def run_chaos(folder, *, seed, submissions, chats, faults, kinds, real_model=None, **options):
    started, ledger = time.monotonic(), Ledger()
    options |= {"local_model_roots": str(real_model.parent)} if real_model else {}
    async with (
        Outside.running(ledger, seed) as outside,
        Rig.running(
            folder, apis=2, linger_s=0.3, **SETTINGS | settings_for(outside) | options
        ) as rig,
    ):
        load = Load(rig, seed, submissions)
        async with (
            Team.running(rig, outside, ledger, load.sent, seed, real_model) as team,
            Chat.running(rig, seed) as chat,
        ):
            await asyncio.wait_for(team.set_up(), _SET_UP_TIMEOUT_S)
            set_up = time.monotonic()
            dealer = LoopFaults(rig, seed, faults, kinds, chat, team)
            # Out of time, the checker says what was stuck.
            with contextlib.suppress(TimeoutError):
                await _storm(load, team, dealer, chats)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(_calm(rig, _QUIET_S), _CALM_TIMEOUT_S)
            await chat.try_every_model()
            # That woke the sleeper, and the checker needs a log that stands still.
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(_calm(rig, 2 * SLEEP_AFTER_S + 2), _CALM_TIMEOUT_S)
        evidence = await checker.gather(rig.settings, rig.witnesses)
    errors = {
        name: sum(node.logged(words) for node in rig.servers.nodes)
        for name, words in _DATABASE_ERRORS.items()
    }
    return Report(
        evidence,
        load.sent,
        dealer.done,
        dealer.killed_services,
        dealer.frozen_services,
        chat.seen,
        ledger,
        bool(real_model),
        errors,
        {
            "setting up": set_up - started,
            "dealing faults": dealer.ended_at - set_up,
            "finishing": time.monotonic() - dealer.ended_at,
        },
    )


async def _storm(load, team, dealer, chats):
    """Submissions, chats and faults keep pace with each other."""
    faults = len(dealer.schedule)

    def allowed_share():
        return (dealer.begun + 5) / (faults + 1)

    async with (
        asyncio.timeout(_FINISH_TIMEOUT_S + load.count + 20 * faults) as limit,
        asyncio.TaskGroup() as group,
    ):
        group.create_task(load.run(allowed_share))
        group.create_task(team.run(chats, allowed_share))
        await dealer.deal(lambda: min(load.progress(), team.progress(chats)))
        team.finish()
        limit.reschedule(asyncio.get_running_loop().time() + _FINISH_TIMEOUT_S)


async def _calm(rig, quiet_s):
    """Waits until nothing has been under way for so long."""
    last, since = None, time.monotonic()
    while time.monotonic() - since < quiet_s:
        [(busy, head)] = await rig.query(_BUSY)
        if busy or head != last:
            last, since = head, time.monotonic()
        await asyncio.sleep(0.25)
