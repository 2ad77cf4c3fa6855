"""Endpoints, as numbered revisions."""

import contextlib
from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass
from datetime import datetime

import asyncpg

from service.gateway.replies import Endpoint
from service.store import outbox, requests
from service.store.database import Connection, Database
from service.store.json_text import model_json
from service.store.queries import Executor, Queries
from statemachine.events import EndpointChanged
from statemachine.inputs.endpoints import EndpointConfig
from statemachine.lifecycle import Status
from statemachine.submission import Submission

_sql = Queries(__file__)

NEWEST = 2**31 - 1


def _endpoint(row: asyncpg.Record) -> Endpoint:
    config = row["config"] or {"routes": (), "deleted": True}
    columns = "name", "owner", "revision", "actor", "reason", "time", "route_developers"
    return Endpoint(**config, **{column: row[column] for column in columns})


async def endpoints_using(
    executor: Executor, submission_ids: Collection[str]
) -> dict[str, tuple[str, ...]]:
    rows = await _sql.using(executor, ids=list(submission_ids)) if submission_ids else []
    return {submission_id: tuple(names) for submission_id, names in rows}


async def owner_at(executor: Executor, name: str, moment: datetime | None) -> str | None:
    owner: str | None = await _sql.owner_at.value(executor, name=name, moment=moment)
    return owner


async def _history(executor: Executor, name: str, through: int, limit: int) -> list[Endpoint]:
    rows = await _sql.history(executor, name=name, through=through, limit=limit)
    return list(map(_endpoint, rows))


@dataclass(frozen=True)
class Edit:
    """The transaction that writes one endpoint's next revision."""

    connection: Connection
    name: str
    present: Endpoint | None
    owner: str | None
    """That of the next revision."""

    async def revision(self, number: int) -> Endpoint | None:
        found = await _history(self.connection, self.name, number, 1)
        return found[0] if found and found[0].revision == number else None

    async def is_repeat(self, key: requests.RequestKey, request: str) -> bool:
        return await requests.is_repeat(self.connection, key, request)

    async def hold(self, submission_ids: Collection[str]) -> dict[str, Status]:
        rows = await _sql.lock_members(self.connection, ids=list(submission_ids))
        return {name: Status(status) for name, status in rows}

    async def models(self, submission_ids: Collection[str]) -> list[Submission]:
        rows = await _sql.members(self.connection, ids=list(submission_ids))
        return [Submission.model_validate_json(record) for [record] in rows]

    async def claims(self, owner: str) -> tuple[int, bool]:
        """The developer's count of endpoints, and whether others' models or keys have the name."""
        await _sql.lock_owner(self.connection, owner=owner)
        [[count, is_claimed]] = await _sql.claims(self.connection, owner=owner, name=self.name)
        return count, is_claimed

    async def write(self, config: EndpointConfig | None, actor: str, reason: str) -> Endpoint:
        number = self.present.revision + 1 if self.present else 1
        [row] = await _sql.add(
            self.connection,
            name=self.name,
            revision=number,
            config=config and model_json(config),
            members=config.members if config else [],
            actor=actor,
            reason=reason,
            owner=self.owner,
        )
        changed = EndpointChanged(
            name=self.name,
            revision=number,
            config=config,
            owner=self.owner,
            actor=actor,
            reason=reason,
        )
        await outbox.append(self.connection, [changed])
        return _endpoint(row)


class EndpointStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def live(self) -> list[Endpoint]:
        return list(map(_endpoint, await _sql.live(self._database)))

    async def deleted(self, limit: int) -> list[Endpoint]:
        return list(map(_endpoint, await _sql.deleted(self._database, limit=limit)))

    async def services(self, submission_ids: Collection[str]) -> dict[str, set[str]]:
        rows = await _sql.services(self._database, ids=list(submission_ids))
        return {submission_id: set(names) for submission_id, names in rows}

    async def history(self, name: str, through: int = NEWEST, limit: int = 1) -> list[Endpoint]:
        return await _history(self._database, name, through, limit)

    async def find(self, name: str) -> Endpoint | None:
        """Its present revision, unless it is deleted."""
        return next((each for each in await self.history(name) if not each.deleted), None)

    async def using(self, submission_ids: Collection[str]) -> dict[str, tuple[str, ...]]:
        return await endpoints_using(self._database, submission_ids)

    async def owners(self, names: Collection[str]) -> dict[str, str | None]:
        """A deleted endpoint is among them, and a name that none has had is not."""
        rows = await _sql.owners(self._database, names=list(names))
        return {row["name"]: row["owner"] for row in rows}

    @contextlib.asynccontextmanager
    async def editing(self, name: str) -> AsyncIterator[Edit]:
        async with self._database.transaction() as connection:
            found = await _history(
                connection, name, await _sql.lock.value(connection, name=name), 1
            )
            present = found[0] if found else None
            yield Edit(connection, name, present, present.owner if present else None)
