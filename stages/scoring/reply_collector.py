"""Asks a deployed model for replies, behind everyone who is chatting with it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import aiohttp

from stages.chat.client import Address, Unreachable
from stages.chat.conversation import Message
from stages.chat.hosted import HostedServer
from stages.chat.hosted_errors import Trouble
from stages.chat.reply import ChatReply
from stages.chat.request import ChatRequest
from stages.errors import NotYet, StageError
from stages.predictor.client import ModelAtFault, ask, is_busy
from stages.predictor.variants import service_address
from statemachine.results.scores import NO_REPLY, SERVICE_UNREACHABLE
from statemachine.text import message_text

_LOOK_EVERY_S = 0.25
_YIELD_FOR_S = 10
"""A model that is never idle still gets scored, at one request in this time."""
_REFUSED_FOR_S = 600
LIMITS = {"max_tokens": 300, "max_reasoning_tokens": 512}
"""A model's own limit may be its whole context, which would take minutes for each reply."""


@dataclass(frozen=True)
class TimedReply:
    reply: ChatReply
    latency_s: float


async def ask_patiently(
    session: aiohttp.ClientSession,
    address: Address | HostedServer,
    request: ChatRequest,
    timeout_s: float,
    before_each_try: Callable[[], Awaitable[None]] | None = None,
) -> TimedReply | ModelAtFault:
    """It waits out a full queue or a rate limit. Raises StageError."""
    give_up, service = time.monotonic() + _REFUSED_FOR_S, service_address(address.url)
    try:
        while True:
            if before_each_try:
                await before_each_try()
            if isinstance(address, Address) and address.wake:
                await address.wake()  # That takes none of the reply's time.
            started = time.monotonic()
            async with asyncio.timeout(timeout_s):
                answer = await ask(session, address, request)
            if isinstance(answer, ChatReply):
                return TimedReply(answer, time.monotonic() - started)
            if isinstance(answer, ModelAtFault):
                return answer
            if time.monotonic() + answer.wait_s > give_up:
                raise NotYet.platform("service_busy", f"{service} has a full queue.")
            await asyncio.sleep(answer.wait_s)
    except (Unreachable, aiohttp.ClientError, TimeoutError) as error:
        why = str(error) or f"no reply in {timeout_s:g} s (MODELYARD_SCORING_TIMEOUT_S)"
        message = f"{service} does not answer: {why}. Check its log."
        raise StageError.platform(SERVICE_UNREACHABLE, message) from error


def message_of(answer: TimedReply | ModelAtFault) -> Message:
    """What a judge is shown. Raises StageError if the model could not reply."""
    if isinstance(answer, TimedReply):
        best = answer.reply.candidates[0]
        text = message_text(best.text or best.refusal or "")
        return Message(role="assistant", content=text, tool_calls=best.tool_calls)
    if answer.code == Trouble.FILTERED:
        return Message(role="assistant")  # That is what its users would get.
    raise StageError.submission(NO_REPLY, f"The model could not reply: {answer.detail}")


@dataclass
class ReplyCollector:
    session: aiohttp.ClientSession
    address: Address | HostedServer
    turn: asyncio.Lock
    """Shared by this predictor's scorers."""
    timeout_s: float
    answering_s: float = 0
    """Without the waits for its turn, for users' chat and for a wake."""

    async def reply_to(self, request: ChatRequest) -> str:
        request = request.model_copy(update=LIMITS)
        async with self.turn:
            answer = await ask_patiently(
                self.session, self.address, request, self.timeout_s, self._yield_to_chat
            )
        if isinstance(answer, TimedReply):
            self.answering_s += answer.latency_s
        return message_of(answer).content

    async def _yield_to_chat(self) -> None:
        until = time.monotonic() + _YIELD_FOR_S
        while await self._busy() and time.monotonic() < until:
            await asyncio.sleep(_LOOK_EVERY_S)

    async def _busy(self) -> bool:
        if isinstance(self.address, HostedServer):
            return False
        async with asyncio.timeout(self.timeout_s):
            return await is_busy(self.session, self.address.url)
