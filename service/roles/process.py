"""Starts and stops the three roles, alone or together."""

import contextlib
import gc
from collections.abc import AsyncIterator, Collection, Mapping
from functools import partial
from typing import Literal

from service.access.operations.logins import Logins
from service.access.store.keys import KeyStore
from service.access.store.sessions import SessionStore
from service.arena.operations.evidence import EvidenceOperations
from service.arena.promotion import Promoter
from service.arena.ratings import Ratings
from service.arena.retirement import Retirement
from service.arena.store.battles import BattleStore
from service.arena.store.conversations import ConversationStore
from service.arena.store.feedback import FeedbackStore
from service.arena.store.ratings import RatingStore
from service.errors import Outage
from service.fleet.kafka_watch import KafkaWatch
from service.fleet.monitor import FleetMonitor
from service.fleet.operations.fleet import FleetOperations
from service.fleet.probes import Probes
from service.fleet.store.fleet import FleetStore
from service.fleet.store.health import HealthStore
from service.fleet.store.rollups import Rollups
from service.gateway.inference_ids import InferenceIds
from service.gateway.operations.endpoints import EndpointOperations
from service.gateway.operations.usage import UsageOperations
from service.gateway.routing_cache import RoutingCache
from service.gateway.store.endpoints import EndpointStore
from service.gateway.store.usage import UsageStore
from service.inbox import Inbox
from service.log.operations.events import EventOperations
from service.log.operations.log_tail import LogTail
from service.log.operations.stream_places import StreamPlaces
from service.log.store.events import EventLog
from service.loop import Loop, in_background, outlast_outage, persist
from service.manager.deployment_manager import DeploymentManager
from service.manager.reviews import expire_observations
from service.monitoring.metrics import Metrics
from service.roles.backends import Backends
from service.roles.gateway import chatting
from service.roles.http import serving
from service.roles.manager import manager_routines, reconciler_loop
from service.roles.relay import relaying
from service.roles.worker import working
from service.security.token_cipher import TokenCipher
from service.settings import Settings
from service.sleep.store import SleepStore
from service.sleep.waker import Waker
from service.store.buckets import name_default_buckets
from service.store.requests import Refusals
from service.store.schema import migrate, watch_for_later_schema
from service.submissions.operations.records import Records
from service.submissions.operations.submissions import SubmissionOperations
from service.submissions.store.gates import GateStore
from service.submissions.store.submissions import SubmissionStore
from service.wiring import Wiring
from service.worker.stage_loader import LoadedStage
from statemachine.lifecycle import DEPLOY, Stage

RoleName = Literal["api", "manager", "worker"]
ALL_ROLES: tuple[RoleName, ...] = ("api", "manager", "worker")

OBJECTS_PER_COLLECTION = 20_000


@contextlib.asynccontextmanager
async def run_roles(
    settings: Settings,
    backends: Backends,
    roles: Collection[RoleName],
    stages: Mapping[Stage, LoadedStage],
) -> AsyncIterator[None]:
    """The roles run until the block ends. Then the API stops first and the relay last."""
    database, cluster = backends.database, backends.cluster
    await persist("migrate", partial(migrate, database), through=Outage)
    await outlast_outage(partial(name_default_buckets, database, backends.storage))
    # A batch holds thousands of objects at once, and the default collects at every 700.
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    metrics = Metrics(roles)
    cipher, endpoints = TokenCipher(settings.secret_key), EndpointStore(database)
    manager = DeploymentManager(database, cipher, settings)
    manager.on_decision.append(metrics.count_decision)
    routing = RoutingCache(database, settings.gateway_stale_s)
    if "api" in roles:
        manager.on_decision.append(routing.note_decision)
    stored, results, rated = SubmissionStore(database), BattleStore(database), RatingStore(database)
    health = HealthStore(database)
    records, conversations = Records(database), ConversationStore(database)
    ids = InferenceIds(await outlast_outage(conversations.secret))
    feedback = FeedbackStore(database)
    evidence = EvidenceOperations(results, feedback, ids, stored)
    ratings = Ratings(rated, settings)
    retirement = Retirement(ratings, rated, manager, settings)
    promoter = Promoter(database, ratings, settings)

    async with contextlib.AsyncExitStack() as stack:
        start = stack.enter_async_context
        # Only now, so that a server that is busy with a migration is never given up on.
        await start(in_background(database.watchdog.run(), watch_for_later_schema(database)))
        submissions = SubmissionOperations(
            stored,
            GateStore(database),
            manager,
            ratings,
            records,
            retirement.loop.wake,
            settings.runtime == "kserve",
            settings.hosted_urls,
        )
        deployers = partial(FleetStore(database).running_stage, DEPLOY)
        waker = Waker(SleepStore(database), deployers, settings.wake_timeout_s)
        stack.push_async_callback(waker.close)
        edge = await start(
            chatting(database, routing, ratings, ids, metrics, manager, cipher, waker)
        )
        reconcile_interval_s = await start(relaying(settings, database, cluster, metrics))
        reconciler = reconciler_loop(database, manager, reconcile_interval_s)
        if "manager" in roles or "api" in roles:
            # Whichever role stores a result weighs it, so that nothing has to poll for results.
            results.on_results.append(retirement.loop.wake)
            ratings.on_stale.append(retirement.loop.wake)
            await start(in_background(retirement.loop.run()))
        if "manager" in roles:
            inbox = Inbox(submissions, evidence, Refusals(database))
            routines = manager_routines(
                settings, database, cluster, manager, promoter, inbox, reconciler
            )
            expire = partial(expire_observations, manager, health)
            expiry = Loop(
                "expire health", expire, lambda: max(settings.service_check_interval_s, 1)
            )
            await start(in_background(*routines, expiry.run()))
        if "worker" in roles:
            await start(
                working(
                    settings,
                    backends,
                    stages,
                    manager,
                    metrics,
                    edge.meter,
                    waker,
                    reconcile_interval_s,
                    reconciler.wake,
                )
            )
        if "api" in roles or settings.port:
            log, keys = EventLog(database), KeyStore(database)
            tail, kafka = LogTail(log), KafkaWatch(cluster) if cluster else None
            fleet = FleetMonitor(Rollups(database), FleetStore(database), log, kafka)
            wiring = Wiring(
                settings=settings,
                database=database,
                cluster=cluster,
                metrics=metrics,
                manager=manager,
                cipher=cipher,
                ids=ids,
                routing=routing,
                gateway=edge.gateway,
                meter=edge.meter,
                archive=edge.archive,
                battle_store=results,
                ratings=ratings,
                retirement=retirement,
                records=records,
                submissions=submissions,
                chat=edge.chat,
                endpoints=EndpointOperations(
                    endpoints,
                    stored,
                    routing,
                    edge.gateway,
                    feedback,
                    promoter,
                    retirement.loop.wake,
                ),
                usage=UsageOperations(UsageStore(database), edge.meter, keys),
                evidence=evidence,
                events=EventOperations(log, tail, keys, stored, StreamPlaces(), bool(cluster)),
                fleet=FleetOperations(fleet, FleetStore(database)),
                logins=Logins(SessionStore(database), keys, routing, settings),
                probes=Probes(
                    settings, metrics, database, fleet, kafka, lambda: routing.is_current
                ),
            )
            await start(serving(wiring, tail, kafka))
        yield
