"""The event log, its dead letters, and one raw event."""

from dataclasses import replace
from functools import partial

from aiohttp import web
from pydantic import TypeAdapter, ValidationError

from service.web.api.events import EventSelection, Moment, Position, export_events, get_event
from service.web.dashboard.visit import PAGE_ROWS, Pages, Visit
from statemachine.events import EVENT_TYPES, TYPE_PREFIX, DeadLetter
from statemachine.inputs.validation import InvalidInput

pages = Pages()

_MOMENT: TypeAdapter[Moment] = TypeAdapter(Moment)


class LogQuery(EventSelection):
    before: Position | None = None
    after: Position | None = None


def _type_families() -> dict[str, list[str]]:
    families: dict[str, list[str]] = {}
    for name in sorted(name.removeprefix(TYPE_PREFIX) for name in EVENT_TYPES):
        families.setdefault(name.partition(".")[0], []).append(name)
    return families


def _for_time_box(text: str) -> str:
    """A datetime-local box is empty unless its value has a time and no zone."""
    try:
        moment = _MOMENT.validate_python(text).replace(tzinfo=None)
    except ValidationError:
        return ""
    return moment.isoformat(timespec="milliseconds" if moment.microsecond else "seconds")


async def _listing(visit: Visit, template: str, *only: str) -> web.Response:
    log, given = visit.parts.events, visit.request.query
    times = {name: _for_time_box(given.get(name, "")) for name in ("since", "until")}
    render = partial(visit.render, template, families=_type_families(), times=times)
    position = await log.head()
    try:
        query = visit.query(LogQuery)
    except InvalidInput as invalid:  # The filters stay on the page, to be fixed.
        return render(422, found=None, errors=invalid.errors)
    where = replace(query.filter(), types=only) if only else query.filter()
    found = await log.browse(where, before=query.before, after=query.after, limit=PAGE_ROWS)
    return render(position=position, found=found, errors=())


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
