"""Start, read and cancel tournaments."""

import asyncio
import hashlib
from dataclasses import dataclass

from pydantic import Field

from service.arena.ratings import Ratings
from service.arena.replies import Tournament
from service.arena.requests import TournamentRequest
from service.arena.store.tournaments import TournamentStore
from service.arena.tournament import TournamentArgs, with_agreement
from service.errors import Conflict, Forbidden
from service.formats.lists import time_cursor
from service.formats.page import Page
from service.gateway.meter import Meter
from service.gateway.payer import Payer
from service.gateway.predictors import require_deployed
from service.gateway.routing_cache import RoutingCache
from service.jobs.args import ENDED
from service.jobs.store import JobStore
from service.judges.operations.judges import judging_model
from service.judges.store.judges import JudgeStore
from service.log.operations.event_selection import Moment
from service.manager.origins import Origin
from service.security.access import Key, Role
from service.security.role_checks import requires
from service.store.json_text import model_json
from service.submissions.store.judge_models import JudgeModels
from stages.scoring.judge import self_judging
from statemachine.inputs.limits import MAX_TOURNAMENT_MODELS
from statemachine.inputs.validation import UserInput


class TournamentQuery(UserInput):
    cursor: Moment | None = None
    """The `next` of the page before."""
    limit: int = Field(20, ge=1, le=100)


@dataclass(frozen=True)
class TournamentOperations:
    _store: TournamentStore
    _jobs: JobStore[TournamentArgs]
    _routing: RoutingCache
    _ratings: Ratings
    _judges: JudgeStore
    _judge_models: JudgeModels
    _meter: Meter

    @requires(Role.DEVELOPER)
    async def start(self, caller: Key, request: TournamentRequest, origin: Origin) -> Tournament:
        """A developer's tournament is among their own models."""
        judge = await judging_model(self._judges, self._judge_models, caller, request.judge)
        if request.models:
            named = [await self._routing.model_for(caller, name) for name in request.models]
            distinct = dict.fromkeys(model.submission_id for model in named)
            models = [await self._routing.read_submission(name) for name in distinct]
        else:
            everyone = reversed(await self._routing.deployed())
            models = [m for m in everyone if caller.own_name in (None, m.spec.developer_uid)]
            models = [m for m in models if not (judge and self_judging(judge, m))]
        if not 2 <= len(models) <= MAX_TOURNAMENT_MODELS:
            raise Conflict(
                f"A tournament takes 2 to {MAX_TOURNAMENT_MODELS} models, and this key has "
                f"{len(models)} deployed. Deploy more, or choose some with `models`."
            )
        for model in models:
            if caller.own_name not in (None, model.spec.developer_uid):
                raise Forbidden(
                    f"{model.submission_id} is not a model of {caller.name}. Only an operator may "
                    "enter other developers' models."
                )
            caller.require_chat_with(model.submission_id)
            require_deployed(model)
            if why := judge and self_judging(judge, model):
                raise Conflict(f"{why} Leave it out, or name another `judge`.")
        await self._meter.admit(caller)
        asked = f"{origin.key.scope} {origin.key.request_id} {model_json(request)}"
        name = f"tournament-{hashlib.sha256(asked.encode()).hexdigest()[:12]}"
        ids = tuple(model.submission_id for model in models)
        conversations = tuple(map(model_json, request.conversations or ())) or None
        args = TournamentArgs(
            models=ids,
            conversations=conversations,
            judge=request.judge,
            developer=caller.own_name,
            payer=Payer.of(caller),
        )
        await self._jobs.enqueue(name, args, caller.name, f"{len(ids)} models", origin.actor)
        return await self._store.get(name)

    @requires(Role.VIEWER)
    async def read(self, caller: Key, name: str) -> Tournament:
        return (await self._compared([await self._store.get(name)]))[0]

    @requires(Role.VIEWER)
    async def page(self, caller: Key, query: TournamentQuery) -> Page[Tournament]:
        found = await self._store.newest(query.cursor, query.limit + 1)
        cursor = time_cursor(found[query.limit - 1].created_at) if found[query.limit :] else None
        return Page(items=await self._compared(found[: query.limit]), next=cursor)

    @requires(Role.DEVELOPER)
    async def cancel(self, caller: Key, name: str) -> Tournament:
        caller.require_owner((found := await self._store.get(name)).owner)
        if found.status in ENDED and found.status != "cancelled":
            raise Conflict(f"{found.id} is {found.status}, so there is nothing to cancel.")
        await self._jobs.cancel(name, caller.actor)
        return await self._store.get(name)

    async def _compared(self, tournaments: list[Tournament]) -> list[Tournament]:
        if not any(tournament.outcome for tournament in tournaments):
            return tournaments
        return await asyncio.to_thread(with_agreement, tournaments, await self._ratings.recent())
