"""The servers of a run, and the proxies through which each client reaches them."""

import asyncio
import secrets

from rich.console import Console

from service.local.binaries import Binaries
from service.local.postgres import database_url
from service.local.s3 import S3Server, s3_endpoint
from service.local.server import LOOPBACK
from service.settings import Settings
from tests.chaos.brokers import Broker, until_in_sync
from tests.chaos.disks import Disk
from tests.chaos.standby import PostgresNode
from tests.ports import free_ports
from tests.proxy import Proxy


class Servers(dict):
    """By name. "postgres" is whichever node is the primary."""

    @classmethod
    async def start(cls, stack, folder, clients, *, replicated, small_disks):
        """They stop when the exit stack closes."""
        servers = cls()
        servers._ports = iter(free_ports(10 + 3 * len(clients)))
        await servers._choose(folder, replicated)
        servers.disks = {
            server: stack.enter_context(Disk.mounted(server.folder / data))
            for group, data in ((servers.nodes, "cluster"), ([servers["s3"]], "data"))
            for server in group
            if small_disks
        }
        servers._own_proxy = await stack.enter_async_context(
            Proxy.running(servers["postgres"].port)
        )
        servers.links = {client: await servers._link(stack, client) for client in clients}
        for server in servers.values():
            stack.push_async_callback(server.stop)
        await asyncio.gather(*(s.start() for name, s in servers.items() if name != "standby"))
        if replicated:
            await servers["standby"].follow(servers["postgres"])
            await until_in_sync(servers.brokers)
        return servers

    async def _choose(self, folder, replicated):
        binaries, ports = Binaries(Settings().cache, Console(stderr=True)), self._ports
        self._password, self._s3_port = secrets.token_hex(16), next(ports)
        self["s3"] = S3Server(folder / "s3", await binaries.garage(), self._s3_port)
        self.nodes = [
            PostgresNode(folder / name, await binaries.postgresql(), next(ports), self._password)
            for name in (["pg-1", "pg-2"] if replicated else ["pg"])
        ]
        self.update(zip(("postgres", "standby"), self.nodes, strict=False))
        names = ["kafka-1", "kafka-2", "kafka-3"] if replicated else ["kafka"]
        controllers = {number: next(ports) for number in range(1, len(names) + 1)}
        self.brokers = [
            Broker(
                folder / name,
                await binaries.kafka(),
                next(ports),
                number,
                controllers,
                self._password,
            )
            for number, name in enumerate(names, start=1)
        ]
        self.update(zip(names, self.brokers, strict=True))

    async def _link(self, stack, client):
        targets = {
            "postgres": [self["postgres"].port],
            "s3": [self._s3_port],
            "kafka": [next(self._ports) for _ in self.brokers],
        }
        proxies = {
            name: [await stack.enter_async_context(Proxy.running(port)) for port in ports]
            for name, ports in targets.items()
        }
        for broker, proxy in zip(self.brokers, proxies["kafka"], strict=True):
            broker.listen_behind(proxy, client)
        return proxies

    def settings(self):
        """For the rig itself, which is never cut off."""
        return {
            "database_url": database_url(self._own_proxy.port, self._password),
            **self.brokers[0].settings,
            "kafka_bootstrap": ",".join(broker.bootstrap for broker in self.brokers),
            "kafka_replication": len(self.brokers),
            **self["s3"].settings,
            "s3_model_bucket": "models",
            "s3_reward_bucket": "rewards",
        }

    def variables(self, client):
        links = self.links[client]
        return {
            "MODELYARD_DATABASE_URL": database_url(links["postgres"][0].port, self._password),
            "MODELYARD_KAFKA_BOOTSTRAP": ",".join(f"{LOOPBACK}:{p.port}" for p in links["kafka"]),
            "MODELYARD_S3_ENDPOINT": s3_endpoint(links["s3"][0].port),
        }

    def switch_to_standby(self):
        """Moves the database's address, as a cluster's manager does, but promotes nothing."""
        self["postgres"], self["standby"] = self["standby"], self["postgres"]
        for proxy in (self._own_proxy, *(links["postgres"][0] for links in self.links.values())):
            proxy.target_port = self["postgres"].port
