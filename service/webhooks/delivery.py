"""Sends each webhook its events, one at a time and in the log's order.

A webhook has one job, which is started whenever events are due and ends when the cursor has caught
up or an attempt has failed. Nothing is queued: what is still to be sent is the rest of the log.

An event is skipped only if the fault is shown to lie with it: the receiver has kept refusing it,
takes a later one, and then refuses it again. A receiver that is down therefore misses nothing.
"""

import contextlib
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta

import aiohttp
import structlog

from service.errors import Outage
from service.formats.envelope import CloudEvent
from service.jobs.args import JobArgs, JobStatus
from service.jobs.runner import Job, JobWorker
from service.jobs.store import Done, JobStore
from service.log.operations.events import visible_to
from service.log.store.event_filter import EventFilter
from service.log.store.events import EventLog
from service.security.token_cipher import TokenCipher
from service.settings import Settings
from service.store.database import Database
from service.webhooks.replies import FAILING_AFTER, DeliveryFailure
from service.webhooks.selection import selects, types_of
from service.webhooks.sender import TIMEOUT, Sender, Undelivered, require_key
from service.webhooks.store.webhooks import JOB_PREFIX, Subscriber, WebhookStore
from stages import outbound
from stages.backoff import Backoff
from statemachine.events import (
    FeedbackRecorded,
    WebhookFailing,
    WebhookRecovered,
    WebhookSkipped,
    WebhookTested,
)

log = structlog.get_logger()

_POLL_S = 0.5
_PAGE_EVENTS, _PAGE_BYTES = 100, 2**20


class DeliveryArgs(JobArgs):
    kind = "webhook"

    name: str

    @staticmethod
    def event(job_id: str, status: JobStatus, reason: str, actor: str) -> None:
        """An event for each delivery would need a delivery of its own."""


class Deliveries:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._store, self._log = WebhookStore(database), EventLog(database)
        self._jobs, self._settings = JobStore(database, DeliveryArgs), settings
        self._sender = Sender(TokenCipher(settings.secret_key), settings)

    async def run(self) -> None:
        worker = JobWorker(self._jobs, self._deliver, self._settings)
        await worker.run_concurrently(self._enqueue_due, _POLL_S)

    async def _enqueue_due(self) -> None:
        for name, owner in await self._store.due():
            await self._jobs.repeat(JOB_PREFIX + name, DeliveryArgs(name=name), owner)

    async def _deliver(self, job: Job[DeliveryArgs]) -> Done:
        async with outbound.session(TIMEOUT) as session:
            while (hook := await self._store.find(job.args.name)) and hook.is_due:
                if not await self._deliver_page(session, hook):
                    break
        return Done("nothing more is due")

    async def _deliver_page(self, session: aiohttp.ClientSession, hook: Subscriber) -> bool:
        """Returns whether to go on."""
        head, event = await self._log.head(), None
        try:
            require_key(hook)
            with _mistakes_shown(hook):
                page, more = await self._page(hook, hook.position, head)
            for event in page:
                # A change, a deletion or a revoked key counts from the very next event.
                if await self._store.find(hook.name) != hook:
                    return True
                try:
                    await self._send(session, hook, event)
                except Undelivered as error:
                    if not (
                        self._is_suspect(hook, event, error)
                        and await self._get_past(session, hook, event, head)
                    ):
                        raise
                    return True
                hook = await self._advance(hook, event.position)
        except Undelivered as error:
            await self._back_off(hook, error, event.position if event else None)
            return False
        await self._advance(hook, max(more or head, hook.position))
        return more is not None

    async def _page(
        self, hook: Subscriber, after: int, head: int
    ) -> tuple[list[CloudEvent], int | None]:
        where = visible_to(hook.reader, EventFilter(types=types_of(hook.types)))
        page, more = await self._log.page(after, head, where, _PAGE_EVENTS, _PAGE_BYTES)
        return await self._wanted(hook, page), more

    async def _send(
        self, session: aiohttp.ClientSession, hook: Subscriber, event: CloudEvent
    ) -> None:
        with _mistakes_shown(hook):
            await self._sender.send(session, hook, event)

    def _is_suspect(self, hook: Subscriber, event: CloudEvent, error: Undelivered) -> bool:
        """Any other failure than a refusal of the body is at first taken for an outage."""
        failure = hook.failure
        if not (failure and hook.failing) or failure.position != event.position:
            return False
        if error.retry_after_s or str(error) != failure.reason:
            return False
        patience = timedelta(seconds=self._settings.outage_patience_s)
        return error.blames_body or datetime.now(UTC) - failure.since >= patience

    async def _get_past(
        self, session: aiohttp.ClientSession, hook: Subscriber, event: CloudEvent, head: int
    ) -> bool:
        """Returns whether the receiver took a later event, and the cursor has moved."""
        assert hook.failure
        # The next event may be refused too, so each attempt also tries one further on.
        later = await self._following(hook, event, head, hook.failure.attempts % _PAGE_EVENTS + 1)
        for witness in later[:1] + later[1:][-1:]:
            with contextlib.suppress(Undelivered):
                await self._send(session, hook, witness)
                break
        else:
            return False
        position = witness.position if witness is later[0] else event.position
        try:
            await self._send(session, hook, event)
        except Undelivered as error:
            if str(error) != hook.failure.reason:
                return False
            skipped = WebhookSkipped(name=hook.name, position=event.position, reason=str(error))
            await self._advance(hook, position, skipped)
        else:
            await self._advance(hook, position)
        return True

    async def _following(
        self, hook: Subscriber, event: CloudEvent, head: int, most: int
    ) -> list[CloudEvent]:
        found: list[CloudEvent] = []
        after: int | None = event.position
        while after is not None and len(found) < most:
            page, after = await self._page(hook, after, head)
            found += page
        return found[:most]

    async def _wanted(self, hook: Subscriber, page: Sequence[CloudEvent]) -> list[CloudEvent]:
        wanted = [e for e in page if selects(hook.types, e) and not _is_about_delivery_to(hook, e)]
        if not hook.only:
            return wanted
        ids = await self._store.matching(hook.only, set(filter(None, map(_submission_of, wanted))))
        return [event for event in wanted if _submission_of(event) in ids]

    async def _advance(self, hook: Subscriber, position: int, *news: WebhookSkipped) -> Subscriber:
        recovered = [WebhookRecovered(name=hook.name)] if hook.failing else []
        await self._store.note_attempt(hook, position, None, 0, [*news, *recovered])
        return hook.model_copy(update={"position": position, "failure": None})

    async def _back_off(self, hook: Subscriber, error: Undelivered, position: int | None) -> None:
        earlier = hook.failure.attempts if hook.failure else 0
        failure = DeliveryFailure(
            reason=str(error),
            since=hook.failure.since if hook.failure else datetime.now(UTC),
            attempts=earlier + 1,
            position=position,
        )
        backoff = Backoff.between_attempts(self._settings.retry_delay_s)
        delay_s = max(backoff.delay_s(earlier), error.retry_after_s)
        is_news = failure.attempts == FAILING_AFTER
        news = [WebhookFailing(name=hook.name, reason=failure.reason)] if is_news else []
        await self._store.note_attempt(hook, hook.position, failure, delay_s, news)


@contextlib.contextmanager
def _mistakes_shown(hook: Subscriber) -> Iterator[None]:
    """Left to the job's own retries, one would stall the webhook where nobody looks."""
    try:
        yield
    except (Outage, Undelivered):
        raise
    except Exception:
        log.exception("a delivery raised", webhook=hook.name)
        raise Undelivered("Modelyard could not send it. The worker's log says why.") from None


def _submission_of(event: CloudEvent) -> str | None:
    return event.data.get("model") if event.type == FeedbackRecorded.type else event.subject


def _is_about_delivery_to(hook: Subscriber, event: CloudEvent) -> bool:
    """It has had its test already, and if it is unsteady it would hear so without end."""
    is_about_delivery = event.type in (
        WebhookTested.type,
        WebhookFailing.type,
        WebhookRecovered.type,
    )
    return is_about_delivery and event.data["name"] == hook.name
