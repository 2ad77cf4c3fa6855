"""Finds who is to answer a request, passes over those that can't, and counts what was used."""

import asyncio
import contextlib
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple, TypeVar

from service.errors import OthersHosted, Outage, PredictorRefusal, Refusal, TryLater
from service.formats.wording import outage_advice
from service.gateway.archive import Archive, is_kept
from service.gateway.availability import (
    Availability,
    ServiceIsDown,
    can_answer,
    is_down,
    why_hosted_is_down,
)
from service.gateway.inference_ids import Asked, InferenceIds
from service.gateway.meter import Meter
from service.gateway.predictors import Spent, Upstream, require_deployed
from service.gateway.replies import Endpoint
from service.gateway.routing import challenger_weight, in_order
from service.gateway.routing_cache import RoutingCache
from service.gateway.store.trials import Draw, Timing, Trial
from service.gateway.store.usage import Account, Use
from service.gateway.token_ids import field_with_token_ids, with_vocabulary_of
from service.gateway.user_chat import UserChat
from service.security.access import Key
from service.submissions.names import is_id
from service.submissions.rulings import may_try
from stages.chat.reply import ChatReply
from statemachine.health import GAVE_WAY, HealthState
from statemachine.inputs.validation import InvalidInput
from statemachine.submission import Submission

T = TypeVar("T")

_WAIT_S = 2
_SECOND_LOOK_S = 2
_CHALLENGER_WAKE_S = 3
"""An endpoint's users wait no longer for a challenger that sleeps. It goes on waking."""
_ROUTE_WAKE_S = 30
"""The same for one of its own models, if a later one is awake."""
_CHALLENGER_REST = timedelta(minutes=5)
"""One that gave up its memory is not drawn for this long, or they would only wake each other."""


class Target(NamedTuple):
    """What a caller names."""

    name: str
    is_endpoint: bool | None
    """None if the name may be a model's too, which depends on who calls."""
    blind_for: str | None = None
    """For one side of a blind battle: the battle's endpoint, or an empty text if it has none."""

    @property
    def endpoint(self) -> str:
        return self.name if self.is_endpoint else self.blind_for or ""

    @classmethod
    def model(cls, name: str) -> "Target":
        return cls(name, is_endpoint=False if is_id(name) else None)


@dataclass(slots=True)
class Inference:
    """One request, from its arrival to its count."""

    caller: Key
    target: Target
    chat: UserChat
    asked: Asked
    upstreams: Sequence[Upstream]
    upstream: Upstream | None = None
    """The one that is being asked, or that answered."""
    refusals: list[Exception] = field(default_factory=list)
    """Those of the upstreams so far, in order."""
    reply: ChatReply | None = None
    failed: bool = False
    spent: Spent = field(default_factory=Spent)
    """By the present upstream. It is counted if no whole reply comes."""
    id: str = ""
    """It has one as soon as a model answers."""
    passed_over: list[Account] = field(default_factory=list)
    passed_over_sleep: bool = False
    down_model: str = ""
    """The model that the caller named, if it was down and so was not asked."""

    @property
    def account(self) -> Account:
        """A blind battle is counted under no model: its tokens would show which one said what."""
        asked = self.upstream.submission_id if self.upstream else self.down_model
        is_blind = self.target.blind_for is not None
        return Account("" if is_blind else asked, self.target.endpoint, self.caller.id)

    @property
    def attribution(self) -> dict[str, object]:
        """The fields of an Attribution."""
        assert self.upstream
        return {
            "submission_id": self.upstream.submission_id,
            "inference_id": self.id,
            "member_id": self.upstream.member_id,
            "is_hosted": bool(self.upstream.part.spec.hosted),
        }

    def trial(self, draw: Draw, seconds: float) -> Trial | None:
        """What the request shows of the model that was drawn for it, if it shows anything.

        A request that no model answered is the caller's mistake, or an outage that they share.
        Only a full queue is then held against the first. A wake says nothing about a model.
        """
        if not self.upstream or self.passed_over_sleep or self.spent.met_sleep:
            return None
        if not self.id:
            was_full = self.refusals and _status_of(self.refusals[0]) == 429
            return Trial(draw, None) if was_full else None
        if self.failed or self.upstream.submission_id != draw.submission_id:
            return Trial(draw, None)
        return Trial(draw, Timing.of(self.reply, seconds)) if self.reply else None


class Gateway:
    def __init__(
        self,
        routing: RoutingCache,
        meter: Meter,
        archive: Archive,
        ids: InferenceIds,
        battles_of: Callable[[str], int],
    ) -> None:
        self._archive, self._ids = archive, ids
        self._routing, self._meter, self._battles_of = routing, meter, battles_of
        self._availability = Availability(routing)

    async def inference(
        self, caller: Key, target: Target, chat: UserChat
    ) -> contextlib.AbstractContextManager[Inference]:
        """Admits a request, which is counted when the context ends."""
        started = time.monotonic()
        if target.is_endpoint is None:
            target = Target(target.name, await self._routing.means_endpoint(caller, target.name))
        caller.require_chat_with(target.endpoint or target.name)
        asked = self._archive.admit(caller, chat)
        await self._meter.admit(caller)
        endpoint = None
        if target.is_endpoint:
            endpoint = await self._routing.endpoint_for(caller, target.name)
        upstreams, draw = await self._upstreams(caller, endpoint or target, chat)
        if not upstreams:  # One may have come back, and the caller may have read that already.
            with contextlib.suppress(Outage, TimeoutError):
                await asyncio.wait_for(self._routing.refresh(), _SECOND_LOOK_S)
            upstreams, draw = await self._upstreams(caller, endpoint or target, chat)
        if chat.request.truncation is None and self._keeps_prompts_whole(endpoint, upstreams):
            chat = replace(chat, request=chat.request.model_copy(update={"truncation": "disabled"}))
        inference = Inference(caller, target, chat, asked, upstreams)
        if not (upstreams or endpoint):
            named = await self._routing.model_for(caller, target.name)
            inference.down_model = named.submission_id
        return self._counted(inference, endpoint, draw, started)

    @contextlib.contextmanager
    def _counted(
        self, inference: Inference, endpoint: Endpoint | None, draw: Draw | None, started: float
    ) -> Iterator[Inference]:
        caller, target, chat = inference.caller, inference.target, inference.chat
        is_mistake = False
        try:
            yield inference
        except Exception as error:
            inference.failed, is_mistake = True, is_callers_mistake([error])
            raise
        finally:
            seconds = time.monotonic() - started
            if draw and (trial := inference.trial(draw, seconds)):
                self._meter.count_trial(trial)
            for account in () if is_mistake else inference.passed_over:
                self._meter.count(Use(account, "passed_over"))
            if reply := inference.reply:
                tokens = reply.usage.prompt_tokens, reply.usage.completion_tokens
                guesses = reply.usage.speculation
                self._meter.count(Use(inference.account, "replied", seconds, *tokens, guesses))
                if is_kept(chat, endpoint):
                    asked = inference.asked
                    self._archive.keep(inference.id, caller, chat, [reply], asked, target.endpoint)
            else:
                outcome = "failed" if inference.failed else "left"
                tokens = inference.spent.prompt_tokens, inference.spent.completion_tokens
                use = Use(inference.account, outcome, 0, *tokens, is_callers_mistake=is_mistake)
                self._meter.count(use)

    async def first_answer(
        self, inference: Inference, ask: Callable[[Upstream], Awaitable[T]]
    ) -> T:
        """`ask` returns with the first token at the latest, or raises why there is none."""
        refusals = inference.refusals
        for upstream in inference.upstreams:
            if inference.upstream:
                inference.passed_over.append(inference.account)
                inference.passed_over_sleep |= inference.spent.met_sleep
                inference.spent = Spent()
            inference.upstream = upstream
            try:
                answer = await self._availability.unless_down(upstream, partial(ask, upstream))
            except (Refusal, InvalidInput) as refusal:
                refusals.append(refusal)
                if _status_of(refusal) in (502, 503, 504):
                    self._availability.note_unreachable(upstream)
            else:
                endpoint, user_id = inference.target.endpoint, inference.chat.user_id
                inference.id = self._ids.issue(
                    upstream.submission_id, endpoint, user_id, inference.asked
                )
                return answer
        name = inference.target.name
        if is_callers_mistake(refusals):
            raise refusals[0]
        if not inference.target.is_endpoint:
            down = inference.down_model
            raise refusals[0] if refusals else ServiceIsDown(down, self._routing.known(down))
        named = await self._routing.endpoint(name)
        why = str(refusals[0]) if refusals else self._why_none_is_up(named)
        wait_s = min(map(_wait_s, refusals), default=_WAIT_S)
        raise TryLater(f"No model of the endpoint {name} can answer. {why}", wait_s)

    async def until_down(self, inference: Inference, lines: AsyncIterator[T]) -> AsyncIterator[T]:
        """The rest of a reply that has begun. It breaks off if its model is found down."""
        assert inference.upstream
        with contextlib.suppress(StopAsyncIteration, ServiceIsDown):
            while True:
                yield await self._availability.unless_down(inference.upstream, lines.__anext__)

    def challengers(self, endpoint: Endpoint) -> dict[str, float]:
        """Those that are up, each with its weight."""
        return {
            model.submission_id: challenger_weight(self._battles_of(model.submission_id))
            for model in self._routing.all_known()
            if endpoint.is_challenger(model) and can_answer(model)
        }

    def _why_none_is_up(self, endpoint: Endpoint) -> str:
        advice = outage_advice(filter(None, map(self._routing.known, endpoint.members)))
        why = why_hosted_is_down(self._meant(endpoint)) or "None is deployed and up."
        return f"{why} {advice}".rstrip()

    def _rested_challengers(self, endpoint: Endpoint) -> dict[str, float]:
        weights = self.challengers(endpoint)
        return {name: weights[name] for name in weights if not _rests(self._routing.known(name))}

    def _keeps_prompts_whole(
        self, endpoint: Endpoint | None, upstreams: Sequence[Upstream]
    ) -> bool:
        """If the main route would refuse a long prompt, no model that stands in for it may cut."""
        main = endpoint and self._routing.known(endpoint.main_route)
        model = main or (self._routing.known(upstreams[0].submission_id) if upstreams else None)
        return bool(model and model.refuses_long_prompts)

    async def _upstreams(
        self, caller: Key, named: Endpoint | Target, chat: UserChat
    ) -> tuple[list[Upstream], Draw | None]:
        """In the order to ask them. There is a draw if the request is a trial of the first."""
        same = chat.same_model_as
        if isinstance(named, Endpoint):
            names = in_order(named, chat.route_key, lambda: self._rested_challengers(named))
            names = [same.submission_id] if same else names
            models = [m for m in map(self._routing.known, names) if m and m.service]
        else:
            models = [await self._routing.model_for(caller, named.name)]
            if not (named.endpoint or models[0].is_open_to(caller.own_name)):
                raise OthersHosted(models[0].submission_id, models[0].spec.developer_uid)
            if not may_try(caller, models[0].state, models[0].verdicts):
                require_deployed(models[0])
        upstreams = self._availability.reachable_first(
            _upstreams_of(models, chat, isinstance(named, Target))
        )
        if same:
            upstreams = [each for each in upstreams if each.member_id == same.member_id]
        if chat.only_hosted:
            upstreams = [each for each in upstreams if each.part.spec.hosted]
            if not upstreams and not self._is_meant_for_hosted(named):
                raise InvalidInput(chat.only_hosted)
        if field := field_with_token_ids(chat.request):
            meant = self._meant(named) if isinstance(named, Endpoint) else models[0]
            upstreams = with_vocabulary_of(meant, upstreams, field)
        if isinstance(named, Endpoint) and not same:
            _set_patience(named, upstreams)
            if named.challengers:
                return upstreams, self._draw(named, names[0], upstreams)
        return upstreams, None

    def _meant(self, named: Endpoint | Target) -> Submission | None:
        return self._routing.known(named.main_route if isinstance(named, Endpoint) else named.name)

    def _is_meant_for_hosted(self, named: Endpoint | Target) -> bool:
        return bool((meant := self._meant(named)) and meant.is_all_hosted)

    def _draw(self, endpoint: Endpoint, drawn: str, upstreams: Sequence[Upstream]) -> Draw | None:
        present = {
            each.submission_id for each in upstreams if self._availability.is_reachable(each)
        }
        if drawn not in present:
            return None
        absent = (r.submission_id for r in endpoint.routes if r.submission_id not in present)
        return Draw(endpoint.name, drawn, endpoint.revision, tuple(absent))


def _rests(model: Submission | None) -> bool:
    health = model.health if model else None
    if not (health and health.reason == GAVE_WAY):
        return False
    return datetime.now(UTC) - health.since < _CHALLENGER_REST


def _set_patience(endpoint: Endpoint, upstreams: Sequence[Upstream]) -> None:
    """Gives each the time for which the request lets it wake."""
    own = {*endpoint.fallbacks, *(route.submission_id for route in endpoint.routes)}
    later_is_awake = False
    for each in reversed(upstreams):
        if each.submission_id not in own:
            each.wake_s = _CHALLENGER_WAKE_S
        elif later_is_awake:
            each.wake_s = _ROUTE_WAKE_S
        health = each.part.health
        later_is_awake |= not (health and health.state is HealthState.ASLEEP)


def _upstreams_of(models: list[Submission], chat: UserChat, is_named: bool) -> Iterator[Upstream]:
    """Those that are not down. A blend's members come in an order that is drawn for each turn."""
    request = chat.request
    for model in models:
        if not model.members:
            if not is_down(model, None):
                yield Upstream(model.submission_id, None, model, is_named)
            continue
        members = list(zip(model.members, model.parts(), strict=True))
        seed = None if request.seed is None else f"{request.seed} {len(request.split()[1])}"
        (random if seed is None else random.Random(seed)).shuffle(members)
        for member, part in members:
            if not is_down(model, member.submission_id):
                yield Upstream(model.submission_id, member.submission_id, part, is_only=False)


def is_callers_mistake(refusals: Sequence[Exception]) -> bool:
    """Whether every model that was asked found fault with the request itself."""
    statuses = set(map(_status_of, refusals))
    return bool(statuses) and all(status < 500 and status != 429 for status in statuses)


def _wait_s(refusal: Exception) -> int:
    asked = refusal.retry_after if isinstance(refusal, PredictorRefusal) else None
    return int(asked) if asked and asked.isdecimal() else _WAIT_S


def _status_of(refusal: Exception) -> int:
    return refusal.http_status if isinstance(refusal, Refusal) else 422
