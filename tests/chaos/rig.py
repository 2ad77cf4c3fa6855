"""Real servers, with each role as a separate process that can be killed or cut off."""

import asyncio
import contextlib
import json
import multiprocessing
import os
import secrets
import time

from aiokafka import AIOKafkaProducer

from service.bus.closing import close_producer
from service.bus.cluster import Cluster
from service.errors import Outage
from service.local.server import LOOPBACK
from service.loop import outlast_outage
from service.settings import Settings
from service.store.database import Database
from service.store.schema import migrate
from stages.runtimes.local.runtime import LocalRuntime
from stages.storage.s3 import Storage
from statemachine.lifecycle import Stage
from tests.chaos.role import forked
from tests.chaos.servers import Servers
from tests.ports import free_ports

# Imports are most of a role's start. A fork saves their CPU time, and a pause stands in for them.
_FORKS, _IMPORT_S = multiprocessing.get_context("forkserver"), 2
_FORKS.set_forkserver_preload([forked.__module__, *(f"stages.pipeline.{each}" for each in Stage)])


class RoleProcess:
    def __init__(self, name, folder, environment):
        self.name, self._log, self.environment = name, folder / f"{name}.log", environment
        self.process, self._killed, self.changed_at = None, None, 0

    @property
    def url(self):
        return f"http://{LOOPBACK}:{self.environment['MODELYARD_PORT']}"

    def start(self):
        role, pause_s = self.name.partition("-")[0], _IMPORT_S if self.process else 0
        arguments = role, self.environment, self._log, pause_s
        self.process = _FORKS.Process(target=forked, args=arguments)
        self.process.start()

    def is_running(self, process):
        return process is self.process and process is not self._killed

    def signal(self, number):
        os.kill(self.process.pid, number)

    def kill(self):
        if self.process:
            self._killed, self.changed_at = self.process, time.monotonic()
            self.process.kill()
            self.process.join()


class Rig:
    @classmethod
    @contextlib.asynccontextmanager
    async def running(
        cls,
        folder,
        *,
        managers=2,
        workers=3,
        apis=0,
        linger_s,
        fencing=True,
        replicated=False,
        small_disks=False,
        **settings,
    ):
        """`replicated` gives PostgreSQL a synchronous standby, and Kafka three brokers."""
        rig, counts = cls(), {"manager": managers, "worker": workers, "api": apis}
        names = [f"{role}-{n}" for role, count in counts.items() for n in range(count)]
        async with contextlib.AsyncExitStack() as stack:
            rig.servers = await Servers.start(
                stack, folder, names, replicated=replicated, small_disks=small_disks
            )
            rig.settings = Settings(
                home=folder / "home",
                operator_key=secrets.token_hex(16),
                secret_key=secrets.token_hex(16),
                memory_budget_gb=10**6,
                max_live_per_developer=10**6,
                **rig.servers.settings() | settings,
            )
            await rig._prepare_servers(stack)
            rig._choose_roles(folder, names, linger_s, fencing)
            for role in rig.roles:
                stack.callback(role.kill)
                role.start()
            yield rig

    async def _prepare_servers(self, stack):
        url = self.settings.database_url.get_secret_value()
        self.database = await stack.enter_async_context(Database.open(url))
        self.cluster, self._producer = Cluster(self.settings), None
        self._publishing, self._unsent = asyncio.Lock(), []
        await migrate(self.database)
        await outlast_outage(self.cluster.ensure_topics)
        Storage(self.settings).ensure_buckets()
        stack.push_async_callback(LocalRuntime(self.settings).delete_all)
        stack.push_async_callback(self._drop_producer)

    def _choose_roles(self, folder, names, linger_s, fencing):
        self.witnesses = folder / "witnesses"
        self.witnesses.mkdir()
        ports = iter(free_ports(len(names)))
        shared = self.settings.child_environment(Settings) | {
            "CHAOS_LINGER_S": str(linger_s),
            "CHAOS_FENCING": "on" if fencing else "off",
            "STAND_IN_WITNESSES": str(self.witnesses),
        }
        self.roles = []
        for name in names:
            listening = {"MODELYARD_PORT": str(next(ports))} if name.startswith("api") else {}
            environment = shared | self.servers.variables(name) | listening
            self.roles.append(RoleProcess(name, folder, environment))
        self.managers = [role for role in self.roles if role.name.startswith("manager")]
        self.workers = [role for role in self.roles if role.name.startswith("worker")]
        self.apis = [role for role in self.roles if role.name.startswith("api")]

    async def query(self, sql, *arguments):
        """Waits out an outage."""
        while True:
            with contextlib.suppress(Outage):
                return await self.database.fetch(sql, *arguments)
            await asyncio.sleep(0.2)

    async def publish(self, topic, value):
        """Returns once Kafka has the message. Its retries can send it twice."""
        self._unsent.append(message := (self.cluster.name(topic), json.dumps(value).encode()))
        async with self._publishing:
            while any(each is message for each in self._unsent):
                batch = list(self._unsent)
                try:
                    with self.cluster.outages():
                        async with asyncio.timeout(5):
                            await self._send(batch)
                    del self._unsent[: len(batch)]
                except Outage:
                    await self._drop_producer()
                    await asyncio.sleep(0.3)

    async def _send(self, batch):
        """With those of everyone who waits, since each round trip is slow on a busy machine."""
        if self._producer is None:
            self._producer = AIOKafkaProducer(**self.cluster.client_options, acks="all")
            await self._producer.start()
        await asyncio.gather(*[await self._producer.send(*message) for message in batch])

    async def _drop_producer(self):
        producer, self._producer = self._producer, None
        if producer:
            await close_producer(producer)
