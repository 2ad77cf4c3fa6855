"""Reads the consumer groups' lag in the background, so that no page or scrape waits for Kafka."""

import asyncio
import contextlib
from collections import Counter
from datetime import UTC, datetime, timedelta

from aiokafka import AIOKafkaConsumer, TopicPartition
from aiokafka.admin import AIOKafkaAdminClient

from service.bus.closing import close_consumer, start_closably
from service.bus.cluster import Cluster
from service.bus.topics import INBOUND, INBOX_GROUP, MANAGER_GROUP, Topic
from service.errors import Outage
from service.fleet.store.figures import GroupLag, KafkaReading
from service.loop import Loop

_GROUP_OF = dict.fromkeys(INBOUND, INBOX_GROUP) | {Topic.OUTCOMES: MANAGER_GROUP}

_INTERVAL_S = 30
_FRESH_FOR = timedelta(seconds=5)
_TIMEOUT_S = 5


class KafkaWatch:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._last: KafkaReading | None = None
        self.loop = Loop("watch Kafka", self.run_once, lambda: _INTERVAL_S)

    def last_reading(self) -> KafkaReading | None:
        """Readings come more often while someone is looking."""
        if self._last and datetime.now(UTC) - self._last.at > _FRESH_FOR:
            self.loop.wake()
        return self._last

    async def run_once(self) -> None:
        try:
            lags = await self._read()
        except Outage as error:
            now, earlier = datetime.now(UTC), self._last and self._last.down_since
            self._last = KafkaReading(now, error=str(error), down_since=earlier or now)
        else:
            self._last = KafkaReading(datetime.now(UTC), lags)

    async def _read(self) -> list[GroupLag]:
        admin = AIOKafkaAdminClient(**self._cluster.client_options)
        consumer = AIOKafkaConsumer(**self._cluster.client_options)
        async with contextlib.AsyncExitStack() as stack:
            stack.push_async_callback(admin.close)
            stack.push_async_callback(close_consumer, consumer)
            with self._cluster.outages():
                async with asyncio.timeout(_TIMEOUT_S):
                    await start_closably(admin.start)
                    await start_closably(consumer.start)
                    behind = await self._behind(admin, consumer)
        return [
            GroupLag(group, topic, behind[self._cluster.name(topic)])
            for topic, group in _GROUP_OF.items()
        ]

    async def _behind(self, admin: AIOKafkaAdminClient, consumer: AIOKafkaConsumer) -> Counter[str]:
        name = self._cluster.name
        # Naming a missing topic could make the broker create it, with its own defaults.
        existing = set(map(name, _GROUP_OF)).intersection(await admin.list_topics())
        if not existing:
            return Counter()
        partitions = [
            TopicPartition(topic["topic"], partition["partition"])
            for topic in await admin.describe_topics(list(existing))
            for partition in topic["partitions"]
        ]
        # A group starts at the beginning, and goes back to it if its offset has been deleted.
        done = await consumer.beginning_offsets(partitions)
        for group in set(_GROUP_OF.values()):
            for partition, commit in (await admin.list_consumer_group_offsets(name(group))).items():
                done[partition] = max(done.get(partition, 0), commit.offset)
        behind = Counter[str]()
        for partition, end in (await consumer.end_offsets(partitions)).items():
            behind[partition.topic] += max(end - done[partition], 0)
        return behind
