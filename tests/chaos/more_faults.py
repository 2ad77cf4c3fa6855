"""Faults of the network, of replicated servers, of disks, and of services that are in use."""

import asyncio
import contextlib
import glob
import signal
from collections import Counter

import psutil

from stages.processes.process_id import ProcessId
from tests.chaos.brokers import until_in_sync
from tests.chaos.chat import is_watched
from tests.chaos.faults import DECK, Faults

SHORT_DECK = (*DECK[:8], "cut_off_postgres", "kill_service_in_use")
DISK_FAULTS = ("fill_postgres_disk", "fill_s3_disk")
# The first seventeen are one of each.
FULL_DECK = (
    "fail_over_postgres",
    "cut_off_postgres",
    "cut_off_kafka",
    "cut_off_s3",
    "kill_service_in_use",
    "freeze_service_in_use",
    *DISK_FAULTS,
    *("kill_broker" if kind == "kill_kafka" else kind for kind in (*DECK[:8], *DECK[:7:-1])),
)
_FOLLOW_S = 25
# Most models are torn down moments after they are deployed, before a fault could show.
_SETTLED = """SELECT id, coalesce(record #>> '{service,name}', resource_name)
FROM submissions WHERE status = 'deployed' AND NOT EXISTS (
    SELECT FROM events WHERE submission_id = id AND type = 'modelyard.status.changed'
        AND time > now() - interval '4 s') ORDER BY id"""


class Tally(Counter):
    def add(self, name):
        self[name] += 1


class MoreFaults(Faults):
    def __init__(self, rig, seed, count, kinds, chat):
        super().__init__(rig, seed, count, kinds)
        self._chat, self.killed_services, self._models = chat, Tally(), {}

    async def cut_off_postgres(self, dice):
        await self._cut_off(dice.choice(self._rig.roles), "postgres", dice)

    async def cut_off_kafka(self, dice):
        await self._cut_off(dice.choice(self._rig.roles), "kafka", dice)

    async def cut_off_s3(self, dice):
        await self._cut_off(await self._busy_worker(dice), "s3", dice)

    async def kill_broker(self, dice):
        """One at a time: the next dies only when this one has caught up."""
        brokers = self._rig.servers.brokers
        async with self._locks["kafka"]:
            broker = dice.choice(brokers)
            broker.process.kill()
            # Sometimes it is back before the others miss it, and sometimes they take over.
            await asyncio.sleep(dice.uniform(0, 12))
            await broker.start()
            await until_in_sync(brokers)

    async def fail_over_postgres(self, dice):
        """Clients reach the standby, and are refused their writes, before it is promoted."""
        servers = self._rig.servers
        async with self._locks["postgres"]:
            old, new = servers["postgres"], servers["standby"]
            await old.until_replicated()
            process = psutil.Process(old.process.pid)
            for victim in (process, *process.children()):
                with contextlib.suppress(psutil.NoSuchProcess):
                    victim.kill()
            servers.switch_to_standby()
            await asyncio.sleep(dice.uniform(3, 8))
            await new.promote()
            await old.follow(new)

    async def fill_postgres_disk(self, dice):
        await self._fill_disk("postgres", dice)

    async def fill_s3_disk(self, dice):
        await self._fill_disk("s3", dice)

    async def kill_service_in_use(self, dice):
        async with self._locks["service in use"]:
            self._kill(*await self._service_in_use(dice))

    async def freeze_service_in_use(self, dice):
        """For longer than `health` may take to show it, but not until it is replaced."""
        async with self._locks["service in use"]:
            await self._freeze(*await self._service_in_use(dice), dice)

    def _kill(self, name, process):
        self.killed_services.add(name)
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()

    async def _freeze(self, name, process, dice):
        """It ends with a reply, or the next fault could hide from chat that `ready` was true."""
        with contextlib.suppress(psutil.NoSuchProcess):
            process.send_signal(signal.SIGSTOP)
            try:
                await asyncio.sleep(dice.uniform(15, 20))
            finally:
                process.send_signal(signal.SIGCONT)
            await self._chat.until_answered(self._models[name])

    async def _cut_off(self, role, server, dice):
        """As a rule nothing flows and nothing is closed. Otherwise connections are dropped."""
        proxies, silent = self._rig.servers.links[role.name][server], dice.random() < 0.7
        async with self._locks[role.name, server]:
            for proxy in proxies:
                proxy.freeze() if silent else proxy.refuse()
            try:
                await asyncio.sleep(dice.uniform(3, 15))
            finally:
                for proxy in proxies:
                    proxy.resume()

    async def _fill_disk(self, name, dice):
        async with self._locks[name]:
            server = self._rig.servers[name]
            await self._rig.servers.disks[server].keep_full(dice.uniform(5, 12))
            # PostgreSQL stops if it can't write its WAL, and someone has to start it again.
            while not await server.is_ready():
                await server.restart_if_dead()
                await asyncio.sleep(0.2)

    async def _service_in_use(self, dice, among=None):
        """The process of a deployed model that users now chat with, and that was killed least."""
        home = self._rig.settings.home
        while True:
            rows = await self._rig.query(_SETTLED)
            rows = [row for row in rows if (row[0] in among if among else is_watched(row[0]))]
            dice.shuffle(rows)
            for submission_id, name in sorted(rows, key=lambda row: self.killed_services[row[1]]):
                # Path.glob raises if a folder is deleted under it.
                for port in glob.glob(f"services/{name}/*/port", root_dir=home):  # noqa: PTH207
                    recorded = ProcessId.read((home / port).parent)
                    if recorded and (process := recorded.find()):
                        self._chat.follow(submission_id, _FOLLOW_S)
                        self._models[name] = submission_id
                        return name, process
            await asyncio.sleep(0.2)
