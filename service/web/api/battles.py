"""Blind battles and their votes, and results from applications with their own chat UI."""

import contextlib
import random

from pydantic import ValidationError

from service.arena.pairing import choose_pair
from service.errors import Conflict, TryLater
from service.loop import finish_all
from service.security.access import Role
from service.web.api.chat import ask_predictor
from service.web.api.operation import Call, Routes
from service.web.api.submissions import origin_of
from statemachine.events import BattlesRecorded
from statemachine.inputs.chat import ChatReply, ChatRequest
from statemachine.inputs.requests import BattleResult, BattleResults, Vote
from statemachine.value import Value

routes = Routes()

_PAIRS_TRIED = 3


class Battle(Value):
    """Nothing in it tells which model gave which reply."""

    id: str
    reply_a: str
    reply_b: str


async def _reply(call: Call, submission_id: str, conversation: str) -> str | None:
    with contextlib.suppress(Conflict, TryLater, ValidationError):
        async with ask_predictor(call, submission_id, "/chat", conversation) as response:
            if response.status == 200:
                # Stripped, since a formatter's leading space would give the model away.
                return ChatReply.model_validate_json(await response.read()).model_output.strip()
    return None


@routes.add("POST", "/api/v1/battles", status=201, body=ChatRequest, reply=Battle)
async def start_battle(call: Call) -> Battle:
    """Have two deployed models answer a conversation, without saying which."""
    conversation = (await call.body(ChatRequest)).model_dump_json()
    serving, table = await call.parts.battles.serving(), await call.parts.ratings.recent()
    if len(serving) < 2:
        raise Conflict(f"A battle needs two deployed models, and there are {len(serving)}.")
    able, replies = {name: table.ratings.get(name) for name in serving}, dict[str, str]()

    async def ask(name: str) -> None:
        if (reply := await _reply(call, name, conversation)) is None:
            del able[name]
        else:
            replies[name] = reply

    for _ in range(_PAIRS_TRIED):
        if len(able) < 2:
            break
        a, b = choose_pair(able, random.SystemRandom())
        await finish_all(ask(name) for name in (a, b) if name not in replies)
        if a in replies and b in replies:
            battle_id = await call.parts.battles.open(a, b)
            return Battle(id=battle_id, reply_a=replies[a], reply_b=replies[b])
    raise TryLater("No two models could answer: they are busy or restarting. Try again shortly.")


@routes.add("POST", "/api/v1/battles/{id}/vote", body=Vote, reply=BattleResult)
async def vote_on_battle(call: Call) -> BattleResult:
    """Say which reply was better, once. The answer names the models."""
    vote = await call.body(Vote)
    return await call.parts.battles.vote(call.path("id"), vote.winner, call.key.name)


@routes.add(
    "POST", "/api/v1/battle-results", role=Role.OPERATOR, body=BattleResults, reply=BattlesRecorded
)
async def record_battle_results(call: Call) -> BattlesRecorded:
    """Store results, once per id."""
    results, origin = await call.body(BattleResults), origin_of(call)
    return await call.parts.battles.record(results.items, origin.key, origin.actor)
