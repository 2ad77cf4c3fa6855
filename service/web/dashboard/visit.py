"""A request for a page, and how a page reaches the API's own handlers."""

import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import jinja2
from aiohttp import web
from pydantic import BaseModel

from service.errors import Forbidden
from service.formats.strict_json import check_text
from service.security.access import Key, Role
from service.web.api.gate import Gate
from service.web.api.operation import Call
from service.web.api.problems import Problem
from service.web.dashboard.cookie import csrf_token
from statemachine.inputs.validation import validate
from statemachine.text import storable

M = TypeVar("M", bound=BaseModel)

PAGE_ROWS = 50


class Form:
    """What a browser posted."""

    def __init__(self, pairs: list[tuple[str, str]]) -> None:
        self._values: dict[str, list[str]] = {}
        for name, value in pairs:  # Browsers send each line break as CRLF.
            text = check_text(value, (storable(name),)).replace("\r\n", "\n")
            self._values.setdefault(name, []).append(text)

    def __getitem__(self, name: str) -> str:
        return self._values.get(name, [""])[0]

    def all(self, name: str) -> list[str]:
        return self._values.get(name, [])


@dataclass(frozen=True)
class _Relayed(Call):
    payload: object
    values: Mapping[str, str]

    def path(self, name: str) -> str:
        return self.values.get(name) or super().path(name)

    def header(self, name: str) -> str:
        return self.values.get(name) or super().header(name)

    async def json(self) -> object:
        return self.payload

    async def body(self, model: type[M]) -> M:
        return validate(model, self.payload)


@dataclass(frozen=True)
class Visit(Call):
    gate: Gate
    templates: jinja2.Environment
    token: str
    """The cookie's value. Before login it is in no table, and only anchors the CSRF token."""
    form: Form

    def as_call(self, payload: object, values: Mapping[str, str] | None = None) -> Call:
        """For a handler of the API, with `values` as its path's parts and its headers."""
        own = (self.request, self.key, self.parts, self.tail, self.predictors)
        return _Relayed(*own, payload, values or {})

    @property
    def wants_fragment(self) -> bool:
        """Whether a script asked, which puts the answer into a page that is already open."""
        return "X-Fragment" in self.request.headers

    def render(self, template: str, status: int = 200, /, **values: Any) -> web.Response:
        text = self.templates.get_template(template).render(
            user=self.key if self.key.id else None,
            may=_Permissions(self.key),
            csrf=csrf_token(self.token),
            url=self.request.rel_url,
            **values,
        )
        return web.Response(text=storable(text), status=status, content_type="text/html")


@dataclass(frozen=True)
class _Permissions:
    """Asks the key what the API will ask it, so that no button leads to a refusal."""

    key: Key

    def be(self, role: str) -> bool:
        return _passes(lambda: self.key.require(Role(role)))

    def act_for(self, developer_uid: str | None) -> bool:
        return _passes(lambda: self.key.require_owner(developer_uid))


def _passes(check: Callable[[], None]) -> bool:
    try:
        check()
    except Forbidden:
        return False
    return True


def problem_in(response: web.Response) -> Problem:
    assert isinstance(response.body, bytes)
    return Problem.model_validate_json(response.body)


def own_path(wanted: str) -> str:
    """Only a path of this site. Browsers read `//host` and `/\\host` as another site."""
    return wanted if re.fullmatch(r"/(?!/)[!-\[\]-~]{0,4000}", wanted) else "/"


def redirect(location: str) -> web.Response:
    return web.Response(status=303, headers={"Location": location})


View = Callable[[Visit], Awaitable[web.StreamResponse]]


class Pages(list[tuple[str, str, Role | None, View]]):
    def add(
        self, method: str, path: str, *, role: Role | None = Role.VIEWER
    ) -> Callable[[View], View]:
        """`role` is the least that may visit; None needs no login."""

        def register(view: View) -> View:
            self.append((method, path, role, view))
            return view

        return register
