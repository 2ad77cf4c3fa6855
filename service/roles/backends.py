"""The outside systems that the settings name."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass

from service.bus.cluster import Cluster
from service.errors import SetupError
from service.settings import Settings
from service.store.database import Database
from stages.runtimes.kubernetes.api import KubeApi
from stages.runtimes.kubernetes.jobs import KubernetesJobs
from stages.runtimes.kubernetes.runtime import KServeRuntime
from stages.runtimes.local.jobs import ProcessRunner
from stages.runtimes.local.runtime import LocalRuntime
from stages.runtimes.protocol import JobRunner, Runtime
from stages.storage.s3 import Storage


@dataclass(frozen=True)
class Backends:
    database: Database
    cluster: Cluster | None
    storage: Storage
    runtime: Runtime
    jobs: JobRunner


@contextlib.asynccontextmanager
async def open_backends(settings: Settings) -> AsyncIterator[Backends]:
    """Nothing is connected to until it is used, so this works during an outage."""
    if not settings.database_url:
        raise SetupError(
            "No database is named. Set MODELYARD_DATABASE_URL, or start `modelyard up` first."
        )
    url, stall_s = settings.database_url.get_secret_value(), max(settings.lease_s, 5)
    async with contextlib.AsyncExitStack() as stack:
        database = await stack.enter_async_context(Database.open(url, stall_s))
        runtime: Runtime = LocalRuntime(settings)
        jobs: JobRunner = ProcessRunner(settings)
        if settings.runtime == "kserve":
            api = KubeApi(settings)
            stack.push_async_callback(api.close)
            runtime, jobs = KServeRuntime(api, settings), KubernetesJobs(api, settings)
        cluster = Cluster(settings) if settings.kafka_bootstrap else None
        yield Backends(database, cluster, Storage(settings), runtime, jobs)
