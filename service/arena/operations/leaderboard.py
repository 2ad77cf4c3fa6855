"""Read the leaderboard, and what auto deactivation makes of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from service.arena.leaderboard import Place
from service.arena.operations.leaderboard_order import SortOrder, sorted_records
from service.arena.ratings import Ratings, RatingTable
from service.arena.replies import Verdict
from service.arena.retirement import Retirement
from service.arena.store.ratings import RatingStore
from service.formats.page import Page
from service.security.access import Key, Role
from service.security.role_checks import requires
from service.submissions.operations.records import Records
from service.submissions.operations.submissions import SubmissionSelection
from statemachine.inputs.search import name_meant, search_words
from statemachine.lifecycle import Status
from statemachine.record import Record

_BATCH = 50
"""Records read at a time, between which other requests get their turn."""


class LeaderboardFilter(SubmissionSelection):
    model_size: str | None = None
    """As the record has it, such as `7B`."""
    ranking_group: str | None = None
    eligible: bool | None = None
    min_battles: int = Field(0, ge=0)
    sort: SortOrder | None = None
    """A column, with `-` before it for descending. Each group is sorted by itself."""


class LeaderboardQuery(LeaderboardFilter):
    cursor: int = Field(0, ge=0)
    """The `next` of the page before."""
    limit: int = Field(100, ge=1, le=1000)
    format: Literal["json", "csv"] = "json"
    """`csv` answers as /api/v1/leaderboard.csv does."""


@dataclass(frozen=True)
class LeaderboardOperations:
    _store: RatingStore
    _ratings: Ratings
    _retirement: Retirement
    _records: Records

    @requires(Role.VIEWER)
    async def page(self, caller: Key, query: LeaderboardQuery, *, may_lag: bool) -> Page[Record]:
        """With `may_lag`, in a large arena it shows the last fit and waits for no other."""
        table = await (self._ratings.recent() if may_lag else self._ratings.current())
        listed, end = await _places(self._store, table, query), query.cursor + query.limit
        if query.sort:
            items = sorted_records(await self._records_of(table, listed), query.sort)
            items = items[query.cursor : end]
        else:
            items = await self._records_of(table, listed[query.cursor : end])
        return Page[Record](items=items, next=str(end) if end < len(listed) else None)

    @requires(Role.VIEWER)
    async def whole(self, caller: Key, wanted: LeaderboardFilter) -> list[Record]:
        table = await self._ratings.current()
        records = await self._records_of(table, await _places(self._store, table, wanted))
        return sorted_records(records, wanted.sort) if wanted.sort else records

    @requires(Role.VIEWER)
    async def retirements(self, caller: Key) -> list[Verdict]:
        return [verdict for _, verdict in await self._retirement.verdicts()]

    @requires(Role.VIEWER)
    async def recent_verdicts(self, caller: Key) -> Mapping[str, Verdict]:
        """For a page that may not wait. In a large arena they may be some seconds old."""
        return await self._retirement.recent_verdicts()

    @requires(Role.VIEWER)
    async def retired(self, caller: Key, ids: list[str]) -> dict[str, str]:
        """Why auto deactivation ended the last deployment of each, where it did."""
        return await self._store.retirements(ids)

    async def _records_of(self, table: RatingTable, listed: list[Place]) -> list[Record]:
        records: list[Record] = []
        for start in range(0, len(listed), _BATCH):
            batch = listed[start : start + _BATCH]
            submissions = await self._store.submissions([place.entrant.number for place in batch])
            for place, record in zip(
                batch, await self._records.of(submissions, table), strict=True
            ):
                records.append(record.model_copy(update={"rank": place.rank}))
        return records


async def _places(store: RatingStore, table: RatingTable, wanted: LeaderboardFilter) -> list[Place]:
    """The rated models, then those that are deployed and have yet to battle."""
    deployed = await store.numbers([Status.DEPLOYED])
    newcomers = await store.entrants([n for n in deployed if n not in table.entrants])
    found = table.places + [
        Place(entrant, table.standing(entrant.submission_id, entrant.developer_uid))
        for _, entrant in sorted(newcomers.items())
    ]
    if wanted.developer_uid:
        developer = name_meant(wanted.developer_uid, {p.entrant.developer_uid or "" for p in found})
        found = [p for p in found if p.entrant.developer_uid == developer]
    if text := (wanted.q or "").lower():
        words = [text] if any(text in p.entrant.names for p in found) else search_words(text)
        found = [p for p in found if all(word in p.entrant.names for word in words)]
    if wanted.ranking_group:
        found = [p for p in found if p.standing.ranking_group == wanted.ranking_group]
    if wanted.eligible is not None:
        found = [p for p in found if (p.rank is not None) == wanted.eligible]
    if wanted.min_battles:
        found = [p for p in found if (p.standing.num_battles or 0) >= wanted.min_battles]
    if Status.TORNDOWN in wanted.status:
        others = await store.numbers(set(Status) - set(wanted.status))
        found = [p for p in found if p.entrant.number not in others]
    elif wanted.status:
        matching = await store.numbers(wanted.status)
        found = [p for p in found if p.entrant.number in matching]
    if size := (wanted.model_size or "").strip().upper():
        # A result may name a model before preflight has measured it.
        late = await store.entrants([p.entrant.number for p in found if not p.entrant.model_size])
        found = [p for p in found if late.get(p.entrant.number, p.entrant).model_size == size]
    return found
