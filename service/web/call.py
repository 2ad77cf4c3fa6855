"""One HTTP request, and who made it."""

import uuid
from dataclasses import dataclass
from typing import TypeVar

from aiohttp import web
from multidict import MultiMapping
from pydantic import BaseModel

from service.errors import TooLarge
from service.formats.strict_json import TOO_BIG, check_text, read_json
from service.formats.tracing import new_traceparent, read_traceparent
from service.manager.origins import Origin
from service.security.access import Key
from service.store.requests import RequestKey
from service.web.in_flight import hold_of, size_of_body
from statemachine.inputs.limits import MAX_MESSAGE_BYTES
from statemachine.inputs.validation import validate

M = TypeVar("M", bound=BaseModel)

TRACEPARENT = "traceparent"
_KEYLESS_BYTES = 16 * 2**10


def query_as(model: type[M], query: MultiMapping[str]) -> M:
    """A parameter given twice counts as its values joined with a comma."""
    values = {check_text(name): ",".join(query.getall(name)) for name in dict.fromkeys(query)}
    return validate(model, {k: check_text(v, (k,)) for k, v in values.items() if v})


@dataclass(frozen=True)
class Call:
    request: web.Request
    key: Key

    def path(self, name: str) -> str:
        return check_text(self.request.match_info[name], (name,))

    def header(self, name: str) -> str:
        return check_text(self.request.headers.get(name, ""), (name,)).strip()

    def origin(self, request_id: str | None) -> Origin:
        key = RequestKey(f"http:{self.key.full_name}", request_id or str(uuid.uuid4()))
        traceparent = read_traceparent(self.request.headers.get(TRACEPARENT))
        return Origin(self.key.actor, key, traceparent or new_traceparent())

    def query(self, model: type[M]) -> M:
        return query_as(model, self.request.query)

    async def read(self) -> bytes:
        """The body, if it is within the limit and the key's share of memory has room for it."""
        hold, chunks, length = hold_of(self.request), [], 0

        def expect(length: int) -> None:
            if length > MAX_MESSAGE_BYTES:
                raise TooLarge(TOO_BIG)
            if length > _KEYLESS_BYTES and not hold.is_admitted:
                raise TooLarge(f"A request without a key is limited to {_KEYLESS_BYTES:,} bytes.")
            hold.require(size_of_body(length))

        expect(announced := self.request.content_length or 0)
        while chunk := await self.request.content.readany():
            chunks.append(chunk)
            if (length := length + len(chunk)) > announced:
                expect(length)
        body = b"".join(chunks)
        hold.require(size_of_body(length, body))
        return body

    async def json(self) -> object:
        return read_json(await self.read())

    async def body(self, model: type[M]) -> M:
        """With no body at all, the model's defaults."""
        return validate(model, await self.json() if self.request.can_read_body else {})
