"""The event log, its dead letters, and one raw event."""

from dataclasses import replace

from aiohttp import web

from service.api.events import EventSelection, Position, export_events, get_event
from service.dashboard.visit import PAGE_ROWS, Pages, Visit
from statemachine.events import EVENT_TYPES, TYPE_PREFIX, DeadLetter
from statemachine.validation import InvalidInput

pages = Pages()


class LogQuery(EventSelection):
    before: Position | None = None
    after: Position | None = None


def _type_families() -> dict[str, list[str]]:
    families: dict[str, list[str]] = {}
    for name in sorted(name.removeprefix(TYPE_PREFIX) for name in EVENT_TYPES):
        families.setdefault(name.partition(".")[0], []).append(name)
    return families


async def _listing(visit: Visit, template: str, *only: str) -> web.Response:
    log, families = visit.parts.events, _type_families()
    position = await log.head()
    try:
        query = visit.query(LogQuery)
    except InvalidInput as invalid:  # The filters stay on the page, to be mended.
        return visit.render(template, 422, families=families, found=None, errors=invalid.errors)
    where = replace(query.filter(), types=only) if only else query.filter()
    found = await log.browse(where, before=query.before, after=query.after, limit=PAGE_ROWS)
    return visit.render(template, position=position, families=families, found=found, errors=())


@pages.add("GET", "/events")
async def log_page(visit: Visit) -> web.Response:
    return await _listing(visit, "events.html")


@pages.add("GET", "/events/dead-letters")
async def dead_letters_page(visit: Visit) -> web.Response:
    return await _listing(visit, "dead_letters.html", DeadLetter.type)


pages.add("GET", "/events/export")(export_events)


@pages.add("GET", "/events/{position}")
async def event_page(visit: Visit) -> web.Response:
    event = await get_event(visit)
    return visit.render("raw_event.html" if visit.wants_fragment else "event.html", event=event)
