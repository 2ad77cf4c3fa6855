"""Chat with endpoints and with deployed models."""

import contextlib
from collections.abc import AsyncGenerator, AsyncIterator
from dataclasses import dataclass
from datetime import datetime

from service.errors import NotFound, PredictorRefusal, Refusal, TryLater
from service.gateway.gateway import Gateway, Inference, Target
from service.gateway.hosted import HostedModels
from service.gateway.predictors import Predictors, Upstream
from service.gateway.routing_cache import RoutingCache
from service.gateway.user_chat import AttributedReply, Attribution, UserChat
from service.security.access import Key, Role
from service.security.role_checks import requires
from stages.chat.client import collect
from stages.chat.reply import ChatReply, Collector, Event
from statemachine.lifecycle import Status
from statemachine.submission import Submission

__all__ = ["ChatModel", "ChatOperations", "Target"]


@dataclass(frozen=True)
class ChatModel:
    """Something that can be named as the model: an endpoint, or a deployed submission."""

    name: str
    since: datetime
    owner: str | None = None
    version: str | None = None
    """For a model's name, the id that it stands for."""

    @classmethod
    def of(cls, submission: Submission, name: str | None = None) -> "ChatModel":
        own = submission.submission_id
        version = None if name in (None, own) else own
        return cls(name or own, submission.timestamp, submission.spec.developer_uid, version)


@dataclass(frozen=True)
class ChatOperations:
    _routing: RoutingCache
    _gateway: Gateway
    _predictors: Predictors
    _hosted: HostedModels

    @requires(Role.VIEWER, applications=True)
    async def reply(self, caller: Key, target: Target, chat: UserChat) -> AttributedReply:
        with await self._gateway.inference(caller, target, chat) as inference:

            async def ask(upstream: Upstream) -> ChatReply:
                async with contextlib.aclosing(self._events(inference, upstream, True)) as events:
                    return await collect(events)

            inference.reply = reply = await self._gateway.first_answer(inference, ask)
            return AttributedReply.model_validate(vars(reply) | inference.attribution)

    @requires(Role.VIEWER, applications=True)
    @contextlib.asynccontextmanager
    async def stream(
        self, caller: Key, target: Target, chat: UserChat
    ) -> AsyncIterator[tuple[Attribution, AsyncIterator[Event]]]:
        """It begins with the first text. The events raise Refusal if the reply breaks off."""
        async with contextlib.AsyncExitStack() as stack:
            inference = stack.enter_context(await self._gateway.inference(caller, target, chat))

            async def ask(upstream: Upstream) -> tuple[Event, AsyncIterator[Event]]:
                events = self._events(inference, upstream, False)
                stack.push_async_callback(events.aclose)
                return await anext(events), events

            first, rest = await self._gateway.first_answer(inference, ask)
            rest = self._gateway.until_down(inference, rest)
            source = Attribution.model_validate(inference.attribution)
            yield source, _collected(inference, first, rest)

    @requires(Role.VIEWER, applications=True)
    async def models(self, caller: Key) -> list[ChatModel]:
        """Those that this key can chat with."""
        deployed = [] if caller.endpoints else await self._routing.deployed()
        deployed = [model for model in deployed if model.is_open_to(caller.own_name)]
        found = {
            name: ChatModel(name, endpoint.time, endpoint.owner)
            for name, endpoint in (await self._routing.endpoints()).items()
            if caller.may_use(name, endpoint.owner)
        }
        for model in deployed:
            if (name := model.spec.name) and model.spec.developer_uid == caller.name:
                found.setdefault(name, ChatModel.of(model, name))
        return [*found.values(), *map(ChatModel.of, deployed)]

    @requires(Role.VIEWER, applications=True)
    async def model(self, caller: Key, target: Target) -> ChatModel:
        caller.require_chat_with(target.name)
        if target.is_endpoint is not False and await self._routing.means_endpoint(
            caller, target.name
        ):
            endpoint = await self._routing.endpoint_for(caller, target.name)
            return ChatModel(endpoint.name, endpoint.time, endpoint.owner)
        submission = await self._routing.model_for(caller, target.name)
        if submission.status is not Status.DEPLOYED:
            raise NotFound(f"{submission.submission_id} is {submission.status}, not deployed.")
        return ChatModel.of(submission, target.name)

    def _events(
        self, inference: Inference, upstream: Upstream, at_once: bool
    ) -> AsyncGenerator[Event, None]:
        if upstream.part.spec.hosted:
            return self._hosted.events(upstream, inference.chat, inference.spent, at_once=at_once)
        caller, request = inference.caller, inference.chat.request
        return self._predictors.events(caller, upstream, request, inference.spent, at_once=at_once)


async def _collected(
    inference: Inference, first: Event, rest: AsyncIterator[Event]
) -> AsyncIterator[Event]:
    collector, event = Collector(), first
    try:
        while True:
            collector.add(event)
            inference.reply = collector.reply
            yield event
            event = await anext(rest)
    except (StopAsyncIteration, Refusal) as end:
        if inference.reply:
            return
        inference.failed = True
        if isinstance(end, PredictorRefusal):
            raise
        raise TryLater("The model's service stopped mid-reply.") from None
