"""Reads what the ratings and the leaderboard are made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from service.arena.policy import Contender
from service.arena.results import Results
from service.store import outbox, requests
from service.store.database import Database
from statemachine.events import RetirementProposed
from statemachine.lifecycle import Status
from statemachine.record import size_label
from statemachine.submission import Submission

_CHUNK = 125_000
# A Python object for each of a million rows would hold the event loop up for seconds.
_PACKED = """
    SELECT string_agg(
        int8send(a.number) || int8send(b.number) || timestamptz_send(recorded_at)
            || winner::"char"::text::bytea, '')
    FROM battle_results JOIN submissions a ON a.id = model_a JOIN submissions b ON b.id = model_b
    WHERE position > $1 AND position <= $2
"""
_ROW = np.dtype([("a", ">i8"), ("b", ">i8"), ("microseconds", ">i8"), ("winner", "S1")])
_POSTGRES_EPOCH_US = 946_684_800 * 10**6


@dataclass(frozen=True)
class Entrant:
    """As much of a submission as the leaderboard filters by."""

    submission_id: str
    developer_uid: str
    status: Status


class RatingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def head(self) -> int:
        [[head]] = await self._database.fetch("SELECT max(position) FROM battle_results")
        return int(head or 0)

    async def between(self, after: int, through: int) -> list[Results]:
        found = []
        for start in range(after, through, _CHUNK):
            [[packed]] = await self._database.fetch(_PACKED, start, min(start + _CHUNK, through))
            rows = np.frombuffer(packed or b"", _ROW)
            points = (rows["winner"] == b"a") + (rows["winner"] == b"t") / 2
            time = (rows["microseconds"] + _POSTGRES_EPOCH_US) / 1e6
            found.append(Results.of(rows["a"], rows["b"], points, time))
        return found

    async def ids(self) -> dict[int, str]:
        rows = await self._database.fetch("SELECT number, id FROM submissions")
        return {row["number"]: row["id"] for row in rows}

    async def contenders(self) -> list[Contender]:
        rows = await self._database.fetch(
            """SELECT number, id, record ->> 'deployed_at', record -> 'pinned' = 'true'
               FROM submissions WHERE status = $1 ORDER BY number""",
            Status.DEPLOYED,
        )
        return [
            Contender(number, name, datetime.fromisoformat(at) if at else None, bool(pinned))
            for number, name, at, pinned in rows
        ]

    async def entrants(self, rated: Sequence[str]) -> list[Entrant]:
        """Those, and whatever is deployed, oldest first."""
        rows = await self._database.fetch(
            """SELECT id, developer_uid, status FROM submissions
               WHERE status = $1 OR id IN (SELECT unnest($2::text[])) ORDER BY number""",
            *(Status.DEPLOYED, rated),
        )
        return [Entrant(name, developer, Status(status)) for name, developer, status in rows]

    async def matching(self, text: str | None, size: str | None) -> set[str]:
        """Submissions with the text in their id, repo or name, and of that `model_size`."""
        rows = await self._database.fetch(
            """SELECT id, (record #>> '{preflight,model,num_parameters}')::bigint FROM submissions
               WHERE position(lower($1) IN lower(concat_ws(' ', id,
                   record #>> '{spec,model_repo}', record #>> '{spec,model_name}'))) > 0""",
            text or "",
        )
        return {
            name
            for name, parameters in rows
            if size is None or (parameters and size_label(parameters) == size.strip().upper())
        }

    async def submissions(self, ids: Sequence[str]) -> list[Submission]:
        """In the order given."""
        rows = await self._database.fetch(
            """SELECT record::text FROM unnest($1::text[]) WITH ORDINALITY AS wanted (id, n)
               JOIN submissions USING (id) ORDER BY n""",
            ids,
        )
        return [Submission.model_validate_json(row[0]) for row in rows]

    async def propose(self, contender: Contender, reason: str) -> None:
        """Logs a dry run's finding, once for each deployment."""
        name = contender.submission_id
        key = requests.RequestKey("retirement", f"{name}@{contender.deployed_at}")
        async with self._database.transaction() as connection:
            if await requests.register(connection, key, "") is None:
                proposal = RetirementProposed(submission_id=name, reason=reason)
                await outbox.append(connection, [proposal])
