"""Blind battles and their votes, and results from applications with their own chat UI."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from service.arena.pairing import choose_pair
from service.arena.ratings import Ratings
from service.errors import Conflict, PredictorRefusal, TokensSpent, TryLater
from service.loop import finish_all
from service.manager.deployment_manager import Origin
from service.operations.chat import ChatOperations, Target
from service.operations.role_checks import requires
from service.security.access import Key, Role
from service.store.battles import BattleStore
from statemachine.events import BattlesRecorded
from statemachine.inputs.chat import UserChat
from statemachine.inputs.requests import BattleResult, Vote
from statemachine.value import Value

_PAIRS_TRIED = 3


class Battle(Value):
    """Nothing in it tells which model gave which reply."""

    id: str
    reply_a: str
    reply_b: str


@dataclass(frozen=True)
class BattleOperations:
    _store: BattleStore
    _ratings: Ratings
    _chat: ChatOperations

    @requires(Role.VIEWER)
    async def serving(self, caller: Key) -> list[str]:
        """The models that could battle now."""
        return await self._store.serving()

    @requires(Role.VIEWER)
    async def start(self, caller: Key, conversation: UserChat) -> Battle:
        serving, table = await self._store.serving(), await self._ratings.recent()
        if len(serving) < 2:
            raise Conflict(f"A battle needs two deployed models, and there are {len(serving)}.")
        able, replies = {name: table.ratings.get(name) for name in serving}, dict[str, str]()

        async def ask(name: str) -> None:
            try:
                reply = await self._chat.reply(
                    caller, Target(name, is_endpoint=False), conversation
                )
            except TokensSpent:
                raise
            except (Conflict, TryLater, PredictorRefusal):
                del able[name]
            else:  # Stripped, since a formatter's leading space would give the model away.
                replies[name] = reply.model_output.strip()

        for _ in range(_PAIRS_TRIED):
            if len(able) < 2:
                break
            a, b = choose_pair(able, random.SystemRandom())
            await finish_all(ask(name) for name in (a, b) if name not in replies)
            if a in replies and b in replies:
                battle_id = await self._store.open(a, b)
                return Battle(id=battle_id, reply_a=replies[a], reply_b=replies[b])
        raise TryLater(
            "No two models could answer: they are busy or restarting. Try again shortly."
        )

    @requires(Role.VIEWER)
    async def vote(self, caller: Key, battle_id: str, vote: Vote) -> BattleResult:
        return await self._store.vote(battle_id, vote.winner, caller.actor)

    @requires(Role.OPERATOR)
    async def record_results(
        self, caller: Key, results: Sequence[BattleResult], origin: Origin
    ) -> BattlesRecorded:
        return await self._store.record(results, origin.key, origin.actor)
