"""Automatic promotion: moves a main route's traffic to a challenger in steps, or moves it back."""

import asyncio
import math
from collections.abc import Mapping
from datetime import UTC, datetime

from service.arena.contest import Contest, Showing, contest, worse_in_all
from service.arena.ratings import Ratings
from service.arena.store import promotions
from service.arena.store.promotions import Challenger, PromotionStore
from service.fleet.store.health import HealthStore
from service.gateway.replies import Endpoint, Promotion, PromotionState
from service.gateway.store.endpoints import EndpointStore
from service.gateway.store.trials import BASELINE, TrialStore
from service.security.actors import PROMOTER
from service.settings import Settings
from service.store.database import Database
from service.submissions.store.submissions import SubmissionStore
from statemachine.health import HealthState
from statemachine.inputs.endpoints import EndpointConfig, Route
from statemachine.inputs.limits import MAX_ROUTES
from statemachine.lifecycle import Status
from statemachine.submission import Submission

STEPS = (0.25, 0.5, 0.9)
"""The parts of the main route's traffic that a challenger takes, before it takes all."""


def shifted(config: EndpointConfig, promotion: Promotion) -> EndpointConfig:
    """The two divide what they have between them."""
    old, new, share = promotion.against, promotion.submission_id, promotion.share
    weights = {route.submission_id: route.weight for route in config.routes}
    total = weights.get(old, 0) + weights.get(new, 0)
    own = {old: total * (1 - share), new: total * share}
    place = next(n for n, name in enumerate(weights) if name in own)
    routes = [route for route in config.routes if route.submission_id not in own]
    routes[place:place] = [
        Route(submission_id=name, weight=float(f"{weight:.12g}"))
        for name, weight in own.items()
        if weight
    ]
    return config.model_copy(update={"routes": tuple(routes)})


def excluding(config: EndpointConfig, name: str, statuses: Mapping[str, Status]) -> EndpointConfig:
    """Models that are torn down can't come back, and leave the list so that it stays short."""
    assert config.challengers
    kept = (
        each for each in config.challengers.exclude if statuses.get(each) is not Status.TORNDOWN
    )
    exclude = tuple(dict.fromkeys((*kept, name)))
    challengers = config.challengers.model_copy(update={"exclude": exclude})
    return config.model_copy(update={"challengers": challengers})


class Promoter:
    """Any number may run at once: each change is checked again under the endpoint's lock."""

    def __init__(self, database: Database, ratings: Ratings, settings: Settings) -> None:
        self._store, self._endpoints = PromotionStore(database), EndpointStore(database)
        self._trials, self._health = TrialStore(database), HealthStore(database)
        self._submissions = SubmissionStore(database)
        self._ratings, self._settings = ratings, settings

    async def run_once(self) -> None:
        under_way = await self._store.under_way()
        live = {endpoint.name: endpoint for endpoint in await self._endpoints.live()}
        for name, promotion in under_way.items():
            await self._follow(promotion, live.pop(name, None))
        for endpoint in filter(_promotes, live.values()):
            if len(endpoint.routes) < MAX_ROUTES and (found := await self._contests(endpoint)):
                evidence, best = max(found, key=lambda each: each[0])
                if evidence >= 1:
                    await self._change(best, "stepping", STEPS[0], best.reason)

    async def standing(self, endpoint: Endpoint) -> list[Promotion]:
        """The challengers that wait, and then the promotions so far, newest first."""
        waiting = [] if endpoint.deleted else await self._contests(endpoint)
        routes = {route.submission_id for route in endpoint.routes if route.weight}
        so_far = [
            each.model_copy(update={"share": 0, "reason": f"{each.reason}, but is a route no more"})
            if each.state == "promoted" and each.submission_id not in routes
            else each
            for each in await self._store.of_endpoint(endpoint.name)
        ]
        for n, each in enumerate(so_far):
            if each.state == "stepping":
                model = await self._submissions.get(each.submission_id)
                _, lacking = await self._progress(each, model)
                so_far[n] = each.model_copy(update={"waits_for": " and ".join(lacking) or None})
        return [*(each for _, each in waiting), *so_far]

    async def _contests(self, endpoint: Endpoint) -> list[tuple[float, Promotion]]:
        if not (challengers := await self._store.challengers(endpoint)):
            return []
        table, main = await self._ratings.current(), endpoint.main_route
        number = rated.model if (rated := table.ratings.get(main)) else 0  # No submission has 0.
        own = {each: await self._store.owners_votes(endpoint, each, number) for each in challengers}

        def weigh(challenger: Challenger) -> Contest:
            results = table.results.between(challenger.number, number)
            since = challenger.deployed_at.timestamp() if challenger.deployed_at else 0
            results = results.where(results.time >= since).followed_by(own[challenger])
            return contest(results, challenger.number, self._settings)

        contests = await asyncio.to_thread(lambda: list(map(weigh, challengers)))
        return [
            (
                found.evidence,
                Promotion(
                    endpoint=endpoint.name,
                    submission_id=challenger.submission_id,
                    against=main,
                    state="waiting",
                    reason=found.reason,
                    revision=endpoint.revision,
                ),
            )
            for challenger, found in zip(challengers, contests, strict=True)
        ]

    async def _follow(self, promotion: Promotion, endpoint: Endpoint | None) -> None:
        [last] = await self._endpoints.history(promotion.endpoint, promotion.revision)
        if not (endpoint and _promotes(endpoint) and endpoint.routes == last.routes):
            await self._change(
                promotion, "stopped", promotion.share, "someone changed the endpoint"
            )
            return
        model = await self._submissions.get(promotion.submission_id)
        main = await self._submissions.get(promotion.against)
        objection = endpoint.objection_to(model)
        trouble = objection or await self._trouble(promotion, model, main)
        step = sum(share <= promotion.share for share in STEPS)
        seen = promotion.model_copy(update={"revision": endpoint.revision})
        if trouble and main.status is not Status.DEPLOYED and not objection:
            reason = f"{trouble}, but {promotion.against} is not deployed to take its traffic back"
            await self._change(seen, "stopped", promotion.share, reason)
        elif trouble:
            await self._change(seen, "rolled_back", 0, trouble)
        else:
            replies, lacking = await self._progress(promotion, model)
            if not lacking:
                state: PromotionState = "stepping" if step < len(STEPS) else "promoted"
                reason = f"it did no worse in {replies:,} replies"
                await self._change(seen, state, (*STEPS, 1)[step], reason)

    async def _progress(self, promotion: Promotion, model: Submission) -> tuple[int, list[str]]:
        """Its replies in this step, and what the next step still waits for."""
        assert promotion.time
        health, began = model.health, promotion.time
        if not model.service or (health and health.is_down()):
            return 0, ["its service to be up"]
        if health and health.restarts:
            began = max(began, health.since)
        left_s = self._settings.promotion_step_s - (datetime.now(UTC) - began).total_seconds()
        [own] = await self._trials.traffic(
            promotion.endpoint, [model.submission_id], promotion.time, promotion.revision
        )
        lacking = [f"{math.ceil(left_s):,} s to pass"] if left_s > 0 else []
        if own.replies < (needed := self._settings.promotion_step_requests):
            lacking.append(f"{needed:,} replies, of which it has {own.replies:,}")
        return own.replies, lacking

    async def _trouble(
        self, promotion: Promotion, model: Submission, main: Submission
    ) -> str | None:
        """What is wrong with the challenger, and is not equally wrong with the main route."""
        assert promotion.time
        assert promotion.started_at
        if model.status is not Status.DEPLOYED:
            return f"it is {model.status}"
        patience_s = max(self._settings.promotion_step_s, self._settings.service_patience_s)
        if (down_s := await self._down_alone_s(model, main)) >= patience_s:
            return f"its service was down for {down_s:,.0f} s in which the main route's was ready"

        async def showings(ids: list[str], since: datetime, revision: int = 0) -> list[Showing]:
            found = await self._trials.traffic(promotion.endpoint, ids, since, revision)
            return [
                Showing(traffic, await self._store.downs_by_key(promotion.endpoint, name, since))
                for name, traffic in zip(ids, found, strict=True)
            ]

        # Side by side, trouble that both have cancels out, as long as their odds of being drawn
        # stay the same. Against the main route's past, so does the load that the challenger has
        # taken over from it.
        ours, theirs = model.submission_id, main.submission_id
        own, beside = await showings([ours, theirs], promotion.time, promotion.revision)
        [own_so_far] = await showings([ours], promotion.started_at)
        [past] = await showings([theirs], promotion.started_at - BASELINE)
        return await asyncio.to_thread(worse_in_all, [(own, beside), (own_so_far, past)])

    async def _down_alone_s(self, model: Submission, main: Submission) -> float:
        """For how long the challenger has been down while the main route could answer."""
        if not (model.health and model.health.is_down() and main.health):
            return 0
        [theirs] = (await self._health.as_of_now({main.submission_id: main.health})).values()
        if theirs.state not in (HealthState.READY, HealthState.ASLEEP):
            return 0
        return (datetime.now(UTC) - max(model.health.since, theirs.since)).total_seconds()

    async def _change(
        self, seen: Promotion, state: PromotionState, share: float, reason: str
    ) -> None:
        """It does nothing if the endpoint or its promotion has changed since they were read."""
        async with self._endpoints.editing(seen.endpoint) as edit:
            assert edit.present
            last, now = await promotions.latest(edit), datetime.now(UTC)
            if (last.time if last and last.state == "stepping" else None) != seen.time:
                return
            changes = {"state": state, "share": share, "reason": reason, "time": now}
            new = seen.model_copy(update=changes | {"started_at": seen.started_at or now})
            if state != "stopped":
                if edit.present.revision != seen.revision:
                    return
                assert edit.present.challengers
                statuses = await edit.hold([new.submission_id, *edit.present.challengers.exclude])
                config = shifted(edit.present.config(), new)
                if state == "rolled_back":
                    config = excluding(config, new.submission_id, statuses)
                elif statuses[new.submission_id] is not Status.DEPLOYED:
                    return
                news = f"takes {share:.0%} of the traffic of {new.against}"
                news = news if state == "stepping" else f"is {state.replace('_', ' ')}"
                written = await edit.write(
                    config, PROMOTER, f"{new.submission_id} {news}: {reason}"
                )
                new = new.model_copy(update={"revision": written.revision})
            await promotions.put(edit, new)


def _promotes(endpoint: Endpoint) -> bool:
    return bool(endpoint.challengers and endpoint.challengers.promote == "auto")
