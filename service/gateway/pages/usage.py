"""Who used how much."""

from datetime import UTC, datetime, timedelta
from typing import Literal

from aiohttp import web
from pydantic import Field

from service.gateway.operations.usage import Order, UsageQuery
from service.gateway.store.usage import Grouping
from service.gateway.uses import Uses
from service.web.dashboard.visit import PAGE_ROWS, Pages, Visit
from statemachine.inputs.validation import UserInput

pages = Pages[Uses]()

_HOURS = {"hour": 1, "day": 24, "week": 7 * 24, "month": 30 * 24}


class UsagePageQuery(UserInput):
    by: Grouping = "submission"
    window: Literal["hour", "day", "week", "month"] = "day"
    sort: Order = "requests"
    cursor: int = Field(0, ge=0)


@pages.add("GET", "/usage")
async def usage_page(visit: Visit, use: Uses) -> web.Response:
    query, position = visit.query(UsagePageQuery), await use.events.head(visit.key)
    since = datetime.now(UTC) - timedelta(hours=_HOURS[query.window])
    found = await use.usage.all(visit.key, UsageQuery(by=query.by, since=since, sort=query.sort))
    end = query.cursor + PAGE_ROWS
    return visit.render(
        "usage.html",
        position=position,
        query=query,
        found=found,
        shown=found[query.cursor : end],
        next=end if found[end:] else None,
        windows=_HOURS,
    )
