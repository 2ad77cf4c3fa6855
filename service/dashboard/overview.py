"""What is running, what is stuck, and what failed."""

from aiohttp import web

from service.dashboard import diagram
from service.dashboard.visit import Pages, Visit
from service.monitoring.figures import Window
from statemachine.lifecycle import PENDING_STATES, Stage
from statemachine.validation import UserInput

pages = Pages()


class OverviewQuery(UserInput):
    window: Window = Window.HOUR


@pages.add("GET", "/")
async def overview_page(visit: Visit) -> web.Response:
    overview = await visit.parts.lookout.overview(visit.query(OverviewQuery).window)
    return visit.render(
        "overview.html",
        overview=overview,
        position=overview.fleet.position,
        pending=sum(overview.fleet.states[state] for state in PENDING_STATES),
        diagram=diagram.draw(),
        node_size=(diagram.NODE_WIDTH, diagram.NODE_HEIGHT),
        stages=list(Stage),
        windows=list(Window),
    )
