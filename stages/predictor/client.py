"""Asks a predictor for a reply, and tells its own refusals from anyone else's."""

import contextlib
import json
from dataclasses import dataclass

import aiohttp
from pydantic import ValidationError

from stages.errors import StageError
from stages.predictor.variants import service_address
from statemachine.failure import Fault
from statemachine.inputs.chat import ChatReply, ChatRequest

_LEAST_WAIT_S = 0.1


@dataclass(frozen=True)
class NoRoom:
    """The predictor's queue is full."""

    wait_s: float


@dataclass(frozen=True)
class ModelAtFault:
    code: str
    detail: str


async def ask(
    session: aiohttp.ClientSession, url: str, request: ChatRequest
) -> ChatReply | NoRoom | ModelAtFault:
    """Raises StageError for any other answer, and aiohttp's errors for none."""
    async with session.post(f"{url}/chat", json=request.model_dump()) as response:
        body = await response.read()
    if response.status == 429:
        wait = response.headers.get("Retry-After", "")
        return NoRoom(max(float(wait), _LEAST_WAIT_S) if wait.isdecimal() else 1)
    if response.status == 200:
        with contextlib.suppress(ValidationError):
            return ChatReply.model_validate_json(body)
    problem = _fields(body)
    detail = str(problem.get("detail") or body.decode(errors="replace"))[:300]
    # Only the predictor can accuse the model. Any other answer may come from a gateway.
    if problem.get("fault") == Fault.SUBMISSION:
        return ModelAtFault(str(problem.get("code")), detail)
    raise StageError.platform(
        "service_error", f"{service_address(url)} answered {response.status}, not a reply: {detail}"
    )


async def is_busy(session: aiohttp.ClientSession, url: str) -> bool:
    """Whether any request waits or runs there."""
    async with session.get(f"{url}/readyz") as response:
        return bool(_fields(await response.read()).get("requests"))


def _fields(body: bytes) -> dict[str, object]:
    with contextlib.suppress(ValueError, TypeError):
        return dict(json.loads(body))
    return {}
