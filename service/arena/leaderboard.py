"""The leaderboard's order and ranks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from service.arena.ratings import Table
from service.store.ratings import Entrant
from statemachine.record import Record
from statemachine.standing import Standing
from statemachine.submission import Submission


@dataclass(frozen=True)
class Place:
    entrant: Entrant
    standing: Standing
    rank: int | None

    def record(self, submission: Submission) -> Record:
        return Record.of(submission, self.standing).model_copy(update={"rank": self.rank})


def places(table: Table, entrants: Sequence[Entrant]) -> list[Place]:
    """Group by group, the one with the most battles first; then models with no battles."""
    battles, ranked = Counter[int](), Counter[str | None]()
    for rating in table.ratings.values():
        battles[rating.anchor] += rating.battles

    def order(entrant: Entrant) -> tuple[float, ...]:
        if found := table.ratings.get(entrant.submission_id):
            return -battles[found.anchor], found.anchor, -round(found.rating, 2)
        return (0,)

    listed = []
    for entrant in sorted(entrants, key=order):
        standing, rank = table.standing(entrant.submission_id, entrant.developer_uid), None
        if standing.ineligible_reason is None:
            rank = ranked[standing.ranking_group] = ranked[standing.ranking_group] + 1
        listed.append(Place(entrant, standing, rank))
    return listed
