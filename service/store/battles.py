"""Results of battles between two submissions."""

from collections.abc import Sequence

from service.errors import NotFound
from service.store import events, requests
from service.store.database import Database
from statemachine.events import BattlesRecorded
from statemachine.requests import BattleResult


class BattleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def record(
        self, results: Sequence[BattleResult], key: requests.RequestKey, actor: str
    ) -> BattlesRecorded:
        """Stores all of the results that are new, or none if one names no submission."""
        # In one order, so that two overlapping calls can't deadlock.
        results = sorted(results, key=lambda result: result.id)
        async with self._database.transaction() as connection:
            repeat = await requests.register(connection, key, "")
            if unknown := await connection.fetchval(
                "SELECT min(m) FROM unnest($1::text[]) m"
                " WHERE NOT EXISTS (SELECT FROM submissions WHERE id = m)",
                list({model for result in results for model in (result.model_a, result.model_b)}),
            ):
                raise NotFound.submission(unknown)
            stored = await connection.fetch(
                """INSERT INTO battle_results (id, model_a, model_b, winner)
                   SELECT * FROM jsonb_to_recordset($1)
                       AS given (id text, model_a text, model_b text, winner text)
                   ON CONFLICT DO NOTHING RETURNING true""",
                [] if repeat else [result.model_dump() for result in results],
            )
            recorded = BattlesRecorded(
                request_id=key.request_id,
                actor=actor,
                recorded=len(stored),
                duplicates=len(results) - len(stored),
            )
            await events.append(connection, [] if repeat else [recorded])
        return recorded
