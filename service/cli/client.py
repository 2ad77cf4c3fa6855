"""The client commands' connection to the HTTP API."""

import asyncio
import contextlib
import json
import sys
from collections.abc import AsyncGenerator, AsyncIterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, BinaryIO, Generic, Self, TypeVar

import aiohttp
from pydantic import BaseModel, TypeAdapter, ValidationError

from service.cli.arguments import segment
from service.cli.client_settings import ClientSettings
from service.cli.terminal import say
from service.errors import NotFound, Outage, Refusal, SetupError
from service.formats.page import Page
from service.formats.problem import Problem
from service.formats.suggestions import ids_like
from statemachine.inputs.validation import InvalidInput
from statemachine.record import Record

if TYPE_CHECKING:
    from service.formats.envelope import CloudEvent

Query = Mapping[str, object]
T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)

_RECONNECT_FOR_S = 60
_SUBMISSIONS = "/api/v1/submissions"


def submission_path(submission_id: str, action: str = "") -> str:
    if submission_id.strip() in ("", ".", ".."):
        raise InvalidInput.of("ID", "missing", "Give a submission id. `modelyard list` shows them.")
    name = segment(submission_id.strip())
    return f"{_SUBMISSIONS}/{name}/{action}".rstrip("/")


@dataclass(frozen=True)
class Reply(Generic[T]):
    json: Any
    """All that the server sent, which may be more than this version's model has."""
    model: type[T]
    url: str

    @cached_property
    def value(self) -> T:
        try:
            return TypeAdapter(self.model).validate_python(self.json)
        except ValidationError as invalid:
            first = invalid.errors()[0]
            field = ".".join(map(str, first["loc"])) or "its body"
            raise _unreadable(self.url, f"{field}: {first['msg']}") from None


def _unreadable(url: str, why: str) -> SetupError:
    return SetupError(
        f"The reply from {url} can't be read ({why}). "
        "Is MODELYARD_URL right, and is the server of the same version as this command?"
    )


class Client:
    def __init__(self, session: aiohttp.ClientSession, url: str) -> None:
        self._session, self.url = session, url

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, address: tuple[str, str] | None = None) -> AsyncIterator[Self]:
        url, key = address or ClientSettings().locate()
        if not (key.isascii() and key.isprintable()):
            raise SetupError("MODELYARD_API_KEY holds characters that no key has.")
        timeout = aiohttp.ClientTimeout(total=None, sock_connect=10, sock_read=660)
        async with aiohttp.ClientSession(
            headers={"Authorization": f"Bearer {key}"},
            timeout=timeout,
            read_bufsize=2**21,  # which also bounds the length of an event's line
        ) as session:
            yield cls(session, url)

    async def get(self, path: str, model: type[M], **query: object) -> Reply[M]:
        return await self.call("GET", path, model, query=query)

    async def call(
        self,
        method: str,
        path: str,
        model: type[M],
        body: object = None,
        *,
        query: Query | None = None,
        request_id: str | None = None,
        revision: int | None = None,
    ) -> Reply[M]:
        headers = {"Idempotency-Key": request_id} if request_id else {}
        headers |= {} if revision is None else {"If-Match": str(revision)}
        async with self._request(method, path, query or {}, json=body, headers=headers) as response:
            return self._read(await response.read(), model)

    async def upload(
        self, method: str, path: str, model: type[M], file: BinaryIO, query: Query
    ) -> Reply[M]:
        """Sends a file of any length as the body."""

        async def parts() -> AsyncIterator[bytes]:
            while part := await asyncio.to_thread(file.read, 2**16):
                yield part

        body = file if file.seekable() else parts()
        async with self._request(method, path, query, data=body) as response:
            return self._read(await response.read(), model)

    async def record(self, submission_id: str) -> Record:
        return (await self.about(submission_id)).value

    async def about(
        self,
        submission_id: str,
        method: str = "GET",
        action: str = "",
        body: object = None,
        request_id: str | None = None,
    ) -> Reply[Record]:
        """A call that is answered with the submission's record."""
        async with self.naming(submission_id, action) as path:
            return await self.call(method, path, Record, body, request_id=request_id)

    @contextlib.asynccontextmanager
    async def naming(self, submission_id: str, action: str) -> AsyncIterator[str]:
        """The path for a call on one submission. An unknown id gets those that are like it."""
        try:
            yield submission_path(submission_id, action)
        except NotFound:
            alike = await self._alike(submission_id.strip())
            if not alike or submission_id.strip() in alike:
                raise
            hint = f"Did you mean {' or '.join(alike)}?"
            raise NotFound(f"There is no submission {submission_id[:200]!r}. {hint}") from None

    async def _alike(self, typed: str) -> list[str]:
        async def search(text: str | None, limit: int) -> Sequence[Record]:
            return (await self.get(_SUBMISSIONS, Page[Record], q=text, limit=limit)).value.items

        with contextlib.suppress(Refusal, InvalidInput):
            return await ids_like(typed, search)
        return []

    async def submissions(self, **query: object) -> Reply[list[Record]]:
        return await self.collect(_SUBMISSIONS, Record, limit=1000, **query)

    async def collect(self, path: str, model: type[M], **query: object) -> Reply[list[M]]:
        return self.listed(model, [i.json async for i in self.items(path, model, "cursor", query)])

    def listed(self, model: type[M], items: list[Any]) -> Reply[list[M]]:
        return Reply(items, list[model], self.url)  # type: ignore[valid-type]

    async def items(
        self, path: str, model: type[M], cursor: str, query: Query
    ) -> AsyncIterator[Reply[M]]:
        """Every item of a list, page after page."""
        while True:
            page = (await self.get(path, Page[Any], **query)).value
            for item in page.items:
                yield Reply(item, model, self.url)
            if page.next is None:
                return
            query = {**query, cursor: page.next}

    async def download(self, path: str, **query: object) -> AsyncIterator[bytes]:
        async with self._request("GET", path, query) as response:
            async for chunk in response.content.iter_any():
                yield chunk

    async def chunks(self, path: str, body: dict[str, Any]) -> AsyncIterator[dict[str, Any]]:
        """A model's streamed reply."""
        async with self._request("POST", path, {}, json=body | {"stream": True}) as response:
            # The last line has the whole prompt and every candidate.
            while line := await response.content.readline(max_line_length=sys.maxsize):
                if line.startswith(b"data: {"):
                    chunk = json.loads(line[6:])
                    if error := chunk.get("error"):
                        raise Refusal(error["message"])
                    yield chunk

    async def follow(self, **query: object) -> AsyncGenerator["Reply[CloudEvent]", None]:
        """The event stream, resumed whenever the connection drops."""
        from service.formats.envelope import CloudEvent

        loop, give_up_at = asyncio.get_running_loop(), 0.0
        timeout = aiohttp.ClientTimeout(total=None, sock_connect=10, sock_read=35)
        while True:
            try:
                async with self._request(
                    "GET", "/api/v1/events/stream", query, timeout=timeout
                ) as stream:
                    if stream.content_type != "text/event-stream":
                        raise _unreadable(self.url, "it is not a stream of events")
                    try:
                        async for line in stream.content:
                            if line.startswith(b"data: ") and line.endswith(b"\n"):
                                event = self._read(line[6:], CloudEvent)
                                query["after"] = event.value.position
                                yield event
                    finally:
                        give_up_at = loop.time() + _RECONNECT_FOR_S
                say("The connection to the API was closed. Reconnecting...", err=True)
            except Outage:
                if loop.time() > give_up_at:
                    raise
            await asyncio.sleep(1)

    @contextlib.asynccontextmanager
    async def _request(
        self, method: str, path: str, query: Query, **options: Any
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        params = {name: str(value) for name, value in query.items() if value is not None}
        try:
            async with self._session.request(
                method, self.url + path, params=params, **options
            ) as response:
                if not response.ok:
                    raise await self._error(response)
                yield response
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Outage(
                f"The API at {self.url} does not answer ({str(error) or 'timed out'}). "
                "Is `modelyard up` running, and MODELYARD_URL right?"
            ) from None

    def _read(self, body: bytes, model: type[M]) -> Reply[M]:
        try:
            return Reply(json.loads(body), model, self.url)
        except ValueError:
            raise _unreadable(self.url, "it is not JSON") from None

    async def _error(self, response: aiohttp.ClientResponse) -> Exception:
        kind = Outage if response.status >= 500 else Refusal
        if response.content_type != "application/problem+json":
            return kind(f"{self.url} answered {response.status}. Is MODELYARD_URL right?")
        problem = self._read(await response.read(), Problem).value
        if problem.errors:
            return InvalidInput(problem.errors)
        if response.status in (413, 422):
            return InvalidInput.of("", problem.code, problem.detail)
        return (NotFound if response.status == 404 else kind)(problem.detail)
