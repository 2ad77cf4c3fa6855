"""Sends requests to hosted models, whose keys it keeps in memory."""

import math
import time
from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import dataclass

import aiohttp

from service.errors import PredictorRefusal, TryLater
from service.formats.strict_json import read_json
from service.gateway.hosted_servers import ServerCache
from service.gateway.predictors import Spent, Upstream
from service.gateway.routing_cache import RoutingCache
from service.gateway.user_chat import UserChat
from service.loop import Loop
from service.submissions.store.hosted import HostedStore
from stages.chat.hosted import HostedServer
from stages.chat.hosted_client import stream_hosted
from stages.chat.hosted_errors import OWNERS_TO_MEND, HostedError, Trouble
from stages.chat.reply import Delta, Event, Progress
from stages.errors import StageError
from statemachine.decide import Decision
from statemachine.events import HostedRefused, SecretReplaced

_LOG_EVERY_S = 600


@dataclass(frozen=True)
class _Pause:
    """A Retry-After, which holds for the key that got it."""

    until: float
    key: str
    problem: dict[str, object]
    status: int


class HostedModels:
    def __init__(
        self,
        session: aiohttp.ClientSession,
        routing: RoutingCache,
        store: HostedStore,
        notice: Callable[[str, HostedRefused], Awaitable[None]],
    ) -> None:
        self._session, self._routing, self._notice = session, routing, notice
        self._servers = ServerCache(store.servers)
        self._pauses: dict[str, _Pause] = {}
        self._logged_at: dict[tuple[str, Trouble], float] = {}
        self._unlogged: list[HostedRefused] = []
        self.loop = Loop("hosted refusals", self._log_refusals, lambda: None)
        routing.on_comparison.append(self._read_all)

    def note_decision(self, decision: Decision) -> None:
        """A key that this process replaces or deletes is read again for the next request."""
        model, events = decision.submission, decision.events
        has_new_key = any(isinstance(event, SecretReplaced) for event in events)
        if model.spec.hosted and (has_new_key or model.leaving):
            self._servers.note_change(model.submission_id)

    async def events(
        self, upstream: Upstream, chat: UserChat, spent: Spent, *, at_once: bool
    ) -> AsyncGenerator[Event, None]:
        """As `Predictors.events`."""
        name = upstream.part.key_holder
        server = await self._server(name)
        if (pause := self._pauses.get(name)) and pause.key == server.key:
            if (left_s := pause.until - time.monotonic()) > 0:
                raise PredictorRefusal(pause.problem, pause.status, str(math.ceil(left_s)))
            del self._pauses[name]
        given = read_json(chat.body) if chat.body else None
        answer = stream_hosted(self._session, server, chat.request, at_once=at_once, given=given)
        try:
            async for event in answer:
                if isinstance(event, Progress):
                    spent.prompt_tokens = event.prompt_tokens
                    continue
                if isinstance(event, Delta):
                    spent.completion_tokens += 1
                yield event
        except HostedError as error:
            raise self._refusal(name, server, error) from None
        finally:
            await answer.aclose()

    def _refusal(self, name: str, server: HostedServer, error: HostedError) -> PredictorRefusal:
        problem, now, wait_s = error.problem(name), time.monotonic(), error.retry_after_s
        if wait_s and error.status != 400:
            self._pauses[name] = _Pause(now + wait_s, server.key, problem, error.status)
        # A fallback hides these from callers, and a health check may not meet them.
        last = self._logged_at.get((name, error.trouble), -math.inf)
        if error.trouble in OWNERS_TO_MEND and now - last > _LOG_EVERY_S:
            self._logged_at[name, error.trouble] = now
            reason = error.sentence(name, quotes=False)
            self._unlogged.append(
                HostedRefused(submission_id=name, code=error.trouble, reason=reason)
            )
            self.loop.wake()
        return PredictorRefusal(problem, error.status, str(math.ceil(wait_s)) if wait_s else None)

    async def _server(self, name: str) -> HostedServer:
        if isinstance(server := await self._servers.get(name), StageError):
            raise TryLater(str(server))
        return server

    async def _read_all(self) -> None:
        every = (each for model in self._routing.all_known() for each in model.members or (model,))
        await self._servers.keep_only({each.submission_id for each in every if each.spec.hosted})

    async def _log_refusals(self) -> None:
        while self._unlogged:
            await self._notice(self._unlogged[0].submission_id, self._unlogged[0])
            del self._unlogged[0]
