"""Sends requests to deployed models' predictors."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial
from typing import Self

import aiohttp
from pydantic import ValidationError

from service.errors import Conflict, Outage, PredictorRefusal, TryLater
from service.gateway.directory import Directory
from stages.predictor.completion import CompletionLine, CompletionRequest
from stages.predictor.variants import service_address
from stages.predictor.waiting import CALLER_HEADER
from statemachine import ids
from statemachine.inputs.chat import ChatReply, ChatRequest
from statemachine.lifecycle import GATING, Status
from statemachine.submission import Submission
from statemachine.value import Value

_TIMEOUT = aiohttp.ClientTimeout(total=None, sock_connect=5, sock_read=600)
_OLDER_PREDICTOR = (
    "The model's service was started by an older version of Modelyard. Deactivate and redeploy "
    "the submission, or leave the field out."
)


@dataclass(frozen=True)
class Seat:
    """One way to get an answer: a model, or one member of a blend."""

    submission_id: str
    member_id: str | None
    part: Submission
    is_only: bool
    """Whether the caller named this very model. Nobody else can then answer in its place."""

    @property
    def address(self) -> str:
        return service_address(self.part.service.url) if self.part.service else ""


class Predictors:
    def __init__(self, session: aiohttp.ClientSession, directory: Directory) -> None:
        self._session, self._directory = session, directory

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, directory: Directory) -> AsyncIterator[Self]:
        # No limit on connections: each predictor bounds its own queue, and says so.
        connector = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(connector=connector, timeout=_TIMEOUT) as session:
            yield cls(session, directory)

    async def chat(self, key_id: str, seat: Seat, request: ChatRequest) -> ChatReply:
        async with self._post(key_id, seat, "/chat", request) as response:
            with contextlib.suppress(ValidationError):
                return ChatReply.model_validate_json(await response.read())
            raise await _refusal(response)

    async def complete(self, key_id: str, seat: Seat, request: CompletionRequest) -> ChatReply:
        async with self._completing(key_id, seat, request) as response:
            with contextlib.suppress(ValidationError):
                if reply := CompletionLine.model_validate_json(await response.read()).reply:
                    return reply
            raise await _refusal(response)

    @contextlib.asynccontextmanager
    async def stream(
        self, key_id: str, seat: Seat, request: CompletionRequest
    ) -> AsyncIterator[AsyncIterator[CompletionLine]]:
        """It begins once there is a first line. Leaving the block early stops the work."""
        async with self._completing(key_id, seat, request) as response:
            lines = _lines(response)
            if not (first := await anext(lines, None)) or first.problem:
                raise restarting(seat.submission_id)
            yield _after(first, lines)

    @contextlib.asynccontextmanager
    async def _completing(
        self, key_id: str, seat: Seat, request: CompletionRequest
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        """A service from before an upgrade goes on answering what it answered then."""
        async with contextlib.AsyncExitStack() as stack:
            post = partial(self._post, key_id, seat, "/complete")
            try:
                response = await stack.enter_async_context(post(request))
            except PredictorRefusal as refusal:
                if not str(refusal).startswith(_OLDER_PREDICTOR):
                    raise
                response = await stack.enter_async_context(post(request.for_first_release()))
            yield response

    @contextlib.asynccontextmanager
    async def _post(
        self, key_id: str, seat: Seat, path: str, body: Value
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        headers = {"Content-Type": "application/json", CALLER_HEADER: key_id}
        send = partial(self._session.post, data=body.model_dump_json(), headers=headers)
        try:
            try:
                response = await send(_address(seat.part) + path)
            except (aiohttp.ClientOSError, aiohttp.ServerDisconnectedError):
                if not (seat.is_only and (address := await self._new_address(seat.part))):
                    raise
                response = await send(address + path)
            async with response:
                if response.status != 200:
                    raise await _refusal(response)
                yield response
        except (aiohttp.ClientError, TimeoutError):
            raise restarting(seat.submission_id) from None

    async def _new_address(self, submission: Submission) -> str | None:
        """Another process may have moved or stopped the service a moment ago."""
        try:
            now = await self._directory.read_submission(submission.submission_id)
        except Outage:
            return None
        if now.status is not submission.status:
            require_deployed(now)
        return None if _address(now) == _address(submission) else _address(now)


def require_deployed(submission: Submission) -> None:
    if submission.status is not Status.DEPLOYED:
        held = " It is at the gates, where only operators can try it."
        raise Conflict(
            f"{submission.submission_id} is {submission.status}. Only a deployed model can chat."
            + (held if submission.state is GATING else "")
        )


def _address(submission: Submission) -> str:
    if submission.service is None:
        raise restarting(ids.owner_of(submission.submission_id))
    return submission.service.url


def restarting(submission_id: str) -> TryLater:
    return TryLater(f"The service of {submission_id} is restarting. Try again shortly.", 5)


async def _after(
    first: CompletionLine, rest: AsyncIterator[CompletionLine]
) -> AsyncIterator[CompletionLine]:
    yield first
    async for line in rest:
        yield line


async def _refusal(response: aiohttp.ClientResponse) -> PredictorRefusal:
    """What is no problem document comes from something in between, such as a proxy."""
    status = response.status if response.status >= 400 else 502
    document: dict[str, object] = {
        "type": "about:blank",
        "title": response.reason if status == response.status else "Bad Gateway",
        "status": status,
        "code": "bad_reply",
        "detail": f"The model's service answered {response.status}, and not with a reply. "
        "Try again.",
    }
    if response.content_type == "application/problem+json":
        with contextlib.suppress(ValueError, TypeError):
            document |= await response.json(content_type=None)
    # The request has passed this version's rules, so only an older predictor finds that fault.
    if document["code"] == "invalid_input" and "Unknown field" in str(document["detail"]):
        document["detail"] = f"{_OLDER_PREDICTOR} {document['detail']}"
    return PredictorRefusal(document, status, response.headers.get("Retry-After"))


async def _lines(response: aiohttp.ClientResponse) -> AsyncIterator[CompletionLine]:
    """aiohttp's own line reader refuses a line as long as a large prompt."""
    unread = b""
    try:
        async for data in response.content.iter_any():
            *lines, unread = (unread + data).split(b"\n")
            for line in lines:
                yield CompletionLine.model_validate_json(line)
    except (aiohttp.ClientError, TimeoutError, ValidationError):
        return
