"""Battles and their votes."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from service.arena.blinding import blinded, in_one_style
from service.arena.pairing import choose_pair
from service.arena.ratings import Ratings
from service.arena.replies import Battle, CastVote
from service.arena.requests import BattleRequest, Vote
from service.arena.store.battles import BattleStore, Pairing
from service.errors import Conflict, OthersHosted, PredictorRefusal, Refusal, TokensSpent, TryLater
from service.gateway.archive import Archive, is_kept
from service.gateway.availability import can_answer
from service.gateway.gateway import Gateway, is_callers_mistake
from service.gateway.operations.chat import ChatOperations, Target
from service.gateway.replies import Endpoint
from service.gateway.routing_cache import RoutingCache
from service.gateway.user_chat import UserChat
from service.loop import finish_all
from service.security.access import Key, Role
from service.security.role_checks import requires
from stages.chat.reply import ChatReply
from statemachine.inputs.validation import InvalidInput

_PAIRS_TRIED = 3


@dataclass(frozen=True)
class BattleOperations:
    _store: BattleStore
    _ratings: Ratings
    _routing: RoutingCache
    _gateway: Gateway
    _chat: ChatOperations
    _archive: Archive
    _votes_per_day: int

    @requires(Role.VIEWER)
    async def serving(self, caller: Key) -> list[str]:
        """The models that could battle now."""
        return await self._store.serving()

    @requires(Role.VIEWER, applications=True)
    async def start(self, caller: Key, request: BattleRequest) -> Battle:
        caller.require_chat_with(request.endpoint or "")
        given = request.chat()
        asked = self._archive.admit(caller, given)
        endpoint = None
        if request.endpoint:
            endpoint = await self._routing.endpoint_for(caller, request.endpoint)
        sent, ignored = (given.request, ()) if request.models else blinded(given.request)
        chat = replace(given, request=sent, store=False)
        replies = await (
            self._ask_chosen(caller, chat, request.models)
            if request.models
            else self._ask_blind(caller, chat, endpoint)
        )
        a, b = replies
        shown = in_one_style([*replies.values()], sent)
        first, second = (reply.candidates[0] for reply in shown)
        voter = request.user_id and f"{caller.team}\n{request.user_id}"
        battle_id = await self._store.open(
            Pairing(a, b, not request.models, request.endpoint, voter, chat.request.opening())
        )
        if is_kept(given, endpoint):
            self._archive.keep(battle_id, caller, chat, shown, asked, request.endpoint or "")
        named = {"model_a": a, "model_b": b} if request.models else {}
        cut = max(reply.usage.truncated_tokens for reply in replies.values())
        return Battle(
            id=battle_id,
            reply_a=first.text,
            reply_b=second.text,
            tool_calls_a=first.tool_calls,
            tool_calls_b=second.tool_calls,
            logprobs_a=first.logprobs,
            logprobs_b=second.logprobs,
            ignored_fields=ignored,
            truncated_tokens=cut,
            **named,
        )

    @requires(Role.VIEWER, applications=True)
    async def vote(self, caller: Key, battle_id: str, vote: Vote) -> CastVote:
        return await self._store.vote(battle_id, vote.winner, caller, self._votes_per_day)

    async def _ask_chosen(
        self, caller: Key, chat: UserChat, models: Sequence[str]
    ) -> dict[str, ChatReply]:
        caller.require(Role.DEVELOPER)
        models = [(await self._routing.model_for(caller, name)).submission_id for name in models]
        if len({*models}) < len(models):
            raise InvalidInput.of("models", "given_twice", f"Both are {models[0]}. Name another.")
        replies = dict[str, ChatReply]()

        async def ask(name: str) -> None:
            replies[name] = await self._chat.reply(caller, Target(name, is_endpoint=False), chat)

        await finish_all(map(ask, models))
        return {name: replies[name] for name in models}

    async def _ask_blind(
        self, caller: Key, chat: UserChat, endpoint: Endpoint | None
    ) -> dict[str, ChatReply]:
        names, table = await self._contenders(caller, endpoint), await self._ratings.recent()
        able = {name: table.ratings.get(name) for name in names if not self._is_down(name)}
        replies, refusals = dict[str, ChatReply](), list[Refusal]()

        async def ask(name: str) -> None:
            target = Target(name, is_endpoint=False, blind_for=endpoint.name if endpoint else "")
            try:
                replies[name] = await self._chat.reply(caller, target, chat)
            except TokensSpent:
                raise
            except (Conflict, OthersHosted, TryLater, PredictorRefusal) as refusal:
                del able[name]
                refusals.append(refusal)

        for _ in range(_PAIRS_TRIED):
            if len(able) < 2:
                break
            pair = choose_pair(
                able, random.SystemRandom(), endpoint.main_route if endpoint else None
            )
            await finish_all(ask(name) for name in pair if name not in replies)
            if all(name in replies for name in pair):
                return {name: replies[name] for name in pair}
        if is_callers_mistake(refusals):
            raise refusals[0]
        raise TryLater("No two models could answer: they are busy or down. Try again shortly.")

    def _is_down(self, name: str) -> bool:
        """Memory may not have heard of a model that was deployed a moment ago."""
        model = self._routing.known(name)
        return model is not None and not can_answer(model)

    def _is_open(self, name: str, caller: Key) -> bool:
        model = self._routing.known(name)
        return model is None or model.is_open_to(caller.own_name)

    async def _contenders(self, caller: Key, endpoint: Endpoint | None) -> list[str]:
        names = await self._store.serving()
        if endpoint:
            routes = {route.submission_id for route in endpoint.routes}
            names = sorted((routes | self._gateway.challengers(endpoint).keys()) & {*names})
        else:
            names = [name for name in names if self._is_open(name, caller)]
        if len(names) < 2:
            where = f" among the routes and challengers of {endpoint.name}" if endpoint else ""
            raise Conflict(f"A battle needs two deployed models{where}, and found {len(names)}.")
        return names
