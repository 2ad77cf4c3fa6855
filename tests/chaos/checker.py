"""Reads Kafka, the database, S3 and the process table, and lists each broken promise.

It shares no code with Modelyard: the rules are written out again here, from the design.
"""

import json
import re
import time
from bisect import bisect_right
from collections import Counter, defaultdict
from dataclasses import dataclass

import asyncpg
import boto3
import psutil
from confluent_kafka import OFFSET_BEGINNING, Consumer, KafkaError, TopicPartition

from tests.chaos.holders import holder_violations, times_killed
from tests.librdkafka import librdkafka_options

NEXT_STATUS = {
    None: {"pending"},
    "pending": {"deployed", "failed", "tearing_down"},
    "deployed": {"inactive", "failed", "tearing_down"},
    "inactive": {"pending", "tearing_down"},
    "failed": {"pending", "tearing_down"},
    "tearing_down": {"torndown"},
    "torndown": set(),
}
OUTCOMES = ("stage.succeeded", "stage.failed", "stage.cancelled")
RESTARTS_ALLOWED = 3
HEALTH_LAG_S = 10
# What `health` may say, by whether chat works. `unknown` claims nothing, and so is never wrong.
TRUE_HEALTH = {True: {"ready", "unknown"}, False: {"down", "starting", "unknown"}}
_TEXT = r"secret-\d+-text"
_TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
_TEXTS = """SELECT (regexp_matches(whole::text, $1, 'g'))[1] FROM "{}" whole"""
_USAGE = """SELECT key_id, endpoint, submission_id, requests, passed_over, prompt_tokens,
    completion_tokens, extract(epoch FROM last_at)::float AS last_at FROM usage"""
_VOTES = """SELECT battle_id, model_a, winner, extract(epoch FROM recorded_at)::float AS time
    FROM reporting.battle_results ORDER BY recorded_at"""


@dataclass
class Evidence:
    records: dict  # submission id -> row, with its stored record
    log: list  # the database's events, in order
    topics: dict  # "events" and "status" -> what Kafka holds, each partition in order
    open_tasks: list
    objects: dict  # (bucket, key) -> size
    services: Counter  # resource name -> running processes
    twins: list  # resource names that ever had two services at once
    usage: list
    votes: list
    texts: dict  # a table, a topic or a log file -> the users' texts that it holds

    def of(self, kind):
        return [event for event in self.log if event["type"] == kind]


async def gather(settings, witnesses):
    connection = await asyncpg.connect(settings.database_url.get_secret_value())
    rows = await connection.fetch(
        "SELECT id, status, state, resource_name, record FROM submissions"
    )
    log = await connection.fetch("SELECT * FROM events ORDER BY position")
    tasks = await connection.fetch("SELECT submission_id, stage FROM tasks WHERE NOT applied")
    usage = await connection.fetch(_USAGE)
    votes = await connection.fetch(_VOTES)
    texts = {
        table: {row[0] for row in await connection.fetch(_TEXTS.format(table), _TEXT)}
        for (table,) in await connection.fetch(_TABLES)
    }
    await connection.close()
    topics = {topic: _read_topic(settings, topic) for topic in ("events", "status", "dead-letters")}
    texts |= {f"the topic {t}": set(re.findall(_TEXT, json.dumps(e))) for t, e in topics.items()}
    for path in witnesses.parent.glob("*.log"):
        texts[path.name] = set(re.findall(_TEXT, path.read_text(errors="replace")))
    return Evidence(
        records={row["id"]: dict(row) | {"record": json.loads(row["record"])} for row in rows},
        log=[
            json.loads(row["data"])
            | {"type": row["type"].removeprefix("modelyard."), "position": row["position"]}
            | {"subject": row["submission_id"], "time": row["time"].timestamp()}
            for row in log
        ],
        topics=topics,
        open_tasks=[tuple(task) for task in tasks],
        objects=_read_buckets(settings),
        services=_read_processes(f"{settings.home}/services/"),
        twins=[path.stem for path in witnesses.glob("*.twice")],
        usage=list(map(dict, usage)),
        votes=list(map(dict, votes)),
        texts=texts,
    )


def _read_topic(settings, topic):
    options = {"group.id": "checker", "enable.auto.commit": False, "enable.partition.eof": True}
    consumer = Consumer(librdkafka_options(settings) | options)
    name, unread = f"{settings.kafka_topic_prefix}.{topic}", set(range(settings.kafka_partitions))
    consumer.assign([TopicPartition(name, number, OFFSET_BEGINNING) for number in unread])
    events, deadline = [], time.monotonic() + 120
    while unread:
        assert time.monotonic() < deadline, f"{name} could not be read to its end"
        for message in consumer.consume(1000, timeout=0.2):
            if not message.error():
                events.append(json.loads(message.value()))
            elif message.error().code() == KafkaError._PARTITION_EOF:
                unread.discard(message.partition())
    consumer.close()
    return events


def _read_buckets(settings):
    s3 = boto3.client(
        "s3",
        endpoint_url=settings.s3_endpoint,
        aws_access_key_id=settings.s3_access_key,
        aws_secret_access_key=settings.s3_secret_key.get_secret_value(),
    )
    return {
        (bucket, item["Key"]): item["Size"]
        for bucket in (settings.s3_model_bucket, settings.s3_reward_bucket)
        for page in s3.get_paginator("list_objects_v2").paginate(Bucket=bucket)
        for item in page.get("Contents", [])
    }


def _read_processes(folder):
    return Counter(
        word.removeprefix(folder).partition("/")[0]
        for process in psutil.process_iter(["cmdline"])
        for word in process.info["cmdline"] or []
        if word.startswith(folder) and word.endswith("config.json")
    )


def violations(evidence, sent, killed_services, seen):
    return [
        *_requests(evidence, sent),
        *_endings(evidence),
        *_blame(evidence, sent, killed_services),
        *_health(evidence, seen),
        *_delivery(evidence),
        *_histories(evidence),
        *fencing(evidence),
        *holder_violations(evidence, killed_services),
    ]


def _requests(evidence, sent):
    made = Counter(row["record"]["request_id"] for row in evidence.records.values())
    accepted = Counter(event["request_id"] for event in evidence.of("submission.accepted"))
    for request_id in sent.submissions:
        if (made[request_id], accepted[request_id]) != (1, 1):
            yield f"lost or doubled: {request_id} made {made[request_id]} submissions"
    applied = Counter(event["request_id"] for event in evidence.of("action.accepted"))
    refused = {event["request_id"] for event in evidence.of("action.rejected")}
    for request_id in sent.actions:
        if applied[request_id] > 1 or not (applied[request_id] or request_id in refused):
            yield f"lost or doubled: {request_id} was applied {applied[request_id]} times"


def _endings(evidence):
    doomed = {
        e["submission_id"] for e in evidence.of("action.accepted") if e["action"] == "teardown"
    }
    for submission_id, row in evidence.records.items():
        status = row["status"]
        if status in ("pending", "tearing_down") or (submission_id in doomed) != (
            status == "torndown"
        ):
            yield f"stuck: {submission_id} ended {row['state']}"
    for submission_id, stage in evidence.open_tasks:
        yield f"stuck: {submission_id} still has a {stage} task"


def _blame(evidence, sent, killed_services):
    """A failure counts even if a retry or a teardown has since wiped it from the record."""
    errors = defaultdict(set)
    for event in evidence.of("stage.failed") + evidence.of("status.changed"):
        if event["error"]:
            errors[event["submission_id"]].add(event["error"]["code"])
    kills = times_killed(evidence, killed_services)
    for submission_id, row in evidence.records.items():
        codes = errors[submission_id]
        if error := row["record"]["error"]:
            codes.add(error["code"])
        if kills[submission_id] > RESTARTS_ALLOWED:
            codes.discard("service_lost")
        if codes and sent.submissions.get(row["record"]["request_id"]) == "fine":
            yield f"blamed: {submission_id} is sound, but failed with {', '.join(sorted(codes))}"


def _health(evidence, seen):
    for watch in seen.watches:
        if found := list(lies(watch)):
            lag_s, health, works = max(found)
            yield (
                f"health: {watch.submission_id} read {health} when chat had "
                f"{'worked' if works else 'failed'} for {lag_s:.1f} s"
            )
    for submission_id, row in evidence.records.items():
        chat, health = seen.at_rest.get(submission_id, ("not tried", "not read"))
        if row["status"] == "deployed" and (chat, health) != (200, "ready"):
            yield f"health: {submission_id} ended deployed, with health {health} and chat {chat}"


def lies(watch):
    """Readings that every chat contradicts, from over 10 s before them until after them."""
    times, worked = [sent for sent, _ in watch.chats], [got == 200 for _, got in watch.chats]
    for asked, answered, health in watch.readings:
        first = after = bisect_right(times, answered)
        if after == len(times) or health in TRUE_HEALTH[worked[after]]:
            continue
        while first and worked[first - 1] == worked[after]:
            first -= 1
        if (lag_s := asked - times[first]) > HEALTH_LAG_S:
            yield lag_s, health, worked[after]


def _first_deliveries(events):
    return list({event["id"]: event for event in events}.values())


def _delivery(evidence):
    if [event["position"] for event in evidence.log] != list(range(1, len(evidence.log) + 1)):
        yield "gap: the log's positions are not 1, 2, 3, ..."
    for topic, logged in (("events", evidence.log), ("status", evidence.of("status.changed"))):
        expected, heard = defaultdict(list), defaultdict(list)
        for event in logged:
            expected[event["subject"]].append(event["position"])
        for event in _first_deliveries(evidence.topics[topic]):
            heard[event.get("subject")].append(int(event["sequence"]))
        for subject in expected.keys() | heard.keys():
            if heard[subject] != expected[subject]:
                yield f"delivery: {topic} has {subject}'s events out of order, or not all of them"


def _histories(evidence):
    statuses, states = {}, {}
    for change in (event["data"] for event in _first_deliveries(evidence.topics["status"])):
        submission_id, last = change["submission_id"], statuses.get(change["submission_id"])
        if change["from"] != last or change["to"] not in NEXT_STATUS[last]:
            yield f"chain: {submission_id} was {last}, then went {change['from']} -> {change['to']}"
        statuses[submission_id] = change["to"]
    for change in evidence.of("state.changed"):
        if change["from"] != states.get(change["submission_id"]):
            yield f"twice: {change['submission_id']} left {change['from']} without being in it"
        states[change["submission_id"]] = change["to"]
    for submission_id, row in evidence.records.items():
        if (statuses.get(submission_id), states.get(submission_id)) != (
            row["status"],
            row["state"],
        ):
            yield f"chain: {submission_id}'s history does not end in the stored {row['state']}"


def fencing(evidence):
    latest, outcomes = {}, Counter()
    for event in (event for event in evidence.log if event["type"].startswith("stage.")):
        task = (event["submission_id"], event["stage"], event["task"])
        if event["type"] == "stage.started":
            latest[task] = event["attempt"]
        elif event["attempt"] < latest.get(task, 0):
            yield f"fencing: {task} took {event['type']} from superseded attempt {event['attempt']}"
        outcomes[task] += event["type"] in OUTCOMES
    yield from (
        f"twice: {task} has {count} outcomes" for task, count in outcomes.items() if count > 1
    )
