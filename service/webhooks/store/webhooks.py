"""Webhooks, each with its cursor in the log."""

import contextlib
from collections.abc import AsyncIterator, Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta

from service.log.store.pruning import PRUNED_TYPES
from service.security.access import Key, Role
from service.store import outbox
from service.store.database import Connection, Database
from service.store.json_text import model_json
from service.store.queries import Executor, Queries
from service.webhooks.replies import DeliveryFailure, Webhook
from service.webhooks.selection import SELECTORS, types_of
from statemachine.events import Event, WebhookChanged
from statemachine.inputs.only import Only
from statemachine.inputs.spec import Spec

_sql = Queries(__file__)

JOB_PREFIX = "webhook-"


class Subscriber(Webhook):
    """A webhook with what only its delivery may know."""

    operator: str | None
    sealed_url: bytes
    sealed_secret: bytes | None
    dashboard_url: str
    is_due: bool = True
    """False while it backs off."""
    has_key: bool = True
    """Whether its owner still has a key that could have set it."""

    @property
    def shown(self) -> Webhook:
        return Webhook(**vars(self))

    @property
    def reader(self) -> Key:
        """It reads the log and names URLs with the rights of this key."""
        role = Role.DEVELOPER if self.owner else Role.OPERATOR
        return Key(id=JOB_PREFIX + self.name, name=self.owner or "operator", role=role)


async def _read(executor: Executor, name: str | None, owner: str | None) -> list[Subscriber]:
    rows = await _sql.read(executor, name=name, owner=owner)
    return [Subscriber(**row, signed=row["sealed_secret"] is not None) for row in rows]


@dataclass(frozen=True)
class Edit:
    """A transaction in which nobody else sets or deletes a webhook."""

    _connection: Connection
    before: Subscriber | None

    async def count_owned(self, owner: str | None) -> int:
        return int(await _sql.count_owned.value(self._connection, owner=owner))

    async def save(self, hook: Subscriber, head: int, event: WebhookChanged) -> Subscriber:
        await _sql.save(
            self._connection,
            name=hook.name,
            revision=hook.revision,
            owner=hook.owner,
            operator=hook.operator,
            format=hook.format,
            types=hook.types,
            only=hook.only and hook.only.model_dump(),
            host=hook.host,
            url=hook.url,
            sealed_url=hook.sealed_url,
            sealed_secret=hook.sealed_secret,
            dashboard_url=hook.dashboard_url,
            wants_pruned_types=not set(PRUNED_TYPES).isdisjoint(types_of(hook.types)),
            head=head,
            earlier_types=types_of(self.before.types if self.before else ()),
        )
        return await self._logged(event)

    async def resume(self, after: int | None, event: WebhookChanged) -> Subscriber:
        await _sql.resume(self._connection, name=event.name, after=after)
        return await self._logged(event)

    async def delete(self, event: WebhookChanged) -> None:
        await _sql.delete(self._connection, name=event.name)
        await outbox.append(self._connection, [event])

    async def _logged(self, event: WebhookChanged) -> Subscriber:
        await outbox.append(self._connection, [event])
        return (await _read(self._connection, event.name, None))[0]


@dataclass(frozen=True)
class WebhookStore:
    _database: Database

    async def find(self, name: str) -> Subscriber | None:
        return next(iter(await _read(self._database, name, None)), None)

    async def owned_by(self, owner: str | None) -> list[Subscriber]:
        """With no owner, all of them."""
        return await _read(self._database, None, owner)

    @contextlib.asynccontextmanager
    async def editing(self, name: str) -> AsyncIterator[Edit]:
        async with self._database.transaction() as connection:
            await _sql.lock(connection)
            yield Edit(connection, next(iter(await _read(connection, name, None)), None))

    async def due(self) -> list[tuple[str, str]]:
        """The name and the owner of each webhook that needs its job started."""
        if not await _sql.number_events(self._database):
            return []
        pairs = [(selector, name) for selector, names in SELECTORS.items() for name in names]
        selectors, types = zip(*pairs, strict=True)
        rows = await _sql.due(
            self._database, selectors=selectors, types=types, job_prefix=JOB_PREFIX
        )
        return [(name, owner) for name, owner in rows]

    async def matching(self, only: Only, submission_ids: Collection[str]) -> set[str]:
        rows = await _sql.specs(self._database, ids=list(submission_ids))
        return {row["id"] for row in rows if only.matches(Spec.model_construct(**row))}

    async def note_attempt(
        self,
        hook: Subscriber,
        position: int,
        failure: DeliveryFailure | None,
        delay_s: float,
        news: Sequence[Event],
    ) -> None:
        """Does nothing if the webhook has been changed or moved since it was read."""
        async with self._database.transaction(writes_events=bool(news)) as connection:
            noted = await _sql.note_attempt(
                connection,
                name=hook.name,
                revision=hook.revision,
                read_at=hook.position,
                position=position,
                failure=failure and model_json(failure),
                delay=timedelta(seconds=delay_s),
            )
            if noted and news:
                await outbox.append(connection, news)
