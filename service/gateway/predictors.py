"""Sends requests to deployed models' predictors."""

import contextlib
from collections.abc import AsyncIterator
from typing import Self

import aiohttp
from pydantic import ValidationError

from service.errors import Conflict, PredictorRefusal, TryLater
from stages.predictor.completion import CompletionLine, CompletionRequest
from statemachine.inputs.chat import ChatReply, ChatRequest
from statemachine.lifecycle import Status
from statemachine.submission import Submission
from statemachine.value import Value

_TIMEOUT = aiohttp.ClientTimeout(total=None, sock_connect=5, sock_read=600)


class Predictors:
    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls) -> AsyncIterator[Self]:
        # No limit on connections: each predictor bounds its own queue, and says so.
        connector = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(connector=connector, timeout=_TIMEOUT) as session:
            yield cls(session)

    async def chat(self, submission: Submission, request: ChatRequest) -> ChatReply:
        async with self._post(submission, "/chat", request) as response:
            with contextlib.suppress(ValidationError):
                return ChatReply.model_validate_json(await response.read())
            raise await _refusal(response)

    async def complete(self, submission: Submission, request: CompletionRequest) -> ChatReply:
        async with self._post(submission, "/complete", request) as response:
            with contextlib.suppress(ValidationError):
                if reply := CompletionLine.model_validate_json(await response.read()).reply:
                    return reply
            raise await _refusal(response)

    @contextlib.asynccontextmanager
    async def stream(
        self, submission: Submission, request: CompletionRequest
    ) -> AsyncIterator[AsyncIterator[CompletionLine]]:
        """Leaving the block early stops the predictor's work."""
        async with self._post(submission, "/complete", request) as response:
            yield _lines(response)

    @contextlib.asynccontextmanager
    async def _post(
        self, submission: Submission, path: str, body: Value
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        name = submission.submission_id
        if submission.status is not Status.DEPLOYED:
            raise Conflict(f"{name} is {submission.status}. Only a deployed model can chat.")
        restarting = TryLater(f"The service of {name} is restarting. Try again shortly.", 5)
        if submission.service is None:
            raise restarting
        url, headers = submission.service.url + path, {"Content-Type": "application/json"}
        try:
            async with self._session.post(
                url, data=body.model_dump_json(), headers=headers
            ) as response:
                if response.status != 200:
                    raise await _refusal(response)
                yield response
        except (aiohttp.ClientError, TimeoutError):
            raise restarting from None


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
    return PredictorRefusal(document, status, response.headers.get("Retry-After"))


async def _lines(response: aiohttp.ClientResponse) -> AsyncIterator[CompletionLine]:
    """aiohttp's own line reader refuses a line as long as a large prompt."""
    unread = b""
    try:
        async for data in response.content.iter_any():
            *lines, unread = (unread + data).split(b"\n")
            for line in lines:
                yield CompletionLine.model_validate_json(line)
    except (aiohttp.ClientError, TimeoutError):
        return
