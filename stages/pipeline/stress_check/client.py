"""Sends one request straight to a service, and says whose fault a failure is."""

import asyncio
from dataclasses import dataclass, field

import aiohttp

from stages.chat.client import Address, Unreachable
from stages.chat.hosted import HostedServer
from stages.chat.hosted_client import failed_check
from stages.chat.hosted_errors import HostedError, Trouble
from stages.chat.reply import ChatReply
from stages.chat.request import ChatRequest
from stages.errors import SILENCE_S, StageError
from stages.pipeline.stress_check.interference import Span, Stopwatch
from stages.predictor.client import ModelAtFault, NoRoom, ask
from stages.predictor.variants import service_address
from stages.processes.tasks import cancelling
from statemachine.results.scores import SERVICE_UNREACHABLE

LOOK_EVERY_S = 0.1
_HEALTH_LOOKS = 50
_GRACE_S = 5
"""How far past its timeout a request may run, to make up for time that was not the model's."""
_OWN_SHARE = 0.75
"""The part of the timeout that must be the model's own. No machine is ever wholly quiet."""


@dataclass
class Call:
    """A request of the stress check, from before it is sent."""

    request: ChatRequest
    latency: Span = field(default_factory=Span)
    """So far, until the request has ended."""
    reply: ChatReply | None = None
    error: str | None = None
    """What the model did wrong. The platform's faults are raised instead."""
    timed_out: bool = False


@dataclass(frozen=True)
class Client:
    session: aiohttp.ClientSession
    address: Address | HostedServer
    stopwatch: Stopwatch
    timeout_s: float

    @property
    def _service(self) -> str:
        return service_address(self.address.url)

    @property
    def is_hosted(self) -> bool:
        return isinstance(self.address, HostedServer)

    async def send(self, call: Call) -> None:
        timeout_s, first_try = self.timeout_s, self.stopwatch.now()
        try:
            while (wait_s := await self._attempt(call)) is not None:
                call.latency = Span()  # Waiting for room in the queue is not the model's latency.
                if self.stopwatch.since(first_try).own_s + wait_s > timeout_s:
                    raise self._busy(wait_s)
                await asyncio.sleep(wait_s)
        except TimeoutError:
            await self.require_health()
            if call.latency.own_s < _OWN_SHARE * timeout_s:
                raise call.latency.excuse() from None
            call.error, call.timed_out = f"no reply within {timeout_s:g} s", True
        except Unreachable as error:
            raise self._unreachable(str(error)) from error

    async def require_health(self) -> None:
        """A predictor answers this under any load, so silence is not the model's fault."""
        if isinstance(self.address, HostedServer):
            if error := await failed_check(self.address):
                raise error.as_stage_error(self._service)
            return None
        start = self.stopwatch.now()
        asking = asyncio.create_task(self._ask_health())
        async with cancelling([asking]):
            # Counted in looks, which a frozen worker does not use up as it would seconds.
            for _ in range(_HEALTH_LOOKS):
                await asyncio.wait([asking], timeout=LOOK_EVERY_S)
                if asking.done():
                    return asking.result()
        silence = self.stopwatch.since(start)
        if silence.crowded_s > silence.total_s / 2:
            raise Span(silence.total_s, crowded_s=silence.crowded_s).excuse()
        raise self._unreachable("its health check timed out")

    async def _ask_health(self) -> None:
        try:
            async with self.session.get(f"{self.address.url}/healthz", raise_for_status=True):
                pass
        except aiohttp.ClientError as error:
            raise self._unreachable(str(error)) from error

    async def _attempt(self, call: Call) -> float | None:
        """Returns how long to wait, if the service has no room."""
        timeout_s, start = self.timeout_s, self.stopwatch.now()
        asking = asyncio.create_task(ask(self.session, self.address, call.request, quotes=True))
        async with cancelling([asking]):
            while not asking.done():
                spent = call.latency
                overdue = spent.own_s >= timeout_s or spent.total_s >= timeout_s + _GRACE_S
                if overdue or spent.blind_s >= SILENCE_S:
                    raise TimeoutError
                await asyncio.wait([asking], timeout=LOOK_EVERY_S)
                call.latency = self.stopwatch.since(start)
        match answer := asking.result():
            case NoRoom():
                return answer.wait_s
            case ModelAtFault(code="not_finite"):
                raise StageError.submission("stress_not_finite", answer.detail)
            case ModelAtFault():
                call.error = answer.detail
            case ChatReply():
                call.reply = answer
        return None

    def _busy(self, wait_s: float) -> StageError:
        if self.is_hosted:
            limited = HostedError(Trouble.RATE_LIMIT, "answered 429", retry_after_s=wait_s)
            return limited.as_stage_error(self._service)
        message = f"{self._service} has no room in its queue. Lower its load."
        return StageError.platform("service_busy", message)

    def _unreachable(self, reason: str) -> StageError:
        return StageError.platform(
            SERVICE_UNREACHABLE,
            f"{self._service} does not answer: {reason}. Check the service's log and the network.",
        )
