"""What is wrong, how each endpoint is doing, which models are winning, and what is running."""

from aiohttp import web

from service.arena.operations.leaderboard import LeaderboardQuery
from service.fleet.operations.fleet import FleetOperations
from service.fleet.pages import diagram
from service.fleet.store.figures import Window
from service.fleet.uses import Uses
from service.security.role_checks import role_for
from service.web.dashboard.visit import Pages, Visit, redirect
from statemachine.inputs.validation import UserInput
from statemachine.lifecycle import CLEANUP_STATES, PENDING_STATES, Stage, Status

pages = Pages[Uses]()

_MOST_CHARTS, _MOST_LEADERS = 6, 5


class OverviewQuery(UserInput):
    window: Window = Window.HOUR


@pages.add("GET", "/")
async def overview_page(visit: Visit, use: Uses) -> web.Response:
    overview = await use.fleet.overview(visit.key, visit.query(OverviewQuery).window)
    endpoints = {each.name: each for each in await use.endpoints.all(visit.key)}
    starts = [bucket.start for bucket in overview.activity.throughput]
    best = LeaderboardQuery(status=(Status.DEPLOYED,), min_battles=1, limit=_MOST_LEADERS)
    found = (await use.leaderboard.page(visit.key, best, may_lag=True)).items
    return visit.render(
        "overview.html",
        endpoints=list(endpoints),
        challengers={
            name: use.endpoints.challengers(visit.key, each)
            for name, each in endpoints.items()
            if each.challengers
        },
        traffic=await use.usage.over_time(visit.key, list(endpoints), starts, _MOST_CHARTS),
        # Ratings compare only within a group, and the largest comes first.
        leaders=[r for r in found if r.celo_interval and r.ranking_group == found[0].ranking_group],
        overview=overview,
        failing_webhooks=await use.webhooks.failing(visit.key),
        position=overview.fleet.position,
        pending=sum(overview.fleet.states[state] for state in PENDING_STATES),
        tearing_down=sum(overview.fleet.states[state] for state in CLEANUP_STATES),
        diagram=diagram.draw(),
        node_size=(diagram.NODE_WIDTH, diagram.NODE_HEIGHT),
        stages=list(Stage),
        windows=list(Window),
    )


@pages.add("GET", "/outages")
async def outages_fragment(visit: Visit, use: Uses) -> web.Response:
    return visit.render("outages.html")


@pages.add("POST", "/workers/drain", role=role_for(FleetOperations.set_draining))
async def set_draining(visit: Visit, use: Uses) -> web.Response:
    draining = visit.form["draining"] == "true"
    await use.fleet.set_draining(visit.key, visit.form["worker"], draining=draining)
    return redirect("/#workers")
