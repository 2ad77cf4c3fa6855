"""Real servers, with managers and workers as separate processes that can be killed."""

import asyncio
import contextlib
import json
import secrets
import subprocess
import sys
from pathlib import Path

from aiokafka import AIOKafkaProducer
from rich.console import Console

from service.bus.closing import close_producer
from service.bus.cluster import Cluster
from service.errors import Outage
from service.local.binaries import Binaries
from service.local.kafka import KafkaServer
from service.local.postgres import PostgresServer
from service.local.s3 import ACCESS_KEY, S3Server
from service.local.server import free_ports
from service.settings import Settings
from service.store.database import Database
from service.store.schema import migrate
from stages.runtimes.local.runtime import LocalRuntime
from stages.storage.s3 import Storage

ROOT = Path(__file__).parents[2]


class RoleProcess:
    def __init__(self, name, folder, environment):
        self.name, self._log, self._environment = name, folder / f"{name}.log", environment
        self.process = None

    def start(self):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "tests.chaos.role", self.name.partition("-")[0]],
                cwd=ROOT,
                env=self._environment,
                stdout=log,
                stderr=log,
            )

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()


class Rig:
    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls, folder, *, managers=2, workers=3, linger_s, fencing=True, **settings):
        rig = cls()
        await rig._choose_servers(folder, settings)
        rig.witnesses = folder / "witnesses"
        rig.witnesses.mkdir(parents=True)
        environment = rig.settings.child_environment(Settings) | {
            "CHAOS_LINGER_S": str(linger_s),
            "CHAOS_FENCING": "on" if fencing else "off",
            "STAND_IN_WITNESSES": str(rig.witnesses),
        }
        rig.managers = [RoleProcess(f"manager-{n}", folder, environment) for n in range(managers)]
        rig.workers = [RoleProcess(f"worker-{n}", folder, environment) for n in range(workers)]
        async with contextlib.AsyncExitStack() as stack:
            for server in rig.servers.values():
                stack.push_async_callback(server.stop)
            await asyncio.gather(*(server.start() for server in rig.servers.values()))
            rig.database = await stack.enter_async_context(Database.open(rig.database_url))
            await migrate(rig.database)
            await rig.cluster.ensure_topics()
            Storage(rig.settings).ensure_buckets()
            stack.push_async_callback(LocalRuntime(rig.settings).delete_all)
            stack.push_async_callback(rig._drop_producer)
            for role in rig.managers + rig.workers:
                stack.callback(role.kill)
                role.start()
            yield rig

    async def _choose_servers(self, folder, settings):
        binaries, ports = Binaries(Settings().cache, Console(stderr=True)), free_ports([None] * 4)
        password = secrets.token_hex(16)
        postgres = PostgresServer(folder / "pg", await binaries.postgresql(), ports[0], password)
        s3 = S3Server(folder / "s3", await binaries.minio(), ports[1], password)
        kafka = KafkaServer(folder / "kafka", await binaries.kafka(), *ports[2:])
        self.servers = {"postgres": postgres, "kafka": kafka, "s3": s3}
        self.database_url = postgres.url
        self.settings = Settings(
            home=folder / "home",
            database_url=postgres.url,
            kafka_bootstrap=kafka.bootstrap,
            s3_endpoint=s3.endpoint,
            s3_access_key=ACCESS_KEY,
            s3_secret_key=password,
            memory_budget_gb=10**6,
            max_live_per_developer=10**6,
            **settings,
        )
        self.cluster, self._producer = Cluster(self.settings), None
        self._publishing = asyncio.Lock()

    async def query(self, sql, *arguments):
        """Waits out an outage."""
        while True:
            with contextlib.suppress(Outage):
                return await self.database.fetch(sql, *arguments)
            await asyncio.sleep(0.2)

    async def publish(self, topic, value):
        """Returns once Kafka has the message. Its retries can send it twice."""
        async with self._publishing:
            while True:
                try:
                    with self.cluster.outages():
                        async with asyncio.timeout(5):
                            await self._send(self.cluster.name(topic), json.dumps(value).encode())
                    return
                except Outage:
                    await self._drop_producer()
                    await asyncio.sleep(0.3)

    async def _send(self, topic, value):
        if self._producer is None:
            self._producer = AIOKafkaProducer(**self.cluster.client_options, acks="all")
            await self._producer.start()
        await self._producer.send_and_wait(topic, value)

    async def _drop_producer(self):
        producer, self._producer = self._producer, None
        if producer:
            await close_producer(producer)
