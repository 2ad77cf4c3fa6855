"""Automatic promotion: moves a main route's traffic to a challenger in steps, or moves it back."""

import asyncio
from datetime import UTC, datetime, timedelta

from service.arena.contest import Contest, contest, worse_feedback, worse_traffic
from service.arena.ratings import Ratings
from service.security.actors import PROMOTER
from service.settings import ArenaSettings
from service.store import promotions
from service.store.database import Database
from service.store.endpoints import Endpoint, EndpointStore
from service.store.feedback import FeedbackStore
from service.store.promotions import Challenger, Promotion, PromotionState, PromotionStore
from service.store.submissions import SubmissionStore
from service.store.usage import UsageStore
from statemachine.health import HealthState
from statemachine.inputs.endpoints import EndpointConfig, Route
from statemachine.inputs.limits import MAX_ROUTES
from statemachine.lifecycle import Status

STEPS = (0.25, 0.5, 0.9)
"""The parts of the main route's traffic that a challenger takes, before it takes all."""
_BASELINE = timedelta(hours=1)
"""The main route is measured from this long before the start, since it soon has little traffic."""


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
    challengers = config.challengers
    if challengers and promotion.state == "rolled_back":
        exclude = (*challengers.exclude, new)[-MAX_ROUTES:]
        challengers = challengers.model_copy(update={"exclude": exclude})
    return config.model_copy(update={"routes": tuple(routes), "challengers": challengers})


class Promoter:
    """Any number may run at once: each change is checked again under the endpoint's lock."""

    def __init__(self, database: Database, ratings: Ratings, settings: ArenaSettings) -> None:
        self._store, self._endpoints = PromotionStore(database), EndpointStore(database)
        self._usage, self._feedback = UsageStore(database), FeedbackStore(database)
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
        return [*(each for _, each in waiting), *so_far]

    async def _contests(self, endpoint: Endpoint) -> list[tuple[float, Promotion]]:
        if not (challengers := await self._store.challengers(endpoint)):
            return []
        table, main = await self._ratings.current(), endpoint.main_route
        rated = table.ratings.get(main)

        def weigh(challenger: Challenger) -> Contest:
            results = table.results.between(challenger.number, rated.model if rated else -1)
            since = challenger.deployed_at.timestamp() if challenger.deployed_at else 0
            return contest(results.where(results.time >= since), challenger.number, self._settings)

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
        promotion = promotion.model_copy(update={"revision": endpoint.revision})
        trouble, replies = await self._watch(promotion)
        step = sum(share <= promotion.share for share in STEPS)
        if (
            trouble
            and (await self._submissions.get(promotion.against)).status is not Status.DEPLOYED
        ):
            reason = f"{trouble}, but {promotion.against} is not deployed to take its traffic back"
            await self._change(promotion, "stopped", promotion.share, reason)
        elif trouble:
            await self._change(promotion, "rolled_back", 0, trouble)
        elif await self._has_passed(step, promotion, replies):
            state: PromotionState = "stepping" if step < len(STEPS) else "promoted"
            reason = f"it did no worse in {replies:,} replies"
            await self._change(promotion, state, (*STEPS, 1)[step], reason)

    async def _has_passed(self, step: int, promotion: Promotion, replies: int) -> bool:
        """Usage is kept by the minute, so a step's own count may include the end of the last."""
        assert promotion.time
        waited_s = (datetime.now(UTC) - promotion.time).total_seconds()
        least = self._settings.promotion_step_requests
        if waited_s < self._settings.promotion_step_s or replies < step * least:
            return False
        own = await self._usage.traffic(promotion.endpoint, promotion.submission_id, promotion.time)
        return own.replies >= least

    async def _watch(self, promotion: Promotion) -> tuple[str | None, int]:
        """What is wrong with the challenger, if anything is, and how many replies it has given."""
        assert promotion.started_at
        model = await self._submissions.get(promotion.submission_id)
        if model.status is not Status.DEPLOYED:
            return f"it is {model.status}", 0
        if model.health and model.health.state is HealthState.DOWN:
            return "its service is down", 0
        own = promotion.endpoint, promotion.submission_id, promotion.started_at
        main = promotion.endpoint, promotion.against, promotion.started_at - _BASELINE
        traffic = await self._usage.traffic(*own)
        trouble = worse_traffic(traffic, await self._usage.traffic(*main)) or worse_feedback(
            await self._feedback.downs_by_key(*own), await self._feedback.downs_by_key(*main)
        )
        return trouble, traffic.replies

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
                statuses = await edit.hold([new.submission_id])
                is_able = not share or statuses[new.submission_id] is Status.DEPLOYED
                if edit.present.revision != seen.revision or not is_able:
                    return
                news = f"takes {share:.0%} of the traffic of {new.against}"
                news = news if state == "stepping" else f"is {state.replace('_', ' ')}"
                written = await edit.write(
                    shifted(edit.present.config(), new),
                    PROMOTER,
                    f"{new.submission_id} {news}: {reason}",
                )
                new = new.model_copy(update={"revision": written.revision})
            await promotions.put(edit, new)


def _promotes(endpoint: Endpoint) -> bool:
    return bool(endpoint.challengers and endpoint.challengers.promote == "auto")
