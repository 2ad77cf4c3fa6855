"""The transaction in which the DeploymentManager changes submissions, any number at once."""

import contextlib
import functools
import json
from collections import Counter
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from service.errors import NotFound
from service.gateway.store.endpoints import endpoints_using
from service.manager.places import Places
from service.store import requests
from service.store.database import Connection, Database
from service.store.json_text import model_json
from service.store.queries import Queries, Query
from service.store.requests import Earlier, RequestKey
from service.worker.store import tasks
from statemachine import ids
from statemachine.decide import Decision
from statemachine.events import EVENT_TYPES, StageOutcome
from statemachine.gates.gate import Gate
from statemachine.gates.kinds import stored_gates
from statemachine.inputs.spec import Spec
from statemachine.step import CancelTask, StartTask
from statemachine.submission import Submission

_sql = Queries(__file__)

# The arrays in which `insert` and `update` take their rows.
_RECORD_COLUMNS = ("ids", "states", "statuses", "records", "teardown_times", "traces")
_TASK_COLUMNS = ("task_owners", "task_numbers", "task_stages", "task_traces")
_EVENT_COLUMNS = ("event_owners", "event_types", "event_data", "event_traces")


@dataclass(frozen=True)
class Locked:
    submission: Submission
    traceparent: str | None
    """Of the last request about it."""
    now: datetime
    """By the database's clock, the one that all processes share."""
    gates: tuple[int, tuple[Gate, ...]]
    """The operators' and its developer's, after the sum of the two lists' revisions."""
    sealed_token: bytes | None = None
    outcomes: list[StageOutcome] = field(default_factory=list)


@dataclass(frozen=True)
class Traced:
    """A decision, and the request that led to it."""

    decision: Decision
    traceparent: str | None


class Change:
    """One transaction. Locks are taken in this order: request, submission, developer, version."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.written: list[Traced] = []

    async def register(self, fingerprints: Mapping[RequestKey, str]) -> dict[RequestKey, Earlier]:
        return await requests.register_all(self._connection, fingerprints)

    async def answer(self, submission_ids: Mapping[RequestKey, str]) -> None:
        await requests.answer_all(self._connection, submission_ids)

    async def forget(self, key: RequestKey) -> None:
        await requests.forget(self._connection, key)

    async def read(self, submission_id: str) -> Submission:
        return Submission.model_validate(await _sql.read.value(self._connection, id=submission_id))

    async def lock(self, submission_id: str) -> Locked:
        rows = await _sql.lock(self._connection, id=submission_id)
        if not rows:
            raise NotFound.submission(submission_id)
        [[record, traceparent, now, sealed_token, gates]] = rows
        return Locked(
            Submission.model_validate(record), traceparent, now, _gates(gates), sealed_token
        )

    async def lock_with_outcomes(self, submission_ids: Collection[str]) -> list[Locked]:
        """Those that have outcomes waiting, which count as applied once this commits."""
        found: dict[str, Locked] = {}
        for row in await _sql.lock_with_outcomes(self._connection, ids=list(submission_ids)):
            if row["id"] not in found:
                submission = Submission.model_validate(row["record"])
                found[row["id"]] = Locked(
                    submission, row["traceparent"], row["now"], _gates(row["gates"])
                )
            outcome = EVENT_TYPES[row["outcome_type"]].model_validate(row["outcome"])
            assert isinstance(outcome, StageOutcome)
            found[row["id"]].outcomes.append(outcome)
        return list(found.values())

    async def endpoints_using(self, submission_id: str) -> tuple[str, ...]:
        """The answer holds for as long as the submission is locked."""
        return (await endpoints_using(self._connection, [submission_id])).get(submission_id, ())

    async def places(self, specs: Sequence[Spec], most: int) -> Places:
        return await Places(self._connection, most).lock({spec.developer_uid for spec in specs})

    async def next_ids(self, repos: Sequence[str]) -> tuple[list[str], datetime]:
        stems = [ids.resource_name(ids.slug(repo)) for repo in repos]
        rows = await _sql.take_versions(self._connection, stems=stems)
        last, later, made = {stem: last for stem, last, _ in rows}, Counter(stems), []
        for repo, stem in zip(repos, stems, strict=True):
            later[stem] -= 1
            made.append(ids.submission_id(repo, last[stem] - later[stem]))
        return made, rows[-1][2]

    async def insert(self, made: Sequence[Traced], sealed_tokens: Sequence[bytes | None]) -> None:
        submissions = [traced.decision.submission for traced in made]
        await self._write(
            _sql.insert,
            made,
            resource_names=[submission.resource_name for submission in submissions],
            developers=[submission.spec.developer_uid for submission in submissions],
            sealed_tokens=sealed_tokens,
        )

    async def update(self, made: Sequence[Traced]) -> None:
        """Of several decisions about one submission, the last gives its record."""
        if made:
            await self._write(_sql.update, made)

    async def replace_token(self, submission_id: str, sealed_token: bytes | None) -> None:
        await _sql.replace_token(self._connection, id=submission_id, sealed_token=sealed_token)

    async def _write(self, query: Query, made: Sequence[Traced], **more: object) -> None:
        starts, cancels, events, records = [], [], [], {}
        for traced in made:
            (submission, announced, orders), trace = traced.decision, traced.traceparent
            name = submission.submission_id
            records[name] = submission, trace
            events += [(name, e.type, model_json(e, redacted=True), trace) for e in announced]
            starts += [(name, o.number, o.stage, trace) for o in orders if isinstance(o, StartTask)]
            cancels += [(name, order.number) for order in orders if isinstance(order, CancelTask)]
        rows = [
            (name, s.state, s.status, model_json(s), s.teardown_at, trace)
            for name, (s, trace) in records.items()
        ]
        await query(
            self._connection,
            **_columns(_RECORD_COLUMNS, rows),
            **_columns(_TASK_COLUMNS, starts),
            **_columns(_EVENT_COLUMNS, events),
            **more,
        )
        if cancels:
            await tasks.cancel(self._connection, cancels)
        self.written += made


@functools.lru_cache(64)
def _gates(text: str) -> tuple[int, tuple[Gate, ...]]:
    lists = json.loads(text)
    gates = stored_gates(item for _, items in lists for item in items)
    return sum(revision for revision, _ in lists), gates


def _columns(names: Sequence[str], rows: Sequence[tuple[object, ...]]) -> dict[str, list[object]]:
    return {name: [row[n] for row in rows] for n, name in enumerate(names)}


@contextlib.asynccontextmanager
async def begin_change(database: Database) -> AsyncIterator[Change]:
    async with database.pipeline.transaction() as connection:
        yield Change(connection)
