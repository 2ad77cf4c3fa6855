"""The faults, and the seeded schedule that deals them."""

import asyncio
import contextlib
import glob
import random
import signal
import sys
import time
from collections import Counter, defaultdict

import psutil
from aiokafka import AIOKafkaConsumer, TopicPartition
from aiokafka.errors import KafkaError

from stages.processes.process_id import ProcessId

# The first eight are one of each, so that a short run meets every kind.
DECK = (
    "kill_worker",
    "freeze_worker",
    "kill_manager",
    "kill_postgres",
    "kill_kafka",
    "kill_s3",
    "rewind_offsets",
    "kill_service",
    "kill_worker",
    "freeze_worker",
    "freeze_worker",
    "kill_manager",
    "freeze_manager",
)
_AT_ONCE = 2


class Faults:
    def __init__(self, rig, seed, count, kinds=DECK):
        self._rig, self._random = rig, random.Random(f"faults {seed}")
        self._seed = seed
        self.schedule = [kinds[n % len(kinds)] for n in range(count)]
        self._random.shuffle(self.schedule)
        self.begun, self.done, self.killed_services = 0, Counter(), set()
        self.kills = defaultdict(list)
        """When each role was killed."""
        self.ended_at = time.monotonic()
        self._locks = defaultdict(asyncio.Lock)

    async def deal(self, progress):
        """Spreads the faults over the load, two at a time. `progress` goes from 0 to 1."""
        slots = asyncio.Semaphore(_AT_ONCE)

        async def in_a_slot(kind, dice):
            began = time.monotonic()
            try:
                await self.strike(kind, dice)
                self.done[kind] += 1
                count = f"{self.done.total()} of {len(self.schedule)}"
                took = f"{kind} took {time.monotonic() - began:.0f} s"
                print(f"{time.strftime('%X')} Seed {self._seed}, {count}: {took}.", file=sys.stderr)
            finally:
                self.ended_at = time.monotonic()
                slots.release()

        async with asyncio.TaskGroup() as strikes:
            for number, kind in enumerate(self.schedule, start=1):
                while progress() < number / (len(self.schedule) + 1):
                    await asyncio.sleep(0.05)
                await slots.acquire()
                await asyncio.sleep(self._random.uniform(0, 0.5))
                self.begun = number
                strikes.create_task(in_a_slot(kind, random.Random(self._random.random())))

    async def strike(self, kind, dice):
        await getattr(self, kind)(dice)

    async def kill_worker(self, dice):
        await self._kill_role(await self._busy_worker(dice), dice)

    async def kill_manager(self, dice):
        await self._kill_role(dice.choice(self._rig.managers), dice)

    async def freeze_worker(self, dice):
        """Past its lease; and as a rule it wakes while another worker has its task."""
        worker = await self._busy_worker(dice)
        async with self._frozen(worker):
            await asyncio.sleep(self._rig.settings.lease_s)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(5):
                    while worker in await self._holders():
                        await asyncio.sleep(0.02)
            await asyncio.sleep(dice.choice([0, 0, 3]))

    async def freeze_manager(self, dice):
        async with self._frozen(dice.choice(self._rig.managers)):
            await asyncio.sleep(dice.uniform(1, 7))

    async def kill_postgres(self, dice):
        await self._kill_server("postgres", dice)

    async def kill_kafka(self, dice):
        await self._kill_server("kafka", dice)

    async def kill_s3(self, dice):
        await self._kill_server("s3", dice)

    async def kill_service(self, dice):
        # Path.glob raises if a folder is deleted under it.
        home = self._rig.settings.home
        while not (ports := sorted(glob.glob("services/*/*/port", root_dir=home))):  # noqa: PTH207
            await asyncio.sleep(0.1)
        launch = (home / dice.choice(ports)).parent
        self.killed_services.add(launch.parent.name)
        if process := ProcessId.read(launch):
            await asyncio.to_thread(process.stop, signal.SIGKILL)

    async def rewind_offsets(self, dice):
        """Kafka lets an outsider move a group's offsets only while the group is empty."""
        rig = self._rig
        async with contextlib.AsyncExitStack() as stack:
            for name in ("kafka", *(manager.name for manager in rig.managers)):
                await stack.enter_async_context(self._locks[name])
            for manager in rig.managers:
                manager.kill()
                stack.callback(manager.start)
            await self._rewind("inbox", ["submissions", "actions"], dice)
            await self._rewind("manager", ["outcomes"], dice)
            await rig.query(
                "UPDATE inbound_offsets "
                f"SET next_offset = greatest(0, next_offset - {dice.randint(1, 300)})"
            )

    async def _rewind(self, group, topics, dice):
        cluster = self._rig.cluster
        numbers = range(cluster.settings.kafka_partitions)
        partitions = [TopicPartition(cluster.name(t), n) for t in topics for n in numbers]
        options = {"group_id": cluster.name(group), "enable_auto_commit": False}
        while True:
            with contextlib.suppress(KafkaError):
                async with AIOKafkaConsumer(**cluster.client_options, **options) as consumer:
                    consumer.assign(partitions)
                    offsets = {p: await consumer.committed(p) or 0 for p in partitions}
                    await consumer.commit(
                        {p: max(0, at - dice.randint(1, 300)) for p, at in offsets.items()}
                    )
                return
            await asyncio.sleep(0.5)

    async def _holders(self):
        rows = await self._rig.query("SELECT worker FROM tasks WHERE lease_until IS NOT NULL")
        pids = {int(row[0].rpartition(":")[2]) for row in rows}
        return [worker for worker in self._rig.workers if worker.process.pid in pids]

    async def _busy_worker(self, dice):
        return dice.choice(await self._holders() or self._rig.workers)

    @contextlib.asynccontextmanager
    async def _frozen(self, role):
        async with self._locks[role.name]:
            role.signal(signal.SIGSTOP)
            try:
                yield
            finally:
                role.signal(signal.SIGCONT)

    async def _kill_role(self, role, dice):
        async with self._locks[role.name]:
            role.kill()
            self.kills[role.name].append(time.time())
            await asyncio.sleep(dice.uniform(0, 2))
            role.start()

    async def _kill_server(self, name, dice):
        async with self._locks[name]:
            server = self._rig.servers[name]
            process = psutil.Process(server.process.pid)
            for victim in (process, *process.children()):
                with contextlib.suppress(psutil.NoSuchProcess):
                    victim.kill()
            await asyncio.sleep(dice.uniform(0, 3))
            await server.start()
