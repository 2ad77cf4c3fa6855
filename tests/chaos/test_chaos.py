"""A short seeded chaos run, and proof that its checker can fail."""

import pickle

import pytest

from tests.chaos import checker
from tests.chaos.chat import Watch
from tests.chaos.holders import service_of
from tests.chaos.loop.checks import shows_a_lead, usage_bounds
from tests.chaos.loop.ledger import Call, Ledger
from tests.chaos.loop.planted import PLANTED
from tests.chaos.more_faults import SHORT_DECK
from tests.chaos.neglect import violations_under_neglect
from tests.chaos.recovery import recover_from_a_killed_worker
from tests.chaos.run import run_chaos
from tests.chaos.stale_write import write_without_a_fence
from tests.chaos.table import table
from tests.chaos.totals import add_up

pytestmark = [pytest.mark.usefixtures("kafka_programs"), pytest.mark.timeout(600)]


def kinds(report):
    return {violation.partition(":")[0] for violation in report.violations}


def damages(evidence):
    """Ways to break each promise, by the kind of violation that the checker should report."""
    rows = [row for row in evidence.records.values() if row["id"].startswith("chaos-")]
    gone, live = (
        next(row for row in rows if row["status"] == status) for status in ("torndown", "deployed")
    )
    bucket, prefix = (live["record"]["artifacts"]["model"][f] for f in ("bucket", "prefix"))
    transition = evidence.of("state.changed")[-1]
    failure = evidence.of("status.changed")[-1] | {
        "submission_id": "chaos-m0_v1",
        "error": {"code": "worker_lost"},
    }
    by_a_stranger = {
        "type": "resource.changed",
        "position": len(evidence.log) + 1,
        "submission_id": gone["id"],
        "subject": gone["id"],
        "kind": "service",
        "name": service_of(live),
    }
    return [
        ("blamed", lambda e: e.log.append(failure)),
        ("lost or doubled", lambda e: e.log.remove(e.of("submission.accepted")[0])),
        ("stuck", lambda e: e.records[gone["id"]].update(status="tearing_down")),
        ("delivery", lambda e: e.topics["events"].reverse()),
        ("chain", lambda e: e.topics["status"].reverse()),
        ("twice", lambda e: e.log.append(transition)),
        ("two services", lambda e: e.twins.append(live["resource_name"])),
        ("left behind", lambda e: e.objects.update({(bucket, "chaos-unheld-v1/1/x"): 1})),
        ("left behind", lambda e: e.services.update(["chaos-unheld-v1"])),
        ("deleted while live", lambda e: e.log.append(by_a_stranger | {"change": "deleting"})),
        ("holders", lambda e: e.log.append(by_a_stranger | {"change": "joined"})),
        ("deleted while live", lambda e: e.objects.pop((bucket, prefix + "config.json"))),
        ("deleted while live", lambda e: e.services.pop(service_of(live))),
    ]


async def test_no_promise_is_broken_under_every_kind_of_fault(tmp_path):
    deck = (*SHORT_DECK, "kill_api", "kill_route")
    report = await run_chaos(tmp_path, seed=1, submissions=50, chats=300, faults=12, kinds=deck)

    assert report.violations == []
    assert len(report.evidence.records) > 50
    assert len(report.faults) == 12
    assert "| violations | 0 |" in table(report.summary())
    assert report.summary()["chats_by_status"]["200"] > 0
    assert report.summary()["health_readings"]["ready"] > 0
    assert report.summary()["resources_joined"] > 0

    sound = pickle.dumps(report)
    for kind, damage in damages(report.evidence):
        damage((damaged := pickle.loads(sound)).evidence)
        assert kind in kinds(damaged)
    report.evidence.topics.clear()  # The rest reads none, and is copied faster without them.
    sound = pickle.dumps(report)
    for words, plant in PLANTED:
        plant(damaged := pickle.loads(sound))
        assert words in "\n".join(damaged.loop_violations)


@pytest.mark.parametrize(
    ("database_faults", "kept"),
    [([], 95), ([(60, 70)], 95), ([(80, 90)], 75), ([(60, 70), (80, 90)], 55), ([(101, 110)], 95)],
)
def test_a_kill_excuses_only_the_usage_that_could_not_be_written(database_faults, kept):
    calls = [Call("support", "api-0", at, at, "replied") for at in range(100)]
    ledger = Ledger(calls, kills={"api-0": [100]}, database_faults=database_faults)

    least, most = (bound["api-0", 0, "support"]["requests"] for bound in usage_bounds(ledger))

    assert (least, most) == (kept, 100)


@pytest.mark.parametrize(
    ("wins", "losses", "leads"), [(49, 0, False), (50, 0, True), (40, 10, True), (33, 17, False)]
)
def test_a_lead_takes_enough_battles_and_enough_wins(wins, losses, leads):
    assert shows_a_lead([False] * losses + [True] * wins) == leads


async def test_the_checker_catches_a_run_with_fencing_removed(tmp_path):
    evidence = await write_without_a_fence(tmp_path)

    assert any("from superseded attempt" in each for each in checker.fencing(evidence))


async def test_the_checker_catches_a_failed_sound_submission_and_a_stale_health(tmp_path):
    found = "\n".join(await violations_under_neglect(tmp_path))

    assert "blamed: acme-blamed_v1 is sound, but failed with s3_unavailable" in found
    assert "health: acme-served_v1 read ready when chat had failed for" in found
    assert "health: acme-served_v1 ended deployed" in found


@pytest.mark.parametrize(
    ("chats", "health", "is_lie"),
    [
        ([503] * 12, "ready", True),
        (["no answer"] * 12, "ready", True),
        ([200] * 12, "down", True),
        ([200] * 12, "starting", True),
        ([200] * 12, "none", True),
        ([200] + [503] * 11, "ready", False),
        ([503] * 11 + [200], "ready", False),
        ([503] * 5 + [200] + [503] * 6, "ready", False),
        ([503] * 12, "down", False),
        ([503] * 12, "unknown", False),
        ([200] * 12, "ready", False),
    ],
)
def test_health_may_lag_ten_seconds_behind_chat_and_no_more(chats, health, is_lie):
    watch = Watch("acme-chat_v1", list(enumerate(chats)), readings=[(10.5, 10.6, health)])

    assert bool(list(checker.lies(watch))) == is_lie


def test_reports_add_up_but_no_seed_counts_twice():
    first = {"seeds": [1], "left_out": ["a"], "faults": 2, "kinds": {"x": 2}, "violations": []}
    second = first | {"seeds": [2], "kinds": {"x": 1, "y": 1}, "violations": ["stuck"]}

    assert add_up([first, second]) == {
        "seeds": [1, 2],
        "left_out": ["a"],
        "faults": 4,
        "kinds": {"x": 3, "y": 1},
        "violations": ["stuck"],
    }
    with pytest.raises(ValueError, match="more than one report"):
        add_up([first, first])


async def test_a_killed_workers_task_goes_to_another_worker(tmp_path):
    [first, second] = await recover_from_a_killed_worker(tmp_path, rounds=1, lease_s=1)

    assert (first.attempt, second.attempt) == (1, 2)
    assert first.worker != second.worker
