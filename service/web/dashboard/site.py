"""Puts the pages behind the login, and turns errors into pages."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TypeVar
from urllib.parse import urlencode

from aiohttp import web
from aiohttp.typedefs import Handler

from service.access.operations.logins import Logins, new_token
from service.errors import NotFound, Unauthorized
from service.fleet.operations.fleet import FleetOperations
from service.security.access import NOBODY, Role
from service.web.dashboard import downloading
from service.web.dashboard.assets import Assets
from service.web.dashboard.cookie import check_csrf, read_token
from service.web.dashboard.rendering import load_templates
from service.web.dashboard.visit import (
    LIVE_PATH,
    Form,
    Page,
    View,
    Visit,
    form_pairs,
    problem_in,
    redirect,
)
from service.web.in_flight import hold_of
from service.web.problems import explain

U = TypeVar("U")

_API = ("/api/", "/v1/")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Site:
    def __init__(self, logins: Logins, fleet: FleetOperations, packages: Iterable[str]) -> None:
        """`packages` are those of the features."""
        self._logins, self._fleet, self._assets = logins, fleet, Assets()
        self._templates = load_templates(self._assets, packages)

    def add(self, app: web.Application, pages: Iterable[Page[U]], use: U) -> None:
        def show(view: View[U], visit: Visit) -> Awaitable[web.StreamResponse]:
            return view(visit, use)

        for method, path, role, view in pages:
            app.router.add_route(method, path, partial(self._serve, role, partial(show, view)))

    def install(self, app: web.Application) -> None:
        self.add(app, downloading.pages, None)
        app.router.add_get("/static/{name}", self._assets.serve)
        app.middlewares.append(self._strays)
        app.on_response_prepare.append(_protect)

    @web.middleware
    async def _strays(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """A browser that asks for what no route has gets a page; a program gets a problem."""
        is_stray = request.match_info.http_exception and not request.path.startswith(_API)
        if is_stray and "text/html" in request.headers.get("Accept", ""):
            return await self._serve(None, _no_such_page, request)
        return await handler(request)

    async def _serve(
        self,
        role: Role | None,
        view: Callable[[Visit], Awaitable[web.StreamResponse]],
        request: web.Request,
    ) -> web.StreamResponse:
        token = read_token(request)
        visit = Visit(request, NOBODY, self._templates, token or new_token(), Form([]))
        try:
            if token and (key := await self._logins.holder(token)):
                visit = replace(visit, key=key)
            elif role:
                return _to_login(visit)
            hold = hold_of(request)
            if role:
                self._logins.admit(visit.key, role)
                hold.admit(visit.key)
            if request.method == "GET":
                await hold.begin_lookup()
            elif request.method == "PUT":  # Its body is a file, which the view reads.
                check_csrf(request, visit.token, visit.header("X-CSRF-Token"))
            else:
                visit = replace(visit, form=Form(form_pairs(await visit.read())))
                check_csrf(request, visit.token, visit.form["csrf"])
            if role and (request.method == "GET" or not visit.wants_fragment):
                visit = replace(visit, outages=await self._fleet.outages(visit.key))
            page = await view(visit)
            return hold.checked(page) if request.method == "GET" else page
        except Exception as error:
            if request.writer.output_size:
                raise
            return _error_page(visit, error)


async def _no_such_page(visit: Visit) -> web.Response:
    raise NotFound(f"There is no page at {visit.request.path[:200]}.")


def _to_login(visit: Visit) -> web.Response:
    request = visit.request
    if visit.wants_fragment or request.method != "GET" or request.path == LIVE_PATH:
        raise Unauthorized("You are logged out. Log in, then try again.")
    return redirect(_login_for(downloading.page_for(request.path_qs)))


def _login_for(page: str) -> str:
    return "/login" if page == "/" else f"/login?{urlencode({'next': page})}"


def _error_page(visit: Visit, error: Exception) -> web.Response:
    explained = explain(visit.request, error)
    template = "notice.html" if visit.wants_fragment else "error.html"
    retry = visit.request.method == "GET" and "Retry-After" in explained.headers
    problem, login = problem_in(explained), _login_for(visit.came_from)
    page = visit.render(template, explained.status, problem=problem, retry=retry, login=login)
    if "Retry-After" in explained.headers:
        page.headers["Retry-After"] = explained.headers["Retry-After"]
    return page


async def _protect(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
