"""Tournaments: starting one, and the judge's rankings."""

from aiohttp import web

from service.arena.operations.tournaments import TournamentOperations, TournamentQuery
from service.arena.requests import TournamentRequest
from service.arena.uses import Uses
from service.errors import Refusal
from service.security.role_checks import role_for
from service.web.dashboard.visit import Pages, Visit, redirect
from statemachine.inputs.validation import InvalidInput, validate

pages = Pages[Uses]()

_MAY_PLAY = role_for(TournamentOperations.start)


@pages.add("GET", "/tournaments")
async def list_page(visit: Visit, use: Uses) -> web.Response:
    position = await use.events.head(visit.key)
    found = await use.tournaments.page(visit.key, visit.query(TournamentQuery))
    kinship = await use.kinship.of(visit.key, {name for t in found.items for name in t.models})
    return visit.render("tournaments.html", position=position, found=found, kinship=kinship)


@pages.add("GET", "/tournaments/new", role=_MAY_PLAY)
async def form_page(visit: Visit, use: Uses) -> web.Response:
    return visit.render("tournament_form.html", form=visit.form, errors=())


@pages.add("POST", "/tournaments/new", role=_MAY_PLAY)
async def start(visit: Visit, use: Uses) -> web.Response:
    form = visit.form
    messages = [line for line in form["messages"].splitlines() if line.strip()]
    given = {"models": ",".join(form["models"].split()), "conversations": messages or None}
    given["judge"] = form["judge"]
    try:
        await use.tournaments.start(
            visit.key, validate(TournamentRequest, given), visit.form_origin()
        )
    except InvalidInput as invalid:
        return visit.render("tournament_form.html", 422, form=form, errors=invalid.errors)
    except Refusal as refusal:
        return visit.render(
            "tournament_form.html", refusal.http_status, form=form, errors=[refusal]
        )
    return redirect("/tournaments")


@pages.add("POST", "/tournaments/{id}/cancel", role=_MAY_PLAY)
async def cancel(visit: Visit, use: Uses) -> web.Response:
    await use.tournaments.cancel(visit.key, visit.path("id"))
    return redirect("/tournaments")
