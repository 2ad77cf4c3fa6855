"""Sends one request straight to a service, and says whose fault a failure is."""

import asyncio
import time
from dataclasses import dataclass

import aiohttp

from stages.errors import StageError
from stages.predictor.client import ModelAtFault, NoRoom, ask
from statemachine.inputs.chat import ChatReply, ChatRequest
from statemachine.results.scores import SERVICE_UNREACHABLE

_HEALTH_TIMEOUT_S = 5


@dataclass
class Call:
    """A request of the stress check, from before it is sent."""

    request: ChatRequest
    started: float | None = None
    latency_s: float | None = None
    reply: ChatReply | None = None
    error: str | None = None
    """What the model did wrong. The platform's faults are raised instead."""
    timed_out: bool = False

    def least_latency_s(self) -> float:
        if self.latency_s is not None:
            return self.latency_s
        return 0 if self.started is None else time.monotonic() - self.started


@dataclass(frozen=True)
class Client:
    session: aiohttp.ClientSession
    url: str
    timeout_s: float

    async def send(self, call: Call) -> None:
        give_up = time.monotonic() + self.timeout_s
        try:
            while (wait_s := await self._attempt(call)) is not None:
                call.started = None  # Waiting for room in the queue is not the model's latency.
                if time.monotonic() + wait_s > give_up:
                    raise StageError.platform(
                        "service_busy", f"{self.url} has no room in its queue. Lower its load."
                    )
                await asyncio.sleep(wait_s)
        except TimeoutError:
            await self.require_health()
            call.error, call.timed_out = f"no reply within {self.timeout_s:g} s", True
        except aiohttp.ClientError as error:
            raise self._unreachable(error) from error
        call.latency_s = call.least_latency_s()

    async def require_health(self) -> None:
        """A predictor answers this under any load, so silence is not the model's fault."""
        try:
            async with (
                asyncio.timeout(_HEALTH_TIMEOUT_S),
                self.session.get(f"{self.url}/healthz", raise_for_status=True),
            ):
                pass
        except (TimeoutError, aiohttp.ClientError) as error:
            raise self._unreachable(error) from error

    async def _attempt(self, call: Call) -> float | None:
        """Returns how long to wait, if the service has no room."""
        call.started = time.monotonic()
        async with asyncio.timeout(self.timeout_s):
            answer = await ask(self.session, self.url, call.request)
        match answer:
            case NoRoom():
                return answer.wait_s
            case ModelAtFault(code="not_finite"):
                raise StageError.submission("stress_not_finite", answer.detail)
            case ModelAtFault():
                call.error = answer.detail
            case ChatReply():
                call.reply = answer
        return None

    def _unreachable(self, error: Exception) -> StageError:
        reason = str(error) or "its health check timed out"
        return StageError.platform(
            SERVICE_UNREACHABLE,
            f"{self.url} does not answer: {reason}. Check the service's log and the network.",
        )
