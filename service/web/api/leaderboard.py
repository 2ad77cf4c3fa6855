"""The leaderboard, and what auto deactivation makes of it."""

import asyncio
from typing import Annotated, Literal

from aiohttp import web
from pydantic import Field

from service.arena.leaderboard import Place
from service.arena.policy import Verdict
from service.arena.ratings import Table
from service.components import Components
from service.formats.leaderboard_csv import as_csv
from service.security.access import Role
from service.store.ratings import RatingStore
from service.web.api.operation import Call, Page, Routes
from service.web.api.submissions import CommaSeparated
from statemachine.causes import PinRequested
from statemachine.inputs.validation import UserInput
from statemachine.lifecycle import Status
from statemachine.record import Record

routes = Routes()

_BATCH = 50
"""Records read at a time, between which other requests get their turn."""


class LeaderboardFilter(UserInput):
    status: Annotated[tuple[Status, ...], CommaSeparated] = ()
    developer_uid: str | None = None
    q: str | None = None
    """Text to find in the id, the repo or the name."""
    model_size: str | None = None
    """As the record has it, such as `7B`."""
    ranking_group: str | None = None
    eligible: bool | None = None
    min_battles: int = Field(0, ge=0)


class LeaderboardQuery(LeaderboardFilter):
    cursor: int = Field(0, ge=0)
    """The `next` of the page before."""
    limit: int = Field(100, ge=1, le=1000)
    format: Literal["json", "csv"] = "json"
    """`csv` answers as /api/v1/leaderboard.csv does."""


async def leaderboard_page(
    parts: Components, query: LeaderboardQuery, table: Table | None = None
) -> Page[Record]:
    """Without a table it takes the recent one, so that in a large arena it waits for no refit."""
    table, end = table or await parts.ratings.recent(), query.cursor + query.limit
    listed = await _places(parts.rating_store, table, query)
    items = await _records(parts.rating_store, table, listed[query.cursor : end])
    return Page[Record](items=items, next=str(end) if end < len(listed) else None)


async def _places(store: RatingStore, table: Table, wanted: LeaderboardFilter) -> list[Place]:
    """The rated models, then those that are deployed and have yet to battle."""
    deployed = await store.numbers([Status.DEPLOYED])
    newcomers = await store.entrants([n for n in deployed if n not in table.entrants])
    found = table.places + [
        Place(entrant, table.standing(entrant.submission_id, entrant.developer_uid))
        for _, entrant in sorted(newcomers.items())
    ]
    if wanted.developer_uid:
        found = [p for p in found if p.entrant.developer_uid == wanted.developer_uid]
    if text := (wanted.q or "").lower():
        found = [p for p in found if text in p.entrant.names]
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


async def _records(store: RatingStore, table: Table, listed: list[Place]) -> list[Record]:
    records: list[Record] = []
    for start in range(0, len(listed), _BATCH):
        batch = listed[start : start + _BATCH]
        submissions = await store.submissions([place.entrant.number for place in batch])
        for place, submission in zip(batch, submissions, strict=True):
            records.append(table.record(submission).model_copy(update={"rank": place.rank}))
    return records


async def _export(parts: Components, wanted: LeaderboardFilter) -> web.Response:
    store, table = parts.rating_store, await parts.ratings.current()
    records = await _records(store, table, await _places(store, table, wanted))
    text = await asyncio.to_thread(as_csv, records)
    headers = {"Content-Disposition": 'attachment; filename="leaderboard.csv"'}
    return web.Response(text=text, content_type="text/csv", headers=headers)


@routes.add("GET", "/api/v1/leaderboard", query=LeaderboardQuery, reply=Page[Record])
async def get_leaderboard(call: Call) -> Page[Record] | web.Response:
    """Models that have battled or are deployed, best first, with ratings as of this call."""
    query = call.query(LeaderboardQuery)
    if query.format == "csv":
        return await _export(call.parts, query)
    return await leaderboard_page(call.parts, query, await call.parts.ratings.current())


@routes.add("GET", "/api/v1/leaderboard.csv", query=LeaderboardFilter, reply="text/csv")
async def export_leaderboard(call: Call) -> web.Response:
    """The whole leaderboard as CSV."""
    return await _export(call.parts, call.query(LeaderboardFilter))


@routes.add("GET", "/api/v1/retirements", reply=Page[Verdict])
async def review_deployments(call: Call) -> Page[Verdict]:
    """What auto deactivation finds for each deployed model. This changes nothing."""
    verdicts = [verdict for _, verdict in await call.parts.retirement.verdicts()]
    return Page[Verdict](items=verdicts, next=None)


async def _set_pin(call: Call, pinned: bool) -> Record:
    parts, submission_id = call.parts, call.path("id")
    await parts.manager.notice(submission_id, PinRequested(pinned, call.key.name))
    parts.retirement.loop.wake()
    return (await parts.ratings.recent()).record(await parts.submissions.get(submission_id))


@routes.add("PUT", "/api/v1/submissions/{id}/pin", role=Role.OPERATOR, reply=Record)
async def pin_submission(call: Call) -> Record:
    """Exempt a model from retirement by battles."""
    return await _set_pin(call, True)


@routes.add("DELETE", "/api/v1/submissions/{id}/pin", role=Role.OPERATOR, reply=Record)
async def unpin_submission(call: Call) -> Record:
    """End that exemption."""
    return await _set_pin(call, False)
