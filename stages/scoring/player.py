"""Asks a deployed model for replies, behind everyone who is chatting with it."""

import asyncio
import contextlib
import json
import time
from dataclasses import dataclass

import aiohttp
from pydantic import ValidationError

from stages.errors import NotYet, StageError
from statemachine.chat import ChatReply, ChatRequest
from statemachine.failure import Fault
from statemachine.results.scores import SERVICE_UNREACHABLE
from statemachine.text import message_text

_LOOK_EVERY_S = 0.25
_YIELD_FOR_S = 10
"""A model that is never idle still gets scored, at one request in this time."""
_REFUSED_FOR_S = 600


@dataclass(frozen=True)
class Player:
    session: aiohttp.ClientSession
    url: str
    turn: asyncio.Lock
    """Shared by this predictor's scorers."""
    timeout_s: float

    async def reply_to(self, request: ChatRequest) -> str:
        give_up = time.monotonic() + _REFUSED_FOR_S
        try:
            async with self.turn:
                while True:
                    await self._yield_to_chat()
                    if isinstance(answer := await self._ask(request), str):
                        return answer
                    if time.monotonic() + answer > give_up:
                        raise NotYet.platform("service_busy", f"{self.url} has a full queue.")
                    await asyncio.sleep(answer)
        except (aiohttp.ClientError, TimeoutError) as error:
            why = str(error) or f"no reply in {self.timeout_s:g} s (MODELYARD_SCORING_TIMEOUT_S)"
            raise StageError.platform(
                SERVICE_UNREACHABLE, f"{self.url} does not answer: {why}. Check its log."
            ) from error

    async def _yield_to_chat(self) -> None:
        until = time.monotonic() + _YIELD_FOR_S
        while await self._busy() and time.monotonic() < until:
            await asyncio.sleep(_LOOK_EVERY_S)

    async def _busy(self) -> bool:
        async with asyncio.timeout(self.timeout_s), self.session.get(f"{self.url}/readyz") as ready:
            return bool(_fields(await ready.read()).get("requests"))

    async def _ask(self, request: ChatRequest) -> str | float:
        """The reply, or else how many seconds to wait for room in the queue."""
        async with (
            asyncio.timeout(self.timeout_s),
            self.session.post(f"{self.url}/chat", json=request.model_dump()) as response,
        ):
            body = await response.read()
        if response.status == 429:
            wait = response.headers.get("Retry-After", "")
            return max(float(wait), _LOOK_EVERY_S) if wait.isdecimal() else 1.0
        if response.status == 200:
            with contextlib.suppress(ValidationError):
                return message_text(ChatReply.model_validate_json(body).model_output)
        problem = _fields(body)
        detail = str(problem.get("detail") or body.decode(errors="replace"))[:300]
        if problem.get("fault") == Fault.SUBMISSION:
            raise StageError.submission("no_reply", f"The model could not reply: {detail}")
        raise StageError.platform(
            "service_error", f"{self.url} answered {response.status}, not a reply: {detail}"
        )


def _fields(body: bytes) -> dict[str, object]:
    with contextlib.suppress(ValueError, TypeError):
        return dict(json.loads(body))
    return {}
