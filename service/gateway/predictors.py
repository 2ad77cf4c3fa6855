"""Sends requests to deployed models' predictors."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from functools import lru_cache

import aiohttp

from service.errors import Conflict, Outage, PredictorRefusal, TryLater
from service.gateway.routing_cache import RoutingCache
from service.security.access import Key
from stages.chat.client import Address, Refused, Unreachable, stream
from stages.chat.reply import Delta, Event, Progress
from stages.chat.request import ChatRequest
from stages.predictor.access import SALT_HEADER, PredictorKeys, digest_of
from stages.predictor.variants import service_address
from stages.predictor.waiting import CALLER_HEADER
from statemachine import ids
from statemachine.lifecycle import GATING, Status
from statemachine.submission import Submission


@dataclass(slots=True)
class Upstream:
    """One way to get an answer: a model, or one member of a blend."""

    submission_id: str
    member_id: str | None
    part: Submission
    is_only: bool
    """Whether the caller named this very model. Nobody else can then answer in its place."""
    wake_s: float | None = None
    """How long its wake may take before the request goes on to the next."""

    @property
    def service(self) -> str:
        if self.part.spec.hosted:  # One URL may serve many models and keys.
            return self.part.key_holder
        return service_address(self.part.service.url) if self.part.service else ""


@dataclass(slots=True)
class Spent:
    """The tokens of a reply so far."""

    prompt_tokens: int = 0
    completion_tokens: int = 0
    met_sleep: bool = False


class Predictors:
    def __init__(
        self, session: aiohttp.ClientSession, routing: RoutingCache, keys: PredictorKeys
    ) -> None:
        self._session, self._routing, self._keys = session, routing, keys

    async def events(
        self, caller: Key, upstream: Upstream, request: ChatRequest, spent: Spent, *, at_once: bool
    ) -> AsyncGenerator[Event, None]:
        """The progress goes into `spent`. Raises Refusal. Closing it stops the work."""
        headers = {CALLER_HEADER: caller.share_id, SALT_HEADER: _cache_salt(caller.team)}
        address: Address | None = self._address(upstream.part)
        may_have_moved = upstream.is_only
        while address:
            address = _noting_sleep(address, upstream, spent)
            answer = stream(self._session, address, request, at_once=at_once, headers=headers)
            try:
                async for event in answer:
                    if isinstance(event, Progress):
                        spent.prompt_tokens = event.prompt_tokens
                        spent.completion_tokens = event.completion_tokens
                        continue
                    if isinstance(event, Delta) and not event.index:
                        spent.completion_tokens += 1  # At least, until the next progress.
                    yield event
                return
            except Refused as refused:
                if refused.status == 401:  # Passed on, it would blame the caller's own key.
                    break
                raise PredictorRefusal(
                    refused.problem, refused.status, refused.retry_after
                ) from None
            except Unreachable as error:
                looks, may_have_moved = may_have_moved and not error.was_asked, False
                address = await self._new_address(upstream.part) if looks else None
            finally:
                await answer.aclose()
        raise restarting(upstream.submission_id)

    def _address(self, submission: Submission) -> Address:
        if submission.service is None:
            raise restarting(ids.owner_of(submission.submission_id))
        return self._keys.address(submission)

    async def _new_address(self, submission: Submission) -> Address | None:
        """Another process may have moved or stopped the service a moment ago."""
        try:
            now = await self._routing.read_submission(submission.submission_id)
        except Outage:
            return None
        if now.status is not submission.status:
            require_deployed(now)
        return None if self._address(now) == self._address(submission) else self._address(now)


def _noting_sleep(address: Address, upstream: Upstream, spent: Spent) -> Address:
    slept: bool | None = False

    async def wake(within_s: float | None = None) -> bool | None:
        nonlocal slept
        if slept is None and upstream.wake_s:  # Another model can answer without PostgreSQL.
            return None
        met_before, spent.met_sleep = spent.met_sleep, True
        slept = await address.wake(upstream.wake_s or within_s) if address.wake else False
        spent.met_sleep = met_before or (address.is_asleep if slept is None else slept)
        return slept

    return Address(address.url, address.authorization, wake, address.is_asleep)


@lru_cache(4096)
def _cache_salt(key_name: str) -> str:
    """By name, so that a team's keys share cached prompts, and no other key can probe them."""
    return digest_of(key_name)


def require_deployed(submission: Submission) -> None:
    if submission.status is not Status.DEPLOYED:
        held = " It is at the gates, where only operators can try it."
        raise Conflict(
            f"{submission.submission_id} is {submission.status}. Only a deployed model can chat."
            + (held if submission.state is GATING else "")
        )


def restarting(submission_id: str) -> TryLater:
    return TryLater(f"The service of {submission_id} is restarting. Try again shortly.", 5)
