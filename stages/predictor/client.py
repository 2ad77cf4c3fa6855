"""Asks a model on Modelyard's own behalf, and says whose fault a refusal is."""

import contextlib
from dataclasses import dataclass

import aiohttp

from stages.chat.client import Address, Refused, whole_reply
from stages.chat.hosted import HostedServer
from stages.chat.hosted_errors import HostedError, Trouble
from stages.chat.reply import ChatReply
from stages.chat.request import ChatRequest
from stages.errors import StageError
from stages.predictor.variants import service_address
from statemachine.failure import Fault

_LEAST_WAIT_S = 0.1
_HOSTED_REASONING = {"max_reasoning_tokens": 2048}
"""A hosted model can't be made to stop thinking, and gives no answer if its limit comes first."""


@dataclass(frozen=True)
class NoRoom:
    """The predictor's queue is full, or a hosted server's rate limit is reached."""

    wait_s: float


@dataclass(frozen=True)
class ModelAtFault:
    code: str
    detail: str


async def ask(
    session: aiohttp.ClientSession,
    address: Address | HostedServer,
    request: ChatRequest,
    *,
    quotes: bool = False,
) -> ChatReply | NoRoom | ModelAtFault:
    """Raises StageError for any other answer, and Unreachable for none.

    `quotes` lets a hosted server's words into errors, which is unsafe for a user's conversation.
    """
    if isinstance(address, HostedServer):
        request = request.model_copy(update=_HOSTED_REASONING)
    try:
        return await whole_reply(session, address, request)
    except HostedError as error:
        if error.trouble is Trouble.RATE_LIMIT:
            return NoRoom(max(error.retry_after_s or 1, _LEAST_WAIT_S))
        if error.status == 400:
            return ModelAtFault(error.trouble, error.sentence(address.url, quotes=quotes))
        raise error.as_stage_error(address.url, quotes=quotes) from None
    except Refused as refused:
        if refused.status == 429:
            wait = refused.retry_after or ""
            return NoRoom(max(float(wait), _LEAST_WAIT_S) if wait.isdecimal() else 1)
        detail = str(refused)[:300]
        # Only the predictor can accuse the model. Any other answer may come from a proxy.
        if refused.problem.get("fault") == Fault.SUBMISSION:
            return ModelAtFault(str(refused.problem["code"]), detail)
        message = f"{service_address(address.url)} answered {refused.status}: {detail}"
        raise StageError.platform("service_error", message) from None


async def is_busy(session: aiohttp.ClientSession, url: str) -> bool:
    """Whether any request waits or runs there."""
    with contextlib.suppress(ValueError, TypeError, aiohttp.ClientError):  # It may be asleep.
        async with session.get(f"{url}/readyz") as response:
            return bool(dict(await response.json(content_type=None)).get("requests"))
    return False
