"""The endpoints with their live traffic, and the page on which one is edited."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import pairwise

from aiohttp import web
from pydantic import Field

from service.errors import Refusal, StaleRevision
from service.gateway.operations.endpoints import EndpointOperations
from service.gateway.operations.usage import UsageQuery
from service.gateway.pages.endpoint_form import BLANK, changes, fields_of, in_words, request_in
from service.gateway.replies import Endpoint, UsageTotals
from service.gateway.uses import Uses
from service.security.role_checks import role_for
from service.web.dashboard.visit import PAGE_ROWS, Pages, Visit, redirect
from service.web.mount import site_url
from statemachine.inputs.endpoints import Rollback
from statemachine.inputs.validation import InvalidInput, UserInput, validate
from statemachine.lifecycle import Status
from statemachine.record import Record
from statemachine.standing import FeedbackTotals
from statemachine.submission import Submission

pages = Pages[Uses]()

_MAY_EDIT = role_for(EndpointOperations.put)
_RECENT = timedelta(minutes=15)
_CHARTED_MINUTES = 30


class _Which(UserInput):
    name: str | None = None


class _Seen(UserInput):
    revision: int = Field(ge=0, lt=2**31)
    """The one that the page showed, so that nobody undoes a change that they have not seen."""


@dataclass(frozen=True)
class _Row:
    record: Record
    role: str
    planned: float | None
    """Its share of the traffic while every model is up."""
    live: float | None
    used: UsageTotals
    feedback: FeedbackTotals | None


@dataclass(frozen=True)
class _Split:
    rows: list[_Row]
    unanswered: int
    """Requests that failed with no model to ask."""
    down: list[Submission] | None
    """If no route or fallback can answer, those that are deployed."""


async def _split(visit: Visit, use: Uses, endpoint: Endpoint) -> _Split:
    recent = UsageQuery(since=datetime.now(UTC) - _RECENT, endpoint=endpoint.name, limit=1000)
    used = {item.id: item for item in (await use.usage.page(visit.key, recent)).items}
    challengers = use.endpoints.challengers(visit.key, endpoint)
    theirs = endpoint.challengers.share if endpoint.challengers and challengers else 0
    weights = {route.submission_id: route.weight for route in endpoint.routes}
    plan: dict[str, tuple[str, float | None]] = {}
    for role, share, group in (("route", 1 - theirs, weights), ("challenger", theirs, challengers)):
        plan |= {name: (role, share * w / sum(group.values())) for name, w in group.items()}
    plan |= {name: ("fallback", None) for name in endpoint.fallbacks if name not in plan}
    plan |= {name: ("earlier", None) for name in used if name not in plan}
    total, rows = sum(item.requests for item in used.values()), []
    thumbs = await use.endpoints.feedback(visit.key, endpoint.name, list(plan))
    for name, (role, planned) in list(plan.items())[: 2 * PAGE_ROWS]:
        own = used.get(name, UsageTotals(id=name))
        record = await use.submissions.record(visit.key, name)
        live = own.requests / total if total else None
        rows.append(_Row(record, role, planned, live, own, thumbs.get(name)))
    whole = await use.usage.page(visit.key, recent.model_copy(update={"by": "endpoint"}))
    errors = sum(item.errors for item in whole.items) - sum(item.errors for item in used.values())
    return _Split(rows, max(errors, 0), await _all_down(visit, use, endpoint, rows))


async def _all_down(
    visit: Visit, use: Uses, endpoint: Endpoint, rows: list[_Row]
) -> list[Submission] | None:
    own = [row.record for row in rows if row.role in ("route", "fallback")]
    deployed = [record for record in own if record.status is Status.DEPLOYED]
    if endpoint.deleted or not all(each.health and each.health.is_down() for each in deployed):
        return None
    return [await use.submissions.stored(visit.key, each.submission_id) for each in deployed]


@pages.add("GET", "/endpoints")
async def list_page(visit: Visit, use: Uses) -> web.Response:
    position, found = await use.events.head(visit.key), await use.endpoints.all(visit.key)
    shown = [(each, await _split(visit, use, each)) for each in found]
    deleted = await use.endpoints.deleted(visit.key, PAGE_ROWS)
    return visit.render("endpoints.html", position=position, endpoints=shown, deleted=deleted)


@pages.add("GET", "/endpoints/{name}")
async def endpoint_page(visit: Visit, use: Uses) -> web.Response:
    position = await use.events.head(visit.key)
    history = (
        await use.endpoints.history(visit.key, visit.path("name"), None, PAGE_ROWS + 1)
    ).items
    minute = datetime.now(UTC).replace(second=0, microsecond=0)
    starts = [minute - timedelta(minutes=n) for n in reversed(range(_CHARTED_MINUTES))]
    kept = [each for each in history if not each.deleted]
    endpoint = (
        history[0] if history[0].deleted else await use.endpoints.read(visit.key, history[0].name)
    )
    return visit.render(
        "endpoint.html",
        position=position,
        endpoint=endpoint,
        split=await _split(visit, use, endpoint),
        promotions=(await use.endpoints.promotions(visit.key, endpoint.name))[:PAGE_ROWS],
        steps=(await use.usage.over_time(visit.key, [endpoint.name], starts, 1))[endpoint.name],
        history=history[:PAGE_ROWS],
        changed={
            new.revision: in_words(fields_of(old), fields_of(new)) for new, old in pairwise(kept)
        },
        base_url=f"{site_url(visit.request)}/v1",
        managed_by=await use.files.manager_of(visit.key, "endpoint", endpoint.name),
    )


@pages.add("GET", "/edit-endpoint", role=_MAY_EDIT)
async def form_page(visit: Visit, use: Uses) -> web.Response:
    name = visit.query(_Which).name
    fields = BLANK
    if name:
        fields = fields_of(endpoint := await use.endpoints.read(visit.key, name))
        visit.key.require_owner(endpoint.owner)
    return visit.render("endpoint_form.html", fields=fields, errors=(), unseen=None)


@pages.add("POST", "/edit-endpoint", role=_MAY_EDIT)
async def save(visit: Visit, use: Uses) -> web.Response:
    fields = {name: visit.form[name] for name in BLANK}
    again = partial(visit.render, "endpoint_form.html", fields=fields, errors=(), unseen=None)
    try:
        name, request, seen = fields["name"].strip(), request_in(fields), _seen(visit)
        await use.endpoints.put(visit.key, name, request, seen)
    except InvalidInput as invalid:
        return again(422, errors=invalid.errors)
    except StaleRevision:
        present = await _revision(visit, use.endpoints, name)
        owner = visit.key.own_name or request.owner
        if (present.config(), present.owner) == (request.config(), owner):  # It was sent twice.
            return redirect(f"/endpoints/{name}")
        if not seen:
            return again(412, errors=[f"There is an endpoint {name} already. Give another name."])
        shown = fields_of(await _revision(visit, use.endpoints, name, seen))
        now = shown | {"revision": str(present.revision)} if present.deleted else fields_of(present)
        theirs, own = in_words(shown, now), changes(shown, fields)
        own_over_theirs = [name for name in theirs if own.get(name, now[name]) != now[name]]
        return again(412, fields=now | own, unseen=present, theirs=theirs, replaced=own_over_theirs)
    except Refusal as refusal:
        return again(refusal.http_status, errors=[refusal])
    return redirect(f"/endpoints/{name}")


@pages.add("POST", "/endpoints/{name}/rollback", role=_MAY_EDIT)
async def roll_back(visit: Visit, use: Uses) -> web.Response:
    name, asked = visit.path("name"), validate(Rollback, {"revision": visit.form["to"]})
    try:
        await use.endpoints.roll_back(visit.key, name, asked, _seen(visit), visit.origin(None))
    except StaleRevision:
        present = await _revision(visit, use.endpoints, name)
        wanted = await _revision(visit, use.endpoints, name, asked.revision)
        if present.config() != wanted.config():  # Or else the form was sent twice.
            raise _changed_since(present) from None
    return redirect(f"/endpoints/{name}")


@pages.add("GET", "/endpoints/{name}/delete", role=_MAY_EDIT)
async def confirm_deletion(visit: Visit, use: Uses) -> web.Response:
    endpoint = await use.endpoints.read(visit.key, visit.path("name"))
    visit.key.require_owner(endpoint.owner)
    return visit.render("endpoint_delete.html", endpoint=endpoint)


@pages.add("POST", "/endpoints/{name}/delete", role=_MAY_EDIT)
async def delete(visit: Visit, use: Uses) -> web.Response:
    name = visit.path("name")
    try:
        await use.endpoints.delete(visit.key, name, _seen(visit))
    except StaleRevision:
        if not (present := await _revision(visit, use.endpoints, name)).deleted:
            raise _changed_since(present) from None
    return redirect(f"/endpoints/{name}")


def _seen(visit: Visit) -> int:
    return validate(_Seen, {"revision": visit.form["revision"]}).revision


async def _revision(
    visit: Visit, endpoints: EndpointOperations, name: str, number: int | None = None
) -> Endpoint:
    """By default the present one, even if that is a deletion."""
    return (await endpoints.history(visit.key, name, number, 1)).items[0]


def _changed_since(present: Endpoint) -> StaleRevision:
    return StaleRevision(
        f"{present.actor} has made revision {present.revision} of {present.name} since this page "
        f"was loaded ({present.reason}). Nothing more was changed. Reload the page to act on it."
    )
