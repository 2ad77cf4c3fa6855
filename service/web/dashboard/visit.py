"""A request for a page."""

import hashlib
import json
import re
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

import jinja2
import yarl
from aiohttp import web

from service.errors import Refusal
from service.fleet.store.figures import HoldUp
from service.formats.problem import Problem
from service.formats.strict_json import check_text
from service.manager.origins import Origin
from service.security.access import Key, Role
from service.submissions.rulings import may_try
from service.web.call import Call
from service.web.dashboard.cookie import csrf_token
from service.web.mount import root_of
from statemachine.inputs.validation import InvalidInput
from statemachine.record import Record
from statemachine.text import storable

LIVE_PATH = "/live"
PAGE_ROWS = 50
MAX_FORM_FIELDS = 20_000
_OWN_ADDRESS = re.compile(r'( (?:href|src|action|formaction|data-load|data-stream)=")(?=/)')
"""Escaping leaves no quotation mark in users' text, so only the templates' own markup matches."""


def form_pairs(body: bytes) -> list[tuple[str, str]]:
    """Not `parse_qsl`, which takes 200 MB for a megabyte of percent signs."""
    try:
        return yarl.query_to_pairs(body.decode(errors="replace"), max_fields=MAX_FORM_FIELDS)
    except ValueError:
        message = f"A form is limited to {MAX_FORM_FIELDS:,} fields."
        raise InvalidInput.of("", "too_long", message) from None


class Form:
    """What a browser posted."""

    def __init__(self, pairs: Iterable[tuple[str, str]]) -> None:
        self._values: dict[str, list[str]] = {}
        for name, value in pairs:
            if not value.isprintable():  # Browsers send each line break as CRLF.
                value = check_text(value, (storable(name),)).replace("\r\n", "\n")
            self._values.setdefault(name, []).append(value)

    def __getitem__(self, name: str) -> str:
        return self._values.get(name, [""])[0]

    def all(self, name: str) -> list[str]:
        return self._values.get(name, [])


@dataclass(frozen=True)
class Visit(Call):
    templates: jinja2.Environment
    token: str
    """The cookie's value. Before login it is in no table, and only anchors the CSRF token."""
    form: Form
    outages: Sequence[HoldUp] = ()

    def form_origin(self, *content: object) -> Origin:
        """A double click acts once, while going back and changing a field acts anew."""
        nonce = self.form["nonce"]
        digest = hashlib.sha256(json.dumps([nonce, *content]).encode()).hexdigest()
        return self.origin(digest[:32] if nonce else None)

    @property
    def wants_fragment(self) -> bool:
        """Whether a script asked, which puts the answer into a page that is already open."""
        return "X-Fragment" in self.request.headers

    @property
    def came_from(self) -> str:
        """The page on which the visitor was."""
        page = self.request.headers.get("Referer", "").partition("//")[2].partition("/")[2]
        return own_path(f"/{page}".removeprefix(root_of(self.request)))

    @property
    def _was_posted_from_a_page(self) -> bool:
        return self.request.method == "POST" and "Referer" in self.request.headers

    @property
    def may(self) -> "_Permissions":
        return _Permissions(self.key)

    def render(self, template: str, status: int = 200, /, **values: Any) -> web.Response:
        root = root_of(self.request)
        text = self.templates.get_template(template).render(
            root=root,
            outages=self.outages,
            user=self.key if self.key.id else None,
            may=self.may,
            csrf=csrf_token(self.token),
            url=self.request.rel_url,
            posted_from=self.came_from if self._was_posted_from_a_page else None,
            **values,
        )
        text = _OWN_ADDRESS.sub(rf"\g<1>{root}", text) if root else text
        return web.Response(text=storable(text), status=status, content_type="text/html")


@dataclass(frozen=True)
class _Permissions:
    """Asks the key what an operation will ask it, so that no button leads to a refusal."""

    key: Key

    def be(self, role: str) -> bool:
        return _passes(lambda: self.key.require(Role(role)))

    def act_for(self, developer_uid: str | None) -> bool:
        return _passes(lambda: self.key.require_owner(developer_uid))

    def try_at_gates(self, record: Record) -> bool:
        return may_try(self.key, record.state, record.gates)

    def use(self, endpoint: str, owner: str | None) -> bool:
        return self.key.may_use(endpoint, owner)


def _passes(check: Callable[[], None]) -> bool:
    try:
        check()
    except Refusal:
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


U = TypeVar("U")
View = Callable[[Visit, U], Awaitable[web.StreamResponse]]
"""Its second argument has the operations that its feature uses."""


class Page(NamedTuple, Generic[U]):
    method: str
    path: str
    role: Role | None
    view: View[U]


class Pages(list[Page[U]]):
    def add(
        self, method: str, path: str, *, role: Role | None = Role.VIEWER
    ) -> Callable[[View[U]], View[U]]:
        """`role` is the least that may visit; None needs no login."""

        def register(view: View[U]) -> View[U]:
            self.append(Page(method, path, role, view))
            return view

        return register
