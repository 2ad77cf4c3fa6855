"""What a process builds once at start-up, and passes to its roles."""

import contextlib
from collections.abc import AsyncIterator

from service.arena.ratings import Ratings
from service.arena.retirement import Retirement
from service.bus.cluster import Cluster
from service.errors import SetupError
from service.manager.deployment_manager import DeploymentManager
from service.monitoring.fleet_monitor import FleetMonitor
from service.monitoring.kafka_watch import KafkaWatch
from service.monitoring.metrics import Metrics
from service.security.token_cipher import TokenCipher
from service.settings import Settings
from service.store.battles import BattleStore
from service.store.database import Database
from service.store.events import EventLog
from service.store.fleet import FleetStore
from service.store.keys import KeyStore
from service.store.outbox import Outbox
from service.store.pruning import PruningStore
from service.store.ratings import RatingStore
from service.store.requests import Refusals
from service.store.rollups import Rollups
from service.store.scores import TranscriptStore
from service.store.submissions import SubmissionStore
from service.store.tasks import TaskStore
from service.worker.stage_table import STAGES, configured
from stages.runtimes.kubernetes.api import KubeApi
from stages.runtimes.kubernetes.jobs import KubernetesJobs
from stages.runtimes.kubernetes.runtime import KServeRuntime
from stages.runtimes.local.jobs import JobRunner, ProcessRunner
from stages.runtimes.local.runtime import LocalRuntime
from stages.runtimes.protocol import Runtime
from stages.storage.s3 import Storage


class Components:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings, self.database = settings, database
        self.submissions = SubmissionStore(database)
        self.tasks = TaskStore(database)
        self.events = EventLog(database)
        self.outbox = Outbox(database)
        self.keys = KeyStore(database)
        self.battles = BattleStore(database)
        self.transcripts = TranscriptStore(database)
        self.refusals = Refusals(database)
        self.rollups = Rollups(database)
        self.fleet = FleetStore(database)
        self.pruning = PruningStore(database)
        self.cipher = TokenCipher(settings.secret_key)
        self.manager = DeploymentManager(database, self.cipher, settings)
        self.rating_store = RatingStore(database)
        self.ratings = Ratings(self.rating_store, settings)
        self.retirement = Retirement(self.ratings, self.rating_store, self.manager, settings)
        self.cluster = Cluster(settings) if settings.kafka_bootstrap else None
        self.kafka_watch = KafkaWatch(self.cluster) if self.cluster else None
        self.fleet_monitor = FleetMonitor(self.rollups, self.fleet, self.events, self.kafka_watch)
        self.metrics = Metrics()
        self.manager.on_decision.append(self.metrics.count_decision)
        self.storage = Storage(settings)
        self.kubernetes = KubeApi(settings) if settings.runtime == "kserve" else None
        self.runtime: Runtime = LocalRuntime(settings)
        self.jobs: JobRunner = ProcessRunner()
        if self.kubernetes:
            self.runtime = KServeRuntime(self.kubernetes, settings)
            self.jobs = KubernetesJobs(self.kubernetes)
        self.stages = configured(STAGES, settings)


@contextlib.asynccontextmanager
async def open_components(settings: Settings) -> AsyncIterator[Components]:
    if not settings.database_url:
        raise SetupError(
            "No database is named. Set MODELYARD_DATABASE_URL, or start `modelyard up` first."
        )
    url, stall_s = settings.database_url.get_secret_value(), max(settings.lease_s, 5)
    async with Database.open(url, stall_s) as database:
        parts = Components(settings, database)
        try:
            yield parts
        finally:
            if parts.kubernetes:
                await parts.kubernetes.close()
