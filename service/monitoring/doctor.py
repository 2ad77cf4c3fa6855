"""Checks each dependency, and the stored states against the log."""

import asyncio
import os
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Literal

import aiohttp

from service.components import Components
from service.errors import Outage, SetupError
from service.security.redaction import redact
from service.store.schema import pending_migrations
from stages.errors import StageError
from stages.storage.s3 import Storage, s3_errors
from statemachine.history import BrokenHistory, fold
from statemachine.value import Value

Verdict = Literal["ok", "warning", "failed"]
_OUTBOX_PATIENCE_S = 30


class Finding(Value):
    check: str
    verdict: Verdict
    detail: str


async def examine(parts: Components) -> AsyncIterator[Finding]:
    async def run(
        name: str, check: Callable[[Components], Awaitable[tuple[Verdict, str]]]
    ) -> Finding:
        try:
            verdict, detail = await check(parts)
        except (Outage, SetupError, StageError) as error:
            verdict, detail = "failed", str(error)
        return Finding(check=name, verdict=verdict, detail=redact(detail, parts.settings.secrets()))

    database = await run("PostgreSQL", _database)
    yield database
    yield await run("Kafka", _kafka)
    yield await run("S3", _s3)
    yield await run("Hub", _hub)
    if parts.kubernetes:
        yield await run("Kubernetes", _kubernetes)
    if database.verdict == "ok":
        if parts.cluster:
            yield await run("outbox", _outbox)
        yield await run("tasks", _tasks)
        yield await run("log", _log)


async def _database(parts: Components) -> tuple[Verdict, str]:
    if pending := await pending_migrations(parts.database):
        return "failed", f"It lacks {', '.join(pending)}. Run `modelyard migrate`."
    return "ok", "It answers, and its schema is current."


async def _kafka(parts: Components) -> tuple[Verdict, str]:
    if not (cluster := parts.cluster):
        return "warning", "None is named, so the sweep carries the work and there are no topics."
    if missing := await cluster.missing_topics():
        names = ", ".join(map(cluster.name, missing))
        return "failed", f"It lacks {names}. Create them, or start a role that may."
    return "ok", f"{parts.settings.kafka_bootstrap} has every topic."


async def _s3(parts: Components) -> tuple[Verdict, str]:
    await asyncio.to_thread(_write_and_delete, parts.storage)
    return "ok", f"{' and '.join(parts.storage.buckets)} take writes and deletes."


@s3_errors()
def _write_and_delete(storage: Storage) -> None:
    prefix = f".doctor-{secrets.token_hex(4)}/"
    for bucket in storage.buckets:
        storage.client.put_object(Bucket=bucket, Key=f"{prefix}probe", Body=b"probe")
        storage.delete_prefix(bucket, prefix)


async def _hub(parts: Components) -> tuple[Verdict, str]:
    url = parts.settings.hub_endpoint or os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    timeout = aiohttp.ClientTimeout(total=5)
    try:
        async with aiohttp.ClientSession(timeout=timeout, trust_env=True) as session:
            status = (await session.head(url)).status
    except (aiohttp.ClientError, TimeoutError) as error:
        return "warning", f"{url} can't be reached ({error!s}), so only local folders will work."
    return ("ok", f"{url} answers.") if status < 500 else ("warning", f"{url} answers {status}.")


async def _kubernetes(parts: Components) -> tuple[Verdict, str]:
    count = len(await parts.runtime.names())
    return "ok", f"{parts.settings.kube_namespace} has {count} of our InferenceServices."


async def _outbox(parts: Components) -> tuple[Verdict, str]:
    count, age_s = await parts.events.unpublished()
    if count and age_s > _OUTBOX_PATIENCE_S:
        return "warning", f"{count} events wait for Kafka, the oldest for {age_s:.0f} s."
    return "ok", f"{count} events wait for Kafka."


async def _tasks(parts: Components) -> tuple[Verdict, str]:
    await parts.rollups.catch_up()
    if stuck := await parts.fleet.stuck(limit=100):
        lines = (f"{task.submission_id} is stuck in {task.stage}: {task.reason}" for task in stuck)
        return "warning", "\n".join(lines)
    return "ok", "None is stuck."


async def _log(parts: Components) -> tuple[Verdict, str]:
    checked, wrong = 0, []
    async for history in parts.events.histories():
        checked += 1
        try:
            if (state := fold(history.changes)) is not history.stored_state:
                raise BrokenHistory(f"the log gives {state}, but {history.stored_state} is stored")
        except BrokenHistory as error:
            wrong.append(f"{history.submission_id}: {error}")
    if wrong:
        return "failed", "\n".join([f"{len(wrong)} of {checked} submissions differ.", *wrong[:20]])
    return "ok", f"It agrees with the stored state of every submission ({checked})."
