"""Datasets, their revisions, and their cases."""

import contextlib
import json
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

import asyncpg

from service.errors import Conflict, NotFound, Outage
from service.evaluations.cases import NumberedCase
from service.evaluations.datasets import Dataset, Sample
from service.evaluations.store.drafts import DRAFT_LIFE
from service.store import outbox, requests
from service.store.database import Connection, Store
from service.store.json_text import model_json
from service.store.queries import Queries
from statemachine.events import DatasetChanged
from statemachine.inputs.limits import PAGE_BYTES

_sql = Queries(__file__)


def no_dataset(name: str) -> NotFound:
    return NotFound.listed("dataset", name, "modelyard datasets list")


def _dataset(rows: Sequence[asyncpg.Record]) -> Dataset | None:
    return Dataset(**rows[0]) if rows else None


def _case(row: asyncpg.Record) -> NumberedCase:
    return NumberedCase(number=row["number"], **json.loads(row["body"]))


@dataclass(frozen=True)
class Edit:
    """The transaction that changes one dataset."""

    _connection: Connection
    name: str
    present: Dataset | None

    async def is_repeat(self, key: requests.RequestKey, request: str) -> bool:
        return await requests.is_repeat(self._connection, key, request)

    async def count_owned(self, owner: str) -> int:
        return int(await _sql.count_owned.value(self._connection, owner=owner))

    async def gates_using(self, owner: str | None) -> list[str]:
        rows = await _sql.gates_using(self._connection, name=self.name, owner=owner)
        return [name for [name] in rows]

    async def publish(
        self, draft: int, owner: str | None, sample: Sample | None, actor: str, change: str
    ) -> Dataset:
        if not await _sql.publish(
            self._connection,
            draft=draft,
            draft_life=DRAFT_LIFE,
            name=self.name,
            revision=self.present.revision + 1 if self.present else 1,
            owner=owner,
            sample=sample and model_json(sample),
            actor=actor,
        ):
            raise Conflict("The uploaded cases have expired. Send them again.")
        return await self._announce(change, actor)

    async def share(self, developers: Sequence[str], with_judge: bool, actor: str) -> Dataset:
        await _sql.share(
            self._connection, name=self.name, shared_with=developers, shared_with_judge=with_judge
        )
        return await self._announce("shared", actor)

    async def delete(self, actor: str) -> Dataset:
        deleted = await self._announce("deleted", actor)
        await _sql.delete(self._connection, name=self.name)
        return deleted

    async def _announce(self, change: str, actor: str) -> Dataset:
        dataset = _dataset(await _sql.find(self._connection, name=self.name, revision=None))
        assert dataset
        endpoint = dataset.sample and dataset.sample.endpoint
        told = vars(dataset) | {"change": change, "endpoint": endpoint, "actor": actor}
        await outbox.append(self._connection, [DatasetChanged(**told)])
        return dataset


class DatasetStore(Store):
    async def find(self, name: str, revision: int | None = None) -> Dataset | None:
        """The newest revision, unless one is named."""
        return _dataset(await _sql.find(self._database, name=name, revision=revision))

    async def get(self, name: str, revision: int | None = None) -> Dataset:
        if found := await self.find(name, revision):
            return found
        if revision is not None and (newest := await self.find(name)):
            message = f"The dataset {name} has the revisions 1 to {newest.revision}."
            raise NotFound(message, str(revision))
        raise no_dataset(name)

    async def find_by_id(self, revision_id: int) -> Dataset | None:
        return _dataset(await _sql.find_by_id(self._database, revision_id=revision_id))

    async def cases(self, revision_id: int, after: int = 0, limit: int = 100) -> list[NumberedCase]:
        """The next cases by number, up to about 1 MiB of them. Only the last page is empty."""
        return list(map(_case, await self._page(revision_id, after, limit)))

    async def cases_as_json(
        self, revision_id: int, after: int, limit: int
    ) -> AsyncIterator[list[str]]:
        """A page at a time."""
        while limit and (rows := await self._page(revision_id, after, min(limit, 1000))):
            yield [f'{{"number":{number},{body[1:]}' for number, body in rows]
            after, limit = rows[-1]["number"], limit - len(rows)
        if not await self.find_by_id(revision_id):  # Or a part would pass for the whole.
            raise Outage("The dataset was deleted while it was being read.")

    async def _page(self, revision_id: int, after: int, limit: int) -> list[asyncpg.Record]:
        return await _sql.cases(
            self._database, revision_id=revision_id, after=after, limit=limit, most_bytes=PAGE_BYTES
        )

    async def cases_numbered(self, revision_id: int, numbers: Sequence[int]) -> list[NumberedCase]:
        rows = await _sql.cases_numbered(self._database, revision_id=revision_id, numbers=numbers)
        return list(map(_case, rows))

    async def all(self) -> list[Dataset]:
        """The newest revision of each."""
        return [Dataset(**row) for row in await _sql.newest(self._database)]

    async def history(self, name: str, before: int, limit: int) -> list[Dataset]:
        rows = await _sql.history(self._database, name=name, before=before, limit=limit)
        return [Dataset(**row) for row in rows]

    @contextlib.asynccontextmanager
    async def editing(self, name: str) -> AsyncIterator[Edit]:
        async with self._database.transaction() as connection:
            await _sql.lock(connection)
            present = _dataset(await _sql.find(connection, name=name, revision=None))
            yield Edit(connection, name, present)
