"""Tournaments, and the ratings that come from a judge's votes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from service.arena.replies import Tournament
from service.arena.store.results import Results
from service.errors import NotFound
from service.store.database import Connection, Store
from service.store.json_text import model_json
from service.store.queries import Executor, Queries
from statemachine.standing import JudgeStanding

_sql = Queries(__file__)

_LATEST = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class JudgeVote:
    model_a: str
    model_b: str
    points: float
    conversation: int | None


class TournamentStore(Store):
    async def get(self, name: str) -> Tournament:
        if not (rows := await _sql.read(self._database, id=name, before=_LATEST, limit=1)):
            raise NotFound.listed("tournament", name, "modelyard tournaments list")
        return Tournament(**rows[0])

    async def newest(self, before: datetime | None, limit: int) -> list[Tournament]:
        rows = await _sql.read(self._database, id=None, before=before or _LATEST, limit=limit)
        return [Tournament(**row) for row in rows]

    async def results_of(self, judge: str) -> tuple[Results, dict[int, str]]:
        """Of a judge that has decided some battle, with the ids of their models by number."""
        return await _results_of(self._database, judge)

    async def standings(self, ids: Collection[str]) -> dict[str, JudgeStanding]:
        rows = await _sql.standings(self._database, ids=list(ids)) if ids else []
        return {name: JudgeStanding(**standing) for name, standing in rows}


async def add_votes(
    connection: Connection, tournament_id: str, judge: str, votes: Sequence[JudgeVote]
) -> tuple[Results, dict[int, str]]:
    """Returns all the results of this judge, and the ids of their models by number."""
    await _sql.lock_standings(connection)
    await _sql.add_results(
        connection,
        id=tournament_id,
        judge=judge,
        models_a=[vote.model_a for vote in votes],
        models_b=[vote.model_b for vote in votes],
        points=[vote.points for vote in votes],
        conversations=[vote.conversation for vote in votes],
    )
    return await _results_of(connection, judge)


async def undecided_by(connection: Connection, judge: str) -> dict[str, int]:
    return {row[0]: row[1] for row in await _sql.undecided(connection, judge=judge)}


async def _results_of(executor: Executor, judge: str) -> tuple[Results, dict[int, str]]:
    [[a, b, points, conversations]] = await _sql.results_of_judge(executor, judge=judge)
    results = Results.of(a, b, points, conversation=conversations)
    rows = await _sql.names(executor, numbers=results.models())
    return results, {row[0]: row[1] for row in rows}


async def replace_standings(connection: Connection, standings: Mapping[str, JudgeStanding]) -> None:
    await _sql.replace_standings(
        connection, ids=list(standings), standings=list(map(model_json, standings.values()))
    )
