"""A short seeded chaos run, and proof that its checker can fail."""

import copy
from collections import Counter

import pytest

from tests.chaos.recovery import recover_from_a_killed_worker
from tests.chaos.run import run_chaos

pytestmark = [pytest.mark.usefixtures("kafka_programs"), pytest.mark.timeout(600)]


def kinds(report):
    return {violation.partition(":")[0] for violation in report.violations}


def damages(evidence):
    """Ways to break each promise, by the kind of violation that the checker should report."""
    gone, live = (
        next(row for row in evidence.records.values() if row["status"] == status)
        for status in ("torndown", "deployed")
    )
    bucket, prefix = (live["record"]["artifacts"]["model"][f] for f in ("bucket", "prefix"))
    transition = evidence.of("state.changed")[-1]
    return [
        ("lost or doubled", lambda e: e.log.remove(e.of("submission.accepted")[0])),
        ("stuck", lambda e: e.records[gone["id"]].update(status="tearing_down")),
        ("delivery", lambda e: e.topics["events"].reverse()),
        ("chain", lambda e: e.topics["status"].reverse()),
        ("twice", lambda e: e.log.append(transition)),
        ("two services", lambda e: e.twins.append(live["resource_name"])),
        ("left behind", lambda e: e.objects.update({(bucket, f"{gone['resource_name']}/1/x"): 1})),
        ("left behind", lambda e: e.services.update([gone["resource_name"]])),
        ("deleted while live", lambda e: e.objects.pop((bucket, prefix + "config.json"))),
        ("deleted while live", lambda e: e.services.pop(live["resource_name"])),
    ]


async def test_no_promise_is_broken_under_every_kind_of_fault(tmp_path):
    report = await run_chaos(tmp_path, seed=1, submissions=50, faults=8)

    assert report.violations == []
    assert (len(report.evidence.records), len(report.faults)) == (50, 8)

    for kind, damage in damages(report.evidence):
        damaged = copy.deepcopy(report)
        damage(damaged.evidence)
        assert kind in kinds(damaged)


async def test_the_checker_catches_a_run_with_fencing_removed(tmp_path):
    report = await run_chaos(
        tmp_path,
        seed=1,
        submissions=14,
        faults=4,
        kinds=["freeze_worker"],
        linger_s=1,
        fencing=False,
    )

    assert report.faults == Counter(freeze_worker=4)
    assert "fencing" in kinds(report)


async def test_a_killed_workers_task_goes_to_another_worker(tmp_path):
    [first, second] = await recover_from_a_killed_worker(tmp_path, rounds=1, lease_s=1)

    assert (first.attempt, second.attempt) == (1, 2)
    assert first.worker != second.worker
