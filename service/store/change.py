"""The transaction in which the DeploymentManager changes submissions, any number at once."""

import contextlib
from collections import Counter
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from service.errors import NotFound
from service.store import outbox, requests, tasks
from service.store.database import Connection, Database
from service.store.json_text import model_json
from service.store.requests import Earlier, RequestKey
from statemachine import ids
from statemachine.decide import CancelTask, Decision, StartTask
from statemachine.events import EVENT_TYPES, StageOutcome, StageRequested
from statemachine.lifecycle import Status
from statemachine.submission import Submission

_LIVE = (Status.PENDING, Status.DEPLOYED)
_DEVELOPER_LOCKS = 1

# Submissions are locked in the order of their ids, and all of them before any of their tasks.
_LOCK_WITH_OUTCOMES = """
    WITH locked AS MATERIALIZED (
        SELECT id, record, traceparent FROM submissions WHERE id = ANY ($1)
        ORDER BY id FOR NO KEY UPDATE
    ), taken AS (
        UPDATE tasks SET applied = true
        WHERE submission_id = ANY (ARRAY(SELECT id FROM locked))
            AND outcome IS NOT NULL AND NOT applied
        RETURNING submission_id, outcome_type, outcome
    )
    SELECT *, clock_timestamp() AS now FROM taken JOIN locked ON id = submission_id
"""

# Follows a statement that writes the records. Attempts are numbered on from the stage's earlier
# tasks, since they name S3 prefixes.
_CARRY_OUT = f"""
    started AS (
        INSERT INTO tasks (submission_id, number, stage, traceparent, attempt)
        SELECT *, (
            SELECT coalesce(max(attempt), 0) FROM tasks
            WHERE submission_id = new.submission_id AND stage = new.stage
        )
        FROM unnest($1::text[], $2::integer[], $3::text[], $4::text[])
            AS new (submission_id, number, stage, traceparent)
        RETURNING submission_id, number, stage, attempt + 1 AS attempt, traceparent
    )
    {outbox.INSERT}
    SELECT * FROM unnest($5::text[], $6::text[], $7::text[]::jsonb[], $8::text[])
    UNION ALL
    SELECT submission_id, '{StageRequested.type}', {tasks.EVENT_DATA}, traceparent FROM started
"""

_INSERT = f"""
    WITH inserted AS (
        INSERT INTO submissions (id, state, status, record, teardown_at, traceparent,
            resource_name, developer_uid, hf_token)
        SELECT * FROM unnest($9::text[], $10::text[], $11::text[], $12::text[]::jsonb[],
            $13::timestamptz[], $14::text[], $15::text[], $16::text[], $17::bytea[])
    ), {_CARRY_OUT}
"""

# Not a join, which a plan made for a small table would answer by reading all of it.
_UPDATE = f"""
    WITH updated AS (
        UPDATE submissions SET (state, status, record, teardown_at, traceparent, hf_token) = (
            SELECT ($10::text[])[n], ($11::text[])[n], ($12::text[])[n]::jsonb,
                ($13::timestamptz[])[n], ($14::text[])[n],
                CASE WHEN $10[n] <> 'torndown' THEN hf_token END
            FROM array_position($9::text[], id) AS n
        ), version = version + 1, updated_at = clock_timestamp()
        WHERE id = ANY ($9)
    ), {_CARRY_OUT}
"""


@dataclass(frozen=True)
class Locked:
    submission: Submission
    traceparent: str | None
    """Of the last request about it."""
    now: datetime
    """By the database's clock, the one that all processes share."""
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
        query = "SELECT record FROM submissions WHERE id = $1"
        return Submission.model_validate(await self._connection.fetchval(query, submission_id))

    async def lock(self, submission_id: str) -> Locked:
        row = await self._connection.fetchrow(
            "SELECT record, traceparent, clock_timestamp(), hf_token FROM submissions"
            " WHERE id = $1 FOR NO KEY UPDATE",
            submission_id,
        )
        if row is None:
            raise NotFound.submission(submission_id)
        return Locked(Submission.model_validate(row[0]), row[1], row[2], row[3])

    async def lock_with_outcomes(self, submission_ids: Collection[str]) -> list[Locked]:
        """Those that have outcomes waiting, which count as applied once this commits."""
        found: dict[str, Locked] = {}
        for row in await self._connection.fetch(_LOCK_WITH_OUTCOMES, list(submission_ids)):
            if row["id"] not in found:
                submission = Submission.model_validate(row["record"])
                found[row["id"]] = Locked(submission, row["traceparent"], row["now"])
            outcome = EVENT_TYPES[row["outcome_type"]].model_validate(row["outcome"])
            assert isinstance(outcome, StageOutcome)
            found[row["id"]].outcomes.append(outcome)
        return list(found.values())

    async def count_live(self, developers: Collection[str]) -> Counter[str]:
        """Holds the developers' locks, so that two requests can't both take the last place."""
        if not developers:
            return Counter()
        await self._connection.execute(
            """SELECT pg_advisory_xact_lock($1, key) FROM (
                   SELECT DISTINCT hashtext(name) AS key FROM unnest($2::text[]) name ORDER BY 1
               ) keys""",
            *(_DEVELOPER_LOCKS, list(developers)),
        )
        rows = await self._connection.fetch(
            """SELECT name, (
                   SELECT count(*) FROM submissions WHERE developer_uid = name AND status = ANY ($2)
               ) FROM unnest($1::text[]) name""",
            *(list(developers), _LIVE),
        )
        return Counter({row["name"]: row["count"] for row in rows})

    async def next_ids(self, repos: Sequence[str]) -> tuple[list[str], datetime]:
        stems = [ids.resource_name(ids.slug(repo)) for repo in repos]
        rows = await self._connection.fetch(
            """INSERT INTO versions
               SELECT stem, count(*) FROM unnest($1::text[]) stem GROUP BY stem ORDER BY stem
               ON CONFLICT (stem) DO UPDATE SET last = versions.last + excluded.last
               RETURNING stem, last, clock_timestamp()""",
            stems,
        )
        last, later, made = {stem: last for stem, last, _ in rows}, Counter(stems), []
        for repo, stem in zip(repos, stems, strict=True):
            later[stem] -= 1
            made.append(ids.submission_id(repo, last[stem] - later[stem]))
        return made, rows[-1][2]

    async def insert(self, made: Sequence[Traced], sealed_tokens: Sequence[bytes | None]) -> None:
        submissions = [traced.decision.submission for traced in made]
        names = [submission.resource_name for submission in submissions]
        developers = [submission.spec.developer_uid for submission in submissions]
        await self._write(_INSERT, made, names, developers, sealed_tokens)

    async def update(self, made: Sequence[Traced]) -> None:
        """Of several decisions about one submission, the last gives its record."""
        if made:
            await self._write(_UPDATE, made)

    async def _write(self, statement: str, made: Sequence[Traced], *more: object) -> None:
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
        await self._connection.execute(
            statement, *_columns(starts, 4), *_columns(events, 4), *_columns(rows, 6), *more
        )
        if cancels:
            await tasks.cancel(self._connection, cancels)
        self.written += made


def _columns(rows: Sequence[tuple[object, ...]], width: int) -> list[list[object]]:
    return [[row[n] for row in rows] for n in range(width)]


@contextlib.asynccontextmanager
async def begin_change(database: Database) -> AsyncIterator[Change]:
    async with database.pipeline.transaction() as connection:
        yield Change(connection)
