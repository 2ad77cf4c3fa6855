"""Checks each dependency, and the stored states against the log."""

import asyncio
import os
import secrets
from collections.abc import AsyncIterator, Awaitable
from datetime import timedelta
from typing import Literal

import aiohttp

from service.bus.cluster import Cluster
from service.bus.topics import Topic
from service.errors import Outage, SetupError
from service.fleet.store.fleet import FleetStore
from service.fleet.store.rollups import Rollups
from service.log.store.events import EventLog
from service.recovery.comparison import compare
from service.recovery.store import RecoveryStore
from service.security.redaction import redact
from service.settings import Settings
from service.store.buckets import name_default_buckets
from service.store.database import Database
from service.store.schema import pending_migrations
from stages.errors import StageError
from stages.runtimes.protocol import Runtime
from stages.storage.s3 import Storage, s3_errors
from statemachine.failure import Dependency
from statemachine.health import HealthState
from statemachine.history import BrokenHistory, fold
from statemachine.value import Value

Verdict = Literal["ok", "warning", "failed"]
_OUTBOX_PATIENCE_S = 30
_RESTORE_SHOWN_FOR = timedelta(days=7)


class Finding(Value):
    check: str
    verdict: Verdict
    detail: str


async def examine(
    settings: Settings,
    database: Database,
    cluster: Cluster | None,
    storage: Storage,
    runtime: Runtime,
) -> AsyncIterator[Finding]:
    async def run(name: str, check: Awaitable[tuple[Verdict, str]]) -> Finding:
        try:
            verdict, detail = await check
        except (Outage, SetupError, StageError) as error:
            verdict, detail = "failed", str(error)
        return Finding(check=name, verdict=verdict, detail=redact(detail, settings.secrets()))

    postgres = await run("PostgreSQL", _database(database))
    yield postgres
    if postgres.verdict == "ok":
        await name_default_buckets(database, storage)
    kafka = await run("Kafka", _kafka(cluster))
    yield kafka
    yield await run("S3", _s3(storage))
    yield await run("Hub", _hub(settings.hub_endpoint))
    if settings.runtime == "kserve":
        yield await run("Kubernetes", _kubernetes(runtime, settings.kube_namespace))
    if postgres.verdict == "ok":
        if cluster and kafka.verdict == "ok":
            restore = await run("restore", _restore(cluster, RecoveryStore(database)))
            yield restore
            if restore.verdict == "failed":
                return  # The checks below number the outbox's events.
        if cluster:
            yield await run("outbox", _outbox(EventLog(database)))
        yield await run("tasks", _tasks(database))
        yield await run("services", _services(FleetStore(database)))
        yield await run("log", _log(EventLog(database)))


async def _database(database: Database) -> tuple[Verdict, str]:
    if pending := await pending_migrations(database):
        return "failed", f"It lacks {', '.join(pending)}. Run `modelyard migrate`."
    return "ok", "It answers, and its schema is current."


async def _kafka(cluster: Cluster | None) -> tuple[Verdict, str]:
    if not cluster:
        return (
            "warning",
            "None is named, so the reconciler carries the work and there are no topics.",
        )
    if missing := await cluster.missing_topics():
        names = ", ".join(map(cluster.name, missing))
        return "failed", f"It lacks {names}. Create them, or start a role that may."
    return "ok", f"{cluster.settings.kafka_bootstrap} has every topic."


async def _s3(storage: Storage) -> tuple[Verdict, str]:
    if not storage.knows_buckets:
        await asyncio.to_thread(storage.ping)
        return "warning", "It answers. Its buckets were not checked, since PostgreSQL names them."
    missing = await asyncio.to_thread(storage.missing_buckets)
    present = [bucket for bucket in storage.buckets if bucket not in missing]
    await asyncio.to_thread(_write_and_delete, storage, present)
    if missing:
        return "warning", (
            f"It lacks {' and '.join(missing)}. The first model that is stored creates what is "
            "missing. If Modelyard's S3 key may not create buckets, create them yourself."
        )
    return "ok", f"{' and '.join(storage.buckets)} take writes and deletes."


@s3_errors()
def _write_and_delete(storage: Storage, buckets: list[str]) -> None:
    prefix = f".doctor-{secrets.token_hex(4)}/"
    for bucket in buckets:
        storage.client.put_object(Bucket=bucket, Key=f"{prefix}probe", Body=b"probe")
        storage.delete_prefix(bucket, prefix)


async def _hub(endpoint: str | None) -> tuple[Verdict, str]:
    url = endpoint or os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    timeout = aiohttp.ClientTimeout(total=5)
    try:
        async with aiohttp.ClientSession(timeout=timeout, trust_env=True) as session:
            status = (await session.head(url)).status
    except (aiohttp.ClientError, TimeoutError) as error:
        return "warning", f"{url} can't be reached ({error!s}), so only local folders will work."
    return ("ok", f"{url} answers.") if status < 500 else ("warning", f"{url} answers {status}.")


async def _kubernetes(runtime: Runtime, namespace: str) -> tuple[Verdict, str]:
    count = len(await runtime.names())
    return "ok", f"{namespace} has {count} of our InferenceServices."


async def _restore(cluster: Cluster, store: RecoveryStore) -> tuple[Verdict, str]:
    topic = (await cluster.topics())[Topic.EVENTS]
    if losses := (await compare(cluster, store, topic, await store.standing())).losses:
        return "failed", (
            f"Kafka has events up to position {losses.last.position} that the database lacks, so "
            "the database was restored from a backup. Start a role, which mends what it can."
        )
    lines = []
    for time, restore in await store.restores(_RESTORE_SHOWN_FOR):
        lines.append(
            f"On {time:%Y-%m-%d at %H:%M} UTC the database was found restored to position "
            f"{restore.restored_to}. The log goes on after {restore.resumed_after}."
        )
        lines += [f"The key {key_id} was revoked again." for key_id in restore.revoked_keys]
        lines += restore.lost
    if lines:
        return "warning", "\n".join(lines)
    return "ok", "Kafka has no event that the database lacks."


async def _outbox(events: EventLog) -> tuple[Verdict, str]:
    count, age_s = await events.unpublished()
    if count and age_s > _OUTBOX_PATIENCE_S:
        return "warning", f"{count} events wait for Kafka, the oldest for {age_s:.0f} s."
    return "ok", f"{count} events wait for Kafka."


async def _tasks(database: Database) -> tuple[Verdict, str]:
    await Rollups(database).catch_up()
    fleet = FleetStore(database)
    lines = [
        f"{task.submission_id} is stuck in {task.stage}: {task.reason}"
        for task in await fleet.stuck(limit=100)
    ]
    lines += [
        f"{held.on} holds up {held.tasks} of them: {held.reason}"
        for held in await fleet.hold_ups()
        if held.on != Dependency.APPROVAL
    ]
    lines += [
        f"{worker.name} takes none until `modelyard drain {worker.name} --undo`."
        for worker in await fleet.workers()
        if worker.alive and worker.draining
    ]
    return ("warning", "\n".join(lines)) if lines else ("ok", "None is stuck.")


async def _services(fleet: FleetStore) -> tuple[Verdict, str]:
    health = await fleet.health()
    dead = await fleet.dead_endpoints(health)
    lines = [
        f"The endpoint {name} has no {'model that is up' if down else 'deployed model'}. "
        f"Give it one with `modelyard endpoints set {name}`."
        for name, down in dead.items()
    ]
    lines += [
        f"The endpoint {each.name} failed {each.failed:,} of its last {each.requests:,} requests. "
        f"`modelyard chat {each.name}` shows the error."
        for each in await fleet.failing_endpoints()
        if each.name not in dead
    ]
    lines += [
        f"{submission_id} is {seen.state}: {seen.reason}"
        for submission_id, seen in health.items()
        if seen.state in (HealthState.DOWN, HealthState.UNKNOWN)
    ]
    return ("warning", "\n".join(lines[:100])) if lines else ("ok", "None is down or unobserved.")


async def _log(events: EventLog) -> tuple[Verdict, str]:
    checked, wrong = 0, []
    async for history in events.histories():
        checked += 1
        try:
            if (state := fold(history.changes)) is not history.stored_state:
                raise BrokenHistory(f"the log gives {state}, but {history.stored_state} is stored")
        except BrokenHistory as error:
            wrong.append(f"{history.submission_id}: {error}")
    if wrong:
        return "failed", "\n".join([f"{len(wrong)} of {checked} submissions differ.", *wrong[:20]])
    return "ok", f"It agrees with the stored state of every submission ({checked})."
