"""Consumes topics for as long as the process lives, through any outage."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from aiokafka import AIOKafkaConsumer, ConsumerRecord
from aiokafka.errors import IllegalStateError, KafkaError

from service.bus.cluster import Cluster, close_quietly
from service.bus.topics import Topic
from service.errors import Outage
from service.loop import persist


@dataclass(frozen=True)
class Message:
    topic: str
    partition: int
    offset: int
    timestamp: int
    value: bytes | None
    headers: dict[str, bytes] = field(default_factory=dict)


Handler = Callable[[Sequence[Message]], Awaitable[None]]


def _message(record: ConsumerRecord) -> Message:
    headers = {name.lower(): value or b"" for name, value in record.headers}
    return Message(
        record.topic, record.partition, record.offset, record.timestamp, record.value, headers
    )


class Subscription:
    """In a group, offsets are committed after the handler returns, and an outage repeats the batch.

    Without one, this process hears every message from now on. The handler first gets an empty
    batch, its cue to catch up on what it did not hear.
    """

    def __init__(
        self, cluster: Cluster, topics: Sequence[Topic], group: str | None, handle: Handler
    ) -> None:
        self._cluster, self._topics, self._group, self._handle = cluster, topics, group, handle

    async def run(self) -> None:
        await persist(f"consume {self._topics[0]}", self._consume)

    async def _consume(self) -> None:
        cluster = self._cluster
        await cluster.ensure_topics()
        session_ms = int(cluster.settings.kafka_session_timeout_s * 1000)
        consumer = AIOKafkaConsumer(
            *map(cluster.name, self._topics),
            **cluster.client_options,
            group_id=self._group and cluster.name(self._group),
            enable_auto_commit=False,
            auto_offset_reset="earliest" if self._group else "latest",
            isolation_level="read_committed",
            session_timeout_ms=session_ms,
            heartbeat_interval_ms=min(session_ms // 3, 1000),
        )
        try:
            with cluster.outages():
                await consumer.start()
                if not self._group:
                    await self._start_at_the_end(consumer)
                while True:
                    await self._poll(consumer)
        finally:
            await close_quietly(consumer.stop)

    async def _start_at_the_end(self, consumer: AIOKafkaConsumer) -> None:
        if not consumer.assignment():
            raise Outage("Kafka does not list the new topics yet.")
        async with asyncio.timeout(15):
            await consumer.seek_to_end()
        await self._handle([])

    async def _poll(self, consumer: AIOKafkaConsumer) -> None:
        batches = await consumer.getmany(timeout_ms=10_000, max_records=200)
        if not (messages := [_message(record) for batch in batches.values() for record in batch]):
            return
        await persist(f"handle {self._topics[0]}", lambda: self._handle(messages), through=Outage)
        if self._group:
            offsets = {partition: batch[-1].offset + 1 for partition, batch in batches.items()}
            # After a rebalance the next owner reads these again, which is harmless.
            with contextlib.suppress(KafkaError, IllegalStateError):
                await consumer.commit(offsets)
