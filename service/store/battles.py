"""Battles between two submissions, and their results."""

import secrets
import uuid
from collections.abc import Callable, Sequence
from datetime import timedelta

from service.errors import Conflict, NotFound
from service.store import outbox, requests
from service.store.database import Connection, Database
from service.store.queries import Queries
from statemachine.events import BattlesRecorded
from statemachine.inputs.requests import BattleResult, Winner

_sql = Queries("battles.sql")

OPEN_FOR = timedelta(hours=24)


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
                models = list({model for r in results for model in (r.model_a, r.model_b)})
                if unknown := await _sql.first_unknown.value(connection, submission_ids=models):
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
        return [row["id"] for row in await _sql.serving(self._database)]

    async def open(self, model_a: str, model_b: str) -> str:
        battle_id = f"battle-{secrets.token_hex(16)}"
        await _sql.open(
            self._database, id=battle_id, model_a=model_a, model_b=model_b, open_for=OPEN_FOR
        )
        return battle_id

    async def vote(self, battle_id: str, winner: Winner, actor: str) -> BattleResult:
        rows = await _sql.find_open(self._database, id=battle_id, open_for=OPEN_FOR)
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
    await _sql.lock_results(connection)
    stored = await _sql.insert_results.value(
        connection,
        ids=[result.id for result in results],
        models_a=[result.model_a for result in results],
        models_b=[result.model_b for result in results],
        winners=[result.winner for result in results],
    )
    return int(stored)
