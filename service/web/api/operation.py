"""A route, declared once for the router, the role check and the OpenAPI document."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

import aiohttp
from aiohttp import web
from pydantic import BaseModel

from service.components import Components
from service.errors import TooLarge
from service.formats.strict_json import TOO_BIG, check_text, read_json
from service.security.access import Key, Role
from service.web.api.log_tail import LogTail
from statemachine.inputs.limits import MAX_MESSAGE_BYTES
from statemachine.inputs.validation import validate
from statemachine.value import Value

M = TypeVar("M", bound=BaseModel)


class Page(Value, Generic[M]):
    items: list[M]
    next: str | None
    """The cursor of the next page, or null on the last."""


@dataclass(frozen=True)
class Call:
    """One request, and what its handler may use."""

    request: web.Request
    key: Key
    parts: Components
    tail: LogTail
    predictors: aiohttp.ClientSession

    def path(self, name: str) -> str:
        return check_text(self.request.match_info[name], (name,))

    def header(self, name: str) -> str:
        return check_text(self.request.headers.get(name, ""), (name,)).strip()

    def query(self, model: type[M]) -> M:
        """A parameter given twice counts as its values joined with a comma."""
        query = self.request.query
        values = {check_text(name): ",".join(query.getall(name)) for name in query}
        return validate(model, {k: check_text(v, (k,)) for k, v in values.items() if v})

    async def json(self) -> object:
        if (self.request.content_length or 0) > MAX_MESSAGE_BYTES:
            raise TooLarge(TOO_BIG)
        try:
            return read_json(await self.request.read())
        except web.HTTPRequestEntityTooLarge:
            raise TooLarge(TOO_BIG) from None

    async def body(self, model: type[M]) -> M:
        """With no body at all, the model's defaults."""
        return validate(model, await self.json() if self.request.can_read_body else {})


Handler = Callable[[Call], Awaitable[BaseModel | web.StreamResponse]]
H = TypeVar("H", bound=Handler)


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    handler: Handler
    role: Role | None
    status: int
    query: type[BaseModel] | None
    body: type[BaseModel] | None
    reply: type[BaseModel] | str
    headers: tuple[str, ...]


class Routes(list[Operation]):
    def add(
        self,
        method: str,
        path: str,
        *,
        role: Role | None = Role.VIEWER,
        status: int = 200,
        query: type[BaseModel] | None = None,
        body: type[BaseModel] | None = None,
        reply: type[BaseModel] | str,
        headers: tuple[str, ...] = (),
    ) -> Callable[[H], H]:
        """`role` is the least that may call; None needs no key. `reply` may be a media type."""

        def register(handler: H) -> H:
            self.append(Operation(method, path, handler, role, status, query, body, reply, headers))
            return handler

        return register


def json_response(value: BaseModel, status: int, **headers: str) -> web.Response:
    return web.json_response(text=value.model_dump_json(), status=status, headers=headers)
