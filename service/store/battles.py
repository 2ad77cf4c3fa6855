"""Battles between two submissions, and their results."""

import secrets
import uuid
from collections.abc import Callable, Sequence
from datetime import timedelta

from service.errors import Conflict, NotFound
from service.store import outbox, requests
from service.store.database import Connection, Database
from statemachine.events import BattlesRecorded
from statemachine.inputs.requests import BattleResult, Winner

OPEN_FOR = timedelta(hours=24)
_RESULTS_LOCK = 7_340_212


class BattleStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.on_results: list[Callable[[], None]] = []
        """Called after this process may have stored results."""

    async def record(
        self, results: Sequence[BattleResult], key: requests.RequestKey, actor: str
    ) -> BattlesRecorded:
        """Stores all of the results that are new, or none if one names no submission."""
        try:
            async with self._database.transaction() as connection:
                repeat = await requests.register(connection, key, "")
                if unknown := await connection.fetchval(
                    "SELECT min(m) FROM unnest($1::text[]) m"
                    " WHERE NOT EXISTS (SELECT FROM submissions WHERE id = m)",
                    list({model for r in results for model in (r.model_a, r.model_b)}),
                ):
                    raise NotFound.submission(unknown)
                stored = 0 if repeat else await _insert(connection, results)
                recorded = BattlesRecorded(
                    request_id=key.request_id,
                    actor=actor,
                    recorded=stored,
                    duplicates=len(results) - stored,
                )
                await outbox.append(connection, [] if repeat else [recorded])
        finally:  # Even a cancelled call may have committed.
            for listener in self.on_results:
                listener()
        return recorded

    async def serving(self) -> list[str]:
        """The deployed submissions whose services are up."""
        rows = await self._database.fetch(
            "SELECT id FROM submissions WHERE status = 'deployed' AND record -> 'service' <> 'null'"
        )
        return [row["id"] for row in rows]

    async def open(self, model_a: str, model_b: str) -> str:
        battle_id = f"battle-{secrets.token_hex(16)}"
        await self._database.fetch(
            """WITH expired AS (
                   DELETE FROM battles WHERE id IN (
                       SELECT id FROM battles WHERE created_at < now() - $4::interval
                       LIMIT 100 FOR UPDATE SKIP LOCKED)
               )
               INSERT INTO battles (id, model_a, model_b) VALUES ($1, $2, $3)""",
            *(battle_id, model_a, model_b, OPEN_FOR),
        )
        return battle_id

    async def vote(self, battle_id: str, winner: Winner, actor: str) -> BattleResult:
        rows = await self._database.fetch(
            """SELECT model_a, model_b, EXISTS (SELECT FROM battle_results WHERE id = $1)
               FROM battles WHERE id = $1 AND created_at >= now() - $2::interval""",
            *(battle_id, OPEN_FOR),
        )
        if not rows:
            raise NotFound(
                f"There is no open battle {battle_id[:200]!r}. One takes a vote for "
                f"{OPEN_FOR // timedelta(hours=1)} hours; POST /api/v1/battles starts another."
            )
        [[model_a, model_b, voted]] = rows
        result = BattleResult(id=battle_id, model_a=model_a, model_b=model_b, winner=winner)
        key = requests.RequestKey("vote", str(uuid.uuid4()))
        if voted or not (await self.record([result], key, actor)).recorded:
            raise Conflict(f"{battle_id} has its one vote. POST /api/v1/battles starts another.")
        return result


async def _insert(connection: Connection, results: Sequence[BattleResult]) -> int:
    # Held until the commit, so that positions become visible in order.
    await connection.execute("SELECT pg_advisory_xact_lock($1)", _RESULTS_LOCK)
    return int(
        await connection.fetchval(
            """WITH stored AS (
                   INSERT INTO battle_results (id, model_a, model_b, winner)
                   SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::text[])
                   ON CONFLICT (id) DO NOTHING RETURNING true
               )
               SELECT count(*) FROM stored""",
            [result.id for result in results],
            [result.model_a for result in results],
            [result.model_b for result in results],
            [result.winner for result in results],
        )
    )
