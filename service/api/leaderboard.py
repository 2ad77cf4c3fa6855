"""The leaderboard, and what auto deactivation makes of it."""

import asyncio
from typing import Annotated, Literal

from aiohttp import web
from pydantic import Field

from service.access import Role
from service.api.operation import Call, Page, Routes
from service.api.submissions import CommaSeparated
from service.arena.export import as_csv
from service.arena.leaderboard import Place, places
from service.arena.policy import Verdict
from statemachine.causes import PinRequested
from statemachine.lifecycle import Status
from statemachine.record import Record
from statemachine.validation import UserInput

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

    def admits(self, place: Place) -> bool:
        entrant, standing = place.entrant, place.standing
        return (
            (not self.status or entrant.status in self.status)
            and self.developer_uid in (None, entrant.developer_uid)
            and self.ranking_group in (None, standing.ranking_group)
            and self.eligible in (None, place.rank is not None)
            and (standing.num_battles or 0) >= self.min_battles
        )


class LeaderboardQuery(LeaderboardFilter):
    cursor: int = Field(0, ge=0)
    """The `next` of the page before."""
    limit: int = Field(100, ge=1, le=1000)
    format: Literal["json", "csv"] = "json"
    """`csv` answers as /api/v1/leaderboard.csv does."""


async def _places(call: Call, wanted: LeaderboardFilter) -> list[Place]:
    store, table = call.parts.rating_store, await call.parts.ratings.current()
    entrants = await store.entrants(list(table.ratings))
    found = list(filter(wanted.admits, await asyncio.to_thread(places, table, entrants)))
    if wanted.q or wanted.model_size:
        matching = await store.matching(wanted.q, wanted.model_size)
        found = [place for place in found if place.entrant.submission_id in matching]
    return found


async def _records(call: Call, listed: list[Place]) -> list[Record]:
    records: list[Record] = []
    for start in range(0, len(listed), _BATCH):
        batch = listed[start : start + _BATCH]
        ids = [place.entrant.submission_id for place in batch]
        records += map(Place.record, batch, await call.parts.rating_store.submissions(ids))
    return records


async def _export(call: Call, listed: list[Place]) -> web.Response:
    text = await asyncio.to_thread(as_csv, await _records(call, listed))
    headers = {"Content-Disposition": 'attachment; filename="leaderboard.csv"'}
    return web.Response(text=text, content_type="text/csv", headers=headers)


@routes.add("GET", "/api/v1/leaderboard", query=LeaderboardQuery, reply=Page[Record])
async def get_leaderboard(call: Call) -> Page[Record] | web.Response:
    """Models that have battled or are deployed, best first, with ratings as of this call."""
    query = call.query(LeaderboardQuery)
    listed, end = await _places(call, query), query.cursor + query.limit
    if query.format == "csv":
        return await _export(call, listed)
    items = await _records(call, listed[query.cursor : end])
    return Page[Record](items=items, next=str(end) if end < len(listed) else None)


@routes.add("GET", "/api/v1/leaderboard.csv", query=LeaderboardFilter, reply="text/csv")
async def export_leaderboard(call: Call) -> web.Response:
    """The whole leaderboard as CSV."""
    return await _export(call, await _places(call, call.query(LeaderboardFilter)))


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
