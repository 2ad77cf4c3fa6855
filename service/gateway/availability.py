"""Which predictors can be asked now, and the end of every wait for one that is found down."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

from service.errors import TryLater
from service.formats.wording import outage_advice
from service.gateway.predictors import Upstream
from service.gateway.routing_cache import RoutingCache
from statemachine.submission import Submission

T = TypeVar("T")

_COOL_DOWN_S = 2
"""For this long, a service that could not be reached is asked last."""


class ServiceIsDown(TryLater):
    def __init__(self, submission_id: str, model: Submission | None) -> None:
        advice = outage_advice([model]) if model else "Try again shortly."
        said = f"The service of {submission_id} is down.", why_hosted_is_down(model), advice
        super().__init__(" ".join(filter(None, said)), retry_after_s=5)


def why_hosted_is_down(model: Submission | None) -> str | None:
    return model.health.reason if model and model.health and model.is_all_hosted else None


def is_down(model: Submission | None, member_id: str | None) -> bool:
    return bool(model and model.health and model.health.is_down(member_id))


def can_answer(model: Submission | None) -> bool:
    """A blend can, while one of its members can."""
    if not (model and model.service):
        return False
    if model.members:
        return any(not is_down(model, member.submission_id) for member in model.members)
    return not is_down(model, None)


class Availability:
    def __init__(self, routing: RoutingCache) -> None:
        self._routing = routing
        self._cool_until: dict[str, float] = {}
        self._waits: dict[asyncio.Timeout, Upstream] = {}
        routing.on_model.append(self._end_waits_if_down)

    def note_unreachable(self, upstream: Upstream) -> None:
        self._cool_until[upstream.service] = time.monotonic() + _COOL_DOWN_S

    def is_reachable(self, upstream: Upstream) -> bool:
        return self._cool_until.get(upstream.service, 0) <= time.monotonic()

    def reachable_first(self, upstreams: Iterable[Upstream]) -> list[Upstream]:
        if not self._cool_until:
            return list(upstreams)
        now = time.monotonic()
        self._cool_until = {a: until for a, until in self._cool_until.items() if until > now}
        return sorted(upstreams, key=lambda upstream: upstream.service in self._cool_until)

    async def unless_down(self, upstream: Upstream, wait_for: Callable[[], Awaitable[T]]) -> T:
        """A frozen predictor refuses nothing, so this raises ServiceIsDown in its place."""
        name = upstream.submission_id
        if is_down(model := self._routing.known(name), upstream.member_id):
            raise ServiceIsDown(name, model)
        try:
            async with asyncio.timeout(None) as wait:
                self._waits[wait] = upstream
                try:
                    return await wait_for()
                finally:
                    del self._waits[wait]
        except TimeoutError:
            raise ServiceIsDown(name, self._routing.known(name)) from None

    def _end_waits_if_down(self, model: Submission) -> None:
        for wait, upstream in self._waits.items():
            is_its = upstream.submission_id == model.submission_id
            if is_its and is_down(model, upstream.member_id) and not wait.expired():
                wait.reschedule(0)
