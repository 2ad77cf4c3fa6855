"""The gateway of an API process, and the operations that rest on it."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass

import aiohttp

from service.arena.ratings import Ratings
from service.arena.store.conversations import ConversationStore
from service.gateway.archive import Archive
from service.gateway.gateway import Gateway
from service.gateway.hosted import HostedModels
from service.gateway.inference_ids import InferenceIds
from service.gateway.meter import Meter
from service.gateway.metrics import ChatMetrics
from service.gateway.operations.chat import ChatOperations
from service.gateway.predictors import Predictors
from service.gateway.routing_cache import RoutingCache
from service.gateway.store.trials import TrialStore
from service.gateway.store.usage import UsageStore
from service.loop import Loop, in_background, outlast_outage
from service.manager.deployment_manager import DeploymentManager
from service.monitoring.metrics import Metrics
from service.security.token_cipher import TokenCipher
from service.sleep.waker import Waker
from service.store.database import Database
from service.submissions.store.hosted import HostedStore
from stages import outbound
from stages.predictor.access import PredictorKeys

_EVIDENCE_EVERY_S = 5
_TIMEOUT = aiohttp.ClientTimeout(total=None, sock_connect=5, sock_read=600)


@dataclass(frozen=True)
class Chatting:
    gateway: Gateway
    meter: Meter
    archive: Archive
    chat: ChatOperations


async def predictor_keys(database: Database, waker: Waker) -> PredictorKeys:
    return PredictorKeys(await outlast_outage(ConversationStore(database).secret), wake=waker.wake)


@contextlib.asynccontextmanager
async def chatting(
    database: Database,
    routing: RoutingCache,
    ratings: Ratings,
    ids: InferenceIds,
    metrics: Metrics,
    manager: DeploymentManager,
    cipher: TokenCipher,
    waker: Waker,
) -> AsyncIterator[Chatting]:
    def battles_of(submission_id: str) -> int:
        rating = ratings.last.ratings.get(submission_id)
        return rating.battles if rating else 0

    async def follow_evidence() -> None:
        if routing.has_challengers:
            await ratings.recent()

    keys = await predictor_keys(database, waker)
    meter = Meter(UsageStore(database), TrialStore(database))
    archive = Archive(ConversationStore(database), ids)
    gateway = Gateway(routing, meter, archive, ids, battles_of)
    async with contextlib.AsyncExitStack() as stack:
        session = await stack.enter_async_context(outbound.session(_TIMEOUT))
        predictors = Predictors(session, routing, keys)
        hosted = HostedModels(session, routing, HostedStore(database, cipher), manager.notice)
        if "api" in metrics.roles or "worker" in metrics.roles:
            meter.on_use.append(ChatMetrics(metrics.registry).count)
            stack.push_async_callback(meter.close)
            await stack.enter_async_context(in_background(meter.loop.run()))
        if "api" in metrics.roles:
            manager.on_decision.append(hosted.note_decision)
            stack.push_async_callback(archive.close)
            evidence = Loop("evidence", follow_evidence, lambda: _EVIDENCE_EVERY_S)
            jobs = archive.loop.run(), evidence.run(), hosted.loop.run()
            await stack.enter_async_context(in_background(*jobs))
        yield Chatting(
            gateway, meter, archive, ChatOperations(routing, gateway, predictors, hosted)
        )
